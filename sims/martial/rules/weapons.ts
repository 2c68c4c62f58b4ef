// Readying, dropping, breaking and drawing (B2, B3, B10).

import { Limb } from '../base/body.ts';
import type { Move, Weapon } from '../build/move.ts';
import { gripFor } from '../build/profile.ts';
import { WEAPON_FIELDS } from '../setup.ts';
import type { Fighter } from '../state/fighter.ts';
import { hasGear, hasStatus, removeGear, removeStatus } from '../state/fighter.ts';
import { Keep, type Plan } from '../state/plan.ts';
import { Gear, Shift, Status, WeaponState } from '../state/status.ts';
import { passes, passesDx } from './checks.ts';
import {
  canHold,
  gripOf,
  hasShield,
  isInHand,
  isReady,
  mainWeapon,
  uselessLimbs,
  weaponStateOf,
} from './hands.ts';

const PICKING_UP = 2;

const delayOf = (weapon: Weapon): number => (weapon.hand === Shift.MainHand ? 0 : 1);

function setWeaponState(me: Fighter, weapon: Weapon, weaponState: number): void {
  me.gear = (me.gear & ~(WeaponState.Any << weapon.hand)) | (weaponState << weapon.hand);
}

function setGrip(me: Fighter, reach: number): void {
  me.gear = (me.gear & ~Gear.Reach) | (reach << Shift.Reach);
}

/** Adds `turns` to the time until the weapon is ready. */
export function unready(me: Fighter, weapon: Weapon, turns: number): void {
  const weaponState = weaponStateOf(me, weapon);
  if (turns === 0 || weaponState & WeaponState.OutOfHand) return;
  me.delays[delayOf(weapon)] = turns + (weaponState & WeaponState.Unready ? me.delays[delayOf(weapon)] : 0);
  setWeaponState(me, weapon, weaponState | WeaponState.Unready);
}

function unbalance(me: Fighter): void {
  for (const weapon of [mainWeapon(me), me.profile.offHand]) {
    if (!weapon?.unbalanced || weaponStateOf(me, weapon) !== 0) continue;
    unready(me, weapon, 1);
    me.narrator?.tell('unreadied', weapon.name);
  }
}

/** B3: a fall or a stun unreadies an unbalanced weapon. It also spoils an aim. */
export function unreadyUnbalanced(me: Fighter): void {
  if (me.profile.unbalanced === true) unbalance(me);
  if (hasGear(me, Gear.Aiming)) removeGear(me, Gear.Focus);
}

/** `fetching` is the turns that it takes to get to where the weapon fell. */
export function drop(me: Fighter, weapon: Weapon | undefined, fetching = 0): void {
  if (!isInHand(me, weapon)) return;
  setWeaponState(me, weapon, WeaponState.Dropped);
  me.delays[delayOf(weapon)] = PICKING_UP + fetching;
  if (hasGear(me, Gear.Aiming)) removeGear(me, Gear.Focus);
  me.narrator?.tell('drops', weapon.name);
}

export function breakWeapon(me: Fighter, weapon: Weapon): void {
  if (!isInHand(me, weapon)) return;
  setWeaponState(me, weapon, WeaponState.Gone);
  me.narrator?.tell('breaks', weapon.name);
}

export function stick(me: Fighter, weapon: Weapon): void {
  if (!isInHand(me, weapon)) return;
  setWeaponState(me, weapon, weaponStateOf(me, weapon) | WeaponState.Stuck);
  me.narrator?.tell('sticks', weapon.name);
}

export function ammoLeft(me: Fighter, weapon: Weapon): number {
  return weapon.ammo - me.fired[WEAPON_FIELDS.indexOf(weapon.field)];
}

/** A weapon that has nothing left to shoot, and no other use, is as good as gone. */
export function spendShot(me: Fighter, move: Move, weapon: Weapon): void {
  me.hasRareState = true;
  me.fired[WEAPON_FIELDS.indexOf(weapon.field)]++;
  removeGear(me, Gear.Focus);
  if (ammoLeft(me, weapon) > 0) {
    unready(me, weapon, move.ready);
  } else {
    setWeaponState(me, weapon, WeaponState.Gone);
    me.narrator?.tell('spent', weapon.name);
  }
}

export function canReady(me: Fighter, weapon: Weapon | undefined): boolean {
  const weaponState = weaponStateOf(me, weapon);
  return weaponState !== 0 && weaponState !== WeaponState.Gone && canHold(me, weapon as Weapon);
}

export function canReadyShield(me: Fighter): boolean {
  return hasGear(me, Gear.ShieldUnready) && (uselessLimbs(me) & Limb.OffArm) === 0;
}

export function canChangeReach(me: Fighter, reach: number): boolean {
  const weapon = mainWeapon(me);
  if (!isReady(me, weapon) || reach === gripOf(me)) return false;
  return weapon.attacks.some(({ fixedGrip, least, most }) => fixedGrip && reach >= least && reach <= most);
}

export function ready(me: Fighter, { weapon, reach }: Plan): void {
  if (reach !== Keep.Same) {
    setGrip(me, reach);
    me.narrator?.tell('regrips', reach);
  } else if (!weapon) {
    removeGear(me, Gear.ShieldUnready);
    me.narrator?.tell('readies', 'shield');
  } else if (weaponStateOf(me, weapon) & WeaponState.Stuck) {
    if (passes(me, 'unstick', me.profile.stRoll))
      setWeaponState(me, weapon, weaponStateOf(me, weapon) & ~WeaponState.Stuck);
  } else {
    const done = --me.delays[delayOf(weapon)] === 0;
    if (done) setWeaponState(me, weapon, 0);
    me.narrator?.tell(done ? 'readies' : 'readying', weapon.name);
  }
}

/** B9: it takes a turn, and in close combat a DX roll. The shield is not taken up again. */
export function dropShield(me: Fighter): void {
  if (hasStatus(me, Status.Close) && !passesDx(me, 'shedShield')) return;
  removeGear(me, Gear.Shield | Gear.ShieldUnready);
  removeStatus(me, Status.Cramped);
  me.narrator?.tell('drops', 'shield');
}

export function canDropShield(me: Fighter): boolean {
  return hasShield(me) && (uselessLimbs(me) & Limb.OffArm) === 0;
}

export function canDraw(me: Fighter): boolean {
  const { sidearm } = me.profile;
  return sidearm !== undefined && !hasGear(me, Gear.SidearmDrawn) && canHold(me, sidearm);
}

/** The first weapon is let fall, for good. */
export function draw(me: Fighter): void {
  const sidearm = me.profile.sidearm as Weapon;
  me.gear = (me.gear & ~Gear.MainHand) | Gear.SidearmDrawn;
  setGrip(me, gripFor(sidearm, me.field.distance));
  me.narrator?.tell('draws', sidearm.name);
}

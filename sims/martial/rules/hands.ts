// What a fighter has in its hands, and which limbs it can use.

import { Limb } from '../base/body.ts';
import { Kind, type Move, type Weapon } from '../build/move.ts';
import type { Fighter } from '../state/fighter.ts';
import { hasGear, isCrippled } from '../state/fighter.ts';
import { Gear, Shift, WeaponState } from '../state/status.ts';

export function mainWeapon(me: Fighter): Weapon | undefined {
  return hasGear(me, Gear.SidearmDrawn) ? me.profile.sidearm : me.profile.weapon;
}

/** Whether its weapon is for shooting, and not one for close work that can also be thrown. */
export function isShooter(me: Fighter): boolean {
  return mainWeapon(me)?.attacks[0].kind === Kind.Shot;
}

export function hasShield(me: Fighter): boolean {
  return hasGear(me, Gear.Shield);
}

export function shieldPd(me: Fighter): number {
  return hasShield(me) ? me.profile.shieldPd : 0;
}

export function hasLargeShield(me: Fighter): boolean {
  return hasShield(me) && me.profile.entry.shield?.large === true;
}

export function weaponStateOf(me: Fighter, weapon: Weapon | undefined): WeaponState {
  if (!weapon || (weapon.hand === Shift.MainHand && weapon !== mainWeapon(me))) return WeaponState.Gone;
  return (me.gear >> weapon.hand) & WeaponState.Any;
}

export function isInHand(me: Fighter, weapon: Weapon | undefined): weapon is Weapon {
  return (weaponStateOf(me, weapon) & WeaponState.OutOfHand) === 0;
}

/** With the weapon arm crippled, a free off hand takes over a one-handed weapon. */
export function armsFor(me: Fighter, weapon: Weapon): Limb {
  if (weapon.twoHanded === true) return Limb.Arms;
  if (weapon.hand === Shift.OffHand) return Limb.OffArm;
  if (!isCrippled(me, Limb.WeaponArm)) return Limb.WeaponArm;
  const offHandFree = !hasShield(me) && weaponStateOf(me, me.profile.offHand) & WeaponState.Gone;
  return offHandFree ? Limb.OffArm : Limb.WeaponArm;
}

/** Crippled, or held by the foe (M46). */
export function uselessLimbs(me: Fighter): Limb {
  return (me.gear | (me.gear >> Shift.HeldLimb)) & Limb.All;
}

export function grippingHands(me: Fighter): Limb {
  return (me.gear & Gear.Gripping) >> Shift.Gripping;
}

/** Whether the arms that the weapon needs are there for it. */
export function canHold(me: Fighter, weapon: Weapon): boolean {
  return (armsFor(me, weapon) & (uselessLimbs(me) | grippingHands(me))) === 0;
}

export function isReady(me: Fighter, weapon: Weapon | undefined): weapon is Weapon {
  return weaponStateOf(me, weapon) === 0 && canHold(me, weapon as Weapon);
}

/** Sound hands with no weapon or shield. They may be holding the foe. */
export function bareHands(me: Fighter): Limb {
  const main = mainWeapon(me);
  const offHandFull = hasShield(me) || isInHand(me, me.profile.offHand);
  const full = (isInHand(me, main) ? armsFor(me, main) : 0) | (offHandFull ? Limb.OffArm : 0);
  return Limb.Arms & ~full & ~uselessLimbs(me);
}

export function freeHands(me: Fighter): Limb {
  return bareHands(me) & ~grippingHands(me);
}

/** The limbs that a move is made with. A bare-handed strike takes the weapon hand if that is free. */
export function limbsOf(me: Fighter, move: Move): Limb {
  if (move.weapon !== undefined) return armsFor(me, move.weapon);
  if (move.limb !== Limb.Arms) return move.limb;
  const hands = freeHands(me) || grippingHands(me);
  return hands === Limb.Arms && move.kind === Kind.Strike ? Limb.WeaponArm : hands;
}

export function gripOf(me: Fighter): number {
  return (me.gear & Gear.Reach) >> Shift.Reach;
}

/** Sub-turns spent on `what`. */
export function focusTurnsOf(me: Fighter, what: Gear.Aiming | Gear.Concentrating): number {
  return me.gear & what ? (me.gear & Gear.FocusTurns) >> Shift.FocusTurns : 0;
}

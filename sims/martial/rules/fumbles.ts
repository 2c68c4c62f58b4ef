// B8: the critical miss tables, for attacks and for parries.

import { type DiceSet, diceSet } from '../../../engine/game.ts';
import { Limb, Location } from '../base/body.ts';
import { Kind, type Move, type Weapon } from '../build/move.ts';
import { Harm } from '../build/protection.ts';
import type { Fighter } from '../state/fighter.ts';
import { addStatus, hasStatus } from '../state/fighter.ts';
import { Status } from '../state/status.ts';
import { passesDx } from './checks.ts';
import { armsFor, limbsOf } from './hands.ts';
import { endHold, knockDown } from './holds.ts';
import { cripple, disable, impair, locationOf, putOut, woundAside } from './injury.ts';
import { moveOf, placeOnField } from './movement.ts';
import { breakWeapon, drop, unready } from './weapons.ts';

const LIGHT_KNOCK = diceSet('1d6-3');
const HARD_KNOCK = diceSet('1d6-1');

function rollMiss(me: Fighter): number {
  const roll = me.dice.roll3d6();
  me.narrator?.tell('criticalMiss', roll);
  return roll;
}

function loseBalance(me: Fighter, more = 0): void {
  addStatus(me, Status.OffBalance | more);
  me.narrator?.tell(more ? 'exposed' : 'offBalance');
}

const breaks = (roll: number): boolean => roll <= 4 || roll >= 17;

function hitSelf(me: Fighter, move: Move, halved: boolean): void {
  const location = me.dice.die(2) === 1 ? Location.OffArm : Location.Leg;
  me.narrator?.tell('hitsSelf', location);
  woundAside(me, location, move.harm, me.dice.roll(move.dice) >> (halved ? 1 : 0), move);
}

function throwAway(me: Fighter, weapon: Weapon): void {
  const yards = me.dice.die(6);
  me.narrator?.tell('weaponFlies', yards);
  drop(me, weapon, Math.ceil(yards / Math.max(1, moveOf(me))));
}

/** `move` is the attack that missed, or for a parry the weapon's first. */
export function fumbleWeapon(me: Fighter, weapon: Weapon, move: Move): void {
  const quality = weapon.entry.quality ?? 'good';
  const ranged = move.kind === Kind.Shot;
  const impaling = move.harm === Harm.Impaling;
  let roll = rollMiss(me);
  if ((roll === 5 || roll === 6) && (impaling || ranged)) roll = rollMiss(me);
  if (breaks(roll)) {
    const solid = weapon.attacks.every(({ harm }) => harm === Harm.Crushing);
    if ((solid || quality === 'fine' || quality === 'very_fine') && !breaks(rollMiss(me))) drop(me, weapon);
    else breakWeapon(me, weapon);
  } else if (roll <= 6) hitSelf(me, move, roll === 6);
  else if (roll === 7 || roll === 13 || (roll === 16 && ranged)) loseBalance(me);
  else if (roll === 8 || roll === 12) {
    unready(me, weapon, 1);
    me.narrator?.tell('weaponTurns', weapon.name);
  } else if (roll <= 11 && quality === 'cheap') breakWeapon(me, weapon);
  else if (roll <= 11 || (roll === 14 && impaling)) drop(me, weapon);
  else if (roll === 14) throwAway(me, weapon);
  else if (roll === 15) disable(me, armsFor(me, weapon) === Limb.OffArm ? Limb.OffArm : Limb.WeaponArm);
  else knockDown(me);
}

/** One hex past the foe, back turned. One who is held, or has a wall in the way, only turns its back. */
function stumblePast(me: Fighter): void {
  const { foe, field } = me;
  if (hasStatus(me, Status.Holding)) endHold(me, 'holdEnds');
  if (!hasStatus(me, Status.Held) && foe.room > 0) {
    [me.room, foe.room] = [foe.room - 1, me.room + field.distance];
    field.distance = 1;
    field.crossed = !field.crossed;
    placeOnField(me);
    placeOnField(foe);
  }
  addStatus(me, Status.BackTurned);
  me.narrator?.tell('stumbles');
}

function knock(me: Fighter, location: Location, dice: DiceSet, halved = false): void {
  if (!me.out) woundAside(me, location, Harm.Crushing, me.dice.roll(dice) >> (halved ? 1 : 0));
}

function fallHard(me: Fighter, dice: DiceSet): void {
  knockDown(me);
  knock(me, Location.Torso, dice);
}

/** The rows of the unarmed table in which its two columns differ. */
function fumbleStrike(me: Fighter, roll: number, limb: Limb, dice: DiceSet): void {
  if (roll === 4 || roll === 17) {
    if (cripple(me, limb)) knockDown(me);
  } else if (roll <= 6) knock(me, locationOf(limb, true), dice, roll === 6);
  else if (roll === 15) {
    knock(me, locationOf(limb, false), LIGHT_KNOCK);
    impair(me, 0, limb);
  } else if (limb === Limb.Legs) fallHard(me, HARD_KNOCK);
  else disable(me, limb);
}

function fumbleGrapple(me: Fighter, roll: number): void {
  if (roll === 5 || roll === 6 || roll === 16) {
    fallHard(me, roll === 6 ? LIGHT_KNOCK : HARD_KNOCK);
  } else {
    knock(me, Location.Torso, LIGHT_KNOCK);
    impair(me, roll === 15 ? 3 : 6);
  }
}

/** `dice` is the limb's own damage for a strike or a parry, and undefined for a grapple or a throw. */
export function fumbleUnarmed(me: Fighter, limb: Limb, dice: DiceSet | undefined): void {
  const roll = rollMiss(me);
  if (roll === 3 || roll === 18) putOut(me, 'knockedOut');
  else if (roll === 7 || roll === 14) stumblePast(me);
  else if (roll === 8) knockDown(me);
  else if (roll >= 9 && roll <= 11) loseBalance(me);
  else if (roll === 13) loseBalance(me, Status.Exposed);
  else if (roll === 12) {
    if (!passesDx(me, 'trip', limb === Limb.Legs ? 4 : 0)) knockDown(me);
  } else {
    if (dice) fumbleStrike(me, roll, limb, dice);
    else fumbleGrapple(me, roll);
    if (roll === 15) me.shock++;
  }
}

export function fumbleMove(me: Fighter, move: Move): void {
  if (move.weapon) fumbleWeapon(me, move.weapon, move.damage ? move : move.weapon.attacks[0]);
  else fumbleUnarmed(me, limbsOf(me, move), move.kind === Kind.Strike ? move.dice : undefined);
}

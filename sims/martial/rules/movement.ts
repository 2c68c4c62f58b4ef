// Moving along the line (A1), and posture (B3, B7).

import { Limb } from '../base/body.ts';
import {
  type Fighter,
  hasGear,
  hasStatus,
  isCrippled,
  isLying,
  isOnFeet,
  postureOf,
  removeGear,
  removeStatus,
  setPosture,
} from '../state/fighter.ts';
import { Gear, Posture, Status } from '../state/status.ts';
import { unreadyUnbalanced } from './weapons.ts';

/** Move and Dodge, halved at 3 HP or less (B5). */
export function moveOf(me: Fighter): number {
  return me.profile.move >> (hasStatus(me, Status.Reeling) ? 1 : 0);
}

/** The most hexes that a Move action covers. */
export function paceOf(me: Fighter): number {
  const posture = postureOf(me);
  if (hasStatus(me, Status.Clinch) || posture === Posture.Sitting || posture === Posture.Airborne) return 0;
  if (posture === Posture.Lying) return 1;
  const halvesPerHex = posture === Posture.Standing ? 2 : posture === Posture.Crouching ? 3 : 6;
  return Math.max(1, ((2 * moveOf(me)) / halvesPerHex) | 0);
}

/** B3: how far an all-out attack may advance. */
export function chargeOf(me: Fighter): number {
  return Math.max(2, moveOf(me) >> 1);
}

export function canStep(me: Fighter): boolean {
  return isOnFeet(me) && !hasStatus(me, Status.Clinch);
}

/** Whether there is ground for it: toward the foe if `hexes` is above 0, away if below. */
export function hasGround(me: Fighter, hexes: number): boolean {
  return hexes >= 0 ? hexes <= me.field.distance : !hasStatus(me, Status.Cornered);
}

/** Sets the status bits that follow from where the fighter stands. */
export function placeOnField(me: Fighter): void {
  const close = me.field.distance === 0 ? Status.Close | (me.status & Status.Cramped) : 0;
  me.status =
    (me.status & ~(Status.Close | Status.Cramped | Status.Cornered)) |
    close |
    (me.room === 0 ? Status.Cornered : 0);
}

/** Toward the foe, or away if `hexes` is below 0. A wall stops it short. Gives the hexes that it went. */
export function shift(me: Fighter, hexes: number): number {
  const { field } = me;
  const gone = Math.max(hexes, 0 - me.room);
  me.room += gone;
  field.distance -= gone;
  if (field.walled === true || field.distance === 0 || hasStatus(me, Status.Close)) {
    placeOnField(me);
    placeOnField(me.foe);
  }
  if (hasGear(me, Gear.Aiming)) removeGear(me, Gear.Focus);
  return gone;
}

/** A retreat or knockback. Two hexes of it end waiting (M34). */
export function giveGround(me: Fighter, hexes: number): number {
  const gone = 0 - shift(me, 0 - hexes);
  if (hasStatus(me, Status.Waiting)) {
    me.strayed += gone;
    if (me.strayed >= 2) stopWaiting(me);
  }
  return gone;
}

export function stopWaiting(me: Fighter): void {
  if (!hasStatus(me, Status.Waiting)) return;
  removeStatus(me, Status.Waiting);
  me.narrator?.tell('stopsWaiting');
}

/** Every fall ends here, whatever caused it. Lying down by choice, or starting the duel lying, is not a fall. */
export function fall(me: Fighter): void {
  setPosture(me, Posture.Lying);
  me.narrator?.tell('falls');
  stopWaiting(me);
  unreadyUnbalanced(me);
}

/** B3: lying to standing takes two turns. On a crippled leg nobody stands. */
export function canTakePosture(me: Fighter, posture: Posture): boolean {
  const now = postureOf(me);
  if (posture === now || now === Posture.Airborne) return false;
  // M46: one who is held on the ground stays there.
  if (now === Posture.Lying && hasStatus(me, Status.Held)) return false;
  // M55: a lying foe is held by hand, and so from kneeling or lower.
  if (posture < Posture.Kneeling && hasStatus(me, Status.Holding) && isLying(me.foe)) return false;
  return posture > Posture.Crouching || (now <= Posture.Kneeling && !isCrippled(me, Limb.Legs));
}

/** Standing, crouching and kneeling are each a step from the others. */
export function isStepOfPosture(me: Fighter, posture: Posture): boolean {
  return posture <= Posture.Kneeling && postureOf(me) <= Posture.Kneeling && canTakePosture(me, posture);
}

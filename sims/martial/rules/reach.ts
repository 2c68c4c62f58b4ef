// Which moves a fighter can make from where it stands.

import { BODY, HOLDS, Limb, Location, Zone } from '../base/body.ts';
import { Kind, type Move } from '../build/move.ts';
import { type Fighter, hasGear, hasStatus, isLying, isOnFeet, postureOf } from '../state/fighter.ts';
import { Gear, Posture, Shift, Status } from '../state/status.ts';
import {
  focusTurnsOf,
  freeHands,
  gripOf,
  grippingHands,
  isInHand,
  isReady,
  mainWeapon,
  uselessLimbs,
} from './hands.ts';

/** A13: whether M54 and M55 apply to this move just now. */
export function isGrounded(me: Fighter, move: Move): boolean {
  const bound =
    !move.weapon ||
    move.limb !== Limb.None ||
    (me.rules.prone_limits === 'everything' && move.kind !== Kind.Shot);
  return bound && (isLying(me) || isLying(me.foe));
}

/** M54, M55. One who falls keeps its head and torso in its hex, and has its feet in the next hex toward the foe. */
function reachesOnGround(me: Fighter, move: Move, location: Location): boolean {
  const { foe } = me;
  const byLeg = move.limb === Limb.Legs;
  const from = byLeg && isLying(me) ? 1 : 0;
  const to = me.field.distance - (isLying(foe) && BODY[location].zone === Zone.Legs ? 1 : 0);
  const lowEnough = byLeg || !isLying(foe) || !(isOnFeet(me) || hasStatus(me, Status.Airborne));
  return from === to && lowEnough;
}

export function reaches(me: Fighter, move: Move, location: Location): boolean {
  if (isGrounded(me, move)) return reachesOnGround(me, move, location);
  const { distance } = me.field;
  if (distance < move.least || distance > move.most) return false;
  return (
    (!move.fixedGrip || distance === gripOf(me)) && (distance === 0 || postureOf(me) !== Posture.Crawling)
  );
}

/** The distance nearest to this one at which the move can be made, with its weapon held at `grip`. */
export function nearestReach(move: Move, grip: number, distance: number): number {
  return Math.max(move.least, Math.min(move.most, move.fixedGrip ? grip : distance));
}

/** The distance nearest to the present one from which the move reaches the torso. */
export function idealDistance(me: Fighter, move: Move): number {
  if (isGrounded(me, move)) return move.limb === Limb.Legs && isLying(me) ? 1 : 0;
  return nearestReach(move, gripOf(me), me.field.distance);
}

function hasLimbs(me: Fighter, move: Move): boolean {
  if (move.weapon) return isReady(me, move.weapon);
  if (move.limb === Limb.Legs) return (uselessLimbs(me) & Limb.Legs) === 0 && (isOnFeet(me) || isLying(me));
  return move.limb === Limb.None || freeHands(me) !== 0;
}

/** Whether gear, limbs and holds allow the move, wherever the foe stands. */
export function isUsable(me: Fighter, move: Move): boolean {
  const { foe, status } = me;
  if (status & Status.Pinned) return false;
  if (
    move.focus > focusTurnsOf(me, Gear.Concentrating) ||
    (move.jumping && (!isOnFeet(me) || status & Status.Clinch))
  ) {
    return false;
  }
  const holding = (status & Status.Holding) !== 0;
  switch (move.kind) {
    case Kind.Sweep:
      return !isLying(foe) && hasLimbs(me, move);
    case Kind.Throw:
      return (
        !isLying(foe) && !isLying(me) && (holding || ((status & Status.Parried) !== 0 && hasLimbs(me, move)))
      );
    case Kind.Grapple:
      return (freeHands(me) | grippingHands(me)) !== 0 && !hasStatus(foe, Status.Pinned);
    case Kind.Takedown:
      return holding && !isLying(foe);
    case Kind.Pin:
      return holding && isLying(foe) && !hasStatus(foe, Status.Pinned);
    case Kind.Choke:
      return grippingHands(me) === Limb.Arms && hasGear(foe, Gear.HeldThroat);
    case Kind.Slam:
      return isOnFeet(me) && !isLying(foe);
    case Kind.Disarm:
      return isInHand(foe, mainWeapon(foe)) && hasLimbs(me, move);
    default:
      return hasLimbs(me, move);
  }
}

/** Where the move goes when the tactic does not say. */
export function usualLocation({ kind }: Move): Location {
  return kind === Kind.Sweep ? Location.Leg : Location.Torso;
}

/** The bits of the foe's `Gear` that a hold on this location sets. */
export function holdBits(location: Location): number {
  return location === Location.Throat ? Gear.HeldThroat : BODY[location].limb << Shift.HeldLimb;
}

function mayAimAt(me: Fighter, move: Move, location: Location): boolean {
  if (move.kind !== Kind.Grapple) {
    return location === usualLocation(move) || (move.kind <= Kind.Shot && location !== Location.Throat);
  }
  const held = me.foe.gear & (Gear.HeldLimb | Gear.HeldThroat);
  // A hold is close combat, even on the leg of a foe who lies in the next hex.
  return (
    HOLDS.includes(location) &&
    me.field.distance === 0 &&
    (!hasStatus(me, Status.Holding) || held !== holdBits(location))
  );
}

/** For a move that reaches some place on the foe: whether it can go for this one. */
export function canAimAt(me: Fighter, move: Move, location: Location): boolean {
  return mayAimAt(me, move, location) && (!isGrounded(me, move) || reachesOnGround(me, move, location));
}

/** For a move that `isUsable`. `moved` is the hexes that the fighter has come in this action. */
export function canDeliver(me: Fighter, move: Move, location: Location, moved: number): boolean {
  return (
    reaches(me, move, location) && mayAimAt(me, move, location) && (move.kind !== Kind.Slam || moved > 0)
  );
}

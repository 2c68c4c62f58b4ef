// An attack that takes a hit roll, a defense roll and a damage roll (M1).
import { DiceSet } from '../../../engine/game.ts';
import { BODY, isOverTorso, Location, randomLocation } from '../base/body.ts';
import { isCritical, isFumble, succeeds } from '../base/rolls.ts';
import { Kind, type Move } from '../build/move.ts';
import { Harm, type Spot } from '../build/protection.ts';
import type { Weapon } from '../build/weapon.ts';
import { Count } from '../metrics.ts';
import { narrateHitRoll } from '../narration/blows.ts';
import { tell } from '../narration/events.ts';
import { type Fighter, isLying, setPosture } from '../state/fighter.ts';
import { type Blow, Guard, Trigger } from '../state/plan.ts';
import { Posture, Status } from '../state/status.ts';
import { decideDefense } from '../tactics/mind.ts';
import { keepsFeet, passes } from './checks.ts';
import { concludeFailure } from './counter.ts';
import { rollCritical } from './criticals.ts';
import { defend } from './defense.ts';
import { spendFeint } from './feint.ts';
import { fumbleMove } from './fumbles.ts';
import { landSweep, landThrow } from './grappling.ts';
import { limbsOf } from './hands.ts';
import { fell } from './holds.ts';
import { injure, leastDamage, locationOf, wound, woundAside } from './injury.ts';
import { swingsWild } from './modifiers.ts';
import { spendShot, stick, unready } from './weapons.ts';

const SORE_LIMB = new DiceSet(1, 6, -2);

/** What making the move costs, whether or not it lands. */
export function commit(me: Fighter, move: Move): void {
  if (move.kind === Kind.Shot) spendShot(me, move, move.weapon as Weapon);
  else if (move.weapon) unready(me, move.weapon, move.ready);
  if (move.jumping) setPosture(me, Posture.Airborne);
}

/** Counts an attack that landed (M4), on a foe who was `lying` or not before it. */
export function concludeHit(me: Fighter, lying: boolean): void {
  const { foe } = me;
  foe.struck = true;
  me.counts[!lying && isLying(foe) && !foe.out ? Count.Felled : Count.Landed]++;
}

function dealDamage(me: Fighter, blow: Blow, spot: Spot, dr: number, times: number, feinted: number): void {
  const { move } = blow;
  const halved = move.kind === Kind.Shot && me.field.distance > move.halfRange ? 1 : 0;
  const damage = leastDamage(move.harm, me.dice.roll(blow.dice) >> halved) * times;
  wound(me.foe, spot, damage, dr, move.harm === Harm.Impaling ? 0 : damage >> 3, feinted);
  if (move.sticks || move.karate) afterDamage(me, move, spot, damage > dr);
}

/** B10 and B4: a pick sticks in a wound, and Karate on hard armor hurts the striker. */
function afterDamage(me: Fighter, move: Move, spot: Spot, pierced: boolean): void {
  if (me.foe.out) return;
  if (move.sticks && pierced) stick(me, move.weapon as Weapon);
  if (move.karate && spot.dr >= 3 && !passes(me, 'hardTarget', me.profile.ht)) {
    woundAside(me, locationOf(limbsOf(me, move), true), Harm.Crushing, me.dice.roll(SORE_LIMB));
  }
}

function dealCritical(me: Fighter, blow: Blow, spot: Spot, feinted: number): void {
  const { foe } = me;
  const { times, ignoresArmor, injury, effect } = rollCritical(me, spot);
  if (injury > 0) injure(foe, injury);
  else dealDamage(me, blow, spot, ignoresArmor ? spot.innateDr : spot.dr, times, feinted);
  if (!foe.out) effect?.(foe, BODY[spot.location].limb);
}

/** `feinted` is the penalty on resisting what comes with the blow. */
function land(me: Fighter, blow: Blow, location: Location, critical: boolean, feinted: number): void {
  const { foe } = me;
  const { move } = blow;
  const lying = isLying(foe);
  const spot = foe.profile.spots[3 * location + move.harm];
  if (move.kind === Kind.Sweep) landSweep(me, blow, feinted);
  else if (move.kind === Kind.Throw) landThrow(me, feinted);
  else if (critical && me.rules.critical_tables) dealCritical(me, blow, spot, feinted);
  else dealDamage(me, blow, spot, spot.dr, 1, feinted);
  concludeHit(me, lying);
}

/** The hit roll has succeeded, and the foe may defend. */
function meet(me: Fighter, blow: Blow, location: Location, feinted: number): void {
  const { foe } = me;
  const { move } = blow;
  let defense = decideDefense(foe, move, location, Guard.None);
  const active = defense.guard !== Guard.None;
  let stopped = defend(foe, defense, move, feinted);
  // A10: a second, different defense.
  if (foe.status & Status.GuardDouble && active && !stopped && !foe.out) {
    defense = decideDefense(foe, move, location, defense.guard);
    stopped = defense.guard !== Guard.None && defend(foe, defense, move, feinted);
  }
  if (stopped) concludeFailure(me, move, defense.fate);
  else if (foe.out) concludeHit(me, true);
  // M28: spent on an active defense, the feint and the move's own modifier lower resistance by 5 at most.
  else land(me, blow, location, false, active ? Math.max(0, Math.min(5, feinted - move.defense)) : feinted);
}

function mishap(me: Fighter, move: Move, roll: number, fumbled: boolean): void {
  if (fumbled) me.counts[Count.Fumbles]++;
  if (move.kind === Kind.Throw && roll >= 17) fell(me);
  else if (fumbled && me.rules.critical_tables) fumbleMove(me, move);
  if (move.fallsOnMiss && !me.out && !isLying(me) && !keepsFeet(me, 'missedKick')) fell(me);
}

/** M25: a miss offers the foe a counter. */
export function miss(me: Fighter, move: Move, roll: number, target: number): void {
  const { foe } = me;
  const fumbled = isFumble(roll, target);
  if (fumbled || roll === 17 || move.fallsOnMiss) mishap(me, move, roll, fumbled);
  foe.trigger = fumbled ? Trigger.Fumble : Trigger.Miss;
  foe.margin = roll - target;
  concludeFailure(me, move, Count.Missed);
}

function rollLocation(me: Fighter): Location {
  const location = randomLocation(me.dice.roll3d6());
  me.trace?.(tell(me, 'randomLocation', location));
  return location;
}

/** B6: a miss by 1 on the head, the brain or the vitals hits the torso. */
export function hitsTorsoInstead(me: Fighter, blow: Blow, roll: number, target: number): boolean {
  return roll === target + 1 && isOverTorso(blow.location) && roll < 17 && !swingsWild(me, blow.move);
}

export function strike(me: Fighter, blow: Blow, target: number): void {
  const { move } = blow;
  const feinted = me.status & Status.Feinting ? spendFeint(me) : 0;
  const roll = me.dice.roll3d6();
  me.trace?.(narrateHitRoll(me, blow, roll, target));
  if (move.quirky) commit(me, move);
  if (succeeds(roll, target)) {
    const location = swingsWild(me, move) ? rollLocation(me) : blow.location;
    if (isCritical(roll, target)) {
      me.counts[Count.Criticals]++;
      land(me, blow, location, true, feinted);
    } else meet(me, blow, location, feinted);
  } else if (blow.location !== Location.Torso && hitsTorsoInstead(me, blow, roll, target)) {
    meet(me, blow, Location.Torso, feinted);
  } else miss(me, move, roll, target);
}

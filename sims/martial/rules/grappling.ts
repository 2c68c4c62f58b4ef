// B9: what grapples, takedowns, pins, chokes, slams, throws and sweeps do.

import { Limb } from '../base/body.ts';
import { type ContestRoll, isCritical, isCriticalDefense, marginOf, Target } from '../base/rolls.ts';
import { Kind } from '../build/move.ts';
import { addStatus, type Fighter, hasStatus, isLying } from '../state/fighter.ts';
import type { Struggle } from '../state/narrator.ts';
import type { Blow } from '../state/plan.ts';
import { Status } from '../state/status.ts';
import { minus, plus, type Terms } from '../state/terms.ts';
import { rollResistance, winningMargin } from './contest.ts';
import { spendFeint } from './feint.ts';
import { grippingHands, mainWeapon, shieldPd } from './hands.ts';
import { clearHold, endHold, followDown, knockDown, takeHold } from './holds.ts';
import { injure, resists, stun } from './injury.ts';
import { clinchBonus, dxPenalty, resistancePenalty, stModifier } from './modifiers.ts';
import { canStep, fall, hasGround, shift } from './movement.ts';
import { drop } from './weapons.ts';

/** One side's roll in a contest that is no attack. Of these only breaking free has criticals (A19, A20). */
function struggle(me: Fighter, what: Struggle, target: number, terms: Terms): ContestRoll {
  const roll = me.checkDice.roll3d6();
  const critical =
    what === 'breakFree' ? isCritical(roll, target) : what === 'holdOn' && isCriticalDefense(roll);
  const result = { margin: marginOf(roll, target), critical };
  me.narrator?.struggle(what, target, result, terms);
  return result;
}

function strength(me: Fighter, terms: Terms): number {
  return plus(terms, 'ST', me.profile.st, 'B9') + stModifier(me, terms);
}

/** The loser of a takedown falls, and lets go. The winner means it to, so no roll holds it up. */
export function loseTakedown(me: Fighter): void {
  const { foe } = me;
  if (hasStatus(me, Status.Holding)) endHold(me, 'holdEnds');
  if (!isLying(me)) fall(me);
  followDown(foe);
}

/** What a fighter's shield counts for in a slam, on either side of it. */
export function shieldInSlam(me: Fighter): number {
  return shieldPd(me) >= 3 ? 2 : 0;
}

function slam(me: Fighter): void {
  const { foe } = me;
  const [terms, foeTerms]: Terms[] = me.narrator ? [[], []] : [];
  const push =
    strength(me, terms) +
    minus(terms, 'shock', me.shock, 'B5') +
    plus(terms, 'run-up', hasStatus(me, Status.Rushing) ? 2 : 0, 'B9') +
    plus(terms, 'shield', shieldInSlam(me), 'B9') +
    minus(terms, "the foe's shield", shieldInSlam(foe), 'B9');
  const own = struggle(me, 'slam', push, terms).margin;
  const other = struggle(
    foe,
    'brace',
    strength(foe, foeTerms) + resistancePenalty(foe, 0, foeTerms),
    foeTerms,
  ).margin;
  if (own === other) return;
  const [winner, loser] = own > other ? [me, foe] : [foe, me];
  knockDown(loser);
  if (Math.max(own, other) < 0) knockDown(winner);
}

function pin(me: Fighter): void {
  const { foe } = me;
  addStatus(foe, Status.Pinned);
  foe.pinnedFor = 0;
  me.narrator?.tell('pins');
  if (hasStatus(foe, Status.Holding)) endHold(foe, 'holdEnds');
}

/** A foe who has fumbled its defense may have stumbled out of the hex. */
export function landGrab(me: Fighter, { location, hands }: Blow): void {
  if (me.field.distance === 0) takeHold(me, location, hands);
  else me.narrator?.tell('grabsAir');
}

/** A contest that the fighter has won by `margin`. */
export function landContest(me: Fighter, { move }: Blow, margin: number): void {
  const { foe } = me;
  if (move.kind === Kind.Takedown) loseTakedown(foe);
  else if (move.kind === Kind.Pin) pin(me);
  else if (move.kind === Kind.Slam) slam(me);
  else if (move.kind === Kind.Disarm) drop(foe, mainWeapon(foe));
  else {
    addStatus(foe, Status.Choked);
    injure(foe, margin);
  }
}

export function canBreakFree(me: Fighter): boolean {
  return (
    (me.status & (Status.Held | Status.Winded)) === Status.Held && strength(me, undefined) >= Target.Least
  );
}

/** What the holder rolls against to keep the foe from breaking free. */
export function gripStrength(me: Fighter, pinning: boolean, terms?: Terms): number {
  const bonus = grippingHands(me) === Limb.Arms ? 10 : 5;
  return strength(me, terms) + plus(terms, 'pin', pinning ? bonus : 0, 'B9');
}

export function breakFreeTarget(me: Fighter, terms: Terms): number {
  return strength(me, terms) + minus(terms, 'shock', me.shock, 'B5');
}

export function breakFree(me: Fighter): void {
  const { foe } = me;
  const pinned = hasStatus(me, Status.Pinned);
  const [terms, foeTerms]: Terms[] = me.narrator ? [[], []] : [];
  const own = struggle(me, 'breakFree', breakFreeTarget(me, terms), terms);
  const grip = gripStrength(foe, pinned, foeTerms) + resistancePenalty(foe, spendFeint(me), foeTerms);
  const other = own.critical ? undefined : struggle(foe, 'holdOn', grip, foeTerms);
  if (other && (other.critical || winningMargin(own.margin, other.margin) < 0)) {
    if (pinned && grippingHands(foe) === Limb.Arms) addStatus(me, Status.Winded);
    return;
  }
  endHold(foe, 'holdEnds');
  if (canStep(me) && hasGround(me, -1)) {
    shift(me, -1);
    me.narrator?.tell('moves', -1);
  }
}

/** The throw ends every hold, and the foe lands in its own hex. */
export function landThrow(me: Fighter, feinted: number): void {
  const { foe } = me;
  clearHold(me);
  clearHold(foe);
  if (!isLying(foe)) fall(foe);
  if (!resists(foe, 'thrown', feinted)) stun(foe);
}

/** A sweep that lands is a quick contest of its level against the foe's footing. */
export function landSweep(me: Fighter, { move }: Blow, feinted: number): void {
  const terms: Terms = me.narrator && [...move.terms];
  const level =
    move.level +
    clinchBonus(me, move.skilled, terms) +
    dxPenalty(me, terms) +
    minus(terms, 'shock', me.shock, 'B5');
  const own = struggle(me, 'sweep', level, terms);
  if (winningMargin(own.margin, rollResistance(me.foe, Kind.Sweep, feinted).margin) >= 0) knockDown(me.foe);
}

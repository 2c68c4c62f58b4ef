// Actions of more than one move: all-out attacks (M38 to M41) and Combinations (A4).
import { Target } from '../base/rolls.ts';
import { Kind, Quirk } from '../build/move.ts';
import { Count } from '../metrics.ts';
import { tell } from '../narration/events.ts';
import { Combo, type Fighter } from '../state/fighter.ts';
import { Benefit, type Blow, type Combination, type Plan, type Seen } from '../state/plan.ts';
import { Status } from '../state/status.ts';
import { minus, plus, type Terms } from '../state/terms.ts';
import { passes } from './checks.ts';
import { unleash } from './concentration.ts';
import { contest } from './contest.ts';
import { clinchBonus, clumsiness, hitLevel, hitTarget, swingsWild } from './modifiers.ts';
import { canStep, chargeOf, shift } from './movement.ts';
import { canDeliver, idealDistance, isUsable } from './reach.ts';
import { strike } from './strike.ts';

const MOST_SEEN = 8;

function makeIndirectly(me: Fighter, blow: Blow, target: number): void {
  if (blow.move.kind > Kind.Grapple) contest(me, blow, target);
  else strike(me, unleash(me, blow), target);
}

/** A wild swing falls where it may (B3). */
function makeAimedMove(me: Fighter, blow: Blow, level: number): boolean {
  if (swingsWild(me, blow.move)) return makeMove(me, blow.at(blow.location), level);
  const { location, modifier } = me.tactic.aim(blow, level);
  return makeMove(me, blow.at(location), level + modifier);
}

/** Gives false if the target number is too low to try. */
export function makeMove(me: Fighter, blow: Blow, level: number): boolean {
  if (blow.isOpen === true) return makeAimedMove(me, blow, level);
  const target = hitTarget(me, blow.move, level);
  if (target < Target.Least) {
    me.trace?.(tell(me, 'cannotTry', `the ${blow.move.label}`));
    return false;
  }
  if (blow.move.quirks & Quirk.Indirect) makeIndirectly(me, blow, target);
  else strike(me, blow, target);
  return true;
}

export function canGoOn(me: Fighter): boolean {
  return (
    ((me.status & (Status.Stunned | Status.OffBalance | Status.Out)) | (me.foe.status & Status.Out)) === 0
  );
}

/** What is left of the step or the advance may follow a foe who has given ground. Gives the hexes moved in all. */
function follow(me: Fighter, plan: Plan, { move }: Blow, moved: number): number {
  const gap = me.field.distance - idealDistance(me, move);
  const stepped = plan.after !== 0 || plan.posture >= 0 || plan.advance < 0 || me.foe.exposure !== 0;
  if (gap <= 0 || stepped || !canStep(me) || moved + gap > (plan.benefit ? chargeOf(me) : 1)) return moved;
  shift(me, gap);
  if (moved + gap >= 2) me.status |= Status.Rushing;
  me.trace?.(tell(me, 'moves', gap));
  return moved + gap;
}

enum Level {
  Unusable = -1001,
  OutOfReach = -1000,
}

/** The `hitLevel` of a blow after other things have happened, worked out once for each way they can have gone. */
function levelNow(me: Fighter, blow: Blow, moved: number): number {
  const { foe, status, gear } = me;
  const { move, location } = blow;
  const foeStatus = foe.status & (Status.Posture | Status.Pinned);
  const place = 2 * me.field.distance + Math.min(moved, 1);
  let count = 0;
  let last: Seen | undefined;
  for (let seen = blow.seen; seen !== undefined; last = seen, seen = seen.next, count++) {
    const same = seen.status === status && seen.gear === gear && seen.place === place;
    if (same && seen.foeStatus === foeStatus && seen.foeGear === foe.gear) return seen.level;
  }
  let level = Level.Unusable;
  if (isUsable(me, move))
    level = canDeliver(me, move, location, moved) ? hitLevel(me, blow) : Level.OutOfReach;
  if (count === MOST_SEEN) return level;
  const seen: Seen = { status, gear, place, foeStatus, foeGear: foe.gear, level, next: undefined };
  if (last) last.next = seen;
  else blow.seen = seen;
  return level;
}

/** Makes the first `count` blows, each only if it is still legal. */
function makeMoves(me: Fighter, plan: Plan, count: number, before: number): void {
  const { combo } = me;
  let moved = before;
  let made = 0;
  for (let at = 0; at < count && canGoOn(me) && me.combo === combo; at++) {
    const blow = plan.blows[at];
    let level = levelNow(me, blow, moved);
    if (level === Level.OutOfReach) {
      moved = follow(me, plan, blow, moved);
      level = levelNow(me, blow, moved);
    }
    if (level <= Level.OutOfReach) me.trace?.(tell(me, 'outOfReach', blow.move.label));
    else if (makeMove(me, blow, level)) made++;
  }
  if (me.foe.exposure !== 0) me.counts[Count.FollowUps] += made - 1;
}

/** A4: what is rolled for all of a Combination's moves to be made. */
export function combinationTarget(me: Fighter, plan: Plan, terms: Terms): number {
  const { name, level } = plan.combination as Combination;
  const boosted = plan.benefit === Benefit.Hit && plan.boost === 0;
  return (
    plus(terms, name, level, 'A4') +
    clinchBonus(me, true, terms) +
    clumsiness(me, terms, true) +
    minus(terms, 'shock', me.shock, 'B5') +
    plus(terms, 'all-out attack', boosted ? me.rules.all_out_hit : 0, 'M41')
  );
}

function makeCombination(me: Fighter, plan: Plan, moved: number): void {
  const terms: Terms = me.trace && [];
  const target = combinationTarget(me, plan, terms);
  const whole = target >= Target.Least && passes(me, 'combination', target, terms);
  me.combo = Combo.Running;
  const first = plan.benefit >= Benefit.Double && plan.boost === 1 ? 2 : 1;
  makeMoves(me, plan, whole ? plan.blows.length : first, moved);
  me.combo = 0;
}

export function makeSequence(me: Fighter, plan: Plan): void {
  const { combination } = plan;
  const moved = Math.max(0, plan.advance);

  if (!combination) {
    makeMoves(me, plan, plan.blows.length, moved);
    return;
  }
  // As a counter, it has been paid for.
  if (me.foe.exposure === 0) me.combinations--;
  makeCombination(me, plan, moved);
}

import { addStatus, type Fighter } from '../state/fighter.ts';
import { Benefit, type Blow, type CachedLevel, type Combination, type Plan } from '../state/plan.ts';
import { Status } from '../state/status.ts';
import { minus, plus, type Terms } from '../state/terms.ts';
import { clinchBonus, dxPenalty, hitLevel } from './modifiers.ts';
import { canStep, chargeOf, shift } from './movement.ts';
import { canDeliver, idealDistance, isUsable } from './reach.ts';

const MOST_CACHED = 8;

export function canGoOn(me: Fighter): boolean {
  return (
    ((me.status & (Status.Stunned | Status.OffBalance | Status.Out)) | (me.foe.status & Status.Out)) === 0
  );
}

/** What is left of the step or the advance may follow a foe who has given ground. Gives the hexes moved in all. */
export function follow(me: Fighter, plan: Plan, { move }: Blow, moved: number): number {
  const gap = me.field.distance - idealDistance(me, move);
  const stepped = plan.after !== 0 || plan.posture >= 0 || plan.advance < 0 || me.foe.exposure !== 0;
  if (gap <= 0 || stepped || !canStep(me) || moved + gap > (plan.benefit ? chargeOf(me) : 1)) return moved;
  shift(me, gap);
  if (moved + gap >= 2) addStatus(me, Status.Rushing);
  me.narrator?.tell('moves', gap);
  return moved + gap;
}

export enum Level {
  Unusable = -1001,
  OutOfReach = -1000,
}

/** The `hitLevel` of a blow after other things have happened, worked out once for each way they can have gone. */
export function levelNow(me: Fighter, blow: Blow, moved: number): number {
  const { foe, status, gear } = me;
  const { move, location } = blow;
  const foeStatus = foe.status & (Status.Posture | Status.Pinned);
  const place = 2 * me.field.distance + Math.min(moved, 1);
  let count = 0;
  let last: CachedLevel | undefined;
  for (let seen = blow.seen; seen !== undefined; last = seen, seen = seen.next, count++) {
    const same = seen.status === status && seen.gear === gear && seen.place === place;
    if (same && seen.foeStatus === foeStatus && seen.foeGear === foe.gear) return seen.level;
  }
  let level = Level.Unusable;
  if (isUsable(me, move))
    level = canDeliver(me, move, location, moved) ? hitLevel(me, blow) : Level.OutOfReach;
  if (count === MOST_CACHED) return level;
  const seen: CachedLevel = { status, gear, place, foeStatus, foeGear: foe.gear, level, next: undefined };
  if (last) last.next = seen;
  else blow.seen = seen;
  return level;
}

/** A4: what is rolled for all of a Combination's moves to be made. */
export function combinationTarget(me: Fighter, plan: Plan, terms: Terms): number {
  const { name, level } = plan.combination as Combination;
  const boosted = plan.benefit === Benefit.Hit && plan.boost === 0;
  return (
    plus(terms, name, level, 'A4') +
    clinchBonus(me, true, terms) +
    dxPenalty(me, terms, true) +
    minus(terms, 'shock', me.shock, 'B5') +
    plus(terms, 'all-out attack', boosted ? me.rules.all_out_hit : 0, 'M41')
  );
}

// Making a move that a quick contest decides: a takedown, pin, choke, slam, disarm or feint (M11, M26).

import { Kind } from '../build/move.ts';
import { Count } from '../metrics.ts';
import { type Fighter, hasStatus } from '../state/fighter.ts';
import { type Blow, Trigger } from '../state/plan.ts';
import { Status } from '../state/status.ts';
import { attackingRoll, evenedOut, judge, rollResistance } from './contest.ts';
import { gainFeint, spendFeint } from './feint.ts';
import { landContest, loseTakedown } from './grappling.ts';
import { commit, concludeHit, miss } from './strike.ts';

function win(me: Fighter, blow: Blow, margin: number): void {
  const { status, hp } = me.foe;
  landContest(me, blow, margin);
  concludeHit(me, status, hp);
}

/** Gives the move's fate, as `strike` does. */
export function contest(me: Fighter, blow: Blow, level: number): Count {
  const { foe } = me;
  const { move } = blow;
  const { kind } = move;
  const isFeint = kind === Kind.Feint;
  const feinted = isFeint || !hasStatus(me, Status.Feinting) ? 0 : spendFeint(me);
  const lowered = evenedOut(me, kind, level, feinted);
  const target = level - lowered;
  const roll = me.hitDice.roll3d6();
  const own = attackingRoll(kind, roll, target);
  me.narrator?.contestRoll(blow, target, own, lowered);
  if (isFeint) me.counts[Count.Feints]++;
  else commit(me, move);
  if (own.critical) me.counts[Count.Criticals]++;
  // Against a critical there is no roll.
  const other = own.critical ? own : rollResistance(foe, kind, feinted, lowered);
  const { margin, trigger, lostBy, isLost } = judge(kind, roll, target, other);
  if (margin >= 0) {
    if (isFeint) gainFeint(me, move, margin);
    else win(me, blow, margin);
    return Count.Landed;
  }
  if (kind === Kind.Takedown && isLost) loseTakedown(me);
  if (trigger >= Trigger.Miss) return miss(me, move, roll, target);
  foe.trigger = trigger;
  foe.margin = lostBy;
  return Count.Resisted;
}

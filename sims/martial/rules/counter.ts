// Interrupts and counters (M8, M20 to M25, M35).
import { below, greater } from '../base/arithmetic.ts';
import { isFumble } from '../base/rolls.ts';
import { Kind, type Move } from '../build/move.ts';
import { Count } from '../metrics.ts';
import { narrateCounter } from '../narration/blows.ts';
import { tell } from '../narration/events.ts';
import { React } from '../options.ts';
import type { Rules } from '../schema/settings.ts';
import { Combo, type Fighter } from '../state/fighter.ts';
import { Action, type Plan, Trigger } from '../state/plan.ts';
import { Exposure, Status } from '../state/status.ts';
import { perform } from './action.ts';
import { limbsOf } from './hands.ts';
import { canGoOn } from './sequence.ts';

/** The option that the present trigger comes under. */
export function counterOption({ trigger }: Fighter): React {
  if (trigger <= Trigger.CriticalDefense) return React.CounterOnDefense;
  return trigger <= Trigger.Feint ? React.CounterOnContest : React.CounterOnMiss;
}

const isCriticalTrigger = (trigger: Trigger): boolean =>
  trigger === Trigger.CriticalDefense || trigger === Trigger.CriticalContest;

/** For an active defense that has succeeded (M8). */
export function defenseTrigger(roll: number): Trigger {
  return below(roll, 5) & Trigger.CriticalDefense;
}

export function missTrigger(roll: number, target: number): Trigger {
  return isFumble(roll, target) ? Trigger.Fumble : Trigger.Miss;
}

/** M8, M20, M24, M25: whether some counter is allowed. */
export function earnsCounter(trigger: Trigger, margin: number, rules: Rules): boolean {
  return margin >= rules.counter_margin || isCriticalTrigger(trigger) || trigger === Trigger.Fumble;
}

/** M23: what a fighter suffers while its move with these limbs is countered. */
export function exposureTo(trigger: Trigger, limbs: number): number {
  return Exposure.Countered | limbs | (trigger === Trigger.Fumble ? Exposure.Fumbled : 0);
}

/**
 * M20, A3: whether the margin allows a counter of `count` moves that starts with `move`, or with no move one that
 * is no attack. A critical defense needs no margin, but allows only an attack (M8, A21).
 */
export function marginAllows(me: Fighter, move: Move | undefined, count: number): boolean {
  const attacks = move !== undefined && move.kind !== Kind.Feint;
  const free = me.trigger === Trigger.Fumble || (attacks && isCriticalTrigger(me.trigger));
  return free || me.margin >= Math.max(me.rules.counter_margin, count);
}

/** M35: only where the waiting action could be taken, so not against a feint, and never on a miss. */
export function mayPayByWaiting(me: Fighter): boolean {
  return (me.status & Status.Waiting) !== 0 && me.trigger <= Trigger.Contest;
}

/** M20, M22: a reaction that went well enough may end a Combination, with no counter. */
export function mayInterrupt(me: Fighter): boolean {
  const earned = me.trigger <= Trigger.Feint && me.margin >= me.rules.counter_margin;
  return earned && me.foe.combo === Combo.Running;
}

/** M24, M25: what the foe's active defense loses against the counter. */
export function counterPenalty({ trigger, margin, rules }: Fighter): number {
  // A critical that falls short of M24's margin allows the counter, and no more.
  if (trigger === Trigger.CriticalContest && margin < rules.counter_margin) return 0;
  return trigger <= Trigger.CriticalDefense
    ? 0
    : greater(0, trigger === Trigger.Feint ? margin >> 1 : margin);
}

function counter(me: Fighter, plan: Plan, move: Move): void {
  const { foe } = me;
  if (plan.byWaiting === true) me.status &= ~Status.Waiting;
  else me.combinations--;
  me.counts[Count.Counters]++;
  foe.opening = counterPenalty(me);
  foe.exposure = exposureTo(me.trigger, limbsOf(foe, move));
  // The rate of counters takes each for one attack or feint, which this is not.
  if (plan.action !== Action.Blows) me.counts[Count.FollowUps]--;
  me.trace?.(narrateCounter(me, plan));
  perform(me, plan);
  foe.opening = foe.exposure = 0;
}

function considerCounter(me: Fighter, move: Move): boolean {
  const { foe } = me;
  // M23: nobody counters a counter.
  if (me.exposure !== 0 || !canGoOn(me)) return false;
  const plan = me.tactic.counter(move);
  const counters = plan.action !== Action.Pass && plan.action !== Action.Interrupt;
  // M22: this ends it, and a sub-turn has only the one.
  if (foe.combo === Combo.Running && plan.action !== Action.Pass) {
    foe.combo = Combo.Interrupted;
    me.trace?.(tell(me, 'interrupts'));
  }
  if (counters) counter(me, plan, move);
  return counters;
}

/**
 * Offers a counter to the foe's `move`, on the fighter's `trigger` and `margin`. It comes once that move is
 * over (M21). Gives whether one was made.
 */
export function offerCounter(me: Fighter, move: Move): boolean {
  return earnsCounter(me.trigger, me.margin, me.rules) && considerCounter(me, move) === true;
}

/** Counts an attack that did not land: under `fate`, unless the foe counters it. */
export function concludeFailure(me: Fighter, move: Move, fate: Count): void {
  me.counts[offerCounter(me.foe, move) ? Count.Countered : fate]++;
}

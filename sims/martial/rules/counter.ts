// When an interrupt or a counter is allowed, and what it does to the foe (M8, M20 to M25, M35).

import { below, greater } from '../../../engine/game.ts';
import { isFumble } from '../base/rolls.ts';
import { Kind, type Move } from '../build/move.ts';
import { React } from '../options.ts';
import type { Rules } from '../schema/settings.ts';
import { Combo, type Fighter, hasStatus } from '../state/fighter.ts';
import { Trigger } from '../state/plan.ts';
import { Exposure, Status } from '../state/status.ts';
import { canGoOn } from './sequence.ts';

/** M23: nobody counters a counter. */
export function mayCounter(me: Fighter): boolean {
  return me.exposure === 0 && canGoOn(me);
}

/** The reactions that a counter on this trigger uses. */
export function counterOptions(trigger: Trigger, byWaiting: boolean): number {
  return React.Counter | optionOf(trigger) | (byWaiting ? React.WaitingCounter : 0);
}

function optionOf(trigger: Trigger): React {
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

/** M23, M35: a waiting action pays only where it could be taken, so not against a feint, and never on a miss. */
export function canPayForCounter(me: Fighter, trigger: Trigger, byWaiting: boolean): boolean {
  return byWaiting ? hasStatus(me, Status.Waiting) && trigger <= Trigger.Contest : me.combinations > 0;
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

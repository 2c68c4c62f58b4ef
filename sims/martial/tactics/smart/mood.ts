// The numbers that `smart` weighs beyond status and gear, made coarse and packed into one, to key its decisions.
import { lesser } from '../../base/arithmetic.ts';
import { counterPenalty } from '../../rules/counter.ts';
import type { Fighter } from '../../state/fighter.ts';
import { Occasion } from '../../state/plan.ts';
import { Spent, Status } from '../../state/status.ts';

/** Shock, by the value that stands for it. */
const SHOCKS = Uint8Array.of(0, 2, 2, 4, 4, 6, 6, 6, 9, 9, 9, 12);

export interface Mood {
  readonly shock: number;
  /** What the foe's active defense will lose to a feint, and to a counter. */
  readonly feint: number;
  readonly opening: number;
  readonly foeSpent: number;
  readonly foeCounters: boolean;
}

export function moodOf(me: Fighter, occasion: Occasion): number {
  const { foe } = me;
  const feint = me.status & Status.Feinting ? lesser(Math.max(me.feint, me.newFeint), 7) : 0;
  const opening = occasion === Occasion.Counter ? lesser(counterPenalty(me), 7) & 6 : 0;
  const shock = SHOCKS[lesser(me.shock + me.impairment, 11)];
  return (
    (foe.spent & Spent.Guards) |
    (shock << 10) |
    (feint << 14) |
    (opening << 17) |
    (lesser(foe.combinations, 1) << 20)
  );
}

export function readMood(mood: number): Mood {
  return {
    foeSpent: mood & Spent.Guards,
    shock: (mood >> 10) & 15,
    feint: (mood >> 14) & 7,
    opening: (mood >> 17) & 7,
    foeCounters: mood >> 20 === 1,
  };
}

// The numbers that `smart` weighs beyond status and gear, made coarse and packed into one, to key its decisions.
import { below, lesser } from '../../base/arithmetic.ts';
import { counterPenalty } from '../../rules/counter.ts';
import { feintEffect } from '../../rules/feint.ts';
import type { Fighter } from '../../state/fighter.ts';
import { Occasion } from '../../state/plan.ts';
import { Spent, Status } from '../../state/status.ts';

/** The value that stands for each grade of a penalty, and the grade of each penalty. */
const PENALTIES = [0, 2, 5, 9];
const GRADES = Uint8Array.of(0, 1, 1, 1, 2, 2, 2, 3);

const gradeOf = (penalty: number): number => GRADES[lesser(penalty, 7)];

export interface Mood {
  /** Shock and lasting injury together. */
  readonly shock: number;
  /** That is high, and all of it wears off. */
  readonly fading: boolean;
  /** What the foe's active defense will lose to a feint, and to a counter. */
  readonly feint: number;
  readonly opening: number;
  /** The foe has used its retreat and a parry or block. */
  readonly foeSpent: number;
  readonly foeCounters: boolean;
}

export function moodOf(me: Fighter, occasion: Occasion): number {
  const { foe, status } = me;
  const feint = status & Status.Feinting ? gradeOf(feintEffect(me)) : 0;
  const opening = occasion === Occasion.Counter ? gradeOf(counterPenalty(me)) : 0;
  return (
    gradeOf(me.shock + me.impairment) |
    (feint << 2) |
    (opening << 4) |
    (below(0, foe.spent & Spent.Retreat) & 64) |
    (below(0, foe.spent & (Spent.Retreat - 1)) & 128) |
    (below(0, foe.combinations) & 256) |
    (below(2, me.impairment) & 512)
  );
}

export function readMood(mood: number, foe: Fighter): Mood {
  const [shock, feint, opening] = [0, 2, 4].map((shift) => PENALTIES[(mood >> shift) & 3]);
  const { weapon, shieldSkill } = foe.profile;
  const guard = weapon?.parries ? Spent.Parry : shieldSkill ? Spent.Block : Spent.Hand;
  return {
    shock,
    fading: shock > 2 && (mood & 512) === 0,
    feint,
    opening,
    foeSpent: (mood & 64 ? Spent.Retreat : 0) | (mood & 128 ? guard : 0),
    foeCounters: (mood & 256) !== 0,
  };
}

// The chances of rolls and contests, counted from the rules themselves.
import { DiceSet } from '../../../../engine/game.ts';
import { isCritical, marginOf, succeeds } from '../../base/rolls.ts';
import { defendersMargin, winningMargin } from '../../rules/contest.ts';

/** Target numbers are clamped to 0 and this. */
export const HIGHEST = 31;
const ROLLS = Array.from({ length: 16 }, (_, at) => at + 3);
const CHANCES = new DiceSet(3, 6).chances();

export const clampTarget = (target: number): number => Math.max(0, Math.min(HIGHEST, target));

function byTarget(happens: (roll: number, target: number) => boolean): (target: number) => number {
  const table = Float64Array.from({ length: HIGHEST + 1 }, (_, target) =>
    ROLLS.reduce((sum, roll) => sum + (happens(roll, target) ? CHANCES[roll] : 0), 0),
  );
  return (target) => table[clampTarget(target)];
}

export const chance = byTarget(succeeds);
export const criticalChance = byTarget(isCritical);

export interface ContestOdds {
  readonly win: number;
  /** The chance of winning by each margin; the last stands for all from there up. */
  readonly margins: Float64Array;
  /** The chance that the defender wins by 2 or more. */
  readonly routed: number;
}

const contests = new Map<number, ContestOdds>();

export function contestOdds(target: number, resistance: number): ContestOdds {
  const [own, other] = [clampTarget(target), clampTarget(resistance)];
  let odds = contests.get(32 * own + other);
  if (!odds) {
    const margins = new Float64Array(11);
    let routed = 0;
    for (const first of ROLLS) {
      for (const second of ROLLS) {
        const [mine, theirs] = [marginOf(first, own), marginOf(second, other)];
        const margin = winningMargin(mine, theirs);
        if (margin >= 0) margins[Math.min(10, margin)] += CHANCES[first] * CHANCES[second];
        else if (defendersMargin(mine, theirs) >= 2) routed += CHANCES[first] * CHANCES[second];
      }
    }
    odds = { win: margins.reduce((sum, one) => sum + one), margins, routed };
    contests.set(32 * own + other, odds);
  }
  return odds;
}

/** B1: the chance to win a regular contest. */
export function regularOdds(target: number, resistance: number): number {
  const [own, other] = [chance(target), chance(resistance)];
  return (own * (1 - other)) / (own * (1 - other) + other * (1 - own));
}

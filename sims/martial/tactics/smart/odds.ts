// The chances of rolls and contests, counted from the rules themselves.
import { diceSet } from '../../../../engine/game.ts';
import { isCritical, isFumble, marginOf, succeeds } from '../../base/rolls.ts';
import { defendersMargin, winningMargin } from '../../rules/contest.ts';
import { FEINTS, gradeOf } from './scene.ts';

/** Target numbers are clamped to 0 and this. */
export const HIGHEST = 31;
const ROLLS = diceSet('3d6').odds.results;
/** By roll. */
const CHANCES = Float64Array.of(0, 0, 0, ...diceSet('3d6').odds.chances);

export const clampTarget = (target: number): number => Math.max(0, Math.min(HIGHEST, target));

function byTarget(happens: (roll: number, target: number) => boolean): (target: number) => number {
  const table = Float64Array.from({ length: HIGHEST + 1 }, (_, target) =>
    ROLLS.reduce((sum, roll) => sum + (happens(roll, target) ? CHANCES[roll] : 0), 0),
  );
  return (target) => table[clampTarget(target)];
}

export const chance = byTarget(succeeds);
export const criticalChance = byTarget(isCritical);
export const fumbleChance = byTarget(isFumble);

export interface ContestOdds {
  /** The same for the same two targets. */
  readonly index: number;
  readonly win: number;
  /** The chance of winning by each margin; the last stands for all from there up. */
  readonly margins: Float64Array;
  /** The same in the rough steps of `FEINTS`. */
  readonly grades: Float64Array;
  /** The chance that the defender wins by 2 or more. */
  readonly routed: number;
  /** The chance that both succeed by the same margin. */
  readonly tied: number;
  /** The chances that its margin is the higher and the lower, success or not, and that both fail unequally. */
  readonly higher: number;
  readonly lower: number;
  readonly failed: number;
}

const contests = new Map<number, ContestOdds>();

export function contestOdds(target: number, resistance: number): ContestOdds {
  const [own, other] = [clampTarget(target), clampTarget(resistance)];
  let odds = contests.get(32 * own + other);
  if (!odds) {
    const margins = new Float64Array(11);
    let [routed, tied, higher, lower, failed] = [0, 0, 0, 0, 0];
    for (const first of ROLLS) {
      for (const second of ROLLS) {
        const [mine, theirs] = [marginOf(first, own), marginOf(second, other)];
        const both = CHANCES[first] * CHANCES[second];
        const margin = winningMargin(mine, theirs);
        if (margin >= 0) margins[Math.min(10, margin)] += both;
        else if (defendersMargin(mine, theirs) >= 2) routed += both;
        if (mine > theirs) higher += both;
        else if (mine < theirs) lower += both;
        else if (mine >= 0) tied += both;
        if (mine !== theirs && Math.max(mine, theirs) < 0) failed += both;
      }
    }
    const grades = new Float64Array(FEINTS.length);
    for (const [margin, share] of margins.entries()) grades[gradeOf(margin)] += share;
    odds = {
      grades,
      index: 32 * own + other,
      win: margins.reduce((sum, one) => sum + one),
      margins,
      routed,
      tied,
      higher,
      lower,
      failed,
    };
    contests.set(32 * own + other, odds);
  }
  return odds;
}

/** B1: the chance to win a regular contest at one try. */
export function regularOdds(target: number, resistance: number): number {
  const [own, other] = [chance(target), chance(resistance)];
  return own * (1 - other);
}

// The chances of a roll of 3d6, counted by putting every roll to the rules' own functions.
import { diceSet, greater, lesser } from '../../../engine/game.ts';
import { isCritical, succeeds } from './rolls.ts';

/** Target numbers are clamped to 0 and this. */
export const HIGHEST = 31;
export const { results: ROLLS, chances: CHANCES } = diceSet('3d6').odds;

export const clamped = (target: number): number => greater(0, lesser(target, HIGHEST));

export function byTarget(happens: (roll: number, target: number) => boolean): Float64Array {
  return Float64Array.from({ length: HIGHEST + 1 }, (_, target) =>
    ROLLS.reduce((sum, roll, at) => sum + (happens(roll, target) ? CHANCES[at] : 0), 0),
  );
}

const SUCCESSES = byTarget(succeeds);
const CRITICALS = byTarget(isCritical);

export const chance = (target: number): number => SUCCESSES[clamped(target)];
export const criticalChance = (target: number): number => CRITICALS[clamped(target)];

/** By target, times 32, plus the roll. */
const LUCK = Int16Array.from({ length: (HIGHEST + 1) << 5 }, (_, at) =>
  Math.round(216 * (Number(succeeds(at & 31, at >> 5)) - chance(at >> 5))),
);

/** A roll's success less its chance, in 216ths. A target out of bounds gets another's row, whose mean is 0 as well. */
export function luckOf(roll: number, target: number): number {
  return LUCK[((target & HIGHEST) << 5) | roll];
}

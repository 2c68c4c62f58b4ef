// How much better a roll came out than was to be expected. The engine takes that out of the win rates.
import type { Tabulated } from '../../../engine/game.ts';

/** Counts are whole numbers. A mean that is rounded to this many parts is about as true as the dice are. */
const PARTS = 1 << 20;

/**
 * For each result of a table, from `least` up: what it is worth, less the mean of that. It is empty for a table whose
 * odds are not known.
 */
export function luckByResult(
  { odds }: Tabulated<never>,
  least: number,
  worth: (result: number) => number,
): Float64Array {
  if (odds === undefined) return new Float64Array(0);
  const { results, chances } = odds;
  const mean = results.reduce((sum, result, at) => sum + chances[at] * worth(result), 0);
  const length = results[results.length - 1] - least + 1;
  return Float64Array.from({ length }, (_, at) => PARTS * worth(least + at) - Math.round(PARTS * mean));
}

// Latin hypercube sampling over the pairs of a block. At each roll of a stream they share one random number, and
// each adds a different step to it, so that their rolls lie evenly from low to high. Who adds which step is shuffled
// from roll to roll. Blocks stay independent, and so the intervals that are worked out from them hold.
import { FULL_BLOCK } from '../duel/blocks.ts';
import { scramble } from './key.ts';

/** The top bits of a counter choose one of the shuffles. */
export enum Shuffle {
  Shift = 24,
  Count = 256,
}

/** A row for each pair of each size of block, with its step in each shuffle. Row 0 is all zeros. */
export const STRATA = new Uint8Array((FULL_BLOCK - 1) * Shuffle.Count);

/** Where the row starts for a pair, counted from 0, in a block of so many `pairs`, which is a power of two. */
export function rowOf(pair: number, pairs: number): number {
  return Math.imul(pairs - 1 + pair, Shuffle.Count);
}

let mostPairs = 1;

/** Fills in the rows for blocks of up to so many pairs. A short run never needs the large ones. */
export function shuffleStrata(pairs: number): void {
  while (mostPairs < pairs) {
    mostPairs *= 2;
    const first = rowOf(0, mostPairs);
    for (let at = first; at < rowOf(mostPairs, mostPairs); at++) {
      // The inside-out shuffle of Fisher and Yates, on every column.
      const pair = Math.floor((at - first) / Shuffle.Count);
      const other = at - ((scramble(at) >>> 1) % (pair + 1)) * Shuffle.Count;
      STRATA[at] = STRATA[other];
      STRATA[other] = pair;
    }
  }
}

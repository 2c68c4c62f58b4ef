import type { Odds } from './distribution.ts';

const WORDS = 0x1_0000_0000;

enum Slice {
  /** The top ten bits of a word index `starts`, which says where its search begins. */
  Shift = 22,
  Count = 1024,
}

/** Turns a random word into a total: the higher the word, the higher the total. Each chance is met to 1 in 2^32. */
export class Quantiles {
  private readonly totals: Int32Array;
  /** For each total, the first word that gives a higher one. */
  private readonly ends: Float64Array;
  private readonly starts = new Int32Array(Slice.Count);

  constructor({ results, chances }: Odds) {
    this.totals = Int32Array.from(results);
    this.ends = new Float64Array(results.length).fill(WORDS);
    for (let at = 0, sum = 0; at < results.length - 1; at++) {
      sum += chances[at];
      this.ends[at] = Math.round(sum * WORDS);
    }
    for (let slice = 0, at = 0; slice < Slice.Count; slice++) {
      while (slice * (WORDS / Slice.Count) >= this.ends[at]) at++;
      this.starts[slice] = at;
    }
  }

  totalAt(word: number): number {
    let at = this.starts[word >>> Slice.Shift];
    while (word >= this.ends[at]) at++;
    return this.totals[at];
  }
}

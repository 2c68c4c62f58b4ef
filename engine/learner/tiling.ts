// Turns the facts in view into tiles: coarse, overlapping regions of the state, such as "hp 5 to 8 and foe reckless".
// What is learned is a weight for each tile, so states that are alike share what is learned in any of them.
import { hashText } from '../hash.ts';
import type { Fact } from '../tactics/condition.ts';

export type Reader<State> = (state: State) => number;

/** The first two features are the two sides' health. */
export const HEALTHS = 2;
export const MOST_TILES = 96;
/** A feature's range is cut into about this many fine bins, and a coarse bin is so many fine ones. */
const FINE_BINS = 20;
const COARSE = 3;
/**
 * With up to this many active features, every pair of them makes a tile. With more, each is paired only with the
 * healths.
 */
const MOST_PAIRED = 6;
/** A feature that has one value this often makes tiles only when it has another. */
const USUAL = 0.6;

const textHashes = new Map<string, number>();

function hashOf(text: string): number {
  if (!textHashes.has(text)) textHashes.set(text, hashText(text) >>> 8);
  return textHashes.get(text) as number;
}

export function readerOf<State>(fact: Fact<State>): Reader<State> {
  if ('flag' in fact) return (state) => (fact.flag(state) ? 1 : 0);
  if ('text' in fact) return (state) => hashOf(fact.text(state));
  return 'number' in fact ? fact.number : fact.word;
}

const mix = (hash: number, word: number): number => {
  const product = Math.imul(hash ^ word, 0x2c1b3c6d);
  return (product ^ (product >>> 15)) | 0;
};

export class Tiling {
  /** For each feature: fine bins per unit, and coarse bins per fine bin. */
  private readonly scales: Float64Array;
  private readonly coarseness: Float64Array;
  /** The value that a feature usually has, or NaN. */
  private readonly usual: Float64Array;
  private readonly salt: number;
  private readonly fine: Int32Array;
  private readonly coarse: Int32Array;

  /** `samples` holds each feature's values in some duels. A feature that is not a number gets no coarse bins. */
  constructor(samples: readonly (readonly number[])[], isNumber: readonly boolean[], salt: number) {
    const { length } = isNumber;
    this.scales = new Float64Array(length).fill(1);
    this.coarseness = new Float64Array(length).fill(1);
    this.usual = new Float64Array(length).fill(Number.NaN);
    this.salt = salt;
    this.fine = new Int32Array(length);
    this.coarse = new Int32Array(length);
    samples.forEach((values, feature) => {
      const sorted = Float64Array.from(values).sort();
      const quantile = (share: number): number => sorted[Math.floor(share * (sorted.length - 1))] ?? 0;
      const median = quantile(0.5);
      if (feature < HEALTHS) {
        this.scales[feature] = FINE_BINS;
        this.coarseness[feature] = 1 / COARSE;
        return;
      }
      if (values.filter((value) => value === median).length >= USUAL * values.length)
        this.usual[feature] = median;
      const range = isNumber[feature] ? quantile(0.995) - quantile(0.005) : 0;
      this.scales[feature] = 1 / Math.max(1, Math.round(range / FINE_BINS));
      if (range > 2 * COARSE) this.coarseness[feature] = 1 / COARSE;
    });
  }

  /** Writes the hashes of the tiles that these values lie in, and gives their count. */
  cover(values: Float64Array, tiles: Int32Array): number {
    const { scales, coarseness, usual, salt, fine, coarse } = this;
    let active = 0;
    let count = 0;
    let all = salt;
    tiles[count++] = salt;
    for (let feature = 0; feature < values.length && count < MOST_TILES - 8; feature++) {
      if (values[feature] === usual[feature]) continue;
      const scaled = values[feature] * scales[feature];
      const name = mix(salt, feature + 1);
      fine[active] = mix(name, Math.floor(scaled) | 0);
      // Offset, so that the edges of coarse bins are not also those of fine ones.
      coarse[active] = mix(~name, Math.floor((scaled + 0.5) * coarseness[feature]) | 0);
      all = mix(all, coarse[active]);
      tiles[count++] = fine[active];
      if (coarseness[feature] !== 1) tiles[count++] = coarse[active];
      if (active >= HEALTHS) {
        tiles[count++] = mix(mix(coarse[0], 1), coarse[active]);
        tiles[count++] = mix(mix(coarse[1], 2), coarse[active]);
      }
      active++;
    }
    const healths = mix(mix(coarse[0], 3), coarse[1]);
    tiles[count++] = healths;
    tiles[count++] = mix(mix(fine[0], 4), fine[1]);
    if (active > HEALTHS + MOST_PAIRED) return count;
    tiles[count++] = all;
    for (let one = HEALTHS; one < active; one++) {
      tiles[count++] = mix(healths, coarse[one]);
      tiles[count++] = mix(mix(fine[0], 6), fine[one]);
      tiles[count++] = mix(mix(fine[1], 7), fine[one]);
      for (let other = HEALTHS; other < one; other++)
        tiles[count++] = mix(mix(coarse[one], 5), coarse[other]);
    }
    return count;
  }
}

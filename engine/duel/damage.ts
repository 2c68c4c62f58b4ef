// Histograms of the damage that each side deals. They have an entry for each amount up to 128, and then widen as the
// histogram of rounds does.
import { binEnd, binOf } from './lengths.ts';

/** What dealt some damage. Added to a side, it is the number of a histogram. */
export enum DamageKind {
  Hit = 0,
  /** An attack that did not hit. One that did no damage need not be recorded. */
  Miss = 2,
  /** Anything but an attack of that side, such as a counter or poison. */
  Other = 4,
}

/** An amount and its histogram make one key: the amount times 8, plus the histogram's number. */
enum Key {
  Bits = 3,
  Histogram = 7,
  /** In no histogram. */
  None = 6,
  MostAmount = 1 << 26,
  /** Keys below this are their own index in `bins`. */
  FirstWide = 129 << 3,
  /** Until a key this high comes up, `bins` has no room for it. A large roster makes a table for every matchup. */
  FirstLarge = 32 << 3,
}

const HISTOGRAMS = 6;

export function damageKey(histogram: number, amount: number): number {
  return (Math.max(0, Math.min(amount, Key.MostAmount) | 0) << Key.Bits) | histogram;
}

export function increasedKey(key: number, amount: number): number {
  return damageKey(key & Key.Histogram, (key >> Key.Bits) + Math.max(0, amount));
}

/** The highest amount in an entry of a histogram. */
export function damageEnd(entry: number): number {
  return entry === 0 ? 0 : binEnd(entry - 1);
}

/** Splits what a `DamageCounts` has read into its histograms, each without its trailing zeros. */
export function histogramsIn(bins: ArrayLike<number>): number[][] {
  const histograms: number[][] = [];
  for (let first = 0; first < HISTOGRAMS; first++) {
    let last = bins.length - (1 << Key.Bits) + first;
    while (last >= 0 && bins[last] === 0) last -= 1 << Key.Bits;
    const counts: number[] = [];
    for (let at = first; at <= last; at += 1 << Key.Bits) counts.push(bins[at]);
    histograms.push(counts);
  }
  return histograms;
}

/** Where a game records the damage of each blow. */
export class DamageCounts {
  private bins = new Float64Array(Key.FirstLarge);
  /** The key of the last blow. It is counted only when the next begins, since more parts may follow. */
  private last: number = Key.None;

  /** `side` is the one that dealt it. A fraction is rounded down, and less than 0 counts as 0. */
  record(kind: DamageKind, side: 0 | 1, amount: number): void {
    this.recordPart(kind + side, Math.max(0, Math.min(amount, Key.MostAmount) | 0), 0);
  }

  /**
   * For a blow whose damage comes in parts. If `follows` is 1, this adds to the last blow, and if 0 it begins one.
   * `histogram` is its kind plus its side, and `amount` is whole and not negative. It has no branch that the processor
   * could not predict.
   */
  recordPart(histogram: number, amount: number, follows: number): void {
    const { last } = this;
    this.last = (((last & (0 - follows)) | histogram) + (amount << Key.Bits)) | 0;
    if (last < Key.FirstLarge) this.bins[last] += follows ^ 1;
    else this.add(last, follows ^ 1);
  }

  /** Counts blows that are complete. */
  add(key: number, times: number): void {
    const { bins } = this;
    const at =
      key < Key.FirstWide
        ? key
        : ((binOf(Math.min(key >> Key.Bits, Key.MostAmount)) + 1) << Key.Bits) | (key & Key.Histogram);
    if (at >= bins.length) {
      this.bins = new Float64Array(2 * ((at | Key.Histogram) + 1));
      this.bins.set(bins);
    }
    this.bins[at] += times;
  }

  /** All that has been recorded, for `histogramsIn`. Call it between duels. */
  read(): Float64Array {
    this.add(this.last, 1);
    this.last = Key.None;
    return this.bins;
  }

  clear(): void {
    this.read().fill(0);
  }
}

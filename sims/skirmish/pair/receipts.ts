import { Catalog } from './catalog.ts';

/** What a stretch of play added to some tallies, and how often that has happened since they were last posted. */
export class Receipt {
  /** Pairs of a place and an amount. */
  readonly key: readonly number[];
  times = 0;

  constructor(key: readonly number[]) {
    this.key = key;
  }
}

/** A place is the number of a tally, and then these bits for the index in it. */
const INDEX_BITS = 5;
/** The key being made. */
const entries: number[] = [];

/** Stands between the rules and a table's tallies. The rules count into `drafts`, once for each thing that can happen. */
export class Receipts {
  readonly drafts: readonly Float64Array[];
  private readonly sheet: Float64Array;
  /** Of each number on the sheet. */
  private readonly places: number[] = [];
  private readonly known = new Catalog((key) => new Receipt(key));

  /** For so many tallies, each of a size up to 32. */
  constructor(tallies: number, size: number) {
    this.sheet = new Float64Array(tallies * size);
    for (let tally = 0; tally < tallies; tally++)
      for (let index = 0; index < size; index++) this.places.push((tally << INDEX_BITS) | index);
    this.drafts = Array.from({ length: tallies }, (_, at) => this.sheet.subarray(at * size, (at + 1) * size));
  }

  /** The receipt for what is in `drafts`, which it empties. */
  take(): Receipt {
    const sheet = this.sheet;
    let length = 0;
    for (let at = 0; at < sheet.length; at++) {
      if (sheet[at] === 0) continue;
      entries[length++] = this.places[at];
      entries[length++] = sheet[at] | 0;
      sheet[at] = 0;
    }
    return this.known.get(entries, length);
  }

  discard(): void {
    this.sheet.fill(0);
  }

  post(tallies: readonly Float64Array[]): void {
    for (const receipt of this.known.items) {
      const { key, times } = receipt;
      if (times === 0) continue;
      for (let at = 0; at < key.length; at += 2)
        tallies[key[at] >> INDEX_BITS][key[at] & ((1 << INDEX_BITS) - 1)] += key[at + 1] * times;
      receipt.times = 0;
    }
  }
}

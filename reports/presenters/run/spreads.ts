// Figures and bands of a histogram whose later entries may each span several amounts.
import { sumSimple } from 'simple-statistics';
import { addInto } from '../../../engine/duel/tally.ts';

export interface Spread {
  readonly chances: readonly number[];
  /** The highest amount in an entry. For the entry -1 it is one less than the lowest amount of all. */
  endOf(entry: number): number;
}

/** The entries `from` up to `to`, which end at the amount `end`. */
export interface Band {
  readonly label: string;
  readonly from: number;
  readonly to: number;
  readonly end: number;
  readonly isTail: boolean;
}

/** Up to this share of the highest amounts goes into one last band, so that a thin tail does not flatten the rest. */
const TAIL = 0.01;

/** An entry that spans several amounts counts as its middle. */
export function meanOf({ chances, endOf }: Spread): number | null {
  if (chances.length === 0) return null;
  return sumSimple(chances.map((chance, entry) => (chance * (endOf(entry - 1) + 1 + endOf(entry))) / 2));
}

/** The least amount that this share of the whole is at or under. */
export function quantileOf({ chances, endOf }: Spread, share: number): number | null {
  const total = sumSimple([...chances]);
  let sum = 0;
  for (const [entry, chance] of chances.entries()) {
    sum += chance;
    if (total > 0 && sum >= (share - 1e-9) * total) return endOf(entry);
  }
  return null;
}

/** About `most` bands of equal width, for all of these together. An amount of 0 has a band to itself. */
export function bandsOf(spreads: readonly Spread[], most: number): Band[] {
  const pooled: number[] = [];
  for (const { chances } of spreads) addInto(pooled, chances);
  const { endOf } = spreads.reduce((x, y) => (y.chances.length > x.chances.length ? y : x));
  const length = pooled.findLastIndex(Boolean) + 1;
  const highest = Math.max(1, quantileOf({ chances: pooled, endOf }, 1 - TAIL) ?? 0);
  const width = Math.ceil(highest / (most - 1));
  const bandOf = (entry: number): number =>
    Math.min(Math.ceil(endOf(entry) / width), Math.ceil(highest / width) + 1);
  const starts = [...Array(length).keys()].filter(
    (entry) => entry === 0 || bandOf(entry) > bandOf(entry - 1),
  );
  return starts.map((from, at) => {
    const to = starts[at + 1] ?? length;
    const [least, end] = [endOf(from - 1) + 1, endOf(to - 1)];
    const isTail = at > 0 && least > highest && end - least >= width;
    return {
      label: isTail ? `${least}+` : least === end ? `${end}` : `${least}–${end}`,
      from,
      to,
      end,
      isTail,
    };
  });
}

export function sharesIn({ chances }: Spread, bands: readonly Band[]): number[] {
  return bands.map(({ from, to }) => sumSimple(chances.slice(from, to)));
}

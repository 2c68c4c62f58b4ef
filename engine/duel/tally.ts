import type { BestMethod, Prepared } from './types.ts';

/** Sums over blocks of duels, for a meter's count x and its denominator y. */
export enum Moment {
  X = 0,
  Y = 1,
  XX = 2,
  XY = 3,
  YY = 4,
  Size = 5,
}

/** Sums of this variant's block totals (first letter) times the first variant's (second letter). */
export enum Cross {
  XX = 0,
  XY = 1,
  YX = 2,
  YY = 3,
  Size = 4,
}

/** Bin 0 is no health at all; bin k is over k-1 tenths, and up to k. */
export const HEALTH_BINS = 11;

export function healthBin(left: number): number {
  const tenths = Math.ceil(left * 10 - 1e-9) | 0;
  return Math.min(10, tenths & ~(tenths >> 31));
}

/** The duel with the highest score of some kind; the earliest on a tie. */
export interface Extreme {
  readonly duel: number;
  readonly score: number;
}

/** What a stretch of duels came to. Its sums are whole numbers, so merging is exact; it survives JSON. */
export interface Tally {
  duels: number;
  blocks: number;
  /** `Moment.Size` numbers per meter. */
  moments: number[];
  /** `Cross.Size` numbers per meter; empty for the first variant. */
  cross: number[];
  /** Duels by their rounds, as lengths.ts lays them out. */
  lengths: number[];
  /** `HEALTH_BINS` per side: its wins, by the health it had left. */
  health: number[];
  /** As in `LaidTable`. */
  usage: number[];
  /** By `Notable`. */
  extremes: (Extreme | null)[];
  /** By side, if either plays `best`. */
  best?: (BestMethod | null)[];
  /**
   * Only for a matchup that was solved. No duel was then played, and each sum is the mean of one duel. `longest` is
   * the most rounds that `lengths` has a chance for.
   */
  exact?: { readonly longest: number };
}

/** As a count of duels, it stands for all of them: the matchup is solved, and none is played. */
export const EXACT = Number.POSITIVE_INFINITY;

/** The duels that a tally is worth. */
export function duelsOf({ exact, duels }: { readonly exact?: unknown; readonly duels: number }): number {
  return exact ? EXACT : duels;
}

/** Drops the digits that are only the solver's rounding. */
export function roundExact(amount: number): number {
  return Math.round(amount * 1e10) / 1e10 || 0;
}

export function bestMethods(prepared: Prepared, beat: () => void): Tally['best'] {
  const best = ([0, 1] as const).map((side) => prepared.best?.(side, beat) ?? null);
  return best.some(Boolean) ? best : undefined;
}

export enum Notable {
  BestWinA = 0,
  BestWinB = 1,
  Longest = 2,
  /** Scored by minus its rounds. */
  Shortest = 3,
  Size = 4,
}

export function emptyTally(): Tally {
  return { duels: 0, blocks: 0, moments: [], cross: [], lengths: [], health: [], usage: [], extremes: [] };
}

/** For a tally. `Array.from` would go through an iterator, at the cost of a few hundred duels a chunk. */
export function toArray(numbers: ArrayLike<number>): number[] {
  const list: number[] = [];
  for (let at = 0; at < numbers.length; at++) list.push(numbers[at]);
  return list;
}

function addInto(sums: number[], more: readonly number[]): void {
  for (let at = 0; at < more.length; at++) sums[at] = (sums[at] ?? 0) + more[at];
}

export function mergeTally(into: Tally, more: Tally): void {
  if (more.best) into.best = more.best;
  into.duels += more.duels;
  into.blocks += more.blocks;
  for (const key of ['moments', 'cross', 'lengths', 'health', 'usage'] as const)
    addInto(into[key], more[key]);
  more.extremes.forEach((rival, kind) => {
    const held = into.extremes[kind];
    const beats =
      !held ||
      (rival && (rival.score > held.score || (rival.score === held.score && rival.duel < held.duel)));
    if (beats) into.extremes[kind] = rival;
  });
}

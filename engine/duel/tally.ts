import { greater } from '../branchless.ts';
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

/**
 * Bins for the winner's remaining health. Bin 0 is none, and bin k is more than k-1 tenths and at most k tenths.
 */
export const HEALTH_BINS = 11;

export function healthBin(left: number): number {
  const tenths = Math.ceil(left * 10 - 1e-9) | 0;
  return Math.min(10, greater(tenths, 0));
}

/** The record holder for one kind of `Notable` duel. On a tie it is the earliest. */
export interface Extreme {
  readonly duel: number;
  readonly score: number;
}

/** The sums over a range of duels. They are whole numbers, so merging tallies is exact. It can be sent as JSON. */
export interface Tally {
  duels: number;
  blocks: number;
  /** `Moment.Size` numbers per meter. */
  moments: number[];
  /** `Cross.Size` numbers per meter; empty for the first variant. */
  cross: number[];
  /** The histogram of rounds per duel, in the bins of lengths.ts. */
  lengths: number[];
  /** For each entry of `lengths`: side a's wins, and then side b's. */
  wins: number[];
  /** The histograms of damage.ts. Their counts may be multiples of a power of 2 below 1, which also add exactly. */
  damage: number[][];
  /** `HEALTH_BINS` per side: its wins, by the health it had left. */
  health: number[];
  /** How often each option was open and used, laid out as in `CountingTable`. */
  usage: number[];
  /** The record holders, indexed by `Notable`. */
  extremes: (Extreme | null)[];
  /** Its duels are in pairs that swap luck, or have it taken out, so only its blocks are independent. */
  paired?: true;
  /** How each side's `best` was played. Absent if neither side plays `best`. */
  best?: (BestMethod | null)[];
  /**
   * Present only if the matchup was solved. No duel was then played, and each sum is the expected value for one
   * duel. `longest` is the highest number of rounds that has a chance in `lengths`.
   */
  exact?: { readonly longest: number };
}

/** A count of duels that means "solve the matchup exactly, and play none". */
export const EXACT = Number.POSITIVE_INFINITY;

/** The number of duels behind a tally, or `EXACT` if it was solved. */
export function duelsOf({ exact, duels }: { readonly exact?: unknown; readonly duels: number }): number {
  return exact ? EXACT : duels;
}

/** Rounds to ten decimals, which removes floating-point noise. */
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
  /** Its score is minus the rounds, so that the highest score is the shortest duel. */
  Shortest = 3,
  Size = 4,
}

export function emptyTally(): Tally {
  return {
    duels: 0,
    blocks: 0,
    moments: [],
    cross: [],
    lengths: [],
    wins: [],
    damage: [],
    health: [],
    usage: [],
    extremes: [],
  };
}

/**
 * Copies a typed array into a plain one. `Array.from` uses an iterator, which costs as much as a few hundred
 * duels per chunk.
 */
export function toArray(numbers: ArrayLike<number>): number[] {
  const list: number[] = [];
  for (let at = 0; at < numbers.length; at++) list.push(numbers[at]);
  return list;
}

export function addInto(sums: number[], more: readonly number[]): void {
  for (let at = 0; at < more.length; at++) sums[at] = (sums[at] ?? 0) + more[at];
}

export function mergeTally(into: Tally, more: Tally): void {
  if (more.paired) into.paired = true;
  if (more.best) into.best = more.best;
  into.duels += more.duels;
  into.blocks += more.blocks;
  for (const key of ['moments', 'cross', 'lengths', 'wins', 'health', 'usage'] as const)
    addInto(into[key], more[key]);
  more.damage.forEach((counts, histogram) => {
    into.damage[histogram] ??= [];
    addInto(into.damage[histogram], counts);
  });
  more.extremes.forEach((rival, kind) => {
    const held = into.extremes[kind];
    const beats =
      !held ||
      (rival && (rival.score > held.score || (rival.score === held.score && rival.duel < held.duel)));
    if (beats) into.extremes[kind] = rival;
  });
}

/** Takes every sum of `part` out of `whole`. The extremes stay, since merging one twice changes nothing. */
export function subtractTally(whole: Tally, part: Tally): Tally {
  const less = (sum: unknown, other: unknown): unknown => {
    if (Array.isArray(sum))
      return sum.map((inner, at) => less(inner, (other as unknown[] | undefined)?.[at]));
    return typeof sum === 'number' ? sum - ((other as number | undefined) ?? 0) : sum;
  };
  const entries = Object.entries(whole).map(([key, sum]) => [key, less(sum, part[key as keyof Tally])]);
  return Object.fromEntries(entries);
}

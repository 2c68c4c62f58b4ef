import { hash } from 'node:crypto';
import { packTallies, unpackTallies } from '../duel/packed-tallies.ts';
import type { Tally } from '../duel/tally.ts';
import type { MatchupEstimates } from '../results/matchup.ts';
import type { Chunk, PlayedChunk } from '../runner/chunk.ts';
import type { Journal, Stretch } from '../runner/journal.ts';
import { PackedTrial } from '../runner/packed-trial.ts';
import type { Trial } from '../runner/trial.ts';
import type { StoredTally } from '../studies/run.ts';

/**
 * Fewer duels than this take about as long to replay as their matchup takes to set up, so their tally is not
 * stored.
 */
export const LEAST_STORED_DUELS = 100;

/** A hash of everything that determines a trial's duels: its dice key and its setups. */
const digestOf = ({ key, setups }: Trial): string =>
  hash('sha256', JSON.stringify([key, setups]), 'base64url').slice(0, 16);

const pairOf = ({ a, b }: Pick<Trial, 'a' | 'b'>): string => JSON.stringify([a, b]);

/**
 * A journal that also recalls the tallies of an earlier result, and collects the tallies for the next result. A
 * stored tally only shortens the stretch that it falls in, and earlier stretches are played again. So a stopping
 * rule checks at the same duel counts as in a fresh run, whatever rule the earlier run had.
 */
export class ResultJournal implements Journal {
  private inner: Journal | undefined = undefined;
  private readonly earlier: ReadonlyMap<string, StoredTally>;
  private readonly onRecall: () => void;
  private readonly latest = new Map<string, StoredTally>();

  /** `earlier` is keyed by `of`. `onRecall` is called each time that one of them is used. */
  constructor(earlier: ReadonlyMap<string, StoredTally>, onRecall: () => void) {
    this.earlier = earlier;
    this.onRecall = onRecall;
  }

  /** From now on, this also reads from and writes to `inner`. */
  over(inner: Journal): this {
    this.inner = inner;
    return this;
  }

  recall(stretch: Stretch): Tally[] | undefined {
    const { trial, start, target } = stretch;
    let tallies = this.inner?.recall(stretch);
    const stored = this.earlier.size > 0 ? this.earlier.get(digestOf(trial)) : undefined;
    if (stored && stored.duels > start && stored.duels <= target) {
      this.onRecall();
      if (stored.duels > (tallies?.[0].duels ?? 0)) tallies = unpackTallies(stored.sums);
    }
    if (tallies?.[0].duels === target) this.keep(stretch, packTallies(tallies));
    return tallies;
  }

  record(stretch: Stretch): void {
    const { trial, target } = stretch;
    this.inner?.record(stretch);
    if (trial.duels === target)
      this.keep(stretch, (trial instanceof PackedTrial && trial.text) || packTallies(trial.tallies));
  }

  recallTask(chunk: Chunk): PlayedChunk | undefined {
    return this.inner?.recallTask(chunk);
  }

  recordTask(chunk: Chunk, answer: PlayedChunk): void {
    this.inner?.recordTask(chunk, answer);
  }

  /** The tallies that these matchups ended on, in their order. */
  talliesOf(matchups: readonly MatchupEstimates[]): StoredTally[] {
    return matchups.flatMap((matchup) => (matchup.exact ? [] : (this.latest.get(pairOf(matchup)) ?? [])));
  }

  private keep({ trial, target }: Stretch, sums: string): void {
    // Other streams are for pilot duels, which are not part of a result.
    if (trial.stream === '' && target >= LEAST_STORED_DUELS)
      this.latest.set(pairOf(trial), { of: digestOf(trial), duels: target, sums });
  }
}

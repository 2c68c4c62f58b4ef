import { type Ranking, rank } from '../ranking/ranking.ts';
import {
  type Distribution,
  DistributionSums,
  distributionsIn,
  MOST_MATCHUPS_IN_FULL,
} from '../results/distributions.ts';
import { type MatchupResult, summarize } from '../results/matchup.ts';
import { type ResultHead, resultHead } from '../results/result.ts';
import { LARGE_RESULT, numberSharer } from '../results/share.ts';
import { PackedTrial } from '../runner/packed-trial.ts';
import type { Runner } from '../runner/runner.ts';
import { duelsToSave, solveIfQuicker } from '../runner/solve-if-quicker.ts';
import { untilWinRates } from '../runner/stopping-rules.ts';
import type { Draft } from '../scenario/draft.ts';
import { resolve } from '../scenario/resolve.ts';
import type { Pairing } from '../scenario/scenario.ts';
import { setupOf } from '../scenario/setup.ts';

/** A matchup's tally, with its `sums` packed. `of` is a digest of the matchup's dice and setup. */
export interface StoredTally {
  readonly of: string;
  readonly duels: number;
  readonly sums: string;
}

export interface RunResult extends ResultHead<'run'> {
  readonly matchups: readonly MatchupResult[];
  /** Absent in a result of release 0.3.0 or before. */
  readonly distributions?: readonly Distribution[];
  /** With three fighters or more. */
  readonly ranking?: Ranking;
  /** What a later run needs in order to add duels to this one. Their form is Pommel's own, and may change. */
  readonly tallies?: readonly StoredTally[];
  /** The versions of the game and of Pommel's dice that the tallies came from. */
  readonly played_by?: string;
  /** Of all the rest, so that an edited result is not added to. */
  readonly checksum?: string;
}

/**
 * Plays some or all of a scenario's matchups. Each has its own dice, so its result does not depend on which
 * others are played. With `sums`, their distributions are added to that, and kept only if the matchups are few.
 */
export async function playMatchups(
  draft: Draft,
  runner: Runner,
  pairings: readonly Pairing[],
  sums?: DistributionSums,
): Promise<MatchupResult[]> {
  const { ruleset } = draft;
  const scenario = resolve(draft);
  const trials = pairings.map(
    (pairing) => new PackedTrial(scenario.seed, pairing, [setupOf(ruleset, scenario, pairing)]),
  );
  const saved = duelsToSave(scenario);
  await solveIfQuicker(ruleset, runner, trials, () => saved);
  await runner.play(trials, untilWinRates(ruleset, scenario));
  if (trials.length > LARGE_RESULT) await runner.stopThreads();
  const share = numberSharer();
  const hasDistributions = !sums || pairings.length <= MOST_MATCHUPS_IN_FULL;
  // Each trial is let go once it is summarized, so that a large roster is never in memory twice.
  trials.reverse();
  return pairings.map(() => {
    const trial = trials.pop() as PackedTrial;
    const matchup = summarize(ruleset, trial, hasDistributions);
    sums?.add(matchup, distributionsIn(ruleset, trial.tallies[0]));
    return share(matchup);
  });
}

/** Who beats whom, and how? */
export async function studyRun(draft: Draft, runner: Runner): Promise<RunResult> {
  const scenario = resolve(draft);
  const sums = new DistributionSums();
  const matchups = await playMatchups(draft, runner, scenario.matchups, sums);
  const ranking = rank(draft.ruleset, scenario, matchups);
  return {
    ...resultHead('run', draft, scenario),
    matchups,
    distributions: sums.byFighter(),
    ...(ranking && { ranking }),
  };
}

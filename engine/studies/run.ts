import { type Ranking, rank } from '../ranking/ranking.ts';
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
 * others are played.
 */
export async function playMatchups(
  draft: Draft,
  runner: Runner,
  pairings: readonly Pairing[],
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
  // Each trial is let go once it is summarized, so that a large roster is never in memory twice.
  trials.reverse();
  return pairings.map(() => share(summarize(ruleset, trials.pop() as PackedTrial)));
}

/** Who beats whom, and how? */
export async function studyRun(draft: Draft, runner: Runner): Promise<RunResult> {
  const scenario = resolve(draft);
  const matchups = await playMatchups(draft, runner, scenario.matchups);
  const ranking = rank(draft.ruleset, scenario, matchups);
  return { ...resultHead('run', draft, scenario), matchups, ...(ranking && { ranking }) };
}

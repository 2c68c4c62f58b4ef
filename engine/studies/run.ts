import { type Ranking, rank } from '../ranking/ranking.ts';
import { type MatchupResult, summarize } from '../results/matchup.ts';
import { type ResultHead, resultHead } from '../results/result.ts';
import type { Runner } from '../runner/runner.ts';
import { untilWinRates } from '../runner/stopping-rules.ts';
import { Trial } from '../runner/trial.ts';
import type { Draft } from '../scenario/draft.ts';
import { resolve } from '../scenario/resolve.ts';
import type { Pairing } from '../scenario/scenario.ts';
import { setupOf } from '../scenario/setup.ts';

export interface RunResult extends ResultHead<'run'> {
  readonly matchups: readonly MatchupResult[];
  /** With three fighters or more. */
  readonly ranking?: Ranking;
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
    (pairing) => new Trial(scenario.seed, pairing, [setupOf(ruleset, scenario, pairing)]),
  );
  await runner.play(trials, untilWinRates(ruleset, scenario));
  return trials.map((trial) => summarize(ruleset, trial));
}

/** Who beats whom, and how? */
export async function studyRun(draft: Draft, runner: Runner): Promise<RunResult> {
  const scenario = resolve(draft);
  const matchups = await playMatchups(draft, runner, scenario.matchups);
  const ranking = rank(draft.ruleset, scenario, matchups);
  return { ...resultHead('run', draft, scenario), matchups, ...(ranking && { ranking }) };
}

import { type Ranking, rank } from '../ranking/ranking.ts';
import { type MatchupResult, summarize } from '../results/matchup.ts';
import { type ResultHead, resultHead } from '../results/result.ts';
import type { Runner } from '../runner/runner.ts';
import { Trial } from '../runner/trial.ts';
import { untilWinRates } from '../runner/until.ts';
import type { Draft } from '../scenario/draft.ts';
import { resolve } from '../scenario/resolve.ts';
import { setupOf } from '../scenario/setup.ts';

export interface RunResult extends ResultHead<'run'> {
  readonly matchups: readonly MatchupResult[];
  /** With three fighters or more. */
  readonly ranking?: Ranking;
}

/** Who beats whom, and how? */
export async function studyRun(draft: Draft, runner: Runner): Promise<RunResult> {
  const { ruleset } = draft;
  const scenario = resolve(draft);
  const trials = scenario.matchups.map(
    (pairing) => new Trial(scenario.seed, pairing, [setupOf(ruleset, scenario, pairing)]),
  );
  await runner.play(trials, untilWinRates(ruleset, scenario));
  const matchups = trials.map((trial) => summarize(ruleset, trial));
  const ranking = rank(ruleset, scenario, matchups);
  return { ...resultHead('run', draft, scenario), matchups, ...(ranking && { ranking }) };
}

import { metersOf } from '../duel/meters.ts';
import { type MatchupResult, summarize } from '../results/matchup.ts';
import { type ResultHead, resultHead } from '../results/result.ts';
import type { Runner } from '../runner/runner.ts';
import { Trial } from '../runner/trial.ts';
import { untilPrecise } from '../runner/until.ts';
import type { Draft } from '../scenario/draft.ts';
import { resolve } from '../scenario/resolve.ts';
import { setupOf } from '../scenario/setup.ts';
import { measure } from '../statistics/measure.ts';

export interface RunResult extends ResultHead<'run'> {
  readonly matchups: readonly MatchupResult[];
}

/** Who beats whom, and how? */
export async function studyRun(draft: Draft, runner: Runner): Promise<RunResult> {
  const { ruleset } = draft;
  const scenario = resolve(draft);
  const trials = scenario.matchups.map(
    (pairing) => new Trial(scenario.seed, pairing, [setupOf(ruleset, scenario, pairing)]),
  );
  const winRates = ({ tallies }: Trial) => [0, 1].map((side) => measure(tallies[0], metersOf(ruleset), side));
  await runner.play(trials, untilPrecise(scenario, winRates));
  return {
    ...resultHead('run', draft, scenario),
    matchups: trials.map((trial) => summarize(ruleset, trial)),
  };
}

import type { Setup } from '../duel/types.ts';
import type { Problem } from '../errors.ts';
import type { MatchupResult } from '../results/matchup.ts';
import { inlineBackend } from '../runner/chunk.ts';
import { Runner } from '../runner/runner.ts';
import { createDraft, type Draft } from '../scenario/draft.ts';
import type { Data } from '../scenario/places.ts';
import { resolve } from '../scenario/resolve.ts';
import type { Ruleset } from '../scenario/ruleset.ts';
import { setupOf } from '../scenario/setup.ts';
import { surveyed, withEveryWord } from '../scenario/surveyed.ts';
import { readYaml } from '../scenario/yaml.ts';
import { type RunResult, studyRun } from '../studies/run.ts';
import { chooseSideOrder } from '../studies/side-order.ts';

/** A scenario as YAML text or as data. It needs no `ruleset` key, and cannot include files. */
export type TestScenario = string | Data;

export function draftOf(ruleset: Ruleset, scenario: TestScenario): Draft {
  const problems: Problem[] = [];
  const data =
    typeof scenario === 'string'
      ? readYaml(scenario, (line, column) => `test.yaml:${line}:${column}`, problems)
      : scenario;
  return createDraft(ruleset, [{ ruleset: ruleset.name }, data as Data], 'test.yaml:1:1', problems);
}

/** The setup of the scenario's first matchup. */
export function setupFor<S extends Setup>(ruleset: Ruleset<S>, scenario: TestScenario): S {
  const resolved = resolve(draftOf(ruleset, scenario));
  return setupOf(ruleset, resolved, resolved.matchups[0]) as S;
}

/** Plays a scenario in this thread. */
export async function playScenario(
  ruleset: Ruleset,
  scenario: TestScenario,
): Promise<readonly MatchupResult[]> {
  const draft = surveyed(draftOf(ruleset, scenario));
  const play = async (): Promise<RunResult> =>
    studyRun(await chooseSideOrder(draft, []), new Runner(inlineBackend(ruleset)));
  return (await withEveryWord(draft, play)).matchups;
}

import { createRequire } from 'node:module';
import { type Loaded, loadScenario, type Source } from '../engine/files/load.ts';
import { Runner } from '../engine/runner/runner.ts';
import type { Draft } from '../engine/scenario/draft.ts';
import { applyEdits } from '../engine/scenario/edit.ts';
import { resolve } from '../engine/scenario/resolve.ts';
import { localBackend } from '../engine/workers/local.ts';
import type { Result } from '../reports/present.ts';
import { changeEdits, flagEdits, type Options, threadsOf } from './options.ts';
import { checkOutput, writeOutput } from './output.ts';
import { RULESETS } from './rulesets.ts';

/** Reads a scenario, and makes the options' changes to it. */
export async function load(source: Source, options: Options): Promise<Loaded> {
  const { draft, inputs } = await loadScenario(source, RULESETS);
  return { draft: applyEdits(draft, [...changeEdits(draft, options.set), ...flagEdits(options)]), inputs };
}

/** Lends a runner for the draft's game, and stops its threads afterwards. */
export async function withRunner<Answer>(
  draft: Draft,
  options: Options,
  use: (runner: Runner) => Promise<Answer>,
): Promise<Answer> {
  const backend = localBackend(
    draft.ruleset,
    createRequire(import.meta.url).resolve('#worker'),
    threadsOf(options),
  );
  try {
    return await use(new Runner(backend, options));
  } finally {
    await backend.close();
  }
}

/** What every command does: check the scenario and the output folder, then play, then write. */
export async function conduct<Answer extends Result>(
  { draft, inputs }: Loaded,
  options: Options,
  study: (draft: Draft, runner: Runner) => Promise<Answer>,
): Promise<Answer> {
  resolve(draft);
  await checkOutput(options, inputs);
  const result = await withRunner(draft, options, (runner) => study(draft, runner));
  await writeOutput(result, options, inputs);
  return result;
}

import type { Source } from '../engine/files/load.ts';
import { resultHead, VERSION } from '../engine/results/result.ts';
import { resolve } from '../engine/scenario/resolve.ts';
import { isBothWays } from '../engine/scenario/sides.ts';
import { formatBaseline } from '../engine/studies/check/baseline.ts';
import { DEFAULT_BUDGET, type Risks, splitBudget } from '../engine/studies/check/budget.ts';
import { recordBaseline } from '../engine/studies/check/record.ts';
import { type CheckResult, type ScenarioCheck, worstOf } from '../engine/studies/check/result.ts';
import { countQuestions, studyCheck } from '../engine/studies/check.ts';
import { bothWays, isSideOrderOpen } from '../engine/studies/side-order.ts';
import { formatCount } from '../reports/format.ts';
import { rememberArguments } from '../reports/presenters/check/commands.ts';
import { checkFindings } from '../reports/presenters/check/findings.ts';
import { filesOf, targetsOf } from './check/files.ts';
import { baselineFile, findScenarios } from './check/find.ts';
import { type CheckOptions, typedFlags } from './check/options.ts';
import { type PreparedCheck, prepare } from './check/prepare.ts';
import { checkOutput, writeOutput } from './output.ts';
import { inSession, otherReleaseNotice, type WithRunner, withSideOrder } from './session.ts';

/**
 * Decides whether pairs meet both ways. If the baseline has them both ways that is kept, so that a slight
 * difference between the sides cannot flip it from run to run.
 */
async function withSideOrderOf(gate: PreparedCheck, withRunner: WithRunner): Promise<PreparedCheck> {
  if (!isSideOrderOpen(gate.draft)) return gate;
  const wasBothWays = gate.baseline && isBothWays(gate.baseline.scenario.matchups);
  const draft = wasBothWays
    ? bothWays(gate.draft)
    : await withRunner(gate.loaded, (runner) => withSideOrder(gate.draft, runner));
  return { ...gate, draft, scenario: resolve(draft) };
}

/** Checks one scenario, and adds its new baseline to `files` if one is asked for. */
function checkOne(
  gate: PreparedCheck,
  risks: Risks,
  files: Map<string, string>,
  options: CheckOptions,
  withRunner: WithRunner,
): Promise<ScenarioCheck> {
  const { name, ruleset, scenario, stamp, cap, stated, target } = gate;
  return withRunner(gate.loaded, async (runner) => {
    const checked = await studyCheck(gate, risks, runner);
    const madeBy = gate.baseline?.version ?? VERSION;
    if (madeBy !== VERSION && checked.verdict !== 'pass')
      options.onNotice?.(otherReleaseNotice(`The baseline of ${name}`, madeBy));
    if (target === undefined) return checked;
    const baseline = await recordBaseline(
      ruleset,
      scenario,
      { least: stated ?? 0, cap, budget: risks.pass, stamp },
      runner,
    );
    files.set(target, formatBaseline(baseline));
    const most = baseline.matchups.reduce((longest, { duels }) => Math.max(longest, duels), 0);
    if (most > 1.1 * cap) {
      options.onNotice?.(
        `${name}: the baseline took up to ${formatCount(most)} duels a matchup. Under a cap of ${formatCount(cap)}, a small change may come out inconclusive.`,
      );
    }
    if (scenario.expect && scenario.baseline === undefined && !options.requireBaseline)
      options.onNotice?.(
        `${name}: add "baseline: true", so that a check fails if the baseline goes missing.`,
      );
    const recorded = baseline.matchups.reduce((sum, { duels }) => sum + duels, 0);
    return { ...checked, baseline: 'updated', recorded };
  });
}

/** Checks every scenario under one error budget, and writes what was asked for. */
async function checkAll(
  gates: readonly PreparedCheck[],
  inputs: readonly string[],
  options: CheckOptions,
  withRunner: WithRunner,
): Promise<CheckResult> {
  const budget = Math.min(...gates.map(({ scenario }) => scenario.error_budget ?? DEFAULT_BUDGET));
  const risks = splitBudget(budget, gates.map(countQuestions));
  const files = new Map<string, string>();
  const scenarios: ScenarioCheck[] = [];
  const seconds: number[] = [];
  for (const gate of gates) {
    const start = performance.now();
    const checked = await checkOne(gate, risks, files, options, withRunner);
    seconds.push((performance.now() - start) / 1000);
    if (gate.file !== undefined)
      rememberArguments(checked, {
        file: gate.file,
        baseline: baselineFile(gate.file),
        ...typedFlags(options),
      });
    scenarios.push(checked);
  }
  const verdict = worstOf(scenarios.map((one) => one.verdict));
  const { draft, scenario } = gates[scenarios.findIndex((one) => one.verdict === verdict)];
  const result = { ...resultHead('check', draft, scenario), verdict, error_budget: budget, scenarios };

  await writeOutput(result, options, inputs, await filesOf(result, files, seconds, options));
  return result;
}

/** Is the balance still what we promised? A source may be a folder. Only bad input rejects: read the `verdict`. */
export async function check(
  sources: Source | readonly Source[],
  options: CheckOptions = {},
): Promise<CheckResult> {
  const gates = await prepare(await findScenarios([sources].flat(), options), options);
  const inputs = gates.flatMap((gate) => gate.inputs);
  const baselines = gates.flatMap(({ target }) => target ?? []);
  await checkOutput('check', options, inputs, targetsOf(baselines, options));
  const drafts = gates.map(({ loaded }) => loaded);
  return inSession(drafts, options, async (withRunner) => {
    const all: PreparedCheck[] = [];
    for (const gate of gates) all.push(await withSideOrderOf(gate, withRunner));
    return checkAll(all, inputs, options, withRunner);
  });
}

/** What `assertBalance` rejects with. Its message says what broke. */
export class BalanceError extends Error {
  override readonly name = 'BalanceError';
  readonly result: CheckResult;

  constructor(result: CheckResult) {
    super(checkFindings(result).join('\n'));
    this.result = result;
  }
}

/** For a test suite: `check`, rejecting unless the verdict is a pass. */
export async function assertBalance(
  sources: Source | readonly Source[],
  options: CheckOptions = {},
): Promise<CheckResult> {
  const result = await check(sources, options);
  if (result.verdict !== 'pass') throw new BalanceError(result);
  return result;
}

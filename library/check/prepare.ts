import { existsSync, realpathSync } from 'node:fs';
import { dirname, relative, resolve as resolvePath, sep } from 'node:path';
import { EXACT } from '../../engine/duel/tally.ts';
import { InputError, type Problem } from '../../engine/errors.ts';
import { readBytes } from '../../engine/files/read.ts';
import { LIMITS } from '../../engine/limits.ts';
import { mostDuels } from '../../engine/runner/stopping-rules.ts';
import { refuseSameNamedGame } from '../../engine/scenario/choose-ruleset.ts';
import type { Draft } from '../../engine/scenario/draft.ts';
import { applyEdits } from '../../engine/scenario/edit.ts';
import { resolve } from '../../engine/scenario/resolve.ts';
import type { Ruleset } from '../../engine/scenario/ruleset.ts';
import { type Baseline, parseBaseline, refuseNewer } from '../../engine/studies/check/baseline.ts';
import { defaultCap, toleranceOf } from '../../engine/studies/check/tolerance.ts';
import type { CheckTarget } from '../../engine/studies/check.ts';
import { questionsOf } from '../../engine/studies/promises.ts';
import { quote } from '../../engine/typed-text.ts';
import { shellLine } from '../../reports/format.ts';
import { stampOf } from '../plugins.ts';
import { remarkOnSeed } from '../session.ts';
import { baselineFile, type FoundScenario } from './find.ts';
import { type CheckOptions, gateEdits, typedFlags } from './options.ts';

/** A scenario that is ready to be checked. */
export interface PreparedCheck extends FoundScenario, CheckTarget {
  /** The draft before the check's own edits. A command that reproduces an error starts from this. */
  readonly loaded: Draft;
  /** The duels that the scenario or a flag states, if either does. */
  readonly stated: number | undefined;
  /** Where to write its baseline, if that is asked for. */
  readonly target: string | undefined;
}

/**
 * Names the scenarios by their paths from the folder that holds them all, so that a result does not depend on
 * where that is.
 */
function namesOf(found: readonly FoundScenario[]): string[] {
  const paths = found.flatMap(({ file }) => (file === undefined ? [] : [resolvePath(file)]));
  let root = dirname(paths[0] ?? '.');
  while (root !== dirname(root) && paths.some((path) => !path.startsWith(root + sep))) root = dirname(root);
  return found.map(({ file }, at) =>
    file === undefined ? `scenario ${at + 1}` : relative(root, file).replaceAll(sep, '/'),
  );
}

async function readBaseline(path: string, ruleset: Ruleset, update: boolean): Promise<Baseline | undefined> {
  const text = new TextDecoder().decode(await readBytes(path, LIMITS.resultBytes));
  if (update) {
    refuseNewer(text, path);
    return undefined;
  }
  const baseline = parseBaseline(text, path);
  if (baseline.scenario.ruleset === ruleset.name) {
    refuseSameNamedGame(ruleset, baseline, path);
    return baseline;
  }
  const message = `this baseline is for ${quote(baseline.scenario.ruleset)}, and its scenario is for ${quote(ruleset.name)}`;
  throw new InputError({ place: path, message, fix: 'Make a new one with --update.' });
}

async function prepareOne(
  found: FoundScenario,
  name: string,
  options: CheckOptions,
): Promise<PreparedCheck | undefined> {
  const { file, draft: loaded } = found;
  const { update = false, requireBaseline = false } = options;
  const own = resolve(loaded);
  const edited = applyEdits(loaded, gateEdits(options));
  // A scenario's `precision` is for `run`: at a gate it would only stand in the way of an answer.
  const hasPrecision = (options.precision ?? options.strengthPrecision) !== undefined;
  const asked = hasPrecision ? mostDuels(own) : own.duels;
  const stated = hasPrecision || loaded.data.duels !== undefined ? asked : undefined;
  const cap = own.exact ? EXACT : (stated ?? defaultCap(toleranceOf(resolve(edited))));
  const draft = own.exact ? edited : applyEdits(edited, [{ path: ['duels'], value: cap }]);
  const scenario = resolve(draft);

  const refuse = (place: string, message: string, fix: string): InputError =>
    new InputError({ place, message, fix });
  const isRelied = own.baseline ?? (requireBaseline || (own.tolerance ?? own.mean_tolerance) !== undefined);
  const path = file === undefined ? undefined : baselineFile(file);
  if (path === undefined && (isRelied || update))
    throw refuse(name, 'a scenario given as data has no place for a baseline', 'Give the path of a file.');
  const exists = path !== undefined && existsSync(path);
  const { flags, gateFlags = [] } = typedFlags(options);
  const make = shellLine(['pommel', 'check', file ?? 'FILE', ...flags, ...gateFlags, '--update']);
  if (path && exists && own.baseline === false)
    throw refuse(path, 'its scenario says "baseline: false"', 'Delete this file, or that line.');
  if (path && !exists && isRelied && !update)
    throw refuse(
      path,
      'this baseline is missing',
      `Restore it from version control, or make it with: ${make}`,
    );
  const baseline = path && exists ? await readBaseline(path, draft.ruleset, update) : undefined;
  const target = update && own.baseline !== false ? path : undefined;
  if (!baseline && !target && questionsOf(draft.ruleset, scenario).length === 0) {
    if (own.baseline === false) return undefined;
    const lacks = `there is nothing to check: no promises under "expect", and ${path ? `the baseline ${path} is missing` : 'no baseline'}`;
    throw refuse(
      file ?? name,
      lacks,
      `Add a promise, such as "expect: [{ between: [45%, 55%] }]", or make a baseline with: ${make}`,
    );
  }
  const inputs = [...found.inputs, ...(path && baseline ? [realpathSync(path)] : [])];
  return {
    file,
    inputs,
    draft,
    loaded,
    name,
    ruleset: draft.ruleset,
    stamp: stampOf(draft.ruleset),
    scenario,
    cap,
    baseline,
    stated,
    target,
  };
}

/** Works out each scenario's cap and baseline. Throws the problems of them all, before any duel is played. */
export async function prepare(
  found: readonly FoundScenario[],
  options: CheckOptions,
): Promise<PreparedCheck[]> {
  const names = namesOf(found);
  const problems: Problem[] = [];
  const gates: PreparedCheck[] = [];
  for (const [at, one] of found.entries()) {
    try {
      const gate = await prepareOne(one, names[at], options);
      if (gate) gates.push(gate);
      else
        options.onNotice?.(`${names[at]} has no promises and says "baseline: false", so it is not checked.`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
    }
  }
  const targets = gates.flatMap(({ target }) => target ?? []);
  for (const place of targets.filter((target, at) => targets.indexOf(target) !== at))
    problems.push({ place, message: 'two scenarios would share this baseline', fix: 'Rename one of them.' });
  if (problems.length > 0) throw new InputError(problems);
  if (gates.length === 0) {
    const fix = 'Add promises under "expect", or remove "baseline: false" and run with --update.';
    throw new InputError({ place: 'check', message: 'there is nothing to check', fix });
  }
  const [idle] = gateEdits({ ...options, errorBudget: undefined });
  if (idle && !gates.some(({ baseline, target }) => baseline || target))
    throw new InputError({
      place: idle.place,
      message: 'there is no baseline to drift from',
      fix: 'Make one with --update.',
    });
  if (gates.every(({ scenario }) => scenario.exact)) {
    remarkOnSeed(options);
    const isSampled = gates.some(({ baseline }) => baseline?.matchups.some(({ exact }) => !exact));
    if (options.errorBudget !== undefined && !isSampled)
      options.onNotice?.('--error-budget has no effect on an exact check, unless its baseline was sampled.');
  }
  return gates;
}

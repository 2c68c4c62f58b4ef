import { InputError, type Problem } from '../engine/errors.ts';
import type { LoadedScenario, Source } from '../engine/files/load.ts';
import type { Draft } from '../engine/scenario/draft.ts';
import { withoutKeysOf } from '../engine/scenario/other-version-keys.ts';
import { copyOf } from '../engine/scenario/places.ts';
import { resolve } from '../engine/scenario/resolve.ts';
import type { Ruleset } from '../engine/scenario/ruleset.ts';
import { surveyed } from '../engine/scenario/surveyed.ts';
import { storedWins } from '../engine/studies/compare/stored.ts';
import type { GameVersion } from '../engine/studies/compare/versions.ts';
import { type CompareResult, studyCompare } from '../engine/studies/compare.ts';
import type { Options } from './options.ts';
import { findRuleset, pluginOf, rulesetsFor } from './plugins.ts';
import { load, playAndWrite, readScenario } from './session.ts';

export interface CompareOptions extends Options {
  /** The game's code before the change, given as `ruleset` is. That is then its code after. */
  readonly oldRuleset?: string | URL | undefined;
}

function versionOf(ruleset: Ruleset): GameVersion {
  const code = pluginOf(ruleset)?.digest;
  return { name: ruleset.name, version: ruleset.version, ...(code && { code }) };
}

async function rewording<Value>(
  act: () => Value | Promise<Value>,
  reword: (problem: Problem) => Problem,
): Promise<Value> {
  try {
    return await act();
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.problems.map(reword)) : error;
  }
}

/** Reads a scenario for a ruleset, although it may name the other version, if that has another name. */
async function readFor(
  ruleset: Ruleset,
  other: Ruleset,
  source: Source,
  options: Options,
): Promise<LoadedScenario> {
  const aliases =
    other.name === ruleset.name ? [] : [Object.create(ruleset, { name: { value: other.name } })];
  const loaded = await readScenario(source, options, [ruleset, ...aliases]);
  const data = Object.assign(copyOf(loaded.draft.data), { ruleset: ruleset.name });
  return { ...loaded, draft: withoutKeysOf(other, { ...loaded.draft, ruleset, data }) };
}

async function loadVersions(
  before: Source,
  after: Source,
  given: string | URL,
  options: Options,
): Promise<LoadedScenario[]> {
  const oldRuleset = await rewording(
    () => findRuleset(given),
    (problem) => (problem.place === '--ruleset' ? { ...problem, place: '--old-ruleset' } : problem),
  );
  const [ruleset] =
    options.ruleset === undefined
      ? [(await readScenario(after, { set: options.set }, await rulesetsFor(undefined))).draft.ruleset]
      : await rulesetsFor(options.ruleset);
  const now = await readFor(ruleset, oldRuleset, after, options);
  const draft = surveyed(now.draft);
  resolve(draft);
  const old = await rewording(
    async () => {
      const loaded = await readFor(oldRuleset, ruleset, before, { ...options, set: undefined });
      // Its promises may name a metric that it lacks, and nothing is promised here.
      const own = surveyed({ ...loaded.draft, data: copyOf(loaded.draft.data, ['expect']) });
      const marked: Draft = { ...own, ruleset: Object.assign(Object.create(own.ruleset), { isOld: true }) };
      resolve(marked);
      return { ...loaded, draft: marked };
    },
    (problem) => ({ ...problem, message: `under the old ruleset, ${problem.message}` }),
  );
  return [old, { ...now, draft: { ...draft, old: old.draft } }];
}

async function loadInputs(before: Source, after: Source, options: Options): Promise<LoadedScenario[]> {
  const old = await load(before, { ...options, set: undefined });
  const now = await load(after, options, [old.draft]);
  const { ruleset } = now.draft;
  const isShared = ruleset.vocabulary && ruleset.name === old.draft.ruleset.name;
  return [isShared ? { ...old, draft: { ...old.draft, ruleset } } : old, now];
}

/** What did my edit change? `set` is the edit, or `oldRuleset` the code before it. */
export function compare(source: Source, options: CompareOptions): Promise<CompareResult>;
/** What changed from one scenario or result to another? `set` changes only the second. */
export function compare(before: Source, after: Source, options?: CompareOptions): Promise<CompareResult>;
export async function compare(
  before: Source,
  second: Source | CompareOptions = {},
  third?: CompareOptions,
): Promise<CompareResult> {
  // Not by `ruleset`, which is an option as well.
  const isScenario =
    third !== undefined || typeof second === 'string' || 'fighters' in second || 'include' in second;
  const [after, options]: [Source, CompareOptions] = isScenario
    ? [second, third ?? {}]
    : [before, second as CompareOptions];
  const { oldRuleset } = options;
  if (!isScenario && oldRuleset === undefined && Object.keys(options.set ?? {}).length === 0) {
    throw new InputError({
      place: 'compare',
      message: 'there is nothing to compare with',
      fix: 'Give a change with --set, a second file, or the earlier code of your game with --old-ruleset.',
    });
  }
  const [old, now] = await (oldRuleset === undefined
    ? loadInputs(before, after, options)
    : loadVersions(before, after, oldRuleset, options));
  const versions =
    oldRuleset === undefined ? undefined : [old, now].map(({ draft }) => versionOf(draft.ruleset));
  const loaded = {
    draft: now.draft,
    sheets: now.sheets,
    inputs: [...old.inputs, ...now.inputs],
    others: [old.draft],
  };
  // A shipped game's earlier code cannot be given, and loading has named the release that played it.
  const stored = pluginOf(old.draft.ruleset) && storedWins(await old.readStored?.());
  return playAndWrite('compare', loaded, options, (draft, runner) =>
    studyCompare(old.draft, draft, runner, { versions, stored }),
  );
}

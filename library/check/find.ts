import { existsSync, realpathSync, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError, type Problem } from '../../engine/errors.ts';
import type { LoadedScenario, Source } from '../../engine/files/load.ts';
import { causeOf, decodeText, readBytes } from '../../engine/files/read.ts';
import { LIMITS } from '../../engine/limits.ts';
import { TOO_FEW } from '../../engine/scenario/matchups.ts';
import { resolve } from '../../engine/scenario/resolve.ts';
import { listed } from '../../reports/format.ts';
import type { Options } from '../options.ts';
import { load } from '../session.ts';

export interface FoundScenario extends LoadedScenario {
  /** Undefined for a scenario given as data. */
  readonly file: string | undefined;
}

const BASELINE_ENDING = '.baseline.json';
const PASSED_OVER = /^(?:\..*|node_modules|pommel-out)$/s;

/** `duel.baseline.json`, beside `duel.yaml`. */
export function baselineFile(scenario: string): string {
  return scenario.replace(/(?:\.(?:ya?ml|json))?$/i, BASELINE_ENDING);
}

/** Links to folders are not followed, so there can be no loop. */
async function filesIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
    throw new InputError({
      place: folder,
      message: `cannot read it: ${causeOf(error)}`,
      fix: 'Check the path.',
    });
  });
  const files: string[] = [];
  for (const entry of entries.filter(({ name }) => !PASSED_OVER.test(name))) {
    const path = join(folder, entry.name);
    for (const file of entry.isDirectory() ? await filesIn(path) : [path]) files.push(file);
  }
  return files.sort();
}

/** Gives an `InputError` in place of throwing it, so that every file's problems can be listed. */
async function attempt<Answer>(work: () => Answer | Promise<Answer>): Promise<Answer | InputError> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/**
 * Whether a YAML file looks like a scenario. Such a file must be reported, and not skipped, if it fails to load.
 */
async function looksLikeScenario(file: string): Promise<boolean> {
  const text = await attempt(async () => decodeText(await readBytes(file, LIMITS.fileBytes), file));
  return (
    typeof text !== 'string' ||
    /(?:^|[{,])\s{0,9}["']?(?:fighters|matchups|roster|expect|baseline)["']? *:|^\s{0,9}\{?\s{0,9}["']?ruleset["']? *:|^include *:/m.test(
      text,
    )
  );
}

/** The scenarios among a folder's YAML files, leaving out armories, included parts and files of other tools. */
async function scenariosIn(folder: string, { onNotice, ...options }: Options): Promise<string[]> {
  const all = await filesIn(folder);
  const files = all.filter((file) => /\.ya?ml$/i.test(file));
  const owned = new Set([...files, ...all.filter((file) => file.endsWith('.json'))].map(baselineFile));
  const orphans = all.filter((file) => file.endsWith(BASELINE_ENDING) && !owned.has(file));
  if (orphans.length > 0) {
    const fix = 'Rename it along with its scenario, or delete it.';
    throw new InputError(
      orphans.map((place) => ({ place, message: 'this baseline has no scenario beside it', fix })),
    );
  }
  const loads = new Map<string, LoadedScenario | InputError>();
  for (const file of files) loads.set(file, await attempt(() => load(file, { ruleset: options.ruleset })));
  const included = new Set(
    [...loads.values()].flatMap((one) => (one instanceof InputError ? [] : one.inputs.slice(1))),
  );

  const isScenario = async (file: string, loaded: LoadedScenario | InputError): Promise<boolean> => {
    if (existsSync(baselineFile(file))) return true;
    const isPart = existsSync(file) && included.has(realpathSync(file));
    if (loaded instanceof InputError) return !isPart && looksLikeScenario(file);
    const { fighters, matchups, roster, expect, baseline } = loaded.draft.data;
    if (isPart)
      return (
        Boolean(expect || baseline) && !((await attempt(() => resolve(loaded.draft))) instanceof InputError)
      );
    if (matchups || roster || expect || baseline || Object.keys(fighters ?? {}).length > 1) return true;
    // An armory's only fault is having too few fighters. Any other, such as a misspelt "fighters", may mean that
    // this is a broken scenario.
    const failure = await attempt(() => resolve(loaded.draft));
    return (
      failure instanceof InputError && failure.problems.some(({ message }) => !message.startsWith(TOO_FEW))
    );
  };
  const scenarios = all.filter((file) => file.endsWith('.json') && existsSync(baselineFile(file)));
  const others: string[] = [];
  for (const [file, loaded] of loads) ((await isScenario(file, loaded)) ? scenarios : others).push(file);
  if (others.length > 0)
    onNotice?.(`Skipped, because they are included files or not scenarios: ${listed(others, 10)}.`);
  if (scenarios.length > 0) return scenarios;
  throw new InputError({
    place: folder,
    message: 'there is no scenario in this folder',
    fix: 'Name one that has .yaml files.',
  });
}

/** Loads and checks every scenario that the sources name, each once. Throws the problems of them all. */
export async function findScenarios(sources: readonly Source[], options: Options): Promise<FoundScenario[]> {
  const distinct = new Map<Source, Source>();
  for (const source of sources) {
    const isFolder = typeof source === 'string' && existsSync(source) && statSync(source).isDirectory();
    for (const one of isFolder ? await scenariosIn(source, options) : [source]) {
      const key = typeof one === 'string' && existsSync(one) ? realpathSync(one) : one;
      if (!distinct.has(key)) distinct.set(key, one);
    }
  }
  const found: FoundScenario[] = [];
  const problems: Problem[] = [];
  for (const source of distinct.values()) {
    const file = typeof source === 'string' ? source : undefined;
    if (file?.endsWith(BASELINE_ENDING)) {
      // A shell's `*` matches a baseline along with its scenario.
      const isOwned = [...distinct.values()].some(
        (one) => typeof one === 'string' && baselineFile(one) === file,
      );
      if (!isOwned) problems.push({ place: file, message: 'this is a baseline', fix: 'Name its scenario.' });
      continue;
    }
    const failure = await attempt(async () => {
      const loaded = await load(source, options);
      resolve(loaded.draft);
      found.push({ ...loaded, file });
    });
    for (const problem of failure?.problems ?? []) problems.push(problem);
  }
  if (problems.length > 0) throw new InputError(problems);
  return found;
}

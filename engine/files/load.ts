import { existsSync } from 'node:fs';
import { readdir, realpath } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { InputError, type Problem } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { replayable } from '../results/stored-draft.ts';
import { chooseRuleset } from '../scenario/choose-ruleset.ts';
import { createDraft, type Draft } from '../scenario/draft.ts';
import { withTypedNames } from '../scenario/names.ts';
import { copyOf, type Data, isMap, overlay, placeAt, put, spotOf } from '../scenario/places.ts';
import type { Ruleset } from '../scenario/ruleset.ts';
import { readYaml } from '../scenario/yaml.ts';
import { type SheetReading, summaryOf } from '../sheets/reading.ts';
import { SHEET_KEYS } from '../sheets/settings.ts';
import { suggest } from '../suggest.ts';
import { quote } from '../typed-text.ts';
import { ownFile } from './package.ts';
import { decodeText, readBytes } from './read.ts';

/** The path of a scenario or of a result.json, or a scenario as data. */
export type Source = string | object;

export interface Loaded {
  readonly draft: Draft;
  /** Every file that was read. */
  readonly inputs: readonly string[];
  /** How each sheet of weapons was understood. */
  readonly sheets?: readonly SheetReading[];
  /** If it came from a result or a baseline: the version of Pommel that wrote that. */
  readonly madeBy?: string | undefined;
}

interface Layer {
  readonly data: Data;
  /** What its relative paths start from. */
  readonly folder: string;
}

const ARMORIES = ['scenarios', 'armories'];
const RESULT_START = /^\{\s*"format":\s*\d+,\s*"command":/;

/** A result holds its scenario, and is far too large to read as YAML. */
function readResult(text: string, file: string): { data: unknown; version: string; notes: string[] } {
  try {
    const { draft, scenario, version, sheet_notes = [] } = JSON.parse(text);
    // With `extends` and `roster` written out, an edit of a parent or a wielder would reach nobody.
    return {
      data: replayable({ draft, scenario }),
      version: String(version),
      notes: sheet_notes.map(String),
    };
  } catch {
    throw new InputError({
      place: file,
      message: 'this result is cut off or damaged',
      fix: 'Run its scenario again.',
    });
  }
}

/** Gathers a scenario and all that it includes, each file once, the included ones first. */
class Loader {
  readonly layers: Layer[] = [];
  readonly inputs: string[] = [];
  readonly problems: Problem[] = [];
  readonly sheets: SheetReading[] = [];
  readonly sheetNotes: string[] = [];
  madeBy: string | undefined = undefined;
  private readonly open: string[] = [];

  async readFile(file: string, from?: string): Promise<void> {
    if (/\.(?:csv|tsv|xlsx|ods)$/i.test(file)) {
      const fix = `Name it in a scenario, as in "weapons: ${basename(file)}".`;
      throw new InputError({ place: from ?? file, message: 'this is a sheet, not a scenario', fix });
    }
    const isResult = !from && file.endsWith('.json');
    const bytes = await readBytes(file, isResult ? LIMITS.resultBytes : LIMITS.fileBytes, from);
    const real = await realpath(file);
    if (this.open.includes(real)) {
      const loop = [...this.open.slice(this.open.indexOf(real)), real]
        .map((one) => basename(one))
        .join(' → ');
      throw new InputError({
        place: from,
        message: `"include" goes in a loop: ${loop}`,
        fix: 'Remove one of the links.',
      });
    }
    if (this.inputs.includes(real)) return;
    if (this.inputs.push(real) > LIMITS.includes) {
      throw new InputError({
        place: from,
        message: 'too many files are included',
        fix: `The limit is ${LIMITS.includes}.`,
      });
    }
    const text = decodeText(bytes, file);
    const result = RESULT_START.test(text) ? readResult(text, file) : undefined;
    const data = result
      ? result.data
      : readYaml(text, (line, column) => `${file}:${line}:${column}`, this.problems);
    if (!from) this.madeBy = result?.version;
    this.sheetNotes.push(...(result?.notes ?? []));
    if (!isMap(data)) {
      const message =
        data === null ? 'this file is empty' : `this file holds ${quote(data)}, not keys and values`;
      throw new InputError({
        place: `${file}:1:1`,
        message,
        fix: '"pommel init" writes a scenario to start from.',
      });
    }
    this.open.push(real);
    await this.add(data, dirname(file));
    this.open.pop();
  }

  async add(data: Data, folder: string): Promise<void> {
    for (const [index, name] of [data.include ?? []].flat().entries()) {
      const place = placeAt(data, ['include', index]) ?? 'include';
      try {
        await this.readFile(await this.locate(name, folder, place), place);
      } catch (error) {
        throw error instanceof InputError ? new InputError([...this.problems, ...error.problems]) : error;
      }
    }
    this.layers.push({ data: copyOf(data, ['include']), folder });
  }

  /** A file's data with its sheet, if it names one, written out as weapons. */
  async withSheet({ data, folder }: Layer, ruleset: Ruleset): Promise<Data> {
    const rest = copyOf(data, SHEET_KEYS);
    if (typeof data.weapons !== 'string') {
      for (const key of SHEET_KEYS.filter((one) => Object.hasOwn(data, one))) {
        const message = `${quote(key)} says how to read a sheet, and this file names none`;
        this.problems.push({
          place: placeAt(data, [key], 'key') ?? key,
          message,
          fix: 'Put it beside "weapons: armory.csv".',
        });
      }
      return rest;
    }
    const { loadSheet } = await import('./sheet.ts');
    const sheet = await loadSheet(data, beside(folder, data.weapons), ruleset).catch((error: unknown) => {
      throw error instanceof InputError ? new InputError([...this.problems, ...error.problems]) : error;
    });
    put(rest, 'weapons', sheet.weapons, spotOf(data, 'weapons'));
    this.inputs.push(sheet.input);
    const number = this.sheets.push(sheet.reading);
    const summary = summaryOf(sheet.reading);
    // A result holds no paths, so it tells sheets apart by their order.
    if (summary)
      this.sheetNotes.push(`In ${number > 1 ? `sheet ${number}` : 'the sheet'} of weapons, ${summary}`);
    return rest;
  }

  /** A bare word is a shipped armory; anything else is a path. */
  private async locate(name: unknown, folder: string, place: string): Promise<string> {
    if (typeof name !== 'string') {
      throw new InputError({
        place,
        message: `include: found ${quote(name)}`,
        fix: 'Write a path, or a list of them.',
      });
    }
    if (/[./\\]/.test(name)) return beside(folder, name);
    const armory = ownFile(...ARMORIES, `${name}.yaml`);
    if (existsSync(armory)) return armory;
    const known = (await readdir(ownFile(...ARMORIES))).map((file) => basename(file, '.yaml'));
    const fix = `${suggest(name, known)} For a file of your own, give its ending too.`;
    throw new InputError({ place, message: `no shipped armory is named ${quote(name)}`, fix });
  }
}

/** A path as a scenario gives it, with either kind of slash. */
function beside(folder: string, path: string): string {
  return isAbsolute(path) ? path : join(folder, path.replaceAll('\\', '/'));
}

/**
 * Reads a scenario with its includes. It plays one of the given rulesets, and never loads code.
 * `sheetKeys` take the place of the file's own `weapons`, and of the keys that say how to read it.
 */
export async function loadScenario(
  source: Source,
  rulesets: readonly Ruleset[],
  sheetKeys: Data = {},
): Promise<Loaded> {
  const loader = new Loader();
  if (typeof source === 'string') await loader.readFile(source);
  else if (isMap(source)) await loader.add(source, '.');
  else
    throw new InputError({ message: `${quote(source)} is not a scenario`, fix: 'Give a path or an object.' });
  const place = typeof source === 'string' ? `${source}:1:1` : undefined;
  const ruleset = chooseRuleset(
    loader.layers.map(({ data }) => data),
    rulesets,
    place,
  );
  const top = loader.layers.pop() as Layer;
  // A path typed in a shell is as likely to start from there as from the scenario.
  const fromHere =
    typeof sheetKeys.weapons === 'string' && !existsSync(beside(top.folder, sheetKeys.weapons));
  const layers: Data[] = [];
  for (const layer of [
    ...loader.layers,
    { data: overlay(top.data, sheetKeys), folder: fromHere ? '.' : top.folder },
  ]) {
    layers.push(await loader.withSheet({ ...layer, data: withTypedNames(ruleset, layer.data) }, ruleset));
  }
  const draft = createDraft(ruleset, [...layers, { ruleset: ruleset.name }], place, loader.problems);
  const { inputs, sheets, sheetNotes, madeBy } = loader;
  return { draft: { ...draft, sheetNotes }, inputs, sheets, madeBy };
}

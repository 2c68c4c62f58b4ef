import { existsSync } from 'node:fs';
import { readdir, realpath } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { InputError, type Problem } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import type { ResultHead } from '../results/result.ts';
import { replayable } from '../results/stored-draft.ts';
import { chooseRuleset, refuseSameNamedGame } from '../scenario/choose-ruleset.ts';
import { createDraft, type Draft } from '../scenario/draft.ts';
import { withTypedNames } from '../scenario/names.ts';
import { copyOf, type Data, isMap, overlay, placeAt, placesOf, put } from '../scenario/places.ts';
import type { Ruleset } from '../scenario/ruleset.ts';
import { readYaml } from '../scenario/yaml.ts';
import type { Grid } from '../sheets/grid.ts';
import { type SheetReading, summaryOf } from '../sheets/reading.ts';
import { SHEET_KEYS, type SheetSection, sheetsIn } from '../sheets/settings.ts';
import { suggest } from '../suggest.ts';
import { quote } from '../typed-text.ts';
import { ownFile } from './package.ts';
import { decodeText, readBytes } from './read.ts';
import { damagedResult, isResultFile, readResultFile } from './result-file.ts';

/** The path of a scenario or of a result.json, or either as data. */
export type Source = string | object;

export interface LoadedScenario {
  readonly draft: Draft;
  /** Every file that was read. */
  readonly inputs: readonly string[];
  /** How each sheet was understood. */
  readonly sheets?: readonly SheetReading[];
  /** The cells of each, unused columns and all. No result holds them. */
  readonly grids?: readonly Grid[];
  /** If it came from a result or a baseline: the version of Pommel that wrote that. */
  readonly madeBy?: string | undefined;
  /** If it came from a result or a baseline: reads all of that, of which loading took only the head. */
  readonly readStored?: (() => Promise<Data>) | undefined;
}

interface Layer {
  readonly data: Data;
  /** The folder that its relative paths start from. */
  readonly folder: string;
}

const ARMORIES = ['scenarios', 'armories'];

/** Gathers a scenario and all that it includes, each file once, the included ones first. */
class Loader {
  readonly layers: Layer[] = [];
  readonly inputs: string[] = [];
  readonly problems: Problem[] = [];
  readonly sheets: SheetReading[] = [];
  readonly grids: Grid[] = [];
  readonly sheetNotes: string[] = [];
  /** The results among the files. */
  readonly results: { readonly file: string; readonly shipped: unknown }[] = [];
  madeBy: string | undefined = undefined;
  private readonly open: string[] = [];

  async readFile(file: string, from?: string): Promise<void> {
    if (/\.(?:csv|tsv|xlsx|ods)$/i.test(file)) {
      const fix = `Name it in a scenario, as in "weapons: ${basename(file)}".`;
      throw new InputError({ place: from ?? file, message: 'this is a sheet, not a scenario', fix });
    }
    // A result holds its scenario, and is far too large to read as YAML.
    const bytes = (await isResultFile(file, from))
      ? undefined
      : await readBytes(file, LIMITS.fileBytes, from);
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
    const data = bytes
      ? readYaml(decodeText(bytes, file), (line, column) => `${file}:${line}:${column}`, this.problems)
      : this.scenarioIn(await readResultFile(file, { headOnly: true }), file, !from);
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

  /** Gives a result's scenario, and notes what else of the result bears on playing it again. */
  scenarioIn(result: unknown, file: string, isSource: boolean): Data {
    try {
      const { version, shipped, sheet_notes = [], ...head } = result as ResultHead;
      this.results.push({ file, shipped });
      this.sheetNotes.push(...sheet_notes.map(String));
      if (isSource) this.madeBy = String(version);
      // With `extends` and `roster` written out, an edit of a parent or a wielder would reach nobody.
      return replayable(head);
    } catch {
      throw damagedResult(file);
    }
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

  /**
   * A file's data, with the path of each sheet replaced by the sheet's entries. `folderOf` gives the folder that
   * the path starts from.
   */
  async withSheets(data: Data, folderOf: (section: SheetSection) => string, ruleset: Ruleset): Promise<Data> {
    const rest = copyOf(data, SHEET_KEYS);
    const sections = sheetsIn(data);
    const settings = SHEET_KEYS.filter((key) => Object.hasOwn(data, key));
    for (const key of sections.length === 1 ? [] : settings) {
      const [names, fix] =
        sections.length === 0
          ? ['none', 'Put it beside "weapons: armory.csv".']
          : ['two', 'Name one of them in a file of its own, and include that.'];
      const message = `${quote(key)} says how to read a sheet, and this file names ${names}`;
      this.problems.push({ place: placeAt(data, [key], 'key') ?? key, message, fix });
    }
    for (const section of sections) {
      const { loadSheet } = await import('./sheet.ts');
      const file = beside(folderOf(section), data[section] as string);
      const sheet = await loadSheet(sections.length > 1 ? rest : data, section, file, ruleset).catch(
        (error: unknown) => {
          throw error instanceof InputError ? new InputError([...this.problems, ...error.problems]) : error;
        },
      );
      put(rest, section, sheet.entries, placesOf(data, section));
      this.inputs.push(sheet.input);
      this.sheets.push(sheet.reading);
      this.grids.push(sheet.grid);
      const number = this.sheets.filter(({ holds }) => holds === sheet.reading.holds).length;
      const summary = summaryOf(sheet.reading);
      // A result must hold no paths, so its notes tell sheets apart by number.
      if (summary)
        this.sheetNotes.push(`In ${number > 1 ? `sheet ${number}` : 'the sheet'} of ${section}, ${summary}`);
    }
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

/** How a message names a result that was given as a source. */
export function nameOf(source: Source): string {
  return typeof source === 'string' ? source : 'the result';
}

/** A path as a scenario gives it, with either kind of slash. */
function beside(folder: string, path: string): string {
  return isAbsolute(path) ? path : join(folder, path.replaceAll('\\', '/'));
}

/**
 * Reads a scenario with its includes. It must name one of the given rulesets, and no code is ever loaded.
 * `sheetKeys` override the file's own sheet paths and its settings for reading them.
 */
export async function loadScenario(
  source: Source,
  rulesets: readonly Ruleset[],
  sheetKeys: Data = {},
): Promise<LoadedScenario> {
  const loader = new Loader();
  if (typeof source === 'string') await loader.readFile(source);
  else if (isMap(source) && 'command' in source && isMap(source.scenario))
    await loader.add(loader.scenarioIn(source, nameOf(source), true), '.');
  else if (isMap(source)) await loader.add(source, '.');
  else
    throw new InputError({ message: `${quote(source)} is not a scenario`, fix: 'Give a path or an object.' });
  const place = typeof source === 'string' ? `${source}:1:1` : undefined;
  const ruleset = chooseRuleset(
    loader.layers.map(({ data }) => data),
    rulesets,
    place,
  );
  for (const result of loader.results) refuseSameNamedGame(ruleset, result, result.file);
  const top = loader.layers.pop() as Layer;
  const layers: Data[] = [];
  for (const { data, folder } of loader.layers)
    layers.push(await loader.withSheets(withTypedNames(ruleset, data), () => folder, ruleset));
  // A sheet's path from `--set` may be relative to the scenario or to the working directory.
  const folderOf = (section: SheetSection): string => {
    const typed = sheetKeys[section];
    return typeof typed === 'string' && !existsSync(beside(top.folder, typed)) ? '.' : top.folder;
  };
  layers.push(
    await loader.withSheets(withTypedNames(ruleset, overlay(top.data, sheetKeys)), folderOf, ruleset),
  );
  const draft = createDraft(ruleset, [...layers, { ruleset: ruleset.name }], place, loader.problems);
  const { inputs, sheets, grids, sheetNotes, madeBy } = loader;
  const readStored = async (): Promise<Data> =>
    (typeof source === 'string' ? await readResultFile(source) : source) as Data;
  return { draft: { ...draft, sheetNotes }, inputs, sheets, grids, madeBy, ...(madeBy && { readStored }) };
}

import { realpath } from 'node:fs/promises';
import { extname } from 'node:path';
import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { InputError, type Problem } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { checkValue } from '../scenario/check-value.ts';
import { copyOf, type Data, isMap, placeAt } from '../scenario/places.ts';
import type { Ruleset } from '../scenario/ruleset.ts';
import { readMappings } from '../sheets/column-mappings.ts';
import { fightersLayout } from '../sheets/fighters.ts';
import type { Grid } from '../sheets/grid.ts';
import { Headers } from '../sheets/header.ts';
import { layoutOf } from '../sheets/layout.ts';
import { readGrid } from '../sheets/read.ts';
import type { SheetReading } from '../sheets/reading.ts';
import { Selection } from '../sheets/selection.ts';
import {
  SHEET_FORMS,
  SHEET_KEYS,
  SHEET_SETTINGS,
  type SheetForm,
  type SheetSection,
} from '../sheets/settings.ts';
import { chooseTab, joinTables, type WantedTab } from '../sheets/tabs.ts';
import { Glossary } from '../sheets/words.ts';
import { unlessDamaged } from '../sheets/workbook.ts';
import { quote } from '../typed-text.ts';
import { decodeText, readBytes } from './read.ts';

export interface LoadedSheet {
  readonly entries: Data;
  readonly reading: SheetReading;
  readonly grid: Grid;
  /** Its real path. */
  readonly input: string;
}

const ENCODINGS = 'as in "encoding: shift_jis" or "encoding: windows-1252"';
const ENCODING_FIX = `Save the sheet as CSV UTF-8, or name its encoding in the scenario, ${ENCODINGS}.`;

interface Request {
  readonly file: string;
  readonly encoding: string;
  readonly wanted: WantedTab;
  readonly headers: Headers;
}

/** The library for each file format is loaded only when a file needs it. */
async function gridFrom(
  form: SheetForm,
  bytes: Uint8Array,
  { file, encoding, wanted, headers }: Request,
): Promise<Grid> {
  if (form === 'xlsx' || form === 'ods') {
    const open =
      form === 'ods'
        ? (await import('../sheets/ods.ts')).openOds
        : (await import('../sheets/xlsx.ts')).openXlsx;
    return unlessDamaged(file, () => chooseTab(open(bytes, file), wanted, headers));
  }
  const text = decodeText(bytes, file, encoding, ENCODING_FIX);
  if (form === 'delimited')
    return (await import('../sheets/delimited.ts')).readDelimited(text, file, headers);
  return joinTables((await import('../sheets/markdown.ts')).readMarkdown(text, file), wanted, headers);
}

/** Reads the sheet that a scenario's `section` names. `data` is the scenario file, and `file` the sheet's path. */
export async function loadSheet(
  data: Data,
  section: SheetSection,
  file: string,
  ruleset: Ruleset,
): Promise<LoadedSheet> {
  const at = (key: string): string => placeAt(data, [key]) ?? key;
  const refuse = (key: string, message: string, fix: string): InputError =>
    new InputError({ place: at(key), message, fix });
  const catalog = ruleset.catalogs?.weapons;
  const layout =
    section === 'fighters' ? fightersLayout(ruleset) : catalog && layoutOf(catalog.entry, ruleset.sheet);
  if (!layout) throw refuse(section, `${ruleset.name} has no weapons`, 'Remove the key.');
  const ending = extname(file).toLowerCase();
  const form = SHEET_FORMS.get(ending);
  if (!form) {
    const fix = /^(?:\.ya?ml|\.json|)$/.test(ending)
      ? 'For a YAML file or a shipped armory, use "include".'
      : 'Save it as .xlsx, .ods or .csv.';
    throw refuse(
      section,
      `${section}: ${quote(data[section])} is not a CSV, TSV, XLSX, ODS or Markdown sheet`,
      fix,
    );
  }
  const problems: Problem[] = [];
  const others = Object.keys(data).filter((key) => !SHEET_KEYS.includes(key) || data[key] === null);
  const settings = checkValue(
    SHEET_SETTINGS,
    copyOf(data, others),
    { path: [], place: at(section) },
    problems,
  );
  if (!settings) throw new InputError(problems);
  const isWorkbook = form === 'xlsx' || form === 'ods';
  const idle = isWorkbook ? 'encoding' : form === 'delimited' ? 'sheet' : undefined;
  if (idle && settings[idle] !== undefined) {
    const message = `${quote(idle)} is for a ${isWorkbook ? 'CSV, TSV' : 'workbook'} or Markdown file, and ${quote(data[section])} is not one`;
    problems.push({ place: placeAt(data, [idle], 'key') ?? idle, message, fix: 'Remove it.' });
  }
  const encoding = normalizeEncoding((settings.encoding ?? 'utf-8').replace(/^cp932$/i, 'ms932'));
  if (!encoding || encoding === 'replacement')
    throw refuse('encoding', `unknown encoding ${quote(settings.encoding)}`, `Name one ${ENCODINGS}.`);
  const choices = isMap(data.columns) ? readMappings(data.columns, layout, problems) : [];
  const headers = new Headers(
    layout,
    choices,
    new Glossary(isMap(data.words) ? data.words : {}, layout, problems),
  );
  if (problems.length > 0) throw new InputError(problems);

  const bytes = await readBytes(file, isWorkbook ? LIMITS.workbookBytes : LIMITS.fileBytes, at(section));
  const wanted = { name: settings.sheet, place: at(settings.sheet === undefined ? section : 'sheet') };
  const grid = await gridFrom(form, bytes, { file, encoding, wanted, headers });
  const { weapons, ...understood } = readGrid(grid, headers, new Selection(data));
  const reading = {
    file: String(data[section]),
    ...(grid.tab !== undefined && { tab: grid.tab }),
    ...(section === 'fighters' && { holds: section }),
    ...(layout.attacks && { attacksKey: layout.attacks }),
    ...understood,
  };
  return { entries: weapons, reading, grid, input: await realpath(file) };
}

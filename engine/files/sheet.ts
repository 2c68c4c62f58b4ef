import { realpath } from 'node:fs/promises';
import { extname } from 'node:path';
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { InputError, type Problem } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { checkValue } from '../scenario/check-value.ts';
import { copyOf, type Data, isMap, placeAt } from '../scenario/places.ts';
import type { Ruleset } from '../scenario/ruleset.ts';
import { squash } from '../sheets/cell-text.ts';
import { readChoices } from '../sheets/choices.ts';
import { readDelimited } from '../sheets/delimited.ts';
import type { Grid } from '../sheets/grid.ts';
import { Headers } from '../sheets/header.ts';
import { layoutOf } from '../sheets/layout.ts';
import { readGrid } from '../sheets/read.ts';
import type { SheetReading } from '../sheets/reading.ts';
import { SHEET_KEYS, SHEET_SETTINGS } from '../sheets/settings.ts';
import type { Tab } from '../sheets/workbook.ts';
import { suggest } from '../suggest.ts';
import { quote } from '../typed-text.ts';
import { readBytes } from './read.ts';

export interface LoadedSheet {
  readonly weapons: Data;
  readonly reading: SheetReading;
  /** Its real path. */
  readonly input: string;
}

const WORKBOOKS = ['.xlsx', '.xlsm'];
const TEXTS = ['.csv', '.tsv', '.tab', '.txt'];

function decode(bytes: Uint8Array, file: string, encoding: string | undefined, place: string): string {
  const label = normalizeEncoding((encoding ?? 'utf-8').replace(/^cp932$/i, 'ms932'));
  const examples = 'as in "encoding: shift_jis" or "encoding: windows-1252"';
  if (!label || label === 'replacement') {
    throw new InputError({
      place,
      message: `unknown encoding ${quote(encoding)}`,
      fix: `Name one ${examples}.`,
    });
  }
  const text = legacyHookDecode(bytes, label);
  const at = text.search(/[\0\ufffd]/);
  if (at < 0) return text;
  throw new InputError({
    place: `${file}:${text.slice(0, at).split('\n').length}`,
    message: `the text on this line is not ${label.toUpperCase()}`,
    fix: `Save the sheet as CSV UTF-8, or name its encoding in the scenario, ${examples}.`,
  });
}

/** The tab that `sheet:` names, or else the only one that looks like a table of weapons. */
async function chooseTab(
  tabs: readonly Tab[],
  wanted: string | undefined,
  headers: Headers,
  place: string,
): Promise<Grid> {
  const names = tabs.map(({ name }) => name);
  if (wanted !== undefined) {
    const tab =
      tabs.find(({ name }) => name === wanted) ??
      tabs.find(({ name }) => squash(name) === squash(wanted)) ??
      tabs[Number(wanted) - 1];
    if (tab) return tab.read();
    throw new InputError({
      place,
      message: `sheet: the workbook has no tab ${quote(wanted)}`,
      fix: suggest(wanted, names),
    });
  }
  const shown = tabs.some(({ hidden }) => !hidden) ? tabs.filter(({ hidden }) => !hidden) : tabs;
  const grids = await Promise.all(shown.map((tab) => tab.read()));
  const filled = grids.filter(({ rows }) => rows.length > 0);
  const fitting = filled.filter((grid) => headers.fits(grid));
  const candidates = fitting.length > 0 ? fitting : filled;
  if (candidates.length <= 1) return candidates[0] ?? grids[0];
  throw new InputError({
    place,
    message: `the weapons could be on any of the tabs ${candidates
      .slice(0, 20)
      .map(({ tab }) => quote(tab))
      .join(', ')}`,
    fix: `Choose in the scenario, as in "sheet: ${candidates[0].tab}".`,
  });
}

/** Reads the sheet that a scenario's `weapons` names. `data` is the scenario file, and `file` the sheet's path. */
export async function loadSheet(data: Data, file: string, ruleset: Ruleset): Promise<LoadedSheet> {
  const at = (key: string): string => placeAt(data, [key]) ?? key;
  const refuse = (key: string, message: string, fix: string): InputError =>
    new InputError({ place: at(key), message, fix });
  const catalog = ruleset.catalogs?.weapons;
  if (!catalog) throw refuse('weapons', `${ruleset.name} has no weapons`, 'Remove the key.');
  const ending = extname(file).toLowerCase();
  const isWorkbook = WORKBOOKS.includes(ending);
  if (!isWorkbook && !TEXTS.includes(ending)) {
    const fix = /^(?:\.ya?ml|\.json|)$/.test(ending)
      ? 'For a YAML file or a shipped armory, use "include".'
      : 'Save it as .xlsx or .csv.';
    throw refuse('weapons', `weapons: ${quote(data.weapons)} is not a CSV, TSV or XLSX sheet`, fix);
  }
  const problems: Problem[] = [];
  const others = Object.keys(data).filter((key) => !SHEET_KEYS.includes(key) || data[key] === null);
  const settings = checkValue(
    SHEET_SETTINGS,
    copyOf(data, others),
    { path: [], place: at('weapons') },
    problems,
  );
  const idle = isWorkbook ? 'encoding' : 'sheet';
  if (settings?.[idle] !== undefined) {
    const message = `${quote(idle)} is for ${isWorkbook ? 'a CSV or TSV file' : 'an XLSX workbook'}, and ${quote(data.weapons)} is not one`;
    problems.push({ place: placeAt(data, [idle], 'key') ?? idle, message, fix: 'Remove it.' });
  }
  const layout = layoutOf(catalog.entry, ruleset.sheet);
  const headers = new Headers(layout, isMap(data.columns) ? readChoices(data.columns, layout, problems) : []);
  if (!settings || problems.length > 0) throw new InputError(problems);

  const bytes = await readBytes(file, isWorkbook ? LIMITS.workbookBytes : LIMITS.fileBytes, at('weapons'));
  let grid: Grid;
  if (isWorkbook) {
    const { openWorkbook } = await import('../sheets/workbook.ts');
    const place = at(settings.sheet === undefined ? 'weapons' : 'sheet');
    grid = await chooseTab(await openWorkbook(bytes, file), settings.sheet, headers, place);
  } else {
    const text = decode(bytes, file, settings.encoding, at('encoding'));
    grid = readDelimited(text, file, (rows) => headers.rate(rows));
  }
  const { weapons, columns, rows } = readGrid(grid, headers);
  const reading = {
    file: String(data.weapons),
    ...(grid.tab !== undefined && { tab: grid.tab }),
    ...(layout.attacks && { attacksKey: layout.attacks }),
    columns,
    rows,
  };
  return { weapons, reading, input: await realpath(file) };
}

import { InputError, type Problem } from '../errors.ts';
import { type Data, put } from '../scenario/places.ts';
import { quote } from '../typed-text.ts';
import { meansBlank, nameText, squash, yamlText } from './cell-text.ts';
import { CellReader } from './cells.ts';
import { describeDefaults, findMissingKeys } from './defaults.ts';
import { describeColumns, describeRows, struckCells, unknownValues } from './describe.ts';
import { type Grid, type GridRow, placeOf, textOf } from './grid.ts';
import { type Headers, unitSize } from './header.ts';
import type { SheetReading } from './reading.ts';
import { type OtherRow, otherRow, RowReader, type SheetTable, type WeaponRow } from './rows.ts';
import type { Selection } from './selection.ts';
import { checkSpareColumns } from './spare-columns.ts';
import { buildWeapon } from './weapon.ts';
import { groupByWeapon } from './weapon-rows.ts';

export interface ReadGrid extends Omit<SheetReading, 'file' | 'tab' | 'attacksKey'> {
  /** Scenario data, whose places are cells. */
  readonly weapons: Data;
}

const CELL_PLACE = /^.*[:!]([A-Z]+)(\d+)$/s;
const MOST_EXCEPTED = 10;

/** Takes a row such as `,,$,kg` under the header as part of the header. */
function withUnitsRow(table: SheetTable): SheetTable {
  const [first, ...body] = table.body;
  const columns = new Map(table.columns);
  for (const [key, column] of table.columns) {
    const text = textOf(first?.cells[column.index]);
    if (meansBlank(text)) continue;
    const unit = squash(text);
    if (key === 'cost' ? /\d/.test(unit) : !unitSize(column.field, unit)) return table;
    columns.set(key, { ...column, unit });
  }
  const hasUnits = [...columns].some(([key, column]) => column !== table.columns.get(key));
  return hasUnits ? { ...table, units: first, body, columns } : table;
}

/**
 * Splits the rows into tables. It throws if a column is missing or ambiguous, since every row would otherwise be
 * reported too.
 */
function tablesOf(grid: Grid, rows: readonly GridRow[], headers: Headers): SheetTable[] {
  const parts: GridRow[][] = [];
  for (const row of rows) {
    if (parts.length === 0 || row.heading !== undefined || headers.isHeader(row)) parts.push([row]);
    else parts[parts.length - 1].push(row);
  }
  const problems: Problem[] = [];
  headers.checkChoices(
    parts.map(([header]) => header),
    problems,
  );
  const tables = parts.map(([header, ...body]) => ({
    header,
    body,
    columns: headers.read(grid, header, body, problems),
  }));
  if (problems.length > 0) throw new InputError(problems);
  return tables.map(withUnitsRow);
}

function readTables(
  grid: Grid,
  tables: readonly SheetTable[],
  headers: Headers,
  selection: Selection,
  problems: Problem[],
): (WeaponRow | OtherRow)[] {
  const { layout, words } = headers;
  const reader = new RowReader(
    grid,
    headers,
    selection,
    new CellReader(grid, layout, words, problems),
    problems,
  );
  const group = layout.fields.get(layout.format.section ?? '');
  // In some Markdown files the headings name skills. In others they only say "Weapons".
  const headingsGiveKey = tables.some(
    ({ header }) => header.heading && group?.fits?.(words.translate(header.heading, group.key)),
  );
  return tables.flatMap((table) => {
    const { heading, number } = table.header;
    if (heading) reader.startSection({ text: heading, place: placeOf(grid, number, 0) }, headingsGiveKey);
    const nameAt = table.columns.get('name')?.index ?? 0;
    const text = textOf(table.header.cells[nameAt]);
    if (!heading && headers.namesSection(text))
      reader.startSection({ text, place: placeOf(grid, number, nameAt) }, false);
    const top = table.units ? [table.header, table.units] : [table.header];
    return [...top.map((row) => otherRow('header', row)), ...reader.read(table)];
  });
}

/**
 * An error with the problems sorted by row and column. The last one says how to leave out the weapons that have
 * them.
 */
function refusal(problems: readonly Problem[], rows: readonly WeaponRow[], noun: string): InputError {
  const order = ({ place = '' }: Problem): string =>
    place.replace(CELL_PLACE, (_, column, row) => row.padStart(8) + column.padStart(3));
  const sorted = [...new InputError(problems).problems].sort((x, y) =>
    order(x) < order(y) ? -1 : order(x) > order(y) ? 1 : 0,
  );
  const badRows = new Set(sorted.map(({ place = '' }) => Number(CELL_PLACE.exec(place)?.[2])));
  const [names, bad] = [new Set<string>(), new Set<string>()];
  let name = '';
  for (const row of rows) {
    if (row.name) name = nameText(row.name.text);
    names.add(name);
    if (name && (row.flawed || badRows.has(row.number))) bad.add(name);
  }
  const last = sorted[sorted.length - 1];
  if (bad.size === 0 || bad.size === names.size || bad.size > MOST_EXCEPTED) return new InputError(sorted);
  const advice = `To go on without ${bad.size > 1 ? `these ${noun}s` : `this ${noun}`}, add "rows: { except: [${[...bad].map(yamlText).join(', ')}] }" to the scenario.`;
  return new InputError(sorted.with(-1, { ...last, fix: `${last.fix ?? ''} ${advice}`.trim() }));
}

/** Reads a sheet's weapons. Throws an `InputError` that lists every bad cell. */
export function readGrid(grid: Grid, headers: Headers, selection: Selection): ReadGrid {
  const { layout } = headers;
  if (grid.rows.length === 0) {
    const fix = `Give it a header row, with ${layout.required.join(' and ')}, and then the ${layout.section}.`;
    throw new InputError({ place: placeOf(grid, 1, 0), message: 'this sheet is empty', fix });
  }
  const start = headers.find(grid.rows);
  const tables = tablesOf(grid, grid.rows.slice(start), headers);
  const problems: Problem[] = [];
  const titles = grid.rows.slice(0, start).map((row) => otherRow('title', row));
  const rows = [...titles, ...readTables(grid, tables, headers, selection, problems)];
  const weaponRows = rows.filter((row) => row.kind === 'weapon');
  selection.check(
    [...new Set(tables.flatMap(({ header }) => header.cells.map(textOf)))].filter(Boolean),
    problems,
  );

  const gathered = groupByWeapon(weaponRows, layout, problems);
  const weapons: Data = {};
  for (const one of gathered) {
    const { name, place } = one;
    const weapon = buildWeapon(one, layout, problems);
    if (name === '__proto__')
      problems.push({ place, message: `${quote(name)} cannot be a name`, fix: 'Use another.' });
    else put(weapons, name, weapon, { key: place, value: place });
  }
  const gaps = findMissingKeys(gathered, layout);
  for (const one of gaps) checkSpareColumns(grid, headers, one, problems);
  if (problems.length === 0 && gathered.length === 0) {
    const isExcluded = rows.some(({ kind }) => kind === 'excluded');
    problems.push({
      place: placeOf(grid, grid.rows[start].number, 0),
      message: isExcluded
        ? `"rows" leaves out every ${layout.noun} under this header`
        : `there are no ${layout.section} under this header`,
      fix: isExcluded ? 'Change "rows" to keep some.' : 'Add a row for each.',
    });
  }
  if (problems.length > 0) throw refusal(problems, weaponRows, layout.noun);
  const columns = tables.flatMap((table) => describeColumns(table, grid));
  return {
    weapons,
    columns: [...new Map(columns.map((column) => [JSON.stringify(column), column])).values()],
    rows: describeRows([...rows, ...(grid.otherTables ?? []).map((row) => otherRow('table', row))], gathered),
    struckCells: struckCells(weaponRows),
    defaults: layout.format.isPartial ? [] : describeDefaults(gaps),
    unknown: unknownValues(gathered, layout),
    unusedWords: headers.words.unused(),
  };
}

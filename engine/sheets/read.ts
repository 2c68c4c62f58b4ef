import { InputError, type Problem } from '../errors.ts';
import { type Data, put } from '../scenario/places.ts';
import { quote } from '../typed-text.ts';
import { nameText, yamlText } from './cell-text.ts';
import { CellReader } from './cells.ts';
import { findDefaults } from './defaults.ts';
import { type Gathered, gather } from './gather.ts';
import { columnLetters, type Grid, type GridRow, isStruck, placeOf, textOf } from './grid.ts';
import type { Headers } from './header.ts';
import type { Layout } from './layout.ts';
import type { ColumnReading, RowReading, SheetReading } from './reading.ts';
import { type OtherRow, otherRow, RowReader, type Table, type WeaponRow } from './rows.ts';
import type { Selection } from './selection.ts';
import { buildWeapon } from './weapon.ts';

export interface ReadGrid extends Omit<SheetReading, 'file' | 'tab' | 'attacksKey'> {
  /** Scenario data, whose places are cells. */
  readonly weapons: Data;
}

const CELL_PLACE = /^.*[:!]([A-Z]+)(\d+)$/s;
const MOST_EXCEPTED = 10;

/** Throws if a column is missing or in doubt, since every row would then be reported too. */
function tablesOf(grid: Grid, rows: readonly GridRow[], headers: Headers): Table[] {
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
  return tables;
}

function readTables(
  grid: Grid,
  tables: readonly Table[],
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
  // Markdown's headings name skills in some files, and in others only say "Weapons".
  const headingsGiveKey = tables.some(
    ({ header }) => header.heading && group?.fits?.(words.translate(header.heading, group.key)),
  );
  return tables.flatMap((table) => {
    const { heading, number } = table.header;
    if (heading) reader.startSection({ text: heading, place: placeOf(grid, number, 0) }, headingsGiveKey);
    return [otherRow('header', table.header), ...reader.read(table)];
  });
}

function describeColumns({ header, body, columns }: Table, { hiddenColumns }: Grid): ColumnReading[] {
  const keys = new Map([...columns].map(([key, { index }]) => [index, key]));
  const filled = new Set<number>();
  for (const { cells } of [header, ...body]) {
    for (const [index, cell] of cells.entries()) if (!filled.has(index) && textOf(cell)) filled.add(index);
  }
  return [...filled]
    .sort((x, y) => x - y)
    .map((index) => ({
      column: columnLetters(index),
      header: textOf(header.cells[index]).slice(0, 200).replace(/\s+/g, ' '),
      key: keys.get(index) ?? null,
      ...(hiddenColumns?.includes(index) && { hidden: true }),
    }));
}

function describeRows(rows: readonly (WeaponRow | OtherRow)[], weapons: readonly Gathered[]): RowReading[] {
  const readings = new Map<number, RowReading>();
  for (const row of rows)
    if (row.kind !== 'weapon') readings.set(row.number, { row: row.number, kind: row.kind, text: row.text });
  for (const { name, parts, heading } of weapons) {
    for (const [at, { row }] of parts.entries()) {
      const attacks = [...(readings.get(row.number)?.attacks ?? []), { weapon: name, attack: at }];
      const hidden = row.source.hidden && { hidden: true };
      readings.set(row.number, {
        row: row.number,
        kind: 'weapon',
        text: attacks[0].weapon,
        attacks,
        ...hidden,
      });
    }
    if (heading) readings.set(heading, { row: heading, kind: 'weapon', text: name, attacks: [] });
  }
  return [...readings.values()].sort((x, y) => x.row - y.row);
}

/** The cells of weapons that count as blank because they are struck out. */
function struckCells(rows: readonly WeaponRow[]): string[] {
  return rows.flatMap(({ number, table, source }) =>
    [...table.columns.values()].flatMap(({ index }) =>
      isStruck(source.cells[index]) ? [`${columnLetters(index)}${number}`] : [],
    ),
  );
}

/** The values of the section's key that the game has no rules for. */
function unknownValues(weapons: readonly Gathered[], { fields, format }: Layout): ReadGrid['unknown'] {
  const field = fields.get(format.section ?? '');
  if (!field?.fits) return [];
  const values = new Set(
    weapons.flatMap(({ parts }) => parts.flatMap(({ values }) => values.get(field.key)?.value ?? [])),
  );
  return [...values]
    .map(String)
    .filter((value) => !field.fits?.(value))
    .map((value) => ({ key: field.key, value }));
}

/** The problems by row and column. The last says how to go on without the weapons that have them. */
function refusal(problems: readonly Problem[], rows: readonly WeaponRow[]): InputError {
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
  const advice = `To go on without ${bad.size > 1 ? 'these weapons' : 'this weapon'}, add "rows: { except: [${[...bad].map(yamlText).join(', ')}] }" to the scenario.`;
  return new InputError(sorted.with(-1, { ...last, fix: `${last.fix ?? ''} ${advice}`.trim() }));
}

/** Reads a sheet's weapons. Throws an `InputError` that lists every bad cell. */
export function readGrid(grid: Grid, headers: Headers, selection: Selection): ReadGrid {
  const { layout } = headers;
  if (grid.rows.length === 0) {
    const fix = `Give it a header row, with ${layout.required.join(' and ')}, and then the weapons.`;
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

  const gathered = gather(weaponRows, layout, problems);
  const weapons: Data = {};
  for (const one of gathered) {
    const { name, place } = one;
    const weapon = buildWeapon(one, layout, problems);
    if (name === '__proto__')
      problems.push({ place, message: `${quote(name)} cannot be a name`, fix: 'Use another.' });
    else put(weapons, name, weapon, { key: place, value: place });
  }
  const defaults = findDefaults(grid, headers, gathered, problems);
  if (problems.length === 0 && gathered.length === 0) {
    const isExcluded = rows.some(({ kind }) => kind === 'excluded');
    problems.push({
      place: placeOf(grid, grid.rows[start].number, 0),
      message: isExcluded
        ? '"rows" leaves out every weapon under this header'
        : 'there are no weapons under this header',
      fix: isExcluded ? 'Let some in.' : 'Add a row for each.',
    });
  }
  if (problems.length > 0) throw refusal(problems, weaponRows);
  const columns = tables.flatMap((table) => describeColumns(table, grid));
  return {
    weapons,
    columns: [...new Map(columns.map((column) => [JSON.stringify(column), column])).values()],
    rows: describeRows([...rows, ...(grid.otherTables ?? []).map((row) => otherRow('table', row))], gathered),
    struckCells: struckCells(weaponRows),
    defaults,
    unknown: unknownValues(gathered, layout),
    unusedWords: headers.words.unused(),
  };
}

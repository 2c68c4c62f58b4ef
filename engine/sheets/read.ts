import { InputError, type Problem } from '../errors.ts';
import { type Data, put } from '../scenario/places.ts';
import { quote } from '../typed-text.ts';
import { CellReader } from './cells.ts';
import { gather } from './gather.ts';
import { columnLetters, type Grid, type GridRow, placeOf, textOf } from './grid.ts';
import type { Column, Headers } from './header.ts';
import type { ColumnReading, RowReading } from './reading.ts';
import { type OtherRow, otherRow, readRows, type WeaponRow } from './rows.ts';
import { buildWeapon } from './weapon.ts';

export interface ReadGrid {
  /** Scenario data, whose places are cells. */
  readonly weapons: Data;
  readonly columns: readonly ColumnReading[];
  readonly rows: readonly RowReading[];
}

/** Each header with the rows under it. A sheet may hold one table below another. */
function tablesOf(rows: readonly GridRow[], headers: Headers): GridRow[][] {
  const tables: GridRow[][] = [];
  for (const row of rows) {
    if (tables.length === 0 || headers.isHeader(row)) tables.push([row]);
    else tables[tables.length - 1].push(row);
  }
  return tables;
}

function describeColumns(table: readonly GridRow[], columns: ReadonlyMap<string, Column>): ColumnReading[] {
  const keys = new Map([...columns].map(([key, { index }]) => [index, key]));
  const filled = new Set<number>();
  for (const { cells } of table) {
    for (const [index, cell] of cells.entries()) if (textOf(cell)) filled.add(index);
  }
  return [...filled]
    .sort((x, y) => x - y)
    .map((index) => ({
      column: columnLetters(index),
      header: textOf(table[0].cells[index]).slice(0, 200).replace(/\s+/g, ' '),
      key: keys.get(index) ?? null,
    }));
}

/** By row, then by column. */
function inOrder(problems: readonly Problem[]): Problem[] {
  const order = ({ place = '' }: Problem): string =>
    place.replace(/^.*[:!]([A-Z]+)(\d+)$/s, (_, column, row) => row.padStart(8) + column.padStart(3));
  return problems.toSorted((x, y) => (order(x) < order(y) ? -1 : order(x) > order(y) ? 1 : 0));
}

/** Reads a sheet's weapons. Throws an `InputError` that lists every bad cell. */
export function readGrid(grid: Grid, headers: Headers): ReadGrid {
  const { layout } = headers;
  const problems: Problem[] = [];
  if (grid.rows.length === 0) {
    const fix = `Give it a header row, with ${layout.required.join(' and ')}, and then the weapons.`;
    throw new InputError({ place: placeOf(grid, 1, 0), message: 'this sheet is empty', fix });
  }
  const start = headers.find(grid.rows);
  const tables = tablesOf(grid.rows.slice(start), headers);
  headers.checkChoices(
    tables.map(([header]) => header),
    problems,
  );
  const columns = tables.map(([header, ...body]) => headers.read(grid, header, body, problems));
  // With a column missing or in doubt, every row would be reported too.
  if (problems.length > 0) throw new InputError(problems);

  const rows: (WeaponRow | OtherRow)[] = grid.rows.slice(0, start).map((row) => otherRow('title', row));
  const reader = new CellReader(grid, layout, problems);
  const grouping = {};
  tables.forEach((table, at) => {
    reader.startTable(columns[at], table.slice(1));
    rows.push(otherRow('header', table[0]), ...readRows(grid, layout, reader, table, grouping, problems));
  });
  const weapons: Data = {};
  const readings = new Map<number, RowReading>();
  for (const row of rows)
    if (row.kind !== 'weapon') readings.set(row.number, { row: row.number, kind: row.kind, text: row.text });
  for (const gathered of gather(
    rows.filter((row) => row.kind === 'weapon'),
    layout,
    problems,
  )) {
    const { name, place, parts } = gathered;
    const weapon = buildWeapon(gathered, layout, problems);
    if (name === '__proto__')
      problems.push({ place, message: `${quote(name)} cannot be a name`, fix: 'Use another.' });
    else put(weapons, name, weapon, { key: place, value: place });
    for (const [at, { row }] of parts.entries()) {
      const earlier = readings.get(row.number)?.attacks ?? [];
      const attacks = [...earlier, { weapon: name, attack: at }];
      readings.set(row.number, { row: row.number, kind: 'weapon', text: attacks[0].weapon, attacks });
    }
    if (gathered.heading)
      readings.set(gathered.heading, { row: gathered.heading, kind: 'weapon', text: name, attacks: [] });
  }
  if (problems.length === 0 && Object.keys(weapons).length === 0) {
    const place = placeOf(grid, grid.rows[start].number, 0);
    problems.push({ place, message: 'there are no weapons under this header', fix: 'Add a row for each.' });
  }
  if (problems.length > 0) throw new InputError(inOrder(problems));
  const described = tables.flatMap((table, at) => describeColumns(table, columns[at]));
  return {
    weapons,
    columns: [...new Map(described.map((column) => [JSON.stringify(column), column])).values()],
    rows: [...readings.values()].sort((x, y) => x.row - y.row),
  };
}

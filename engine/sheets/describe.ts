// Builds the parts of a `SheetReading`, which tells the user how a sheet was understood.

import { columnLetters, type Grid, isStruck, textOf } from './grid.ts';
import type { SheetLayout } from './layout.ts';
import type { ColumnReading, RowReading, SheetReading } from './reading.ts';
import type { OtherRow, SheetTable, WeaponRow } from './rows.ts';
import type { WeaponRows } from './weapon-rows.ts';

export function describeColumns(
  { header, body, columns }: SheetTable,
  { hiddenColumns }: Grid,
): ColumnReading[] {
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

export function describeRows(
  rows: readonly (WeaponRow | OtherRow)[],
  weapons: readonly WeaponRows[],
): RowReading[] {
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
export function struckCells(rows: readonly WeaponRow[]): string[] {
  return rows.flatMap(({ number, table, source }) =>
    [...table.columns.values()].flatMap(({ index }) =>
      isStruck(source.cells[index]) ? [`${columnLetters(index)}${number}`] : [],
    ),
  );
}

/** The values of the section's key that the game has no rules for. */
export function unknownValues(
  weapons: readonly WeaponRows[],
  { fields, format }: SheetLayout,
): SheetReading['unknown'] {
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

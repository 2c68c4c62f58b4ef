import type { Cell, Column, Table, Unit } from './report.ts';

export type ColumnOf<Item> = readonly [
  label: string,
  unit: Unit,
  cell: (item: Item, row: number) => Cell,
  more?: Omit<Column, 'label' | 'unit'>,
];

/** A table with a row to each item. A column with nothing in it is left out. */
export function tableOf<Item>(
  name: string,
  title: string,
  items: readonly Item[],
  columns: readonly ColumnOf<Item>[],
): Table {
  const kept = columns.filter(([, , cell]) => items.some((item, row) => (cell(item, row) ?? '') !== ''));
  return {
    name,
    title,
    columns: kept.map(([label, unit, , more]) => ({ label, unit, ...more })),
    rows: items.map((item, row) => kept.map(([, , cell]) => cell(item, row))),
  };
}

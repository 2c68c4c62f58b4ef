import { formatCell } from './format.ts';
import type { Table } from './report.ts';

/** A table with its cells written out, as a reader sees them. */
export interface PlainTable extends Omit<Table, 'rows'> {
  readonly rows: readonly (readonly string[])[];
}

export function plainTable(table: Table, mostRows = table.rows.length): PlainTable {
  const { columns, rows } = table;
  return {
    ...table,
    rows: rows.slice(0, mostRows).map((row) => row.map((cell, at) => formatCell(cell, columns[at].unit))),
  };
}

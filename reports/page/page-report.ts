// A report as the page shows it: without what is only for exports, and with each cell written out.
import type { Estimate } from '../../engine/statistics/estimate.ts';
import { formatCell } from '../format.ts';
import type { Chart, Report, Section, Table, ViewName } from '../report.ts';
import { type MapList, mapNow } from './json-pieces.ts';

export interface PageTable extends Omit<Table, 'rows'> {
  readonly rows: readonly (readonly string[])[];
  /** For each row, the estimate in the column that has bars. */
  readonly bars?: readonly (Estimate | null)[];
}

export interface PageSection extends Omit<Section, 'tables'> {
  readonly view: ViewName;
  readonly charts: readonly Chart[];
  readonly tables: readonly PageTable[];
}

export interface PageReport extends Omit<Report, 'sections'> {
  readonly sections: readonly PageSection[];
}

function pageTable(table: Table, map: MapList): PageTable {
  const { columns, rows } = table;
  const barColumn = columns.findIndex(({ barFrom }) => barFrom !== undefined);
  return {
    ...table,
    rows: map(rows, (row) => row.map((cell, at) => formatCell(cell, columns[at].unit))),
    ...(barColumn >= 0 && { bars: rows.map((row) => row[barColumn] as Estimate | null) }),
  };
}

export function pageReport(report: Report, map = mapNow): PageReport {
  const sections = report.sections
    .map(({ view = 'answer', charts = [], tables = [], ...section }) => ({
      ...section,
      view,
      charts: charts.filter(({ exportOnly }) => !exportOnly),
      tables: tables
        .filter((table) => !table.bulk && table.rows.length > 0)
        .map((table) => pageTable(table, map)),
    }))
    .filter(({ tables, charts, listing, note }) => tables.length + charts.length > 0 || listing || note);
  return { ...report, sections };
}

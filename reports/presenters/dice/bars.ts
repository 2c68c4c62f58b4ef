import type { Column, Report, Table } from '../../report.ts';

const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];
/** Cells of the longest bar, by the number of expressions. More than these get no bars. */
const LENGTHS = [0, 40, 18, 10];

/** In the table of totals, each expression has a column of chances and then one of "at least". */
function barred(table: Table): Table {
  const { columns, rows } = table;
  const length = LENGTHS[(columns.length - 1) / 2];
  if (!length) return table;
  const isChance = (at: number): boolean => at % 2 === 1;
  const highest = Math.max(...rows.flatMap((row) => row.filter((_, at) => isChance(at)).map(Number)));
  const bar = (chance: number): string => {
    const eighths = Math.round((8 * length * chance) / highest);
    return '█'.repeat(eighths >> 3) + EIGHTHS[eighths & 7];
  };
  return {
    ...table,
    columns: columns.flatMap((column, at): Column[] =>
      isChance(at) ? [column, { label: '', unit: 'text' }] : [column],
    ),
    rows: rows.map((row) => row.flatMap((cell, at) => (isChance(at) ? [cell, bar(Number(cell))] : [cell]))),
  };
}

/** The terminal shows no charts, so there each chance gets a bar beside it. */
export function withBars(report: Report): Report {
  const sections = report.sections.map((section) => ({
    ...section,
    tables: section.tables?.map((table) => (table.name === 'totals' ? barred(table) : table)),
  }));
  return { ...report, sections };
}

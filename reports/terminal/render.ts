import stringWidth from 'string-width';
import { counted, formatCell } from '../format.ts';
import type { Report, Table } from '../report.ts';
import { printable } from './printable.ts';

const MOST_ROWS = 60;
const GAP = '  ';

export interface Screen {
  readonly columns: number;
  readonly bold: (text: string) => string;
  readonly dim: (text: string) => string;
}

/** Splits a table that is too wide into several, each with the leading text columns. */
function panels(table: Table, widths: readonly number[], room: number): number[][] {
  const firstNumber = table.columns.findIndex(({ unit }) => unit !== 'text');
  const keys = [...widths.keys()].slice(0, Math.max(1, firstNumber));
  const groups = [[...keys]];
  for (let column = keys.length; column < widths.length; column++) {
    const group = groups[groups.length - 1];
    const width = [...group, column].reduce((sum, at) => sum + widths[at] + GAP.length, -GAP.length);
    if (width > room && group.length > keys.length) groups.push([...keys, column]);
    else group.push(column);
  }
  return groups;
}

function renderTable(table: Table, screen: Screen): string {
  const { columns, rows } = table;
  const most = table.whole ? rows.length : MOST_ROWS;
  const lines = [
    columns.map(({ label }) => label),
    ...rows.slice(0, most).map((row) => row.map((cell, at) => formatCell(cell, columns[at].unit))),
  ].map((line) => line.map((text) => printable(text).replaceAll('\n', ' ')));
  const widths = columns.map((_, at) => Math.max(...lines.map((line) => stringWidth(line[at]))));
  const draw = (line: readonly string[], group: readonly number[]): string =>
    group
      .map((at) => {
        const padding = ' '.repeat(widths[at] - stringWidth(line[at]));
        return columns[at].unit === 'text' ? line[at] + padding : padding + line[at];
      })
      .join(GAP)
      .trimEnd();
  const rule = widths.map((width) => '─'.repeat(width));
  const drawn = panels(table, widths, screen.columns).map((group) =>
    [
      draw(lines[0], group),
      screen.dim(draw(rule, group)),
      ...lines.slice(1).map((line) => draw(line, group)),
    ].join('\n'),
  );
  const more =
    rows.length > most
      ? `\n${screen.dim(`… and ${counted(rows.length - most, 'more row')} in the report`)}`
      : '';
  return `${screen.bold(printable(table.title))}\n${drawn.join('\n\n')}${more}`;
}

/** The findings come last, where the eye is when the command ends. */
export function renderTerminal(report: Report, screen: Screen): string {
  const blocks = [`${screen.bold(printable(report.title))}\n${screen.dim(printable(report.subtitle))}`];
  for (const { title, tables = [], listing, detail } of report.sections) {
    if (detail) continue;
    for (const table of tables)
      if (!table.detail && !table.bulk && table.rows.length > 0) blocks.push(renderTable(table, screen));
    if (listing) blocks.push(`${screen.bold(printable(title))}\n${printable(listing).trimEnd()}`);
  }
  if (report.findings.length > 0) blocks.push(report.findings.map(printable).join('\n'));
  return `${blocks.join('\n\n')}\n`;
}

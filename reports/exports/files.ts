import { formatCount } from '../format.ts';
import type { Report, Table } from '../report.ts';
import type { Format } from './formats.ts';
import { toMarkdown } from './markdown.ts';
import { toCsv, toXlsx } from './sheets.ts';

/** By file name. A list of strings is one text in pieces. */
export type Files = Map<string, string | Uint8Array | readonly string[]>;

/** A workbook is built whole in memory, at some 600 bytes to a number. */
const MOST_CELLS = 120_000;

function summaryTable({ title, subtitle, findings }: Report, notes: readonly string[]): Table {
  const rows = [subtitle, ...findings, ...notes].map((line) => [line]);
  return { name: 'findings', title, columns: [{ label: title, unit: 'text' }], rows };
}

/** The tables that a workbook has no room for, which are the largest. */
function overflowOf(tables: readonly Table[]): Table[] {
  const cellsOf = ({ rows, columns }: Table): number => rows.length * columns.length;
  let room = MOST_CELLS;
  return tables
    .toSorted((x, y) => cellsOf(x) - cellsOf(y))
    .filter((table) => {
      room -= cellsOf(table);
      return room < 0;
    });
}

async function pictureFiles(
  { sections }: Report,
  formats: ReadonlySet<Format>,
  notify: (notice: string) => void,
): Promise<Files> {
  const { toSvg } = await import('./svg.ts');
  const png = formats.has('png') ? await import('./png.ts') : undefined;
  const files: Files = new Map();
  const svgs: string[] = [];
  for (const { name, spec } of sections.flatMap(({ charts = [] }) => charts)) {
    const svg = await toSvg(spec);
    svgs.push(svg);
    if (formats.has('svg')) files.set(`${name}.svg`, svg);
    if (png) files.set(`${name}.png`, await png.toPng(svg));
  }
  const notice = await png?.missingFont(svgs);
  if (notice) notify(notice);
  return files;
}

/** A report's chart specs, and its exports in the given formats. */
export async function exportFiles(
  report: Report,
  formats: ReadonlySet<Format>,
  notify: (notice: string) => void,
): Promise<Files> {
  const pictures = (['png', 'svg'] as const).find((format) => formats.has(format));
  const files: Files = pictures ? await pictureFiles(report, formats, notify) : new Map();
  for (const { name, spec } of report.sections.flatMap(({ charts = [] }) => charts))
    files.set(`${name}.vl.json`, `${JSON.stringify(spec)}\n`);
  const tables = report.sections.flatMap(({ tables = [] }) => tables);
  const overflow = formats.has('xlsx') ? overflowOf(tables) : [];
  for (const table of formats.has('csv') ? tables : overflow)
    files.set(`${table.name}.csv`, await toCsv(table));
  if (formats.has('xlsx')) {
    const notes = overflow.map(
      ({ name, rows }) =>
        `The table "${name}" (${formatCount(rows.length)} rows) is too large for report.xlsx, so it is in ${name}.csv.`,
    );
    for (const note of notes) notify(note);
    const sheets = tables.filter((table) => !overflow.includes(table));
    files.set('report.xlsx', await toXlsx([...sheets, summaryTable(report, notes)]));
  }
  if (formats.has('md')) files.set('report.md', toMarkdown(report, pictures));
  return files;
}

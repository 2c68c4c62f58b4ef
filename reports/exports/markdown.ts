import { headingOf } from '../charts/chart.ts';
import { formatCell } from '../format.ts';
import type { Report, Section, Table } from '../report.ts';

/** Escapes text so that no markup, HTML, entity, link or table cell can start in it. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ')
    .replace(/[\\`*[\]|~#$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}

/** Also escapes what would start a list at the beginning of a line. */
const paragraph = (text: string): string =>
  escapeMarkdown(text.trim()).replace(/^(\d*)([-+.)])(?=\s|-)/, '$1\\$2');

function markdownTable({ columns, rows }: Table): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  return [
    line(columns.map(({ label }) => escapeMarkdown(label))),
    line(columns.map(({ unit }) => (unit === 'text' ? '---' : '---:'))),
    ...rows.map((row) =>
      line(
        row.map((cell, at) => escapeMarkdown(formatCell(cell, columns[at].unit, Number.POSITIVE_INFINITY))),
      ),
    ),
  ].join('\n');
}

function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}text\n${text.trimEnd()}\n${fence}`;
}

function sectionBlocks(
  { title, note, charts = [], tables = [], listing }: Section,
  pictures?: string,
): string[] {
  const blocks = [
    ...(note ? [paragraph(note)] : []),
    ...(pictures
      ? charts.map((chart) => `![${escapeMarkdown(headingOf(chart).title)}](${chart.name}.${pictures})`)
      : []),
    ...tables
      .filter((table) => !table.bulk && table.rows.length > 0)
      .flatMap((table) => [`### ${escapeMarkdown(table.title)}`, markdownTable(table)]),
    ...(listing ? [fenced(listing)] : []),
  ];
  return blocks.length > 0 ? [`## ${escapeMarkdown(title)}`, ...blocks] : [];
}

/** `pictures` is the ending of the charts' files, if they are written beside it. */
export function toMarkdown({ title, subtitle, findings, sections }: Report, pictures?: string): string {
  const blocks = [
    `# ${escapeMarkdown(title)}`,
    paragraph(subtitle),
    findings.map((finding) => `- ${paragraph(finding)}`).join('\n'),
    ...sections.flatMap((section) => sectionBlocks(section, pictures)),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

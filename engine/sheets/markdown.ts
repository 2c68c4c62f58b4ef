import MarkdownIt, { type Token } from 'markdown-it';
import { InputError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { type TextRun, textCell } from './formatting.ts';
import { addRow, type Grid, type GridCell, type GridRow, textOf } from './grid.ts';

const STYLE_TAG = /^<(\/?)(?:(sup)|s|del|strike)[\s>]/i;
const PIPE = /(?<!\\)\|/;

/** A cell or a heading as it shows: without emphasis, links or footnotes. */
function cellOf({ children }: Token): GridCell {
  const runs: TextRun[] = [];
  const style = { struck: false, raised: false };
  let isProduct = false;
  for (const { type, content, markup } of children ?? []) {
    const tag = type === 'html_inline' ? STYLE_TAG.exec(content) : null;
    // In `2*1d4+2*1d6`, Markdown takes the two stars for emphasis.
    if (type === 'em_open')
      isProduct = markup === '*' && /(?:[\d)!%]|\dd|dF)$/i.test(runs.at(-1)?.text ?? '');
    if (isProduct && (type === 'em_open' || type === 'em_close')) runs.push({ text: '*', ...style });
    else if (tag) style[tag[2] ? 'raised' : 'struck'] = !tag[1];
    else if (type === 's_open' || type === 's_close') style.struck = type === 's_open';
    else if (type === 'html_inline' && /^<br\b/i.test(content)) runs.push({ text: '\n' });
    else if (type === 'text' || type === 'code_inline')
      runs.push({ text: content.replace(/\[\^[^\]]{1,40}\]/g, ''), ...style });
  }
  return textCell(runs);
}

/** Each table of a Markdown file. Its rows are numbered by their lines, and its header row has the heading above it. */
export function readMarkdown(text: string, file: string): Grid[] {
  const lines = text.split(/\r\n?|\n/);
  // Parsing takes 2 kB a row, so far too many are refused first. A table's line of dashes is no row.
  if (lines.filter((line) => line.includes('|')).length > 2 * LIMITS.sheetRows) {
    const fix = `The limit is ${LIMITS.sheetRows} filled rows.`;
    throw new InputError({ place: file, message: 'this sheet is too large', fix });
  }
  const tables: { file: string; rows: GridRow[] }[] = [];
  let [heading, number, cells] = ['', 0, [] as GridCell[]];
  const tokens = new MarkdownIt({ html: true }).parse(text, {});
  tokens.forEach((token, at) => {
    if (token.type === 'heading_open') heading = textOf(cellOf(tokens[at + 1]));
    else if (token.type === 'table_open') tables.push({ file, rows: [] });
    else if (token.type === 'tr_open') [number, cells] = [(token.map?.[0] ?? 0) + 1, []];
    else if (token.type === 'th_open' || token.type === 'td_open') cells.push(cellOf(tokens[at + 1]));
    else if (token.type === 'tr_close') {
      const table = tables[tables.length - 1];
      // Markdown drops cells past the header's width. One is put back, so that a stray pipe that shifted the row is
      // reported.
      const typed = lines[number - 1].replace(/^[\s>]*\|?/, '').split(PIPE);
      cells.push(
        ...typed
          .slice(cells.length)
          .filter((cell) => cell.trim() !== '')
          .slice(0, 1),
      );
      addRow(table, table.rows, { number, cells, ...(table.rows.length === 0 && { heading }) });
    }
  });
  if (tables.length > 0) return tables;
  throw new InputError({
    place: file,
    message: 'there is no table in this file',
    fix: 'Under the header row, a table needs a line such as |---|---|, with as many cells.',
  });
}

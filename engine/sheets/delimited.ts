import Papa from 'papaparse';
import { InputError } from '../errors.ts';
import { addRow, type Grid, type GridRow, placeOf } from './grid.ts';
import type { Headers } from './header.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const ANY_SEPARATOR = /"?[,;\t|] *"?|^"|"$/;
const SEPARATOR_LINE = /^"?sep=(.)"?\n/i;

/**
 * The line that is likeliest to be the header. The separator is guessed from it alone, since a title or commas
 * in other rows would mislead.
 */
function headerLine(text: string, headers: Headers): string {
  const lines = text.slice(0, 200_000).match(/.*\S.*/g) ?? [''];
  const rows = lines.slice(0, 100).map((line, at) => ({ number: at + 1, cells: line.split(ANY_SEPARATOR) }));
  return lines[headers.find(rows)];
}

/**
 * The index of a cell that has swallowed later rows, or -1. That happens when a note starts with a lone quote
 * and runs on to the next, such as the inch mark of `6"`. It is legal CSV, so the parser does not report it.
 */
function runawayCell(cells: readonly string[], separator: string, header: string): number {
  const width = header.split(separator).length;
  // A comma with a space after it is prose, unless the header is typed that way too.
  const prose = header.includes(`${separator} `) || separator === '\t' ? '\0' : `${separator} `;
  const count = (text: string): number => text.replaceAll(prose, '').split(separator).length - 1;
  return cells.findIndex((cell, at) => {
    if (!cell.includes('\n')) return false;
    const [first, ...later] = cell.split('\n').map(count);
    const swallowed = later.reduce((sum, more) => sum + more, 0);
    return swallowed > 0 && (separator === '\t' || (at + first < width && first + swallowed >= width - 1));
  });
}

/** Reads CSV or TSV. */
export function readDelimited(typed: string, file: string, headers: Headers): Grid {
  const whole = typed.replace(/\r\n?/g, '\n');
  // Excel does not show its own "sep=;" line as a row.
  const text = whole.replace(SEPARATOR_LINE, '');
  const header = headerLine(text, headers);
  const separator = Papa.parse(header, { delimitersToGuess: SEPARATORS }).meta.delimiter;
  const grid = { file, separator, rows: [] as GridRow[] };
  let number = 0;
  const refuse = (column: number, message: string): InputError =>
    new InputError({
      place: placeOf(grid, number, column),
      message: `the quote that opens this cell ${message}`,
      fix: 'Remove it, or close it and double any quote inside the cell.',
    });
  // Removes spaces between a separator and a quote, which people type. A quote counts only at the very start of a
  // cell.
  Papa.parse<string[]>(text.replace(new RegExp(`(^|[${separator}]) +"`, 'gm'), '$1"'), {
    delimiter: separator,
    newline: '\n',
    step({ data: cells, errors }): void {
      number++;
      if (errors.length > 0) {
        const column = cells.findIndex((cell) => /["\n]/.test(cell));
        throw refuse(column < 0 ? cells.length - 1 : column, 'does not close at its end');
      }
      const runaway = runawayCell(cells, separator, header);
      if (runaway >= 0)
        throw refuse(runaway, 'closes only in a later row, so that row would be read as part of the cell');
      addRow(grid, grid.rows, { number, cells });
    },
  });
  return grid;
}

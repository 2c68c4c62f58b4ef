import Papa from 'papaparse';
import { InputError } from '../errors.ts';
import { addRow, type Grid, type GridRow, placeOf } from './grid.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const SAMPLE_LENGTH = 200_000;

function tidy(text: string, separator: string): string {
  // People type a space after the separator, and a quote counts only at the very start of a cell.
  return text.replace(new RegExp(`(^|[${separator}]) +"`, 'gm'), '$1"');
}

/**
 * Reads CSV or TSV. A title above the header, or a comma in every row, misleads a guess from the counts, so
 * the separator is the one whose rows `rate` highest.
 */
export function readDelimited(typed: string, file: string, rate: (rows: readonly GridRow[]) => number): Grid {
  // Excel does not show its own "sep=;" line as a row.
  const text = typed.replace(/\r\n?/g, '\n').replace(/^"?sep=."?\n/i, '');
  const [{ separator }] = SEPARATORS.map((delimiter) => {
    const sample = tidy(text.slice(0, SAMPLE_LENGTH), delimiter);
    const { data } = Papa.parse<string[]>(sample, { delimiter, newline: '\n', skipEmptyLines: 'greedy' });
    const rating = rate(data.map((cells, index) => ({ number: index + 1, cells })));
    return { separator: delimiter, rating, cells: data.reduce((sum, cells) => sum + cells.length - 1, 0) };
  }).sort((x, y) => y.rating - x.rating || y.cells - x.cells);

  const grid = { file, separator, rows: [] as GridRow[] };
  let number = 0;
  Papa.parse<string[]>(tidy(text, separator), {
    delimiter: separator,
    newline: '\n',
    step({ data: cells, errors }): void {
      number++;
      if (errors.length > 0) {
        const column = cells.findIndex((cell) => /["\n]/.test(cell));
        throw new InputError({
          place: placeOf(grid, number, column < 0 ? cells.length - 1 : column),
          message: 'the quote that opens this cell does not close at its end',
          fix: 'Close it, and double any quote inside the cell.',
        });
      }
      addRow(grid, grid.rows, { number, cells });
    },
  });
  return grid;
}

import { InputError } from '../errors.ts';
import { LIMITS } from '../limits.ts';

/** Only a workbook has numbers and dates. */
export type GridCell = string | number | Date;

export interface GridRow {
  /** As the spreadsheet shows it, from 1. */
  readonly number: number;
  readonly cells: readonly GridCell[];
}

/** The rows of one sheet that hold anything. */
export interface Grid {
  readonly file: string;
  /** In a workbook, the name on its tab. */
  readonly tab?: string;
  /** In a text file, what parts the cells. */
  readonly separator?: string;
  readonly rows: readonly GridRow[];
}

/** `A` for 0, `AA` for 26. */
export function columnLetters(index: number): string {
  return (
    (index < 26 ? '' : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26))
  );
}

export function columnIndex(letters: string): number {
  return [...letters].reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** `armory.csv:B7`, or `armory.xlsx:Sheet1!B7`. */
export function placeOf({ file, tab }: Omit<Grid, 'rows'>, row: number, column: number): string {
  return `${file}:${tab === undefined ? '' : `${tab}!`}${columnLetters(column)}${row}`;
}

/** A cell as it shows, without the spaces and invisible marks around it. */
export function textOf(cell: GridCell | undefined): string {
  if (cell instanceof Date) return cell.toJSON()?.slice(0, 10) ?? 'a date';
  // A formula's result carries rounding noise that the spreadsheet does not show.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  return (cell ?? '').replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '').trim();
}

/** Keeps a row that holds anything. */
export function addRow(grid: Omit<Grid, 'rows'>, rows: GridRow[], row: GridRow): void {
  const last = row.cells.findLastIndex((cell) => textOf(cell) !== '');
  if (last < 0) return;
  if (rows.push(row) > LIMITS.sheetRows || last >= LIMITS.sheetColumns) {
    throw new InputError({
      place: placeOf(grid, row.number, last),
      message: 'this sheet is too large',
      fix: `The limit is ${LIMITS.sheetRows} filled rows and ${LIMITS.sheetColumns} columns.`,
    });
  }
}

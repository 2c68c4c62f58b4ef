import { InputError } from '../errors.ts';
import { LIMITS } from '../limits.ts';

/** A cell that is more than its text. */
export interface FormattedCell {
  /** As it shows. */
  readonly text: string;
  /** For a number: its text without the rounding, and with a point as its decimal mark. */
  readonly exact?: string;
  readonly date?: boolean;
  /** All of it is struck out, so it counts as blank. */
  readonly struck?: boolean | undefined;
}

export type GridCell = string | FormattedCell;

export interface GridRow {
  /** As the spreadsheet shows it, from 1. */
  readonly number: number;
  readonly cells: readonly GridCell[];
  readonly hidden?: boolean;
  /** On the header row of a Markdown table: the heading above the table, which may be empty. */
  readonly heading?: string;
}

/** The rows of one sheet that hold anything. */
export interface Grid {
  readonly file: string;
  /** In a workbook, the name on its tab. */
  readonly tab?: string;
  /** In a text file, the character between cells. */
  readonly separator?: string;
  readonly rows: readonly GridRow[];
  readonly hiddenColumns?: readonly number[];
  /** In a Markdown file, the header rows of the tables that hold no weapons. */
  readonly otherTables?: readonly GridRow[];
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

export function isStruck(cell: GridCell | undefined): boolean {
  return typeof cell === 'object' && cell.struck === true;
}

/** A cell as it shows: without the spaces and invisible marks around it, or the `'` that keeps it from being a formula. */
export function textOf(cell: GridCell | undefined): string {
  const text = typeof cell === 'object' ? (cell.struck ? '' : cell.text) : (cell ?? '');
  return text
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .trim()
    .replace(/^'(?=[=+@-])/, '');
}

/** Keeps a row that holds anything. */
export function addRow(grid: Omit<Grid, 'rows'>, rows: GridRow[], row: GridRow): void {
  const last = row.cells.findLastIndex((cell) => textOf(cell) !== '' || isStruck(cell));
  if (last < 0) return;
  if (rows.push(row) > LIMITS.sheetRows || last >= LIMITS.sheetColumns) {
    throw new InputError({
      place: placeOf(grid, row.number, last),
      message: 'this sheet is too large',
      fix: `The limit is ${LIMITS.sheetRows} filled rows and ${LIMITS.sheetColumns} columns.`,
    });
  }
}

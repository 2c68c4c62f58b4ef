import { InputError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { addRow, type Grid, type GridCell, type GridRow } from './grid.ts';

export interface Tab {
  readonly name: string;
  readonly hidden: boolean;
}

export interface Workbook {
  readonly tabs: readonly Tab[];
  /** Some of its tabs, in their order. */
  read(tabs: readonly Tab[]): Promise<Grid[]>;
}

/** A cell that is merged with those below it. Rows count from 1, and columns from 0. */
export interface Merge {
  readonly column: number;
  readonly top: number;
  readonly bottom: number;
}

/** A tab as its file holds it. */
export interface TabContent {
  readonly rows: { readonly number: number; readonly cells: GridCell[]; readonly hidden: boolean }[];
  readonly merges: Merge[];
  readonly hiddenColumns: number[];
}

export function tooLarge(file: string, tab: string): InputError {
  const fix = `The limit is ${LIMITS.sheetRows} filled rows, ${LIMITS.sheetColumns} columns, and ${LIMITS.sheetCells} cells from A1 to the last filled one. Choose another with "sheet:", or clear stray cells.`;
  return new InputError({ place: `${file}:${tab}`, message: 'this sheet is too large', fix });
}

/**
 * Builds a tab's grid. A cell that is merged downward is repeated in each of its rows that is not otherwise
 * empty.
 */
export function gridOf(file: string, tab: string, { rows, merges, hiddenColumns }: TabContent): Grid {
  const grid = { file, tab, hiddenColumns, rows: [] as GridRow[] };
  for (const row of rows) addRow(grid, grid.rows, row);
  const filled = new Map(grid.rows.map(({ number, cells }) => [number, cells as GridCell[]]));
  const last = grid.rows.at(-1)?.number ?? 0;
  let steps = 0;
  for (const { column, top, bottom } of merges) {
    const value = filled.get(top)?.[column];
    for (let row = top + 1; value && row <= Math.min(bottom, last); row++) {
      if (++steps > LIMITS.sheetCells) throw new Error('merged cells overlap');
      const cells = filled.get(row);
      if (!cells) continue;
      while (cells.length < column) cells.push('');
      cells[column] = value;
    }
  }
  return grid;
}

/** Runs a step of reading a workbook, and turns any error of a library into an `InputError`. */
export async function unlessDamaged<Value>(file: string, read: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError({
      place: file,
      message: `this is not an ${/\.ods$/i.test(file) ? 'ODS' : 'XLSX'} workbook, or it is damaged or has a password`,
      fix: 'Save it again as .xlsx, .ods or .csv.',
    });
  }
}

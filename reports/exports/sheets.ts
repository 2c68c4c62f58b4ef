import stringWidth from 'string-width';
import type { Estimate } from '../../engine/statistics/estimate.ts';
import { unpack } from '../format.ts';
import type { Table, Unit } from '../report.ts';

/** A cell of a spreadsheet. Rates are fractions, as in a result, and their differences are in points. */
interface SpreadsheetCell {
  readonly value: string | number | null;
  readonly unit: Unit;
}

const BOUNDS = [
  ['value', ''],
  ['low', ' low'],
  ['high', ' high'],
] as const;

const isEstimate = (amount: unknown): amount is Estimate => typeof amount === 'object' && amount !== null;

/** Rounded, because multiplying turns 0.07 into 7.000000000000001. */
const inPoints = (fraction: number): number => Number((100 * fraction).toPrecision(14));

/** The header, then the rows. A column of estimates becomes three. */
function* dataOf({ columns, rows }: Table): Generator<SpreadsheetCell[]> {
  const isTriple = columns.map(({ unit }, at) =>
    rows.some((row) => {
      const content = unpack(row[at], unit);
      return typeof content !== 'string' && isEstimate(content.amount);
    }),
  );
  const boundsAt = (at: number) => (isTriple[at] ? BOUNDS : BOUNDS.slice(0, 1));
  yield columns.flatMap(({ label, unit }, at) =>
    boundsAt(at).map(([, ending]) => ({ value: label + ending, unit })),
  );
  for (const row of rows) {
    yield row.flatMap((cell, at) => {
      const content = unpack(cell, columns[at].unit);
      const { amount, unit } =
        typeof content === 'string' ? { amount: content, unit: 'text' as const } : content;
      return boundsAt(at).map(([bound]) => {
        const value = isEstimate(amount) ? amount[bound] : bound === 'value' ? amount : null;
        return { value: unit === 'points' && typeof value === 'number' ? inPoints(value) : value, unit };
      });
    });
  }
}

/** With a byte-order mark, without which Excel garbles Japanese; text that looks like a formula gets a `'`. A lone dash is no formula. */
export async function toCsv(table: Table): Promise<string[]> {
  const { default: papa } = await import('papaparse');
  const pieces: string[] = ['\ufeff'];
  let batch: SpreadsheetCell['value'][][] = [];
  const flush = (): void => {
    // The copy through a Buffer flattens the string. As `unparse` builds it, it would keep every cell in memory.
    if (batch.length > 0)
      pieces.push(
        Buffer.from(`${papa.unparse(batch, { escapeFormulae: /^(?!-$)[=+\-@\t\r]/ })}\r\n`).toString(),
      );
    batch = [];
  };
  for (const row of dataOf(table)) if (batch.push(row.map(({ value }) => value)) === 500) flush();
  flush();
  return pieces;
}

const NUMBER_FORMATS: Partial<Record<Unit, string>> = {
  rate: '0.00%',
  chance: '0.00%',
  points: '+0.00;-0.00;0.00',
  mean: '0.00',
  change: '+0.00;-0.00;0.00',
};

/** Excel's limit. */
const SHEET_NAME_LENGTH = 31;

function storable(text: string): string {
  // The library looks texts up in a plain object, so `constructor` would corrupt the file. A control character
  // makes it another key, and is dropped as the file is written.
  if (text in {}) return `${text}\u0001`;
  // In XLSX, `_x0041_` is a way to write "A", so the underscore that starts one is itself written that way.
  return text.replace(/_(?=x[\da-f]{1,4}_)/gi, '_x005F_');
}

/** Over numbers, a heading stands to the right as they do. Otherwise it would seem to head the column before. */
const headingStyle = (unit: Unit) =>
  ({ fontWeight: 'bold', align: unit === 'text' ? 'left' : 'right' }) as const;

/** A sheet for each table. Text is always stored as text, never as a formula. */
export async function toXlsx(tables: readonly Table[]): Promise<Uint8Array> {
  const { default: writeWorkbook } = await import('write-excel-file/node');
  const sheets = tables.map((table) => {
    const data = Array.from(dataOf(table), (row, line) =>
      row.map(({ value, unit }) => {
        if (typeof value === 'string' && value !== '')
          return { value: storable(value), type: String, ...(line === 0 && headingStyle(unit)) };
        return Number.isFinite(value)
          ? { value: value as number, type: Number, format: NUMBER_FORMATS[unit] }
          : null;
      }),
    );
    const widthAt = (at: number): number =>
      data
        .slice(0, 200)
        .reduce(
          (most, row) =>
            row[at]?.type === String ? Math.max(most, stringWidth(String(row[at].value))) : most,
          9,
        );
    const columns = data[0].map((_, at) => ({ width: Math.min(80, widthAt(at) + 3) }));
    return { sheet: table.name.slice(0, SHEET_NAME_LENGTH), data, columns, stickyRowsCount: 1 };
  });
  return writeWorkbook(sheets, { fontFamily: 'Calibri', fontSize: 11 }).toBuffer();
}

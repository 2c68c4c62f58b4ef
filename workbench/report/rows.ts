// Sorting and filtering a table's rows, by the text that the reader sees.
import { cached } from '../../engine/collections.ts';
import { foldText } from '../../engine/typed-text.ts';
import type { PageTable } from '../../reports/page/page-report.ts';

export interface Sorting {
  readonly column: number;
  readonly direction: 1 | -1;
}

const collator = new Intl.Collator(undefined, { numeric: true });
const isBlank = (text: string): boolean => text === '' || text === '–';

/** The rows' indices. A column of text that holds only numbers, such as a sweep's steps, sorts as numbers. */
export function sortedRows({ columns, rows }: PageTable, sorting: Sorting | undefined): number[] {
  const order = [...rows.keys()];
  if (!sorting) return order;
  const { column, direction } = sorting;
  const texts = rows.map((row) => row[column]);
  const isNumeric =
    columns[column].unit !== 'text' || texts.every((text) => isBlank(text) || /^[+-]?[\d.,]+$/.test(text));
  const numbers = texts.map((text) => Number.parseFloat(text.replace(/[,<>]/g, '')));
  const isLast = (row: number): number =>
    Number(isNumeric ? Number.isNaN(numbers[row]) : isBlank(texts[row]));
  const compare = (x: number, y: number): number =>
    isNumeric ? numbers[x] - numbers[y] : collator.compare(texts[x], texts[y]);
  return order.sort((x, y) => isLast(x) - isLast(y) || direction * compare(x, y) || 0);
}

/** Full-width and half-width letters, upper and lower case, and katakana and hiragana all match each other. */
export function searchable(text: string): string {
  return foldText(text)
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
}

/** What was typed in a filter: one name, or two, as in "Dagger vs Sword". */
export function sidesOf(query: string): string[] {
  return searchable(query)
    .split(/(?:^| )(?:vs?\.?|versus|against|対)(?: |$)/)
    .map((side) => side.trim());
}

export const hasWords = (text: string, side: string): boolean =>
  side.split(' ').every((word) => text.includes(word));

/** Those of `order` that match, with the rows that hold exactly the names that were typed first. */
export function filteredRows(
  { columns, rows }: PageTable,
  order: readonly number[],
  query: string,
): readonly number[] {
  const sides = sidesOf(query).filter(Boolean);
  if (sides.length === 0) return order;
  // The leading text columns name a row. A later one, such as "Dominated by", names others.
  const firstNumber = columns.findIndex(({ unit }) => unit !== 'text');
  const known = new Map<string, string>();
  const fold = (text: string): string => cached(known, text, () => searchable(text));
  const found = order.flatMap((row) => {
    const names = rows[row].slice(0, firstNumber > 0 ? firstNumber : undefined).map(fold);
    const isMatch = sides.every((side) => hasWords(names.join('\n'), side));
    return isMatch ? [{ row, exact: sides.filter((side) => names.includes(side)).length }] : [];
  });
  return found.sort((x, y) => y.exact - x.exact).map(({ row }) => row);
}

import { quote } from '../typed-text.ts';

export interface ColumnReading {
  /** Its letters. */
  readonly column: string;
  readonly header: string;
  /** Null if it was not used. */
  readonly key: string | null;
}

export interface RowReading {
  readonly row: number;
  /** A title is anything above the header. Titles and remarks are not used. */
  readonly kind: 'title' | 'header' | 'section' | 'remark' | 'weapon';
  /** What it says, or the name of its weapon. */
  readonly text: string;
  /** What it gave, as indices in its weapon's attacks. In a game whose weapons list none, the index is 0. */
  readonly attacks?: readonly { readonly weapon: string; readonly attack: number }[];
}

/** How a sheet was understood. */
export interface SheetReading {
  /** As the scenario names it. */
  readonly file: string;
  readonly tab?: string;
  /** The weapon's key that lists its attacks, if it has one. */
  readonly attacksKey?: string;
  readonly columns: readonly ColumnReading[];
  /** Every row that holds anything. */
  readonly rows: readonly RowReading[];
}

const MOST_NAMED = 12;

function listed(noun: string, items: readonly string[]): string[] {
  if (items.length === 0) return [];
  const more = items.length > MOST_NAMED ? ` and ${items.length - MOST_NAMED} more` : '';
  return [`${noun}${items.length > 1 ? 's' : ''} ${items.slice(0, MOST_NAMED).join(', ')}${more}`];
}

/** In one line, what a sheet holds besides weapons. Undefined if nothing. */
export function noticeOf({ file, tab, columns, rows }: SheetReading): string | undefined {
  const named = (label: string | number, text: string): string =>
    text ? `${label} (${quote(text)})` : `${label}`;
  const rowsOf = (...kinds: string[]): string[] =>
    listed(
      'row',
      rows.filter(({ kind }) => kinds.includes(kind)).map(({ row, text }) => named(row, text)),
    );
  const unused = columns.filter(({ key }) => key === null).map(({ column, header }) => named(column, header));
  const parts = [
    ['not used', [...listed('column', unused), ...rowsOf('title', 'remark')].join(' and ')],
    ['read as section headings', rowsOf('section').join('')],
  ].flatMap(([what, which]) => (which ? [`${what}: ${which}`] : []));
  return parts.length > 0 ? `${file}${tab === undefined ? '' : `:${tab}`}: ${parts.join('; ')}.` : undefined;
}

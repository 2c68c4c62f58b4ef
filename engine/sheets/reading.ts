import { quote } from '../typed-text.ts';

export interface ColumnReading {
  /** Its letters. */
  readonly column: string;
  readonly header: string;
  /** Null if it was not used. */
  readonly key: string | null;
  readonly hidden?: boolean;
}

export interface RowReading {
  readonly row: number;
  /**
   * A title is anything above the header, and a table is the header of a Markdown table that holds no weapons.
   * Those and remarks are not used. A weapon's row is left out if it is struck out, or excluded by `rows:`.
   */
  readonly kind: 'title' | 'header' | 'section' | 'remark' | 'table' | 'struck' | 'excluded' | 'weapon';
  readonly hidden?: boolean;
  /** What it says, or the name of its weapon. */
  readonly text: string;
  /**
   * The attacks that the row gave, as indices in their weapons. If the game's weapons have no list of attacks,
   * the index is 0.
   */
  readonly attacks?: readonly { readonly weapon: string; readonly attack: number }[];
}

/** A key that decides duels, and that the sheet leaves to its default. */
export interface DefaultReading {
  readonly key: string;
  /** The first rows of the weapons that lack it. Without this, all do. */
  readonly rows?: readonly number[];
}

/** How a sheet was understood. */
export interface SheetReading {
  /** As the scenario names it. */
  readonly file: string;
  readonly tab?: string;
  /** What its rows are, if not weapons. */
  readonly holds?: 'fighters';
  /** The weapon's key that lists its attacks, if it has one. */
  readonly attacksKey?: string;
  readonly columns: readonly ColumnReading[];
  /** Every row that holds anything. */
  readonly rows: readonly RowReading[];
  /** Such as `F2`. Each counts as blank. */
  readonly struckCells?: readonly string[];
  readonly defaults?: readonly DefaultReading[];
  /** Values that the game has no rules for, such as a skill that the rulebook does not list. */
  readonly unknown?: readonly { readonly key: string; readonly value: string }[];
  /** Those of `words:` that the sheet does not hold. */
  readonly unusedWords?: readonly string[];
}

const MOST_NAMED = 12;

function listed(noun: string, items: readonly string[]): string[] {
  if (items.length === 0) return [];
  const more = items.length > MOST_NAMED ? ` and ${items.length - MOST_NAMED} more` : '';
  return [`${noun}${items.length > 1 ? 's' : ''} ${items.slice(0, MOST_NAMED).join(', ')}${more}`];
}

const named = (label: string | number, text: string): string =>
  text ? `${label} (${quote(text)})` : `${label}`;

const listRows = (rows: readonly RowReading[]): string[] =>
  listed(
    'row',
    rows.map(({ row, text }) => named(row, text)),
  );

const listColumns = (columns: readonly ColumnReading[]): string[] =>
  listed(
    'column',
    columns.map(({ column, header }) => named(column, header)),
  );

/**
 * A sentence on what a sheet holds besides weapons, and what it leaves to defaults. It names no file, so a
 * result may store it.
 */
export function summaryOf(sheet: SheetReading): string | undefined {
  const { columns, rows, struckCells = [], defaults = [], unknown = [], unusedWords = [] } = sheet;
  const rowsOf = (...kinds: string[]): string[] => listRows(rows.filter(({ kind }) => kinds.includes(kind)));
  const tables = rows
    .filter(({ kind }) => kind === 'table')
    .map(({ row, text }) => `at ${named(`line ${row}`, text)}`);
  const everywhere = defaults.filter(({ rows: some }) => !some).map(({ key }) => key);
  const lacking = [
    ...(everywhere.length > 0
      ? [`${everywhere.join(', ')} for every ${sheet.holds ? 'fighter' : 'weapon'}`]
      : []),
    ...defaults.flatMap(({ key, rows: some }) =>
      some ? [`${key} in ${listed('row', some.map(String))}`] : [],
    ),
  ];
  const hidden = [
    ...listRows(rows.filter((row) => row.hidden)),
    ...listColumns(columns.filter((one) => one.hidden && one.key)),
  ];
  const parts: [string, string[]][] = [
    ['left at the default', lacking],
    ['left out by "rows"', rowsOf('excluded')],
    ['left out as struck out', [...rowsOf('struck'), ...listed('cell', struckCells)]],
    ['hidden, and read all the same', hidden],
    [
      'not used',
      [
        ...listColumns(columns.filter(({ key }) => key === null)),
        ...rowsOf('title', 'remark'),
        ...listed('table', tables),
      ],
    ],
    ['read as section headings', rowsOf('section')],
    [
      'without rules of their own in this game',
      listed(
        unknown[0]?.key,
        unknown.map(({ value }) => quote(value)),
      ),
    ],
    ['not found', listed('word', unusedWords.map(quote))],
  ];
  const clauses = parts.flatMap(([what, which]) =>
    which.length > 0 ? [`${what}: ${which.join(' and ')}`] : [],
  );
  return clauses.length > 0 ? `${clauses.join('; ')}.` : undefined;
}

/** The summary, under the name of its file. */
export function noticeOf(sheet: SheetReading): string | undefined {
  const summary = summaryOf(sheet);
  return summary && `${sheet.file}${sheet.tab === undefined ? '' : `:${sheet.tab}`}: ${summary}`;
}

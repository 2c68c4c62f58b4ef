import { z } from 'zod';
import { text } from '../scenario/value-schemas.ts';

export type SheetForm = 'delimited' | 'markdown' | 'xlsx' | 'ods';

/** By the ending of the file's name. */
export const SHEET_FORMS: ReadonlyMap<string, SheetForm> = new Map([
  ['.csv', 'delimited'],
  ['.tsv', 'delimited'],
  ['.tab', 'delimited'],
  ['.txt', 'delimited'],
  ['.md', 'markdown'],
  ['.markdown', 'markdown'],
  ['.xlsx', 'xlsx'],
  ['.xlsm', 'xlsx'],
  ['.ods', 'ods'],
]);

const CELL = z.union([text(), z.boolean(), z.null()]);
const CONDITIONS = z.record(z.string(), z.union([CELL, z.array(CELL).min(1)]));
const ROWS = z.union([text(), z.array(z.union([text(), CONDITIONS])), CONDITIONS]);

/** The top-level keys that may hold the path of a sheet, each with what one of its rows is. */
export const SHEET_SECTIONS = { weapons: 'weapon', fighters: 'fighter' } as const;
export type SheetSection = keyof typeof SHEET_SECTIONS;

/** Those of a scenario's keys that hold the path of a sheet. */
export function sheetsIn(data: Readonly<Record<string, unknown>>): SheetSection[] {
  return (Object.keys(SHEET_SECTIONS) as SheetSection[]).filter((key) => typeof data[key] === 'string');
}

/** The top-level keys that say how to read the sheet that is named in the same file. */
export const SHEET_SETTINGS = z.strictObject({
  sheet: text()
    .optional()
    .describe('The tab of a workbook, or the heading of a Markdown table, by name or number.'),
  columns: z
    .record(z.string(), z.union([text(), z.null(), z.literal(false)]))
    .optional()
    .describe('Which column of the sheet holds a key, by header or letter, such as { damage: Harm }.'),
  rows: z
    .union([
      text(),
      z.array(z.union([text(), CONDITIONS])),
      z.strictObject({ only: ROWS.optional(), except: ROWS.optional() }),
    ])
    .optional()
    .describe("Which rows of the sheet to read, by name or by a column's value, such as { except: [Net] }."),
  words: z
    .record(z.string(), z.union([CELL, z.record(z.string(), CELL)]))
    .optional()
    .describe("What the sheet's own words mean, such as { GeB: sw }."),
  encoding: text()
    .optional()
    .describe('The encoding of a CSV, TSV or Markdown sheet that is not Unicode, such as shift_jis.'),
});

export const SHEET_KEYS: readonly string[] = Object.keys(SHEET_SETTINGS.shape);

/** Whether setting this path changes how a sheet is read. Such an edit must be applied before the draft is made. */
export function affectsSheetReading([key, ...rest]: readonly (string | number)[], value: unknown): boolean {
  return SHEET_KEYS.includes(String(key)) || (rest.length === 0 && sheetsIn({ [key]: value }).length > 0);
}

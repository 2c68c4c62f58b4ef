import { z } from 'zod';
import { text } from '../scenario/fields.ts';

/** The top-level keys that say how to read the sheet that `weapons` names in the same file. */
export const SHEET_SETTINGS = z.strictObject({
  sheet: text()
    .optional()
    .describe('The tab of the XLSX workbook that holds the weapons, by name or number.'),
  columns: z
    .record(z.string(), z.union([text(), z.null(), z.literal(false)]))
    .optional()
    .describe('Which column of the sheet holds a key, by header or letter, such as { damage: Harm }.'),
  encoding: text()
    .optional()
    .describe('The encoding of a CSV or TSV sheet that is not Unicode, such as shift_jis.'),
});

export const SHEET_KEYS: readonly string[] = Object.keys(SHEET_SETTINGS.shape);

/** Whether setting a path decides what is read from a sheet, which is settled before a draft exists. */
export function shapesSheet([key, ...rest]: readonly (string | number)[], value: unknown): boolean {
  return (
    SHEET_KEYS.includes(String(key)) || (key === 'weapons' && rest.length === 0 && typeof value === 'string')
  );
}

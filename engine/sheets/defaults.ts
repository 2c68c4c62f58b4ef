// A key that a sheet does not give takes its default. If that key affects duels, the user must be told.

import { cached } from '../collections.ts';
import type { ColumnSpec, SheetLayout } from './layout.ts';
import type { DefaultReading } from './reading.ts';
import type { SheetTable, WeaponRow } from './rows.ts';
import { plain, type WeaponRows } from './weapon-rows.ts';

/** The keys that the weapons of one table leave to their defaults. Each weapon is represented by its first row. */
export interface MissingKeys {
  readonly table: SheetTable;
  readonly rows: WeaponRow[];
  /** For each key that the game expects, the rows that do not give it. */
  readonly lacking: Map<string, WeaponRow[]>;
}

export function findMissingKeys(
  weapons: readonly WeaponRows[],
  { format, fields, schema, required }: SheetLayout,
): MissingKeys[] {
  const allKeys = [...fields.keys()].filter(
    (key) => fields.get(key)?.ofAttack || Object.hasOwn(schema.shape, key),
  );
  const tables = new Map<SheetTable, MissingKeys>();
  for (const { parts } of weapons) {
    const [{ row, values }] = parts;
    const gaps: MissingKeys = tables.get(row.table) ?? { table: row.table, rows: [], lacking: new Map() };
    tables.set(row.table, gaps);
    gaps.rows.push(row);
    for (const key of row.flawed ? [] : (format.expects?.(plain(values)) ?? allKeys)) {
      const sources = fields.get(key)?.ofAttack ? [values] : parts.map((part) => part.values);
      if (required.includes(key) || sources.some((one) => one.has(key) && !one.get(key)?.assumed)) continue;
      cached(gaps.lacking, key, () => []).push(row);
    }
  }
  return [...tables.values()];
}

/** Whether a blank cell means "none", and so is not a missing value. */
const isBlankMeant = ({ blankIsNone, usual, kind }: ColumnSpec): boolean =>
  blankIsNone || usual !== undefined || kind === 'list' || kind === 'flag';

export function describeDefaults(tables: readonly MissingKeys[]): DefaultReading[] {
  const weapons = tables.reduce((sum, { rows }) => sum + rows.length, 0);
  const keys = new Set(tables.flatMap(({ lacking }) => [...lacking.keys()]));
  return [...keys].flatMap((key) => {
    const rows = tables.flatMap(({ table, lacking }) => {
      const field = table.columns.get(key)?.field;
      return field && isBlankMeant(field) ? [] : (lacking.get(key) ?? []).map(({ number }) => number);
    });
    return rows.length === 0 ? [] : [{ key, ...(rows.length < weapons && { rows: [...new Set(rows)] }) }];
  });
}

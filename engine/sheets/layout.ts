import type { z } from 'zod';
import { describeSchema } from '../scenario/json-schema.ts';
import { child, type Data, valueAt } from '../scenario/places.ts';
import { ENTRY_KEYS } from '../scenario/scenario.ts';
import { squash } from './cell-text.ts';
import type { SheetColumn, SheetFormat } from './format.ts';
import { SHEET_SECTIONS, type SheetSection } from './settings.ts';

/** A column that a sheet of this game may have. */
export interface ColumnSpec extends SheetColumn {
  readonly key: string;
  readonly kind: 'number' | 'flag' | 'list' | 'text';
  /** It may be written as a percentage. */
  readonly isFraction: boolean;
  readonly ofWeapon: boolean;
  readonly ofAttack: boolean;
}

/**
 * A game's sheet format, completed from the schema of its weapons. A sheet of fighters is read as if they were
 * weapons.
 */
export interface SheetLayout {
  readonly section: SheetSection;
  /** What messages call one of its rows. */
  readonly noun: string;
  readonly format: SheetFormat;
  readonly schema: z.ZodObject;
  readonly fields: ReadonlyMap<string, ColumnSpec>;
  /** The weapon's key that lists its attacks, if it has one. */
  readonly attacks: string | undefined;
  /** Keys that no weapon can do without. */
  readonly required: readonly string[];
  /** The columns by header, normalized by `squash`. */
  readonly headers: ReadonlyMap<string, ColumnSpec>;
  readonly vagueHeaders: ReadonlyMap<string, ColumnSpec>;
}

const COMMON: Readonly<Record<string, SheetColumn>> = {
  name: {
    headers: ['weapon', 'weapons', 'weapon name', '武器', '武器名', '名前', '名称'],
    vagueHeaders: ['item'],
  },
  label: { keepsSlash: () => true },
  cost: {
    headers: ['price', '$', '価格', '値段', 'コスト', '金額', '価額', '定価', '買値'],
    vagueHeaders: ['points', 'pts', 'value', 'gold', 'gp'],
  },
};

function kindOf(property: unknown): ColumnSpec['kind'] {
  const type = child(property, 'type');
  if (type === 'boolean') return 'flag';
  return type === 'number' || type === 'integer' ? 'number' : type === 'array' ? 'list' : 'text';
}

export function layoutOf(
  schema: z.ZodObject,
  format: SheetFormat = {},
  section: SheetSection = 'weapons',
): SheetLayout {
  const own = {
    ...(describeSchema(ENTRY_KEYS).properties as Data),
    ...(describeSchema(schema).properties as Data),
  };
  const itemsOf = (key: string): Data | undefined => valueAt(own, [key, 'items', 'properties']) as Data;
  const attacks = Object.keys(own).find(itemsOf);
  const ofAttack = (attacks && itemsOf(attacks)) || {};
  const keys = ['name', ...[own, ofAttack, format.columns ?? {}].flatMap(Object.keys)];
  const fields = new Map<string, ColumnSpec>();
  for (const key of keys.filter((one) => one !== attacks)) {
    const [common, column] = [COMMON, format.columns].map((columns) => child(columns, key) as SheetColumn);
    fields.set(key, {
      ...common,
      ...column,
      headers: [
        ...(column?.keyMisleads ? [] : [key]),
        ...(common?.headers ?? []),
        ...(column?.headers ?? []),
      ],
      key,
      kind: kindOf(child(own, key) ?? child(ofAttack, key)),
      isFraction: child(child(own, key) ?? child(ofAttack, key), 'percent') === true,
      ofWeapon: Object.hasOwn(own, key) && !column?.isPerAttack,
      ofAttack: Object.hasOwn(ofAttack, key),
    });
  }
  const index = (names: (field: ColumnSpec) => readonly string[] | undefined): Map<string, ColumnSpec> =>
    new Map(
      [...fields.values()].flatMap((field) => (names(field) ?? []).map((name) => [squash(name), field])),
    );
  const lacks = schema.safeParse(attacks ? { [attacks]: [{}] } : {}, { jitless: true }).error?.issues ?? [];
  return {
    section,
    noun: SHEET_SECTIONS[section],
    format,
    schema,
    fields,
    attacks,
    required: ['name', ...lacks.map(({ path }) => String(path.at(-1))).filter((key) => fields.has(key))],
    // A key of the game overrides another column's synonym of the same spelling.
    headers: new Map([
      ...index(({ headers }) => headers),
      ...index(({ key, keyMisleads }) => (keyMisleads ? [] : [key])),
    ]),
    vagueHeaders: index(({ vagueHeaders }) => vagueHeaders),
  };
}

/** Whether an attack that leaves a key blank has it from the attack before. */
export function carriesTo(field: ColumnSpec | undefined, attack: Data): boolean {
  return typeof field?.carries === 'function' ? field.carries(attack) : field?.carries === true;
}

// A key that a sheet does not give takes its default. Where it decides duels, that must not pass in silence.

import type { Problem } from '../errors.ts';
import { suggest } from '../suggest.ts';
import { foldText, quote } from '../typed-text.ts';
import { saysNothing, squash, yamlText } from './cell-text.ts';
import { CellReader } from './cells.ts';
import { type Gathered, plain } from './gather.ts';
import { columnLetters, type Grid, placeOf, textOf } from './grid.ts';
import type { Headers } from './header.ts';
import type { Field, Layout } from './layout.ts';
import type { DefaultReading } from './reading.ts';
import type { Table, WeaponRow } from './rows.ts';

/** Headers that no game's key hides under. */
const ASIDES =
  /^(?:notes?|comments?|remarks?|description|source|page|ref|id|no|#|index|unnamed\d*|qty|quantity|rarity|tier|level|備考|メモ|説明|番号)$/;
const SAMPLE = 200;

/** A column that no key has taken. */
interface Spare {
  readonly index: number;
  readonly header: string;
}

function spareColumns({ header, body, columns }: Table, headers: Headers): Spare[] {
  const texts = header.cells.map(textOf);
  const ruledOut = headers.choices.flatMap(({ field, header: name }) =>
    !field && name ? [headers.indexOf(name, texts)] : [],
  );
  const taken = new Set([...ruledOut, ...[...columns.values()].map(({ index }) => index)]);
  const others = (headers.layout.format.otherHeaders ?? []).map(squash);
  const width = body.reduce((widest, { cells }) => Math.max(widest, cells.length), texts.length);
  return Array.from({ length: width }, (_, index) => ({ index, header: texts[index] ?? '' })).filter(
    // A first column with no header numbers the rows.
    ({ index, header: text }) =>
      !taken.has(index) &&
      !ASIDES.test(squash(text)) &&
      !others.includes(squash(text)) &&
      (index > 0 || text !== ''),
  );
}

/** Whether a header is one of a field's but for a slip, or has one of them among its words. */
function resembles(header: string, { headers = [], vagueHeaders = [], likeHeaders = [] }: Field): boolean {
  const names = [...headers, ...vagueHeaders, ...likeHeaders];
  const words = [header, ...foldText(header).split(/[^\p{L}\d]+/u)].map(squash);
  const long = names.filter(({ length }) => length > 4);
  return (
    names.some((name) => words.includes(squash(name))) || suggest(header, long).startsWith('Did you mean')
  );
}

/** Whether the schema takes this value for a key, whatever else the weapon lacks. */
function accepts({ schema, attacks }: Layout, { key, ofWeapon }: Field, value: unknown): boolean {
  const weapon = ofWeapon || !attacks ? { [key]: value } : { [attacks]: [{ [key]: value }] };
  const issues = schema.safeParse(weapon, { jitless: true }).error?.issues ?? [];
  return !issues.some(({ path }) => path.includes(key));
}

/** Whether most of these cells read as values of a field. Any cell would as free text, so that tells nothing. */
function mostlyFit(grid: Grid, { layout, words }: Headers, field: Field, texts: readonly string[]): boolean {
  if (!field.fits && accepts(layout, field, field.kind === 'list' ? ['?'] : '?')) return false;
  const fitting = texts.filter((typed) => {
    const reader = new CellReader(grid, layout, words, []);
    const text = reader.translate(typed.slice(0, 200), field.key);
    if (field.fits) return field.fits(text);
    const value = reader.read(field, { text: text.split(/[/\n]/)[0], place: '' })[field.key];
    return value !== undefined && accepts(layout, field, value);
  });
  return fitting.length * 2 > texts.length;
}

/** The rows that leave each key to its default, if it is one that the game expects. */
function lackingRows(
  weapons: readonly Gathered[],
  { format, fields, schema, required }: Layout,
): Map<string, WeaponRow[]> {
  const own = [...fields.values()].filter(
    ({ key, ofAttack }) => ofAttack || Object.hasOwn(schema.shape, key),
  );
  const lacking = new Map<string, WeaponRow[]>();
  for (const { parts } of weapons) {
    const [{ row, values }] = parts;
    for (const key of format.expects?.(plain(values)) ?? own.map((field) => field.key)) {
      const given = fields.get(key)?.ofAttack ? [values] : parts.map((part) => part.values);
      if (row.flawed || required.includes(key) || given.some((one) => one.has(key))) continue;
      if (!lacking.has(key)) lacking.set(key, []);
      lacking.get(key)?.push(row);
    }
  }
  return lacking;
}

/** Objects to each spare column of a table that could hold a key that its weapons lack. */
function checkTable(
  grid: Grid,
  headers: Headers,
  table: Table,
  rows: readonly WeaponRow[],
  lacking: ReadonlyMap<string, WeaponRow[]>,
  problems: Problem[],
): void {
  const spares = new Set(spareColumns(table, headers));
  const { fields } = headers.layout;
  const filledIn = (some: readonly WeaponRow[], { index }: Spare): WeaponRow[] =>
    some.filter(({ source }) => !saysNothing(textOf(source.cells[index])));
  const fits = (field: Field, spare: Spare, some: readonly WeaponRow[]): boolean =>
    mostlyFit(
      grid,
      headers,
      field,
      filledIn(some.slice(0, SAMPLE), spare).map(({ source }) => textOf(source.cells[spare.index])),
    );
  const without = (field: Field): WeaponRow[] =>
    lacking.get(field.key)?.filter((row) => row.table === table) ?? [];
  const nameOf = ({ index, header }: Spare): string =>
    header ? yamlText(header.replace(/\s+/g, ' ')) : columnLetters(index);

  const open = [...fields.values()].filter(
    ({ key }) => !headers.choices.some(({ field, header }) => field?.key === key && !header),
  );
  const absent = open.filter(
    ({ key, ofWeapon, ofAttack }) =>
      !table.columns.has(key) &&
      (ofWeapon || ofAttack || lacking.has(key)) &&
      key !== 'label' &&
      key !== 'cost',
  );
  const asked = new Set<Field>();
  const ask = (couldBe: (field: Field, spare: Spare) => boolean): void => {
    for (const field of absent) {
      const spare = asked.has(field) ? undefined : [...spares].find((one) => couldBe(field, one));
      if (!spare) continue;
      asked.add(field);
      spares.delete(spare);
      problems.push({
        place: placeOf(grid, table.header.number, spare.index),
        message: `no column is the ${field.key}, and ${spare.header ? quote(spare.header) : 'this one'} could be`,
        fix: `If it is, add "columns: { ${field.key}: ${nameOf(spare)} }" to the scenario. If not, add "columns: { ${nameOf(spare)}: none }".`,
      });
    }
  };
  ask(
    (field, spare) =>
      resembles(spare.header, field) &&
      (filledIn(without(field), spare).length > 0 || fits(field, spare, rows)),
  );
  ask((field, spare) => fits(field, spare, without(field)));

  // A bow with a Range and no Reach would otherwise be a club.
  for (const field of open.filter(({ key, blankIsNone }) => table.columns.has(key) && !blankIsNone)) {
    for (const spare of [...spares].filter(({ header }) =>
      field.vagueHeaders?.some((one) => squash(one) === squash(header)),
    )) {
      for (const { number } of filledIn(without(field), spare)) {
        problems.push({
          place: placeOf(grid, number, spare.index),
          message: `this weapon has a ${quote(spare.header)}, which the game does not use, and no ${field.key}`,
          fix: `Fill in its ${field.key}, or add "columns: { ${nameOf(spare)}: none }" to the scenario.`,
        });
      }
    }
  }
}

/** Says which keys are left to their defaults, and objects where a column that was not used could hold one. */
export function findDefaults(
  grid: Grid,
  headers: Headers,
  weapons: readonly Gathered[],
  problems: Problem[],
): DefaultReading[] {
  const lacking = lackingRows(weapons, headers.layout);
  const firstRows = weapons.map(({ parts }) => parts[0].row);
  for (const table of new Set(firstRows.map((row) => row.table))) {
    checkTable(
      grid,
      headers,
      table,
      firstRows.filter((row) => row.table === table),
      lacking,
      problems,
    );
  }
  return [...lacking].flatMap(([key, all]) => {
    const field = headers.layout.fields.get(key);
    const isBlankMeant =
      field?.blankIsNone || field?.usual !== undefined || field?.kind === 'list' || field?.kind === 'flag';
    const rows = all.filter(({ table }) => !(isBlankMeant && table.columns.has(key)));
    if (rows.length === 0) return [];
    return [
      { key, ...(rows.length < weapons.length && { rows: [...new Set(rows.map(({ number }) => number))] }) },
    ];
  });
}

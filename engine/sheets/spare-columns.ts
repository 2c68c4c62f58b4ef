// A column with an unknown header is not used. If it really held a key such as the reach, every weapon would
// silently play with the default, so this looks for such columns.

import type { Problem } from '../errors.ts';
import { nearestName } from '../suggest.ts';
import { foldText, quote } from '../typed-text.ts';
import { meansBlank, squash, yamlText } from './cell-text.ts';
import { CellReader } from './cells.ts';
import type { MissingKeys } from './defaults.ts';
import { columnLetters, type Grid, placeOf, textOf } from './grid.ts';
import type { Headers } from './header.ts';
import type { ColumnSpec, SheetLayout } from './layout.ts';
import type { SheetTable, WeaponRow } from './rows.ts';

/** Headers that never hold a key in any game. */
const NOTE_HEADERS =
  /^(?:notes?|comments?|remarks?|description|source|page|ref|id|no|#|index|unnamed\d*|qty|quantity|rarity|tier|level|備考|メモ|説明|番号)$/;
const SAMPLE = 30;

/** A column that no key has taken. */
interface SpareColumn {
  readonly index: number;
  readonly header: string;
}

function spareColumns({ header, body, columns }: SheetTable, headers: Headers): SpareColumn[] {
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
      !NOTE_HEADERS.test(squash(text)) &&
      !others.includes(squash(text)) &&
      (index > 0 || text !== ''),
  );
}

/** Whether a header is a near miss of one of a field's headers, or contains one as a word. */
function resembles(
  header: string,
  { headers = [], vagueHeaders = [], likeHeaders = [] }: ColumnSpec,
): boolean {
  const names = [...headers, ...vagueHeaders, ...likeHeaders];
  const words = [header, ...foldText(header).split(/[^\p{L}\d]+/u)].map(squash);
  const long = names.filter(({ length }) => length > 4);
  return names.some((name) => words.includes(squash(name))) || nearestName(header, long) !== undefined;
}

/** Whether the schema takes this value for a key, whatever else the weapon lacks. */
function accepts({ schema, attacks }: SheetLayout, { key, ofWeapon }: ColumnSpec, value: unknown): boolean {
  const weapon = ofWeapon || !attacks ? { [key]: value } : { [attacks]: [{ [key]: value }] };
  const issues = schema.safeParse(weapon, { jitless: true }).error?.issues ?? [];
  return !issues.some(({ path }) => path.includes(key));
}

/**
 * Whether most of these cells are valid values of a field. Always false for a field of free text, which accepts
 * anything.
 */
function mostlyFit(
  grid: Grid,
  { layout, words }: Headers,
  field: ColumnSpec,
  texts: readonly string[],
): boolean {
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

const textIn = ({ source }: WeaponRow, { index }: SpareColumn): string => textOf(source.cells[index]);

const filledIn = (rows: readonly WeaponRow[], spare: SpareColumn): WeaponRow[] =>
  rows.filter((row) => !meansBlank(textIn(row, spare)));

const nameOf = ({ index, header }: SpareColumn): string =>
  header ? yamlText(header.replace(/\s+/g, ' ')) : columnLetters(index);

/** Pairs keys that have no column with spare columns: first by their headers, and then by their cells. */
function guessKeys(
  grid: Grid,
  headers: Headers,
  { table, rows, lacking }: MissingKeys,
  spares: readonly SpareColumn[],
): Map<SpareColumn, ColumnSpec> {
  const absent = [...headers.layout.fields.values()].filter(({ key, ofWeapon, ofAttack, usual }) => {
    if (table.columns.has(key) || headers.leavesOut(key) || key === 'label' || key === 'cost') return false;
    // Another column may have set the key, as a "Swing reach" column sets the reach.
    const isGiven = rows.every(({ attacks }) => (attacks[0].get(key)?.value ?? usual) !== usual);
    return lacking.has(key) || ((ofWeapon || ofAttack) && !isGiven);
  });
  const fits = (field: ColumnSpec, spare: SpareColumn, some: readonly WeaponRow[] = []): boolean =>
    mostlyFit(
      grid,
      headers,
      field,
      filledIn(some, spare)
        .slice(0, SAMPLE)
        .map((row) => textIn(row, spare)),
    );
  const byHeader = (field: ColumnSpec, spare: SpareColumn): boolean =>
    resembles(spare.header, field) &&
    (filledIn(lacking.get(field.key) ?? [], spare).length > 0 || fits(field, spare, rows));
  const byCells = (field: ColumnSpec, spare: SpareColumn): boolean =>
    lacking.has(field.key) && fits(field, spare, lacking.get(field.key));

  const guesses = new Map<SpareColumn, ColumnSpec>();
  for (const couldBe of [byHeader, byCells]) {
    for (const field of absent.filter((one) => ![...guesses.values()].includes(one))) {
      const spare = spares.find((one) => !guesses.has(one) && couldBe(field, one));
      if (spare) guesses.set(spare, field);
    }
  }
  return guesses;
}

/** Reports each unused column of a table that could hold a key that its weapons lack. */
export function checkSpareColumns(
  grid: Grid,
  headers: Headers,
  gaps: MissingKeys,
  problems: Problem[],
): void {
  const { table, lacking } = gaps;
  const spares = spareColumns(table, headers);
  if (spares.length === 0) return;
  for (const [spare, { key }] of guessKeys(grid, headers, gaps, spares)) {
    problems.push({
      place: placeOf(grid, table.header.number, spare.index),
      message: `no column is the ${key}, and ${spare.header ? quote(spare.header) : 'this one'} could be`,
      fix: `If it is, add "columns: { ${key}: ${nameOf(spare)} }" to the scenario. If not, add "columns: { ${nameOf(spare)}: none }", or put its true key in place of none.`,
    });
  }
  // Otherwise a bow with a Range and a blank Reach would play as a melee weapon.
  for (const [key, { field }] of table.columns) {
    const rival = spares.find(({ header }) =>
      field.vagueHeaders?.some((one) => squash(one) === squash(header)),
    );
    if (!rival) continue;
    for (const { number } of filledIn(lacking.get(key) ?? [], rival)) {
      problems.push({
        place: placeOf(grid, number, rival.index),
        message: `this weapon has a ${quote(rival.header)}, which the game does not use, and no ${key}`,
        fix: `Fill in its ${key}, or add "columns: { ${nameOf(rival)}: none }" to the scenario.`,
      });
    }
  }
}

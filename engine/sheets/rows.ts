import type { Problem } from '../errors.ts';
import { foldText } from '../typed-text.ts';
import { nameText } from './cell-text.ts';
import type { CellReader, Value, Values } from './cells.ts';
import type { SheetCell, SheetRow } from './format.ts';
import { type Grid, type GridRow, placeOf, textOf } from './grid.ts';
import type { Layout } from './layout.ts';

/** A row that holds something of a weapon. Without a name, it goes on with the weapon above. */
export interface WeaponRow {
  readonly kind: 'weapon';
  readonly number: number;
  readonly place: string;
  readonly name: SheetCell | undefined;
  readonly section: string | undefined;
  readonly attacks: readonly Values[];
  /** A cell of it was reported, so whatever it lacks is no news. */
  readonly flawed: boolean;
}

export interface OtherRow {
  readonly kind: 'title' | 'header' | 'section' | 'remark';
  readonly number: number;
  readonly text: string;
}

/** What the rows so far have set for those under them. It holds across a repeated header. */
export interface Grouping {
  section?: string;
  value?: Value | undefined;
}

const OR = /^(?:\(?or\)?|または|又は|もしくは)$/i;
const REMARK = /^(?:[#*†‡※]|\/\/|notes?:|source:|.{61})/i;
const TOTAL = /^(?:(?:grand |sub-?)?totals?|sum|average|mean|合計|小計|平均):?$/i;

export function otherRow(kind: OtherRow['kind'], { number, cells }: GridRow): OtherRow {
  const text = cells.map(textOf).filter(Boolean).join(', ');
  return { kind, number, text: nameText(text.length > 200 ? `${text.slice(0, 200)}…` : text) };
}

/** In a text file, an unquoted separator inside a value moves every later cell one column on. */
function checkWidths(
  grid: Grid,
  header: GridRow,
  body: readonly GridRow[],
  problems: Problem[],
): Set<GridRow> {
  const width = header.cells.length;
  const isUsual = body.filter(({ cells }) => cells.length === width).length * 2 > body.length;
  const spills = ({ cells }: GridRow): boolean =>
    cells.length > width && cells.slice(isUsual ? width - 1 : width).some((cell) => textOf(cell) !== '');
  const wide = grid.separator === ',' || grid.separator === ';' ? body.filter(spills) : [];
  for (const { number, cells } of wide) {
    problems.push({
      place: placeOf(grid, number, width),
      message: `this row has ${cells.length} cells, and the header has ${width}`,
      fix: `Put quotes around a value that holds "${grid.separator}", or give the column a header.`,
    });
  }
  return new Set(wide);
}

/** Tells what each row under a header is, and reads those that hold weapons. */
export function readRows(
  grid: Grid,
  { format, fields, attacks: listKey, required }: Layout,
  reader: CellReader,
  [header, ...rows]: readonly GridRow[],
  grouping: Grouping,
  problems: Problem[],
): (WeaponRow | OtherRow)[] {
  const isComment = ({ cells }: GridRow): boolean => /^(?:# |\/\/)/.test(textOf(cells[0]));
  const wide = checkWidths(
    grid,
    header,
    rows.filter((row) => !isComment(row)),
    problems,
  );
  const group = fields.get(format.section ?? '');
  const [nameAt, groupAt] = ['name', group?.key ?? ''].map((key) => reader.columns.get(key)?.index ?? -1);
  const read = rows.map((row) => {
    const before = problems.length;
    const cells: SheetRow = wide.has(row) || isComment(row) ? {} : reader.cellsOf(row);
    const name = cells.name && !OR.test(foldText(cells.name.text)) ? cells.name : undefined;
    const keys = Object.keys(cells).filter((key) => key !== 'name');
    return { row, cells, name, keys, flawed: wide.has(row) || problems.length > before };
  });

  return read.map(({ row, cells, name, keys, flawed }, at): WeaponRow | OtherRow => {
    const first = row.cells.findIndex((cell) => textOf(cell) !== '');
    const text = nameText(textOf(row.cells[first]));
    const next = read.at(at + 1);
    // A name alone is a weapon's if the attacks follow, on rows with no name of their own.
    const hasAttacksBelow =
      name && listKey && next && !next.name && next.keys.some((key) => key !== group?.key);
    const isBare = name ? keys.length === 0 : keys.every((key) => key === group?.key);
    const isLone = !listKey && keys.length === 1 && !name && first === 0;
    if (!flawed && !hasAttacksBelow && (isBare || isLone)) {
      const heading = name ?? cells[group?.key ?? ''] ?? { text, place: placeOf(grid, row.number, first) };
      const isAside = !name && keys.length === 0 && first > Math.max(nameAt, groupAt);
      if (isAside || REMARK.test(heading.text) || OR.test(heading.text)) return otherRow('remark', row);
      const section = nameText(heading.text);
      grouping.section = section;
      // "Broadsword (DX-5)" names the skill and then its default.
      const cell = { ...heading, text: section.replace(/(?<=.) ?[(（].*|:$/, '') };
      grouping.value = group && { ...cell, value: reader.read(group, cell)[group.key] };
      return { kind: 'section', number: row.number, text: section };
    }
    const isAttack = keys.some((key) => required.includes(fields.get(key)?.feeds ?? key));
    if (!isAttack && TOTAL.test(foldText(text))) return otherRow('remark', row);

    const before = problems.length;
    const attacks = reader.valuesOf(cells);
    const stated = group && attacks[0].get(group.key);
    // A column ahead of the names groups them: it is filled in only where it changes.
    if (stated && name && groupAt < nameAt) grouping.value = stated;
    if (group && name && !stated && grouping.value?.value !== undefined)
      attacks[0].set(group.key, grouping.value);
    const place = placeOf(grid, row.number, nameAt);
    return {
      kind: 'weapon',
      number: row.number,
      place,
      name,
      section: grouping.section,
      attacks,
      flawed: flawed || problems.length > before,
    };
  });
}

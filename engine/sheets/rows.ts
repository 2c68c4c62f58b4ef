import type { Problem } from '../errors.ts';
import { foldText, quote } from '../typed-text.ts';
import { nameText, squash, yamlText } from './cell-text.ts';
import type { CellReader, Values } from './cells.ts';
import type { SheetCell, SheetRow } from './format.ts';
import { type Grid, type GridRow, isStruck, placeOf, textOf } from './grid.ts';
import type { Column, Headers } from './header.ts';
import type { ColumnSpec } from './layout.ts';
import type { RowReading } from './reading.ts';
import type { Lookup, Selection } from './selection.ts';

/** A header and the rows under it. A sheet may hold one table below another. */
export interface SheetTable {
  readonly header: GridRow;
  /** A second row of the header, which gives the units. */
  readonly units?: GridRow;
  readonly body: readonly GridRow[];
  readonly columns: ReadonlyMap<string, Column>;
}

/** A row with values of a weapon. If it has no name, it continues the weapon above. */
export interface WeaponRow {
  readonly kind: 'weapon';
  readonly number: number;
  readonly place: string;
  readonly name: SheetCell | undefined;
  readonly section: string | undefined;
  readonly attacks: readonly Values[];
  /** One of its cells has been reported already, so missing values are not reported too. */
  readonly flawed: boolean;
  readonly table: SheetTable;
  readonly source: GridRow;
}

export interface OtherRow {
  readonly kind: Exclude<RowReading['kind'], 'weapon'>;
  readonly number: number;
  readonly text: string;
}

/** A row before it is known what kind it is. */
interface RawRow {
  readonly row: GridRow;
  readonly cells: SheetRow;
  readonly name: SheetCell | undefined;
  /** The keys that it has a value for, apart from the name. */
  readonly keys: readonly string[];
  readonly struck: boolean;
  /** Problems that are reported only if the row turns out to be used. */
  readonly faults: readonly Problem[];
}

const OR = /^(?:\(?or\)?|または|又は|もしくは)$/i;
const REMARK = /^(?:[#*†‡※¹²³⁴-⁹]|\[\d+\]|\/\/|notes?:|source:|.{61})/i;
const TOTAL = /^(?:(?:grand |sub-?)?totals?|sum|average|mean|合計|小計|平均):?$/i;

export function otherRow(kind: OtherRow['kind'], { number, cells }: GridRow): OtherRow {
  const text = cells.map(textOf).filter(Boolean).join(', ');
  return { kind, number, text: nameText(text.length > 200 ? `${text.slice(0, 200)}…` : text) };
}

const isComment = ({ cells }: GridRow): boolean => /^(?:# |\/\/)/.test(textOf(cells[0]));

/** In a text file, an unquoted separator inside a value moves every later cell one column on. */
function checkWidths(grid: Grid, { header, body }: SheetTable): Map<GridRow, Problem> {
  const width = header.cells.length;
  const rows = body.filter((row) => !isComment(row));
  const isUsual = rows.filter(({ cells }) => cells.length === width).length * 2 > rows.length;
  const spills = ({ cells }: GridRow): boolean =>
    cells.length > width && cells.slice(isUsual ? width - 1 : width).some((cell) => textOf(cell) !== '');
  const advice =
    header.heading === undefined
      ? `Put quotes around a value that holds "${grid.separator}"`
      : 'Write a pipe in a value as \\|';
  return new Map(
    (grid.separator && grid.separator !== '\t' ? rows.filter(spills) : []).map((row) => [
      row,
      {
        place: placeOf(grid, row.number, width),
        message: `this row has ${row.cells.length} cells, and the header has ${width}`,
        fix: `${advice}, or give the column a header.`,
      },
    ]),
  );
}

/** Classifies each row under a header, and reads those that hold weapons. A section continues past a new header. */
export class RowReader {
  private readonly grid: Grid;
  private readonly headers: Headers;
  private readonly selection: Selection;
  private readonly reader: CellReader;
  private readonly problems: Problem[];
  /** The key that a section row sets for the weapons under it, such as the skill. */
  private readonly group: ColumnSpec | undefined;
  /** Where the columns that `rows:` names are in the present table. */
  private readonly indices = new Map<string, number>();
  private section: string | undefined;
  private sectionPlace = '';
  /** The cell that gives that key to weapons that do not state it. */
  private groupCell: SheetCell | undefined;
  /** The last row with a name, which the nameless ones under it belong to. */
  private owner: { readonly line: RawRow; readonly leftOut: OtherRow['kind'] | undefined } | undefined;

  constructor(grid: Grid, headers: Headers, selection: Selection, reader: CellReader, problems: Problem[]) {
    this.grid = grid;
    this.headers = headers;
    this.selection = selection;
    this.reader = reader;
    this.problems = problems;
    this.group = headers.layout.fields.get(headers.layout.format.section ?? '');
  }

  /** `givesKey` is false for a heading that only labels its rows. */
  startSection({ text, place }: SheetCell, givesKey: boolean): void {
    this.section = nameText(text);
    this.sectionPlace = place;
    // "Broadsword (DX-5)" names the skill and then its default.
    const stem = this.section.replace(/(?<=.) ?[(（].*|:$/, '');
    this.groupCell = givesKey ? { place, text: this.reader.translate(stem, this.group?.key) } : undefined;
  }

  read(table: SheetTable): (WeaponRow | OtherRow)[] {
    this.reader.startTable(table.columns, table.body);
    this.indices.clear();
    const wide = checkWidths(this.grid, table);
    const lines = table.body.map((row) => this.lineOf(row, table, wide.get(row)));
    return lines.map((line, at) => this.asAside(line, lines.at(at + 1), table) ?? this.asWeapon(line, table));
  }

  private lineOf(typed: GridRow, { columns }: SheetTable, tooWide: Problem | undefined): RawRow {
    const struck = isStruck(typed.cells[columns.get('name')?.index ?? -1]) || !typed.cells.some(textOf);
    // A row that is struck out may still give its skill to those below.
    const row = struck
      ? { ...typed, cells: typed.cells.map((cell) => (typeof cell === 'object' ? cell.text : cell)) }
      : typed;
    const before = this.problems.length;
    const all = isComment(row) ? {} : this.reader.cellsOf(row);
    const faults = this.problems.splice(before);
    const cells: SheetRow = tooWide ? { name: all.name } : all;
    const word = cells.name && foldText(this.reader.translate(cells.name.text, 'name'));
    const goesOn = word !== undefined && (OR.test(word) || this.headers.layout.format.continues?.(word));
    const keys = Object.keys(cells).filter((key) => key !== 'name');
    return {
      row,
      cells: cells.name && goesOn ? { ...cells, name: { ...cells.name, text: word } } : cells,
      name: goesOn ? undefined : cells.name,
      keys,
      struck,
      faults: tooWide ? [tooWide] : faults,
    };
  }

  /** The row as a section or a remark, if it is one. */
  private asAside(line: RawRow, next: RawRow | undefined, table: SheetTable): OtherRow | undefined {
    const { row, cells, name, keys, faults } = line;
    const { attacks: listKey, required, fields } = this.headers.layout;
    const groupKey = this.group?.key ?? '';
    const first = row.cells.findIndex((cell) => textOf(cell) !== '');
    const text = nameText(textOf(row.cells[first]));
    // A row with only a name is a weapon if its attacks follow on rows without a name.
    const hasAttacksBelow =
      name && listKey && next && !next.name && next.keys.some((key) => key !== groupKey);
    const isBare = name ? keys.length === 0 : keys.every((key) => key === groupKey);
    const isLone = !listKey && keys.length === 1 && !name && first === 0;
    if (faults.length === 0 && !hasAttacksBelow && (isBare || isLone)) {
      const [nameAt, groupAt] = ['name', groupKey].map((key) => table.columns.get(key)?.index ?? -1);
      const at = name ? nameAt : cells[groupKey] ? groupAt : first;
      const heading = {
        text: name?.text ?? textOf(row.cells[at]),
        place: placeOf(this.grid, row.number, at),
      };
      const isBeside = !name && keys.length === 0 && first > Math.max(nameAt, groupAt);
      if (isBeside || REMARK.test(heading.text) || OR.test(heading.text)) return otherRow('remark', row);
      // A weapon with nothing but a name looks like a section. This records the name, so that `rows:` may name it
      // without an error.
      this.selection.keeps((column) => (column === 'name' ? [heading.text] : undefined));
      this.startSection(heading, true);
      return { kind: 'section', number: row.number, text: nameText(heading.text) };
    }
    const isAttack = keys.some((key) => required.includes(fields.get(key)?.feeds ?? key));
    return !isAttack && TOTAL.test(foldText(text)) ? otherRow('remark', row) : undefined;
  }

  /** A row's cells for `rows:`. What it leaves blank is as in the row that names its weapon. */
  private lookupIn(line: RawRow, owner: RawRow, { header, columns }: SheetTable): Lookup {
    return (column) => {
      const index =
        this.indices.get(column) ??
        columns.get(column)?.index ??
        this.headers.indexOf(column, header.cells.map(textOf));
      this.indices.set(column, index);
      const key = index < 0 ? squash(column) : [...columns].find(([, one]) => one.index === index)?.[0];
      const texts = (from: RawRow): string[] =>
        [textOf(from.row.cells[index]), from.cells[key ?? '']?.text ?? ''].filter(Boolean);
      const own =
        key === 'name' ? texts(owner) : ([line, owner].map(texts).find(({ length }) => length > 0) ?? []);
      if (own.length > 0) return own;
      if (key && key === this.group?.key) return [this.groupCell?.text ?? ''];
      if (index >= 0) return [''];
      return key === 'section' ? [this.section ?? '', this.groupCell?.text ?? this.section ?? ''] : undefined;
    };
  }

  /** Adds what the section's heading says of a weapon, such as that it is two-handed. */
  private applyHeading(values: Values): void {
    const { section: text, sectionPlace: place } = this;
    if (text === undefined) return;
    const { adds = {}, refusal } =
      this.headers.layout.format.underHeading?.(this.reader.translate(text)) ?? {};
    if (refusal) {
      const fix = `Leave them out with "rows: { except: { section: ${yamlText(text)} } }".`;
      this.problems.push({
        place,
        message: `the weapons under ${quote(text)} cannot be played: ${refusal}`,
        fix,
      });
    }
    for (const [key, word] of Object.entries(adds)) {
      const own = values.get(key) ?? { text, place, value: [] };
      const words = own.value as string[];
      if (!words.some((one) => squash(one) === squash(word)))
        values.set(key, { ...own, value: [...words, word] });
    }
  }

  private asWeapon(line: RawRow, table: SheetTable): WeaponRow | OtherRow {
    const { row, cells, name } = line;
    const { group, problems } = this;
    const [nameAt, groupAt] = ['name', group?.key ?? ''].map((key) => table.columns.get(key)?.index ?? -1);
    // A column to the left of the names groups them, and is filled in only where its value changes.
    if (group && name && cells[group.key] && groupAt < nameAt) this.groupCell = cells[group.key];

    const above = name ? undefined : this.owner;
    const owner = above?.line ?? line;
    const isKept = this.selection.keeps(this.lookupIn(line, owner, table));
    const leftOut = above?.leftOut ?? (line.struck ? 'struck' : isKept ? undefined : 'excluded');
    if (name) this.owner = { line, leftOut };
    if (leftOut) return { kind: leftOut, number: row.number, text: nameText(owner.name?.text ?? '') };

    const before = problems.length;
    problems.push(...line.faults);
    const weapon = {
      name: owner.name,
      ...(group && { [group.key]: owner.cells[group.key] ?? this.groupCell }),
    };
    const attacks = this.reader.valuesOf(cells, weapon);
    if (group && name && this.groupCell && !attacks[0].has(group.key) && !cells[group.key]) {
      const value = this.reader.read(group, this.groupCell)[group.key];
      if (value !== undefined) attacks[0].set(group.key, { ...this.groupCell, value });
    }
    this.applyHeading(attacks[0]);
    const { number } = row;
    const place = placeOf(this.grid, number, nameAt);
    const flawed = problems.length > before;
    return {
      kind: 'weapon',
      number,
      place,
      name,
      section: this.section,
      attacks,
      flawed,
      table,
      source: row,
    };
  }
}

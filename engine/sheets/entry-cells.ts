// Where each value of a sheet's weapons or fighters is written, so that the report page can say which cells an edit changes.

import type { Draft } from '../scenario/draft.ts';
import { formatPath } from '../scenario/path.ts';
import { cellAt, child, isMap, placeAt, valueAt } from '../scenario/places.ts';
import type { Catalog, Path } from '../scenario/ruleset.ts';
import { fightersLayout } from './fighters.ts';
import { type ColumnSpec, layoutOf, type SheetLayout } from './layout.ts';
import type { SheetReading } from './reading.ts';

export interface ValueCells {
  /** From the weapon, such as `cost` or `attacks.0.damage`. */
  readonly path: string;
  /** Such as `C4`. A value of the whole weapon has a cell in each of its rows. */
  readonly cells: readonly string[];
  /**
   * True if writing in these cells changes this value and no other. A cell such as `10†` or `sw cut / thr imp`
   * holds several.
   */
  readonly isAlone: boolean;
  /** An empty cell would take the value of a row above. */
  readonly fillsDown: boolean;
  /** The unit to write after a number, if the column's header names another. */
  readonly unit?: string;
}

export interface EntryCells {
  readonly section: string;
  readonly name: string;
  /** Counted from 1, among the scenario's sheets. */
  readonly sheet: number;
  readonly values: readonly ValueCells[];
}

/** The paths of a weapon's values. A list of words is one value. */
function valuePaths(value: unknown, path: Path = []): Path[] {
  const isListOfMaps = Array.isArray(value) && value.length > 0 && value.every(isMap);
  if (!isMap(value) && !isListOfMaps) return [path];
  return Object.entries(value).flatMap(([key, inner]) =>
    valuePaths(inner, [...path, isListOfMaps ? Number(key) : key]),
  );
}

/** The values of a sheet's entry that no cell gave, as they were set from a scenario or the command line. */
export function valuesFromElsewhere(entries: unknown, name: string): [path: string, value: unknown][] {
  return valuePaths(child(entries, name))
    .filter((path) => path.length > 0 && !cellAt(placeAt(entries, [name, ...path])))
    .map((path) => [formatPath(path), valueAt(entries, [name, ...path])]);
}

/** The row of each attack of each weapon. */
function rowsByWeapon({ rows }: SheetReading): Map<string, number[]> {
  const found = new Map<string, number[]>();
  for (const { row, attacks = [] } of rows)
    for (const { weapon, attack } of attacks)
      found.set(weapon, Object.assign(found.get(weapon) ?? [], { [attack]: row }));
  return found;
}

function cellsInSheet(
  weapons: unknown,
  layout: SheetLayout,
  reading: SheetReading,
  sheet: number,
): EntryCells[] {
  // A weapon that a scenario file replaces or amends is no longer placed in the sheet, and is left out.
  const inSheet = [...rowsByWeapon(reading)].filter(([weapon]) => cellAt(placeAt(weapons, [weapon], 'key')));
  const sourceOf = (weapon: string, path: Path): string | undefined =>
    valueAt(weapons, [weapon, ...path]) === undefined
      ? undefined
      : cellAt(placeAt(weapons, [weapon, ...path]));
  const uses = new Map<string | undefined, number>();
  for (const [weapon] of inSheet)
    for (const path of valuePaths(child(weapons, weapon))) {
      const cell = sourceOf(weapon, path);
      uses.set(cell, (uses.get(cell) ?? 0) + 1);
    }
  const columns = reading.columns.flatMap(({ column, header, key }) => {
    const field = key === 'name' ? undefined : layout.fields.get(key ?? '');
    return field ? [{ column, header, field }] : [];
  });
  // A column such as the damage type is no key of its own, but is combined with another column.
  const hasPartColumns = columns.some(({ field }) => !field.ofWeapon && !field.ofAttack);
  const hasOneHeader = reading.rows.filter(({ kind }) => kind === 'header').length === 1;

  return inSheet.map(([weapon, rows]) => {
    const locate = (path: Path, field: ColumnSpec, column: string, header: string): ValueCells => {
      const isOfAttack = path.length > 1;
      const isOwn = (attack: number): boolean =>
        valueAt(weapons, [weapon, layout.attacks ?? '', attack, field.key]) !== undefined;
      const ownRows = isOfAttack ? [rows[path[1] as number]] : rows.filter((_, attack) => !isOwn(attack));
      const cells = [...new Set(ownRows)].map((row) => `${column}${row}`);
      const source = sourceOf(weapon, path);
      const isRowShared = rows.filter((row) => row === ownRows[0]).length > 1;
      const isAlone =
        (source === undefined
          ? hasOneHeader && !field.carries
          : source === cells[0] && uses.get(source) === 1) &&
        !(field.ofAttack && isRowShared) &&
        !(isOfAttack && hasPartColumns);
      const units = Object.entries(field.units ?? {});
      const hasOtherUnit = units.some(
        ([unit, size]) =>
          size !== 1 &&
          header
            .toLowerCase()
            .split(/\P{L}+/u)
            .includes(unit),
      );
      return {
        path: formatPath(path),
        cells: isAlone || source === undefined ? cells : [source],
        isAlone,
        fillsDown: Boolean(field.carries) || field.key === layout.format.section,
        ...(hasOtherUnit && { unit: units.find(([, size]) => size === 1)?.[0] }),
      };
    };
    const values = columns.flatMap(({ column, header, field }) => {
      const paths = field.ofWeapon
        ? [[field.key]]
        : field.ofAttack
          ? rows.map((_, attack) => [layout.attacks as string, attack, field.key])
          : [];
      return paths.map((path) => locate(path, field, column, header));
    });
    return { section: layout.section, name: weapon, sheet, values };
  });
}

export function entryCells({ ruleset, data }: Draft, sheets: readonly SheetReading[]): EntryCells[] {
  return sheets.flatMap((reading, at) => {
    const layout = reading.holds
      ? fightersLayout(ruleset)
      : layoutOf((child(ruleset.catalogs, 'weapons') as Catalog).entry, ruleset.sheet);
    return cellsInSheet(data[layout.section], layout, reading, at + 1);
  });
}

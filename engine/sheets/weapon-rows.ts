import type { Problem } from '../errors.ts';
import type { Data } from '../scenario/places.ts';
import { quote } from '../typed-text.ts';
import { nameText } from './cell-text.ts';
import type { Values } from './cells.ts';
import { carriesTo, type SheetLayout } from './layout.ts';
import type { WeaponRow } from './rows.ts';

/** The rows of one weapon. */
export interface WeaponRows {
  name: string;
  readonly place: string;
  /** The skill or section that tells it from another weapon of the same name. */
  readonly group: string | undefined;
  /** The row that holds only its name and what the attacks under it share. */
  heading?: number;
  readonly parts: { readonly row: WeaponRow; readonly values: Values }[];
}

export const plain = (values: Values): Data =>
  Object.fromEntries([...values].map(([key, { value }]) => [key, value]));

function byName(
  rows: readonly WeaponRow[],
  { format, required, attacks: listKey, noun }: SheetLayout,
  problems: Problem[],
): WeaponRows[][] {
  const namesakes = new Map<string, Map<string | undefined, WeaponRows>>();
  let current: WeaponRows | undefined;
  for (const row of rows) {
    if (row.name) {
      const name = nameText(row.name.text);
      const stated = format.section ? row.attacks[0].get(format.section)?.value : row.section;
      const same = namesakes.get(name.toLowerCase()) ?? new Map<string | undefined, WeaponRows>();
      const group = stated === undefined ? [...same.keys()].at(-1) : String(stated);
      current = same.get(group) ?? { name, place: row.name.place, group, parts: [] };
      namesakes.set(name.toLowerCase(), same.set(group, current));
    } else if (row.flawed && row.attacks[0].size === 0) continue;
    else if (!current || current.parts.at(-1)?.row.section !== row.section) {
      const fix = `Name the ${noun}.`;
      if (!row.flawed)
        problems.push({
          place: row.place,
          message: `this row has no name, and no ${noun} is above it`,
          fix,
        });
      // Its cells are still checked, as those of a separate weapon.
      const parts = row.attacks.map((values) => ({ row, values }));
      const nameless = { name: `row ${row.number}`, place: row.place, group: undefined, parts };
      namesakes.set(`\n${row.number}`, new Map([[undefined, nameless]]));
      continue;
    }
    const [first, second] = current.parts;
    const isUnderHeading =
      listKey &&
      !row.name &&
      first &&
      !second &&
      !first.row.flawed &&
      !required.some((key) => first.values.has(key));
    if (isUnderHeading) current.heading = current.parts.pop()?.row.number;
    for (const own of row.attacks) {
      current.parts.push({ row, values: isUnderHeading ? new Map([...first.values, ...own]) : own });
    }
  }
  return [...namesakes.values()].map((same) => [...same.values()]);
}

/**
 * Splits off the attacks that the game counts as a separate weapon. That weapon inherits the values that its
 * rows leave blank.
 */
function withVariants(weapon: WeaponRows, { format, fields }: SheetLayout): WeaponRows[] {
  const [first] = weapon.parts;
  const variants = new Map<string | undefined, WeaponRows>();
  const later: Data = {};
  for (const part of weapon.parts) {
    // What a row leaves blank is as in the row before.
    Object.assign(later, plain(part.values));
    const words = part === first ? undefined : format.variant?.(plain(first.values), later);
    const known = variants.get(words);
    if (known) known.parts.push(part);
    else if (words === undefined) variants.set(words, { ...weapon, parts: [part] });
    else {
      const kept = [...first.values].filter(
        ([key]) =>
          key !== 'label' && (fields.get(key)?.ofWeapon || carriesTo(fields.get(key), plain(part.values))),
      );
      const parts = [{ row: part.row, values: new Map([...kept, ...part.values]) }];
      variants.set(words, {
        group: weapon.group,
        name: `${weapon.name} (${words})`,
        place: part.row.place,
        parts,
      });
    }
  }
  return [...variants.values()];
}

/** Groups rows into weapons, in the order of the sheet. The same name under two skills makes two weapons. */
export function groupByWeapon(
  rows: readonly WeaponRow[],
  layout: SheetLayout,
  problems: Problem[],
): WeaponRows[] {
  const weapons = byName(rows, layout, problems).flatMap((namesakes) => {
    for (const weapon of namesakes)
      if (namesakes.length > 1 && weapon.group) weapon.name += ` (${weapon.group})`;
    return namesakes.flatMap((weapon) => withVariants(weapon, layout));
  });
  const taken = new Map<string, string>();
  for (const { name, place } of weapons.sort((x, y) => x.parts[0].row.number - y.parts[0].row.number)) {
    const other = taken.get(name);
    if (other)
      problems.push({
        place,
        message: `${quote(name)} is also the name of the ${layout.noun} at ${other}`,
        fix: 'Rename one.',
      });
    taken.set(name, place);
  }
  return weapons;
}

import type { Problem } from '../errors.ts';
import { checkValue, type ValueProblem } from '../scenario/check-value.ts';
import { child, copyOf, type Data, placesOf, put } from '../scenario/places.ts';
import { ENTRY_KEY_NAMES, ENTRY_KEYS } from '../scenario/scenario.ts';
import { quote } from '../typed-text.ts';
import { dateProblem, looksLikeDate } from './cell-text.ts';
import type { Value } from './cells.ts';
import { carriesTo, type SheetLayout } from './layout.ts';
import type { WeaponRows } from './weapon-rows.ts';

const agree = (x: unknown, y: unknown): boolean =>
  JSON.stringify(x)?.toLowerCase() === JSON.stringify(y)?.toLowerCase();

function set(holder: object, key: string | number, { value, place }: Pick<Value, 'value' | 'place'>): void {
  put(holder, key, value, { key: place, value: place });
}

/**
 * The checked value, in the schema's spelling and key order, but with the places of the typed one. Equal weapons
 * then give equal bytes.
 */
function respelled(checked: unknown, typed: unknown): unknown {
  if (typeof checked !== 'object' || checked === null) return checked;
  const copy = Array.isArray(checked) ? [] : {};
  for (const [key, value] of Object.entries(checked))
    put(copy, key, respelled(value, child(typed, key)), placesOf(typed, key));
  return copy;
}

/**
 * Builds a weapon from its cells. If a key can belong to the weapon or to an attack, the first attack's value
 * goes on the weapon.
 */
function assemble(
  { name, parts }: WeaponRows,
  { fields, attacks: listKey, noun }: SheetLayout,
  findings: ValueProblem[],
): Data {
  const weapon: Data = {};
  const attacks: Data[] = [];
  const stated = new Map<string, Value>();
  const carried = new Map<string, Value>();
  const isAttackKey = (key: string): boolean =>
    (fields.get(key)?.ofAttack && !fields.get(key)?.ofWeapon) ?? false;
  for (const [at, { row, values }] of parts.entries()) {
    if (at > 0 && !listKey) {
      const message = row.name
        ? `${quote(name)} is also the name of the ${noun} in row ${parts[0].row.number}`
        : 'this row has no name';
      findings.push({
        place: row.place,
        message,
        fix: `A ${noun} of this game has one row, and a name of its own.`,
      });
      continue;
    }
    const attack: Data = {};
    for (const [key, cell] of values) {
      const field = fields.get(key);
      const earlier = stated.get(key);
      if (field?.carries) carried.set(key, cell);
      if (isAttackKey(key)) set(attack, key, cell);
      else if (!earlier && (at === 0 || !field?.ofAttack)) {
        stated.set(key, cell);
        if (!agree(cell.value, field?.usual)) set(weapon, key, cell);
      } else if (agree(cell.value, earlier ? earlier.value : field?.usual)) continue;
      else if (field?.ofAttack) set(attack, key, cell);
      else if (earlier) {
        const message = `${quote(name)} has one ${key}, and ${quote(cell.text)} differs from ${quote(earlier.text)} at ${earlier.place}`;
        findings.push({
          place: cell.place,
          message,
          fix: 'Make them agree, or give this row a name of its own.',
        });
      }
    }
    for (const [key, cell] of carried)
      if (!Object.hasOwn(attack, key) && carriesTo(fields.get(key), attack)) set(attack, key, cell);
    if (listKey) set(attacks, attacks.length, { value: attack, place: row.place });
  }
  if (listKey) set(weapon, listKey, { value: attacks, place: parts[0].row.place });
  return weapon;
}

/** A weapon as scenario data whose places are cells. Undefined if anything is wrong with it. */
export function buildWeapon(
  gathered: WeaponRows,
  layout: SheetLayout,
  problems: Problem[],
): Data | undefined {
  const { name, place, parts } = gathered;
  const findings: ValueProblem[] = [];
  const typed = assemble(gathered, layout, findings);
  const origin = { path: [layout.section, name], place };
  const others = Object.keys(typed).filter((key) => !ENTRY_KEY_NAMES.includes(key));
  const common = checkValue(ENTRY_KEYS, copyOf(typed, others), origin, findings);
  const own = checkValue(layout.schema, copyOf(typed, ENTRY_KEY_NAMES), origin, findings);
  const cells = new Map(
    parts.flatMap(({ values }) => [...values.values()].map((cell) => [cell.place, cell])),
  );
  const flawed = new Set(parts.flatMap(({ row }) => (row.flawed ? [row.place] : [])));
  for (const { missing, fault: _fault, ...problem } of findings) {
    const cell = cells.get(problem.place ?? '');
    if (missing && flawed.has(problem.place ?? '')) continue;
    problems.push(cell && looksLikeDate(cell.text) ? dateProblem(cell) : problem);
  }
  return common && own ? (respelled({ ...common, ...own }, typed) as Data) : undefined;
}

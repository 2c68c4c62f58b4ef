// The traits of each item: those that the ruleset names, and the rest of its keys by their type.
import { mode } from 'simple-statistics';
import { diceSet } from '../../dice/dice-set.ts';
import type { Named } from '../../duel/types.ts';
import { type Draft, referencesOf } from '../../scenario/draft.ts';
import { child, type Data, isMap } from '../../scenario/places.ts';
import { resolve } from '../../scenario/resolve.ts';
import type { Path, Ruleset, Trait } from '../../scenario/ruleset.ts';
import { setupOf } from '../../scenario/setup.ts';
import { scaleAt, schemasAt } from '../scale.ts';
import { splitBonus } from '../step.ts';
import type { PricedItems } from './items.ts';

/** Keys that say how a fighter plays, which has no price. */
const NOT_TRAITS = ['name', 'tactic', 'rules', 'start'];

/** One trait, across the items. */
export interface TraitColumn extends Pick<Trait, 'name' | 'kind'> {
  /** The fighter's key that holds the entry with the trait, such as `weapon`. Undefined for the fighter's own. */
  readonly field: string | undefined;
  /** One for each item. */
  readonly cells: readonly Pick<Trait, 'amount' | 'more' | 'less'>[];
}

type Column = Omit<TraitColumn, 'field'>;

/** A number, or the mean of dice. */
function amountOf(value: unknown): number | undefined {
  const parts = typeof value === 'string' ? splitBonus(value) : undefined;
  if (typeof value === 'number' || !parts) return typeof value === 'number' ? value : undefined;
  return parts.dice ? diceSet(parts.dice).mean + parts.bonus : parts.base === '' ? parts.bonus : undefined;
}

function stepColumn(ruleset: Ruleset, path: Path, values: readonly unknown[]): Column {
  const key = String(path.at(-1));
  const cells = values.map((value) => {
    const scale = scaleAt(ruleset, path, value);
    const [up, down] = [scale.after(1), scale.after(-1)];
    const amount = amountOf(value) as number;
    const size = Math.abs((amountOf(up) || amountOf(down) || 0) - amount) || 1;
    return { amount, size, more: { [key]: up }, less: { [key]: down } };
  });
  const size = Number(mode(cells.map((cell) => cell.size)).toPrecision(6));
  return {
    name: size === 1 ? key : `${key} (steps of ${size})`,
    kind: 'step',
    cells: cells.map(({ amount, more, less }) => ({ amount: amount / size, more, less })),
  };
}

/** `values` are each item's, at one key. `path` leads to that key of some fighter. */
function columnsAt(ruleset: Ruleset, path: Path, values: readonly unknown[]): Column[] {
  const key = String(path.at(-1));
  const stated = values.filter((value) => value !== undefined);
  const rule = (name: string, cellOf: (value: unknown) => [boolean, unknown, unknown]): Column => ({
    name,
    kind: 'rule',
    cells: values.map(cellOf).map(([has, more, less]) => ({
      amount: Number(has),
      more: { [key]: more },
      less: { [key]: less },
    })),
  });
  if (stated.every((value) => amountOf(value) !== undefined)) {
    const [{ minimum = 0, maximum = 0 } = {}] = schemasAt(ruleset, path);
    if (minimum === 1 && maximum === 2 && stated.every(Number.isInteger))
      return [rule(`${key}: 2`, (value) => [value === 2, 2, 1])];
    if (stated.length === values.length) return [stepColumn(ruleset, path, values)];
    // A number that is left out is taken as none, where the ruleset allows that.
    if (minimum <= 0 && stated.every((value) => typeof value === 'number'))
      return [
        stepColumn(
          ruleset,
          path,
          values.map((value) => value ?? 0),
        ),
      ];
    return [rule(key, (value) => [value !== undefined, value ?? stated[0], undefined])];
  }
  if (stated.every((value) => typeof value === 'boolean'))
    return [rule(key, (value) => [value === true, true, false])];
  const words = [...new Set(stated.flat())];
  if (!words.every((word) => typeof word === 'string')) return [];
  if (stated.every(Array.isArray)) {
    return words.sort().map((word) =>
      rule(word, (value) => {
        const list = (value ?? []) as string[];
        const without = list.filter((other) => other !== word);
        return [list.includes(word), list.includes(word) ? list : [...list, word], without];
      }),
    );
  }
  // Each word is priced against having none or, if the key is required, against the commonest word.
  const owner =
    path.length > 3
      ? ruleset.catalogs?.[referencesOf(ruleset).get(String(path[2])) as string].entry
      : ruleset.fighter;
  const mayLack = owner?.shape[key]?.safeParse(undefined);
  const counts = (word: string): number => stated.filter((value) => value === word).length;
  const usual = mayLack?.success ? mayLack.data : words.toSorted((x, y) => counts(y) - counts(x))[0];
  return words
    .filter((word) => word !== usual)
    .sort()
    .map((word) => rule(`${key}: ${word}`, (value) => [value === word, word, usual]));
}

/** A rule that every item has, or none has, is left out of the formula. */
const belongsInFormula = ({ kind, cells }: Column): boolean =>
  kind === 'step' || cells.some(({ amount }) => amount !== cells[0].amount);

export function traitsOf(draft: Draft, { section, items }: PricedItems): TraitColumn[] {
  const { ruleset } = draft;
  // A team has no single set of traits.
  if (items.some(({ lineup }) => typeof lineup !== 'string')) return [];
  const scenario = resolve(draft);
  const fighters = items.map(({ name }) => setupOf(ruleset, scenario, [name, []]).sides[0][0] as Named<Data>);
  const references = referencesOf(ruleset);

  const columnsIn = (field: string | undefined): TraitColumn[] => {
    const entries = fighters.map((fighter) => (field ? fighter[field] : fighter));
    if (!entries.every(isMap)) return [];
    const named = fighters.map((fighter) => (field === 'weapon' && ruleset.traits?.(fighter)) || []);
    const own = named[0].flatMap(({ name, kind }): Column | [] => {
      const cells = named.map((traits) => traits.find((trait) => trait.name === name));
      return cells.every((cell) => cell !== undefined) ? { name, kind, cells } : [];
    });
    const isTrait = (key: string): boolean =>
      key !== 'name' &&
      !named[0].some((trait) => trait.key === key) &&
      (field !== undefined || !(NOT_TRAITS.includes(key) || references.has(key)));
    const rest = [...new Set(entries.flatMap(Object.keys))].filter(isTrait).flatMap((key) =>
      columnsAt(
        ruleset,
        ['fighters', items[0].name, ...(field ? [field] : []), key],
        // In a plain game, a key that the weapon leaves out is its wielder's.
        entries.map((entry, at) => entry[key] ?? (field && ruleset.overridden && child(fighters[at], key))),
      ),
    );
    const prefix = field && section === 'fighters' ? `${field} ` : '';
    return [...own, ...rest]
      .filter(belongsInFormula)
      .map((column) => ({ ...column, name: prefix + column.name, field }));
  };
  const fields = [...references.keys()].filter((field) => !NOT_TRAITS.includes(field));
  return (section === 'weapons' ? ['weapon'] : [undefined, ...fields]).flatMap(columnsIn);
}

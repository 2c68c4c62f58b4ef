import { InputError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { forEveryFighter } from '../scenario/conditions.ts';
import { type Draft, referencesOf, sectionsOf } from '../scenario/draft.ts';
import { applyEdits, type Edit, editAt } from '../scenario/edit.ts';
import { withTypedNames } from '../scenario/names.ts';
import { formatPath } from '../scenario/path.ts';
import { child, isMap } from '../scenario/places.ts';
import { resolve } from '../scenario/resolve.ts';
import type { Path, Ruleset } from '../scenario/ruleset.ts';
import { catalogOf, LENGTH_KEYS } from '../scenario/scenario.ts';
import { quote, TextError } from '../typed-text.ts';
import { parseRange, type Range } from './range.ts';
import { type Scale, scaleAt } from './scale.ts';

/** One value of the scenario, and what it may become. */
export interface VariedValue {
  readonly path: Path;
  /** The current value, as the resolved scenario spells it. Undefined if there is none. */
  readonly from: unknown;
  readonly scale: Scale;
  /** One edit per value, in the order given. Not checked: see `tryEdits`. */
  readonly edits: readonly Edit[];
}

/** One `--vary`. */
export interface Axis {
  /** As typed, wildcards and all. */
  readonly path: string;
  readonly place: string;
  /** For `~2`: the steps, -2 to 2, that each target's edits take. Some may go past a stat's limits. */
  readonly steps: readonly number[] | undefined;
  /** One, or one per match of a wildcard. All have as many edits. */
  readonly targets: readonly VariedValue[];
}

/** The option of a study that takes `--vary`. */
export interface Varied {
  /** Each as `--vary` takes it, such as `'fighters.swordsman.st=8..16'` or `'weapons.*.damage=~2'`. */
  readonly vary: string | readonly string[];
}

export function axesOf({ vary }: Partial<Varied>): string[] {
  return [vary ?? []].flat();
}

/**
 * The value at a path of the resolved scenario. A path may continue from a fighter into the weapon that it
 * names.
 */
export function currentValue(draft: Draft, path: Path): unknown {
  const scenario = resolve(draft);
  const entry = (section: string, name: string | number): unknown =>
    child(scenario[section], name) ?? child(draft.data[section], name);
  return path.reduce<unknown>((holder, key, depth) => {
    if (depth === 1 && sectionsOf(draft.ruleset).includes(String(path[0])))
      return entry(String(path[0]), key);
    const section = depth === 3 && path[0] === 'fighters' && referencesOf(draft.ruleset).get(String(path[2]));
    return child(section && typeof holder === 'string' ? entry(section, holder) : holder, key);
  }, scenario);
}

function keysAt(draft: Draft, path: Path): (string | number)[] {
  let holder = currentValue(draft, path);
  const section =
    path.length === 3 && path[0] === 'fighters' && referencesOf(draft.ruleset).get(String(path[2]));
  if (section && typeof holder === 'string') holder = currentValue(draft, [section, holder]);
  return Array.isArray(holder) ? [...holder.keys()] : isMap(holder) ? Object.keys(holder) : [];
}

/** The paths that hold a value and fit the pattern. `weapons.*.damage` also finds the damage of each attack. */
function expandPath(draft: Draft, pattern: Path): Path[] {
  const exists = (path: Path): boolean => currentValue(draft, path) !== undefined;
  const follow = (path: Path, key: string | number): Path[] => {
    if (key === '*') return keysAt(draft, path).map((match) => [...path, match]);
    if (exists([...path, key])) return [[...path, key]];
    if (path.length < 2) return [];
    const lists = keysAt(draft, path).filter((list) => Array.isArray(currentValue(draft, [...path, list])));
    return lists
      .flatMap((list) => keysAt(draft, [...path, list]).map((item) => [...path, list, item, key]))
      .filter(exists);
  };
  return pattern.reduce<Path[]>((paths, key) => paths.flatMap((path) => follow(path, key)), [[]]);
}

/** What `weapon=*` stands for: every name that the fighter could hold there. */
function everyEntry(draft: Draft, path: Path): Range {
  const section =
    path.length === 3 && path[0] === 'fighters' && referencesOf(draft.ruleset).get(String(path[2]));
  const values = section ? Object.keys(catalogOf(resolve(draft), section)) : [];
  if (values.length > 0 && values.length <= LIMITS.axisValues) return { values };
  throw new TextError(
    values.length > 0
      ? `there are over ${LIMITS.axisValues} ${section}`
      : `${formatPath(path)} has no names for * to stand for`,
    'Give a range or a list, such as 8..16 or x,y,z.',
  );
}

function variedValueAt(draft: Draft, path: Path, range: Range, place: string): VariedValue {
  const from = currentValue(draft, path);
  const scale = scaleAt(draft.ruleset, path, from);
  const values = 'values' in range ? range.values : range.steps.map(scale.after);
  if (values.includes(undefined)) {
    // If the path is misspelt, resolving the scenario throws the clearest error.
    if (from === undefined) resolve(applyEdits(draft, [{ path, value: 1, place }]));
    throw new TextError(
      `${formatPath(path)} ${from === undefined ? 'has no value to step from' : `is ${quote(from)}, which has no steps`}`,
      'Give a range or a list, such as 8..16 or x,y,z.',
    );
  }
  return { path, from, scale, edits: values.map((value) => ({ path, value, place })) };
}

/**
 * Reads `path=8..16`, `path=x,y,z`, `path=*` or `path=~2`. A `*` in the path stands for every name or item there.
 * `fighters.*.KEY` leaves out a fighter who has no such value, unless none has or `everyFighter` is set.
 */
export function parseAxis(text: string, draft: Draft, { everyFighter = false } = {}): Axis {
  const place = `--vary ${text.length > 100 ? `${text.slice(0, 100)}…` : text}`;
  const split = text.indexOf('=', 1);
  try {
    if (split < 0 || text.slice(split + 1).trim() === '')
      throw new TextError('there are no values', 'Write it like fighters.swordsman.st=8..16.');
    const pattern = editAt(text.slice(0, split), undefined, draft, place).path;
    if (resolve(draft).exact && [...LENGTH_KEYS, 'seed'].includes(String(pattern[0])))
      throw new TextError(`an exact answer does not depend on ${quote(pattern[0])}`, 'Leave out --exact.');
    const matches = pattern.includes('*') ? expandPath(draft, pattern) : [pattern];
    const isForAll = pattern.length === 3 && pattern.lastIndexOf('*') === 1 && pattern[0] === 'fighters';
    const paths =
      isForAll && (everyFighter || matches.length === 0) ? forEveryFighter(resolve(draft), pattern) : matches;
    if (paths.length === 0) {
      throw new TextError(
        `nothing in the scenario matches ${formatPath(pattern)}`,
        'A * stands for one name, as in weapons.*.damage.',
      );
    }
    const typed = text.slice(split + 1);
    const range =
      typed.trim() === '*'
        ? everyEntry(draft, paths[0])
        : parseRange(typed, Array.isArray(currentValue(draft, paths[0])), (list) =>
            withTypedNames(draft.ruleset, list, paths[0]),
          );
    const targets = paths.map((path) => variedValueAt(draft, path, range, place));
    return { path: formatPath(pattern), place, steps: 'steps' in range ? range.steps : undefined, targets };
  } catch (error) {
    throw error instanceof TextError
      ? new InputError({ place, message: error.message, fix: error.fix })
      : error;
  }
}

/** Whether a path leads to the price of a fighter or another entry, which no duel reads. */
export function isCost(ruleset: Ruleset, path: Path): boolean {
  const isHeld = path.length === 4 && path[0] === 'fighters' && referencesOf(ruleset).has(String(path[2]));
  return (
    path.at(-1) === 'cost' && sectionsOf(ruleset).includes(String(path[0])) && (path.length === 3 || isHeld)
  );
}

/** The draft with the edits made, or undefined if the ruleset would refuse it. */
export function tryEdits(draft: Draft, edits: readonly Edit[]): Draft | undefined {
  try {
    const edited = applyEdits(draft, edits);
    resolve(edited);
    return edited;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

import { groupBy } from '../collections.ts';
import { referencesOf } from './draft.ts';
import { formatPath } from './path.ts';
import { child, isMap, valueAt } from './places.ts';
import type { Path, Ruleset } from './ruleset.ts';
import { LENGTH_KEYS, type Scenario } from './scenario.ts';

/** Null stands for a value that is absent. */
export interface InputChange {
  readonly path: string;
  readonly from: unknown;
  readonly to: unknown;
}

/** Keys that say what is measured and for how long. They change nothing in the game. */
const NOT_INPUTS = [
  'format',
  'title',
  'seed',
  ...LENGTH_KEYS,
  'matchups',
  'expect',
  'baseline',
  'tolerance',
  'mean_tolerance',
  'error_budget',
];

const isListOfMaps = (value: unknown): value is unknown[] => Array.isArray(value) && value.every(isMap);

/** A change to a roster's wielder appears in every copy, so it is reported once, as `fighters.*`. */
function gather(changes: readonly [Path, unknown, unknown][], fighters: number): InputChange[] {
  const groups = groupBy(changes, ([path, from, to]) =>
    JSON.stringify([path[0] === 'fighters' && path.length > 2 ? path.with(1, '') : path, from, to]),
  );
  return [...groups.values()].flatMap((group) => {
    const isEveryone = fighters > 2 && group.length === fighters;
    return (isEveryone ? group.slice(0, 1) : group).map(([path, from = null, to = null]) => ({
      path: formatPath(isEveryone ? path.with(1, '*') : path),
      from,
      to,
    }));
  });
}

/** The inputs that differ between two resolved scenarios. */
export function changedInputs(ruleset: Ruleset, before: Scenario, after: Scenario): InputChange[] {
  const changes: [Path, unknown, unknown][] = [];
  const references = referencesOf(ruleset);
  const visit = (path: Path, from: unknown, to: unknown): void => {
    if (JSON.stringify(from) === JSON.stringify(to)) return;
    // A resolved scenario lists a preset only while a fighter uses it, so its appearing or vanishing is no change.
    const isPreset = path.length <= 2 && valueAt(ruleset.catalogs?.[path[0]]?.presets, path.slice(1));
    if (isPreset && path.length === 2 && (!from || !to)) return;
    const section = path.length === 3 && path[0] === 'fighters' && references.get(String(path[2]));
    // Editing one fighter's named weapon replaces the name with an inline entry, so the named entry is what it is
    // compared with.
    if (section && typeof from === 'string' && isMap(to)) from = valueAt(before, [section, from]);
    if (section && typeof to === 'string' && isMap(from)) to = valueAt(after, [section, to]);
    if (path.length === 1 && ruleset.catalogs?.[path[0]]) [from, to] = [from ?? {}, to ?? {}];
    if (isMap(from) && isMap(to)) {
      for (const key of new Set([...Object.keys(from), ...Object.keys(to)])) {
        if (path.length > 0 || !NOT_INPUTS.includes(key))
          visit([...path, key], child(from, key), child(to, key));
      }
    } else if (isListOfMaps(from) && isListOfMaps(to)) {
      for (let at = 0; at < Math.max(from.length, to.length); at++) visit([...path, at], from[at], to[at]);
    } else changes.push([path, from, to]);
  };
  visit([], before, after);
  return gather(
    changes,
    Object.keys(after.fighters).filter((name) => Object.hasOwn(before.fighters, name)).length,
  );
}

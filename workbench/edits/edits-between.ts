import type { Draft } from '../../engine/scenario/draft.ts';
import { formatPath } from '../../engine/scenario/path.ts';
import { child, isMap, valueAt } from '../../engine/scenario/places.ts';
import { resolve } from '../../engine/scenario/resolve.ts';
import type { Path } from '../../engine/scenario/ruleset.ts';
import type { Scenario } from '../../engine/scenario/scenario.ts';
import { typed } from '../../reports/typed.ts';
import { applyValid } from './edits.ts';

/** The paths at which two values differ. Maps are looked into, and so are lists of maps of the same length. */
export function differingPaths(before: unknown, after: unknown, path: Path = []): Path[] {
  const areMaps = isMap(before) && isMap(after);
  const areLists =
    Array.isArray(before) && Array.isArray(after) && before.length === after.length && after.every(isMap);
  if (!areMaps && !areLists) return JSON.stringify(before) === JSON.stringify(after) ? [] : [path];
  const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...keys].flatMap((key) =>
    differingPaths(child(before, key), child(after, key), [...path, areLists ? Number(key) : key]),
  );
}

/**
 * Edits that turn a draft into a scenario, so that the page of a comparison can start with its change already
 * made. Undefined if none are found.
 */
export function editsBetween(base: Draft, goal: Scenario): string[] | undefined {
  // A resolved scenario lists a preset only while a fighter uses it, so its appearing or vanishing needs no edit.
  const isPreset = ([section, name, ...inside]: Path): boolean =>
    name !== undefined &&
    inside.length === 0 &&
    valueAt(base.ruleset.catalogs?.[section]?.presets, [name]) !== undefined;
  const isStated = (path: Path): boolean => valueAt(base.data, path.slice(0, 2)) !== undefined;
  // A roster's copies and the matchups are derived from the rest, so they are compared only after the rest is
  // edited.
  const isDerived = (path: Path): boolean =>
    path[0] === 'matchups' || (path[0] === 'fighters' && base.data.roster !== undefined && !isStated(path));
  let [edits, draft] = [[] as string[], base];
  for (const isDue of [(path: Path) => !isDerived(path), isDerived]) {
    const paths = differingPaths(resolve(draft), goal).filter((path) => isDue(path) && !isPreset(path));
    edits = [...edits, ...paths.map((path) => `${formatPath(path)}=${typed(valueAt(goal, path) ?? null)}`)];
    draft = applyValid(base, edits).draft;
  }
  return differingPaths(resolve(draft), goal).length === 0 ? [...applyValid(base, edits).valid] : undefined;
}

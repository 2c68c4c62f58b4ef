// Turns a build's choices into a fighter.
import type { Named } from '../../duel/types.ts';
import { createDraft, type Draft, referencesOf } from '../../scenario/draft.ts';
import type { Edit } from '../../scenario/edit.ts';
import { formatPath } from '../../scenario/path.ts';
import { type Data, isMap, valueAt } from '../../scenario/places.ts';
import { resolve } from '../../scenario/resolve.ts';
import type { Path } from '../../scenario/ruleset.ts';
import { catalogOf, type Pairing } from '../../scenario/scenario.ts';
import { named, setupOf } from '../../scenario/setup.ts';
import { stepValue } from '../step.ts';
import { tryEdits } from '../vary.ts';
import type { BuildOption } from './options.ts';

/**
 * The resolved scenario with one matchup. An edit then affects no fighter that extends or copies this one, and
 * is quick to check.
 */
export function draftFor(draft: Draft, pairing: Pairing): Draft {
  const { expect: _expect, ...scenario } = resolve(draft);
  return createDraft(draft.ruleset, [{ ...scenario, matchups: [pairing] }], draft.place);
}

export function fighterIn(draft: Draft, name: string): Named<Data> {
  return setupOf(draft.ruleset, resolve(draft), [name, []]).sides[0][0] as Named<Data>;
}

function leavesOf(keys: unknown, path: Path): Edit[] {
  if (!isMap(keys)) return [{ path, value: keys }];
  return Object.entries(keys).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}

/** Edits that give the fighter the same skill with `weapon` as with its own weapon, and remove the old skill. */
function rearming(draft: Draft, name: string, weapon: unknown): Edit[] {
  const { ruleset } = draft;
  const fighter = fighterIn(draft, name);
  const keysFor = (entry: unknown): Edit[] =>
    isMap(entry) ? leavesOf(ruleset.wield?.(fighter, entry as never) ?? {}, ['fighters', name]) : [];
  const entry = typeof weapon === 'string' && valueAt(catalogOf(resolve(draft), 'weapons'), [weapon]);
  if (!isMap(entry)) return [];
  const gained = keysFor(named(weapon as string, entry));
  const others = [...referencesOf(ruleset)].filter(
    ([field, section]) => section === 'weapons' && field !== 'weapon',
  );
  const kept = new Set(
    [...gained, ...others.flatMap(([field]) => keysFor(fighter[field]))].map(({ path }) => formatPath(path)),
  );
  const lost = keysFor(fighter.weapon).filter(({ path }) => path.length > 3 && !kept.has(formatPath(path)));
  return [...lost.map(({ path }) => ({ path, value: null, unsets: true })), ...gained];
}

/**
 * The edits for a set of choices, with those that follow from them. `setting` has an index into each option's
 * choices.
 */
export function editsOf(
  draft: Draft,
  name: string,
  options: readonly BuildOption[],
  setting: readonly number[],
): Edit[] {
  const fighter = fighterIn(draft, name);
  const chosen = options.map(({ choices }, at) => choices[setting[at]]);
  const edits = new Map<string, Edit>();
  for (const { edit } of chosen.filter(({ edit }) => edit.path[0] === 'fighters')) {
    const keys = draft.ruleset.follow?.(fighter, edit.path.slice(2), edit.value) ?? {};
    for (const follower of leavesOf(keys, ['fighters', name])) edits.set(formatPath(follower.path), follower);
  }
  for (const [at, { edit, steps }] of chosen.entries()) {
    const followed = options[at].isRelative ? edits.get(formatPath(edit.path)) : undefined;
    edits.set(formatPath(edit.path), followed ? { ...edit, value: stepValue(followed.value, steps) } : edit);
  }

  const weaponPath = formatPath(['fighters', name, 'weapon']);
  const swap = edits.get(weaponPath);
  // Shorter paths first, so that gear is chosen before any change to it.
  const inOrder = (): Edit[] => [...edits.values()].sort((x, y) => x.path.length - y.path.length);
  if (!swap || !draft.ruleset.wield) return inOrder();
  const trained = tryEdits(
    draft,
    inOrder().filter(({ path }) => !referencesOf(draft.ruleset).has(String(path[2]))),
  );
  const varied = new Set(options.map(({ path }) => formatPath(path)));
  for (const edit of trained ? rearming(trained, name, swap.value) : []) {
    // A skill level chosen by `--vary` is kept. A chosen shield is still dropped for a two-handed weapon.
    const isLevel = typeof edit.value === 'number';
    if (!isLevel || !varied.has(formatPath(edit.path))) edits.set(formatPath(edit.path), edit);
  }
  // Unsetting a missing key would write a null.
  return inOrder().filter(({ path, unsets }) => !unsets || valueAt(fighter, path.slice(2)) !== undefined);
}

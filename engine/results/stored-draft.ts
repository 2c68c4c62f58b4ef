import { catalogsOf, type Draft, referencesOf, sectionsOf } from '../scenario/draft.ts';
import { child, type Data, isMap, valueAt } from '../scenario/places.ts';
import type { Scenario } from '../scenario/scenario.ts';

function usesInheritance({ ruleset, data }: Draft): boolean {
  const fields = [...referencesOf(ruleset).keys()];
  const entries = sectionsOf(ruleset).flatMap((section) => {
    const presets = ruleset.catalogs?.[section]?.presets;
    return Object.entries(data[section] ?? {}).flatMap(([name, entry]) =>
      child(presets, name) === entry ? [] : [entry],
    );
  });
  const parts = entries.flatMap((entry) => [entry, ...fields.map((field) => child(entry, field))]);
  return isMap(data.roster) || parts.some((part) => child(part, 'extends') !== undefined);
}

/** The draft's data without the ruleset's presets, which are added again when it is loaded. */
function withoutPresets({ ruleset, data }: Draft): Data {
  const own: Data = { ...data };
  for (const [section, { presets }] of catalogsOf(ruleset)) {
    const entries = Object.entries(data[section] ?? {}).filter(
      ([name, entry]) => child(presets, name) !== entry,
    );
    own[section] = Object.fromEntries(entries);
  }
  return own;
}

/**
 * Keeps only the keys that the user typed, but takes their order and their values' spelling from the resolved
 * scenario.
 */
function respell(typed: unknown, resolved: unknown): unknown {
  if (!isMap(typed) || !isMap(resolved)) return resolved === undefined || isMap(resolved) ? typed : resolved;
  const keys = new Set([...Object.keys(resolved), ...Object.keys(typed).sort()]);
  const own = [...keys].filter((key) => Object.hasOwn(typed, key));
  return Object.fromEntries(own.map((key) => [key, respell(typed[key], child(resolved, key))]));
}

/**
 * The draft that a result stores for a scenario that uses `extends`, `roster` or `conditions`. Values are
 * normalized, so equal scenarios give equal bytes.
 */
export function storedDraft(draft: Draft, scenario: Scenario): Data | undefined {
  if (!usesInheritance(draft) && !scenario.conditions) return undefined;
  const { matchups: _pairs, conditions: _conditions, ...resolved } = scenario;
  const wielder = String(valueAt(draft.data, ['roster', 'wielder']));
  // A roster's copy may have the wielder's name, if a weapon does. It must not be stored as the wielder.
  const fighters = Object.entries(resolved.fighters).filter(
    ([name]) => name !== wielder || valueAt(draft.data, ['weapons', name]) === undefined,
  );
  return respell(withoutPresets(draft), { ...resolved, fighters: Object.fromEntries(fighters) }) as Data;
}

/** The scenario data to load in order to play a stored result again. */
export function replayable({
  draft,
  scenario,
}: {
  readonly draft?: Data;
  readonly scenario: Scenario;
}): Data {
  // Up to 0.3.0, `max_rounds` had a default, which the scenario states and the draft does not.
  return draft ? { ...draft, ...(scenario.max_rounds && { max_rounds: scenario.max_rounds }) } : scenario;
}

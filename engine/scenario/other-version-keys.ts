import type { z } from 'zod';
import { catalogsOf, type Draft, referencesOf, sectionsOf } from './draft.ts';
import { copyOf, type Data, isMap } from './places.ts';
import type { Ruleset } from './ruleset.ts';

const keysOf = (schema: z.ZodObject | undefined): string[] => Object.keys(schema?.shape ?? {});
const lacking = (own: readonly string[], other: readonly string[]): string[] =>
  other.filter((key) => !own.includes(key));

function entryKeys(ruleset: Ruleset, section: string): string[] {
  if (section !== 'fighters') return keysOf(ruleset.catalogs?.[section]?.entry);
  return [...keysOf(ruleset.fighter), ...referencesOf(ruleset).keys()];
}

/** A copy without some keys, and with each of the others' values as `change` gives it. */
function pruned(
  value: unknown,
  without: readonly string[],
  change = (inner: unknown, _key: string): unknown => inner,
): unknown {
  if (!isMap(value)) return value;
  const copy = copyOf(value, without);
  for (const key of Object.keys(copy)) copy[key] = change(copy[key], key);
  return copy;
}

/**
 * The draft without the keys that only `other`, another version of its game, has. A key that neither has stays,
 * to be reported.
 */
export function withoutKeysOf(other: Ruleset, draft: Draft): Draft {
  const { ruleset } = draft;
  const entry = (section: string, value: unknown): unknown =>
    pruned(value, lacking(entryKeys(ruleset, section), entryKeys(other, section)), (inner, key) => {
      const held = section === 'fighters' && referencesOf(ruleset).get(key);
      return held ? entry(held, inner) : inner;
    });
  const entries = (section: string, value: unknown): unknown =>
    pruned(value, [], (one) => entry(section, one));
  const catalogs = catalogsOf(other).map(([name]) => name);
  const data = pruned(draft.data, lacking(sectionsOf(ruleset), catalogs), (value, key) => {
    if (key === 'rules' || key === 'arena')
      return pruned(value, lacking(keysOf(ruleset[key]), keysOf(other[key])));
    if (key === 'roster')
      return pruned(value, [], (inner, part) => (part === 'fighters' ? entries(part, inner) : inner));
    return sectionsOf(ruleset).includes(key) ? entries(key, value) : value;
  });
  return { ...draft, data: data as Data };
}

// YAML reads `007` and `1.50` as the numbers 7 and 1.5. Where a name is meant, this restores the text as typed.

import { SHEET_KEYS } from '../sheets/settings.ts';
import { copyOf, placesOf, put } from './places.ts';
import type { Path, Ruleset } from './ruleset.ts';

const NAMING_KEYS = ['title', 'label', 'extends', 'wielder', 'weapons', 'matchups', 'matchup', 'fighter'];

/** Whether the value at a scenario's path is a name, or a list of names. */
export function holdsName(ruleset: Ruleset | undefined, path: Path): boolean {
  const key = path.findLast((part) => typeof part === 'string') ?? '';
  const namesEntry = Object.values(ruleset?.catalogs ?? {}).some(({ fields }) => fields?.includes(key));
  return NAMING_KEYS.includes(key) || SHEET_KEYS.includes(String(path[0])) || namesEntry;
}

/** Data from `readYaml` with its names as they were typed. `path` is where it stands in a scenario. */
export function withTypedNames<Value>(ruleset: Ruleset | undefined, data: Value, path: Path = []): Value {
  if (typeof data !== 'object' || data === null) return data;
  let copy: (Value & object) | undefined;
  for (const [key, value] of Object.entries(data)) {
    const spot = placesOf(data, key);
    // Data with no places was not read from YAML.
    if (!spot) continue;
    const inner = [...path, Array.isArray(data) ? Number(key) : key];
    const spelled =
      spot.typed && holdsName(ruleset, inner) ? spot.typed : withTypedNames(ruleset, value, inner);
    if (Object.is(spelled, value)) continue;
    copy ??= copyOf(data);
    put(copy, key, spelled, spot);
  }
  return copy ?? data;
}

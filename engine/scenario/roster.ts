import type { z } from 'zod';
import { suggest } from '../suggest.ts';
import { quote } from '../typed-text.ts';
import { stopIfTooMany, type ValueProblem } from './check-value.ts';
import { type Draft, referencesOf } from './draft.ts';
import { type CheckedEntry, checkEntry } from './entries.ts';
import { amend } from './inherit.ts';
import { child, copyOf, type Data, isMap, overlay, placeAt, placesOf, put, valueAt } from './places.ts';
import type { Path } from './ruleset.ts';
import type { Entry, MATCHUP_SETTINGS } from './scenario.ts';
import { named, withEquipment } from './setup.ts';

type Roster = NonNullable<z.output<typeof MATCHUP_SETTINGS>['roster']>;
export type Sections = ReadonlyMap<string, Map<string, CheckedEntry>>;

const copies = new WeakMap<Entry, { readonly sources: readonly unknown[]; readonly copy: Data }>();

/**
 * Returns the same object for a weapon's copy of the wielder while its sources are unchanged, so that it is not
 * checked again.
 */
function reuse(weapon: Entry, sources: readonly unknown[], make: () => Data): Data {
  const known = copies.get(weapon);
  if (known?.sources.every((source, at) => source === sources[at])) return known.copy;
  const copy = make();
  copies.set(weapon, { sources, copy });
  return copy;
}

/** Adds a copy of the wielder per weapon to the fighters, and returns the copies' names. */
export function addRoster(
  draft: Draft,
  roster: Roster,
  sections: Sections,
  findings: ValueProblem[],
): string[] {
  const { ruleset, data } = draft;
  const object = (path: Path, message: string, fix: string): string[] => {
    findings.push({
      place: placeAt(data, ['roster', ...path]) ?? draft.place,
      message: `roster: ${message}`,
      fix,
    });
    stopIfTooMany(findings);
    return [];
  };
  const fighters = sections.get('fighters') as Map<string, CheckedEntry>;
  const weapons = sections.get('weapons');
  if (!weapons?.size) return object([], 'there are no weapons to hand out', 'Add "weapons".');
  const wielder = fighters.get(roster.wielder);
  if (!wielder)
    return object(
      ['wielder'],
      `no fighter is named ${quote(roster.wielder)}`,
      suggest(roster.wielder, [...fighters.keys()]),
    );

  const find = (section: string, name: string): Entry | undefined => sections.get(section)?.get(name)?.entry;
  const sound = [...referencesOf(ruleset)].every(([field, section]) => {
    const held = wielder.entry?.[field];
    return typeof held !== 'string' || find(section, held);
  });
  // Whatever is wrong with the wielder is reported already.
  if (!wielder.entry || !wielder.written || !sound) return [];
  const model = withEquipment(
    ruleset,
    roster.wielder,
    wielder.entry,
    (section, name) => find(section, name) as Entry,
  );

  const modelText = JSON.stringify(model);
  const whole = (name: string): boolean => !weapons.get(name)?.findings.some(({ missing }) => missing);
  const names = [...new Set(roster.weapons ?? [...weapons.keys()].filter(whole))];
  for (const name of Object.keys(roster.fighters ?? {})) {
    if (!names.includes(name))
      object(['fighters', name], `no copy is named ${quote(name)}`, suggest(name, names));
  }
  return names.filter((name, index) => {
    const weapon = weapons.get(name);
    if (!weapon)
      object(['weapons', index], `no weapon is named ${quote(name)}`, suggest(name, [...weapons.keys()]));
    else if (fighters.has(name) && name !== roster.wielder) {
      object([], `the copy for ${quote(name)} would take a fighter's name`, 'Rename that fighter.');
    }
    if (!weapon?.entry) return false;
    const spot = placesOf(child(data, 'weapons'), name);
    const { entry } = weapon;
    const changes = valueAt(data, ['roster', 'fighters', name]);
    const written = reuse(entry, [name, wielder.written, modelText, changes], () => {
      const skilled = (ruleset.wield?.(model, named(name, entry) as never) ?? {}) as Data;
      const copy = overlay(copyOf(wielder.written as Data, ['label', 'cost']), skilled);
      put(copy, 'weapon', name, spot && { key: spot.key, value: spot.key });
      const amended = isMap(changes) ? amend(draft, copy, changes) : copy;
      amended.label ??= entry.label;
      if (amended.label === undefined) delete amended.label;
      return amended;
    });
    fighters.set(
      name,
      checkEntry(draft, 'fighters', written, { path: ['fighters', name], place: spot?.key }),
    );
    return true;
  });
}

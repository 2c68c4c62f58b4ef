import type { ValueProblem } from './check-value.ts';
import { type Draft, referencesOf } from './draft.ts';
import { placeAt } from './places.ts';
import type { Sections } from './roster.ts';
import type { Objection } from './ruleset.ts';
import type { Scenario } from './scenario.ts';
import { setupOf } from './setup.ts';
import { matchupsByFighter } from './touched.ts';

export function placeObjection(
  draft: Draft,
  sections: Sections,
  { fighter, path, message, fix }: Objection,
): ValueProblem {
  if (fighter === undefined) return { place: placeAt(draft.data, path) ?? draft.place, message, fix };
  const checked = sections.get('fighters')?.get(fighter);
  const held = checked?.entry?.[path[0]];
  const section = referencesOf(draft.ruleset).get(String(path[0]));
  const inHeld = section && typeof held === 'string' ? sections.get(section)?.get(held)?.written : undefined;
  const place =
    placeAt(inHeld, path.slice(1)) ??
    placeAt(checked?.written, path) ??
    placeAt(draft.data, ['fighters', fighter], 'key') ??
    placeAt(draft.data, ['weapons', fighter], 'key');
  return { place: place ?? draft.place, message: `${fighter}: ${message}`, fix };
}

/** The ruleset's remarks on the fighters that play. */
export function remarksIn({ ruleset }: Draft, scenario: Scenario): Objection[] {
  return [...(ruleset.remark ? matchupsByFighter(scenario.matchups).keys() : [])].flatMap((fighter) => {
    const setup = setupOf(ruleset, scenario, [fighter, fighter]);
    return ruleset.remark?.(setup.sides[0][0], setup).map((remark) => ({ ...remark, fighter })) ?? [];
  });
}

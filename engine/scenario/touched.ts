import { cached } from '../collections.ts';
import { setupsIn } from '../duel/conditions.ts';
import type { Ruleset } from './ruleset.ts';
import { membersOf, type Pairing, type Scenario } from './scenario.ts';
import { setupOf } from './setup.ts';

/** The parts of a scenario's setups, as JSON. Two setups are equal exactly if their parts are. */
export interface SetupTexts {
  /** What every matchup shares: the rules, the arena and so on. */
  readonly common: string;
  fighter(name: string): string;
}

const signatures = new WeakMap<Scenario, SetupTexts>();

export function setupTextsOf(ruleset: Ruleset, scenario: Scenario): SetupTexts {
  return cached(signatures, scenario, () => {
    const fighters = new Map<string, string>();
    const textOf = (name: string): string =>
      JSON.stringify(setupsIn(setupOf(ruleset, scenario, [name, []])).map(({ sides }) => sides[0]));
    return {
      common: JSON.stringify(setupOf(ruleset, scenario, [[], []])),
      fighter: (name) =>
        Object.hasOwn(scenario.fighters, name) ? cached(fighters, name, () => textOf(name)) : '',
    };
  });
}

const casts = new WeakMap<readonly Pairing[], Map<string, number[]>>();

/** Each fighter that plays, with the indices of its matchups. */
export function matchupsByFighter(matchups: readonly Pairing[]): ReadonlyMap<string, readonly number[]> {
  const known = casts.get(matchups);
  if (known) return known;
  const cast = new Map<string, number[]>();
  matchups.forEach((pairing, index) => {
    for (const lineup of pairing) {
      for (const name of membersOf(lineup)) {
        const played = cast.get(name);
        if (!played) cast.set(name, [index]);
        else if (played[played.length - 1] !== index) played.push(index);
      }
    }
  });
  casts.set(matchups, cast);
  return cast;
}

/** The indices, in order, of the matchups whose setup differs between two scenarios. */
export function touchedMatchups(
  ruleset: Ruleset,
  before: Scenario,
  after: Scenario,
  matchups: readonly Pairing[] = before.matchups,
): number[] {
  const [old, now] = [setupTextsOf(ruleset, before), setupTextsOf(ruleset, after)];
  if (old.common !== now.common) return [...matchups.keys()];
  const touched = new Set<number>();
  for (const [name, played] of matchupsByFighter(matchups)) {
    if (old.fighter(name) !== now.fighter(name)) for (const index of played) touched.add(index);
  }
  return [...touched].sort((x, y) => x - y);
}

/** Makes short keys for setups. Two keys are equal exactly if the setups are. */
export function setupKeys(ruleset: Ruleset): (scenario: Scenario, pairing: Pairing) => string {
  const numbers = new Map<string, number>();
  const numberOf = (text: string): number => cached(numbers, text, () => numbers.size);
  return (scenario, pairing) => {
    const { common, fighter } = setupTextsOf(ruleset, scenario);
    const sides = pairing.map((lineup) => membersOf(lineup).map((name) => numberOf(fighter(name))));
    return `${numberOf(common)} ${sides[0]} ${sides[1]}`;
  };
}

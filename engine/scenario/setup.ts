import { cached } from '../collections.ts';
import { OPEN_ROUNDS } from '../duel/stalemate.ts';
import type { ConditionSetup, Named, Setup } from '../duel/types.ts';
import { catalogsOf, referencesOf } from './draft.ts';
import type { Data } from './places.ts';
import type { Ruleset } from './ruleset.ts';
import { type Condition, catalogOf, type Entry, membersOf, type Pairing, type Scenario } from './scenario.ts';

/**
 * An entry as a game gets it. `label` and `cost` are left out, so that changing them never makes a matchup be
 * played again.
 */
export function named(name: string, { label: _label, cost: _cost, ...entry }: Entry): Named<Data> {
  return { name, ...entry };
}

/** A fighter as a game gets it, with the names of its weapon, armor and so on replaced by their entries. */
export function withEquipment(
  ruleset: Ruleset,
  name: string,
  fighter: Entry,
  find: (section: string, name: string) => Entry,
): Named<Data> {
  const equipped: Named<Data> = named(name, fighter);
  for (const [field, section] of referencesOf(ruleset)) {
    const held = fighter[field] as string | Entry | undefined;
    if (typeof held === 'string') equipped[field] = named(held, find(section, held));
    else if (held) equipped[field] = named(held.label ?? field, held);
  }
  return equipped;
}

interface Parts {
  readonly fighters: Map<string, Named<Data>>;
  readonly shared: Setup['shared'];
}

const partsOf = new WeakMap<Scenario, Parts>();

function sharedCatalogs(ruleset: Ruleset, scenario: Scenario): Setup['shared'] {
  const shared: Record<string, Data> = {};
  for (const [section, catalog] of catalogsOf(ruleset)) {
    if (!catalog.shared) continue;
    const entries = Object.entries(catalogOf(scenario, section));
    shared[section] = Object.fromEntries(entries.map(([name, entry]) => [name, named(name, entry)]));
  }
  return shared;
}

/** For the conditions of a resolved scenario: the scenario under each. `resolve` fills it in. */
export const scenariosUnder = new WeakMap<readonly Condition[], readonly Scenario[]>();

function conditionSetups(
  ruleset: Ruleset,
  conditions: readonly Condition[],
  pairing: Pairing,
): ConditionSetup[] {
  const scenarios = scenariosUnder.get(conditions) as readonly Scenario[];
  const total = conditions.reduce((sum, { weight }) => sum + weight, 0);
  return conditions.map(({ name, weight }, at) => {
    const { rules, arena, sides, shared } = setupOf(ruleset, scenarios[at], pairing);
    return { name, share: weight / total, rules, arena, sides, shared };
  });
}

/** All that one matchup depends on. Two setups with equal JSON play equal duels. */
export function setupOf(ruleset: Ruleset, scenario: Scenario, pairing: Pairing): Setup {
  const parts = cached(partsOf, scenario, () => ({
    fighters: new Map(),
    shared: sharedCatalogs(ruleset, scenario),
  }));
  const find = (section: string, held: string): Entry => catalogOf(scenario, section)[held];
  const fighterOf = (name: string): Named<Data> =>
    cached(parts.fighters, name, () => withEquipment(ruleset, name, scenario.fighters[name], find));
  return {
    rules: scenario.rules,
    arena: scenario.arena,
    maxRounds: scenario.max_rounds ?? OPEN_ROUNDS,
    sides: [membersOf(pairing[0]).map(fighterOf), membersOf(pairing[1]).map(fighterOf)],
    shared: parts.shared,
    ...(ruleset.vocabulary && { vocabulary: ruleset.vocabulary }),
    ...(ruleset.isOld && { isOld: true }),
    ...(scenario.conditions && { conditions: conditionSetups(ruleset, scenario.conditions, pairing) }),
  };
}

/** Whether a fighter of the setup plays `best`, which has to be solved or learned before the first duel. */
export function hasBestPlayer({ sides }: Setup): boolean {
  return JSON.stringify(sides).includes('"otherwise":"best"');
}

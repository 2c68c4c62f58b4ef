import { metersOf } from '../../duel/meters.ts';
import { child } from '../../scenario/places.ts';
import type { Ruleset } from '../../scenario/ruleset.ts';
import {
  catalogOf,
  type Entry,
  membersOf,
  type Pairing,
  pairingKey,
  type Scenario,
  sideName,
} from '../../scenario/scenario.ts';
import { withEquipment } from '../../scenario/setup.ts';
import { reverseMatchups } from '../../scenario/sides.ts';
import type { Baseline, BaselineMatchup } from './baseline.ts';

export type Names = readonly [string, string];

/** How a scenario and its baseline differ in what they cover. */
export interface Coverage {
  /** Matchups that only the scenario has. `removed` are those that only the baseline has. */
  readonly added: readonly Names[];
  readonly removed: readonly Names[];
  /**
   * Matchups that the baseline has only with the sides swapped. Like new metrics, they do not keep a check from
   * passing.
   */
  readonly added_ways?: readonly Names[];
  /** Fighters that were only renamed, as pairs of the old name and the new. */
  readonly renamed: readonly Names[];
  readonly added_metrics: readonly string[];
  readonly removed_metrics: readonly string[];
}

export interface Matched extends Coverage {
  /** For each of the scenario's matchups, what the baseline has of it. */
  readonly before: readonly (BaselineMatchup | undefined)[];
}

export const NO_BASELINE: Matched = {
  before: [],
  added: [],
  removed: [],
  renamed: [],
  added_metrics: [],
  removed_metrics: [],
};

/**
 * Whether the baseline must be updated before a check can pass. A new metric does not count, since it weakens no
 * guard and a release may add one.
 */
export function needsUpdate({ added, removed, removed_metrics = [] }: Coverage): boolean {
  return added.length + removed.length + removed_metrics.length > 0;
}

/**
 * A baseline's matchup with its sides swapped. Its probe will not match, because the dice depend on the order of
 * the names.
 */
function turned(matchup: BaselineMatchup): BaselineMatchup {
  const swap = (key: string): string => key.replace(/^[ab](?=\.)/, (side) => (side === 'a' ? 'b' : 'a'));
  const metrics = Object.keys(matchup.metrics).map((key) => [key, child(matchup.metrics, swap(key)) ?? null]);
  return { ...matchup, a: matchup.b, b: matchup.a, metrics: Object.fromEntries(metrics) };
}

/** The fighters that the other scenario lacks, each with its stats and equipment as text, without any names. */
function unmatchedFighters(
  ruleset: Ruleset,
  own: Scenario,
  other: Scenario,
): { name: string; sheet: string }[] {
  const find = (section: string, held: string): Entry =>
    (child(catalogOf(own, section), held) ?? {}) as Entry;
  return Object.entries(own.fighters)
    .filter(([name]) => !Object.hasOwn(other.fighters, name))
    .map(([name, fighter]) => ({
      name,
      sheet: JSON.stringify(withEquipment(ruleset, name, fighter, find), (key, value) =>
        key === 'name' ? undefined : value,
      ),
    }));
}

function renamesOf(ruleset: Ruleset, old: Scenario, now: Scenario): Names[] {
  const gone = unmatchedFighters(ruleset, old, now);
  return unmatchedFighters(ruleset, now, old).flatMap(({ name, sheet }): Names[] => {
    const at = gone.findIndex((one) => one.sheet === sheet);
    return at < 0 ? [] : [[gone.splice(at, 1)[0].name, name]];
  });
}

/**
 * Finds each matchup in the baseline, in either order of its sides, since sorting a sheet swaps the sides of
 * many.
 */
export function matchBaseline(ruleset: Ruleset, scenario: Scenario, baseline: Baseline): Matched {
  const left = new Map(baseline.matchups.map((matchup) => [pairingKey([matchup.a, matchup.b]), matchup]));
  const renamed = renamesOf(ruleset, baseline.scenario, scenario);
  const oldNames = new Map(renamed.map(([was, is]) => [is, was]));
  const take = (pairing: Pairing): BaselineMatchup | undefined => {
    const [a, b] = pairing.map((lineup) => membersOf(lineup).map((name) => oldNames.get(name) ?? name));
    const found = left.get(pairingKey([a, b]));
    left.delete(pairingKey([a, b]));
    return found;
  };
  const { matchups } = scenario;
  const forward = matchups.map(take);
  const before = matchups.map(([a, b], at) => {
    const backward = forward[at] ? undefined : take([b, a]);
    return forward[at] ?? (backward && turned(backward));
  });

  const returns = reverseMatchups(matchups);
  const lackingWhere = (hasReturn: boolean): Names[] =>
    matchups
      .filter((_, at) => !before[at] && Boolean(before[returns[at] ?? at]) === hasReturn)
      .map(([a, b]) => [sideName(a), sideName(b)]);
  const ways = lackingWhere(true);

  const meters = metersOf(ruleset);
  const known = new Set(meters.map(({ key }) => key));
  const stored = before.flatMap((old) => (old ? [old.metrics] : []));
  const lacking = meters.filter(
    ({ key, isRepeat }) => !isRepeat && stored.some((old) => !Object.hasOwn(old, key)),
  );
  const lost = stored.flatMap((old) => Object.keys(old).filter((key) => !known.has(key)));
  return {
    before,
    added: lackingWhere(false),
    ...(ways.length > 0 && { added_ways: ways }),
    removed: [...left.values()].map(({ a, b }) => [a, b]),
    renamed,
    added_metrics: [...new Set(lacking.map(({ metric }) => metric.name))],
    removed_metrics: [...new Set(lost.map((key) => key.replace(/^[ab]\./, '')))],
  };
}

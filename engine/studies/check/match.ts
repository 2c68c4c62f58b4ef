import { child } from '../../scenario/places.ts';
import { pairingKey, type Scenario, sideName } from '../../scenario/scenario.ts';
import type { Baseline, BaselineMatchup } from './baseline.ts';

export type Names = readonly [string, string];

export interface Matched {
  /** For each of the scenario's matchups, what the baseline has of it. */
  readonly before: readonly (BaselineMatchup | undefined)[];
  readonly added: readonly Names[];
  readonly removed: readonly Names[];
}

/** The same figures, from the other side. Its probe, whose dice go by the order of the names, will not match. */
function turned(matchup: BaselineMatchup): BaselineMatchup {
  const swap = (key: string): string => key.replace(/^[ab](?=\.)/, (side) => (side === 'a' ? 'b' : 'a'));
  const metrics = Object.keys(matchup.metrics).map((key) => [key, child(matchup.metrics, swap(key)) ?? null]);
  return { ...matchup, a: matchup.b, b: matchup.a, metrics: Object.fromEntries(metrics) };
}

/** Finds each matchup in the baseline. Sorting a sheet turns half of them round, and they are still the same. */
export function matchBaseline({ matchups }: Scenario, baseline: Baseline): Matched {
  const left = new Map(baseline.matchups.map((matchup) => [pairingKey([matchup.a, matchup.b]), matchup]));
  const take = (key: string): BaselineMatchup | undefined => {
    const found = left.get(key);
    left.delete(key);
    return found;
  };
  const forward = matchups.map((pairing) => take(pairingKey(pairing)));
  const before = matchups.map(([a, b], at) => {
    const backward = forward[at] ? undefined : take(pairingKey([b, a]));
    return forward[at] ?? (backward && turned(backward));
  });
  return {
    before,
    added: matchups.filter((_, at) => !before[at]).map(([a, b]) => [sideName(a), sideName(b)]),
    removed: [...left.values()].map(({ a, b }) => [a, b]),
  };
}

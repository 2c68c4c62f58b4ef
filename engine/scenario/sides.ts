// If side a has a different role from side b, each pair of a ranking must meet both ways. Otherwise the fighters
// listed first would be side a more often.
import type { Ruleset } from './ruleset.ts';
import { type Pairing, pairingKey, type Scenario, sideName } from './scenario.ts';
import { scenariosUnder, setupOf } from './setup.ts';

/** With more sides than this, each is tested only against its neighbors in the file. */
const FEW_SIDES = 6;

export const reversed = ([a, b]: Pairing): Pairing => [b, a];

/** For each matchup, the index of the same pair the other way round, if it is played. A mirror match has none. */
export function reverseMatchups(matchups: readonly Pairing[]): (number | undefined)[] {
  const indices = new Map(matchups.map((pairing, index) => [pairingKey(pairing), index]));
  return matchups.map((pairing, index) => {
    const other = indices.get(pairingKey(reversed(pairing)));
    return other === index ? undefined : other;
  });
}

export function isBothWays(matchups: readonly Pairing[]): boolean {
  return !reverseMatchups(matchups).includes(undefined);
}

export function isFirstFixed({ arena }: Scenario): boolean {
  return arena.first === 'a' || arena.first === 'b';
}

/** Whether three sides or more each meet every other exactly once. */
export function isOneWayRanking(matchups: readonly Pairing[]): boolean {
  const pairs = matchups.filter(([a, b]) => sideName(a) !== sideName(b));
  const { size } = new Set(pairs.flat().map(sideName));
  return (
    size > 2 &&
    pairs.length === (size * (size - 1)) / 2 &&
    reverseMatchups(pairs).every((at) => at === undefined)
  );
}

/** Some of the matchups, in which every side plays. */
export function somePairs(matchups: readonly Pairing[]): Pairing[] {
  const places = new Map([...new Set(matchups.flat().map(sideName))].map((name, at) => [name, at]));
  const gapOf = ([a, b]: Pairing): number => (places.get(sideName(b)) ?? 0) - (places.get(sideName(a)) ?? 0);
  return matchups.filter((pairing) => (places.size > FEW_SIDES ? gapOf(pairing) === 1 : gapOf(pairing) > 0));
}

/**
 * Whether being side a matters, according to the scenario and the ruleset. Undefined if only trial duels could
 * tell.
 */
export function sidesDiffer(ruleset: Ruleset, scenario: Scenario): boolean | undefined {
  const under = scenario.conditions && scenariosUnder.get(scenario.conditions);
  if (under) {
    const answers = under.map((one) => sidesDiffer(ruleset, one));
    return answers.includes(true) || (answers.includes(undefined) ? undefined : false);
  }
  if (isFirstFixed(scenario)) return true;
  // A plain game is never told which side a fighter is on.
  if (!ruleset.sidesDiffer) return ruleset.written ? false : undefined;
  return somePairs(scenario.matchups).some((pairing) =>
    ruleset.sidesDiffer?.(setupOf(ruleset, scenario, pairing)),
  );
}

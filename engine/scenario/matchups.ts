import { LIMITS } from '../limits.ts';
import { suggest } from '../suggest.ts';
import { quote } from '../typed-text.ts';
import { stopIfTooMany, type ValueProblem } from './check-value.ts';
import type { Draft } from './draft.ts';
import { placeAt } from './places.ts';
import { type Lineup, membersOf, type Pairing, pairingKey } from './scenario.ts';

/**
 * The last list of pairs is reused while the fighters are the same, because other caches are keyed by that list.
 */
const lastPairs = new WeakMap<object, { readonly field: string; readonly pairs: Pairing[] }>();

export const TOO_FEW = 'a duel takes two fighters';

function allPairs(
  draft: Draft,
  field: readonly string[],
  isBothWays: boolean,
  findings: ValueProblem[],
): Pairing[] {
  const place = placeAt(draft.data, ['roster']) ?? placeAt(draft.data, ['fighters']) ?? draft.place;
  const pairs = (field.length * (field.length - 1)) / 2;
  if (pairs > LIMITS.matchups) {
    const fix = `The limit is ${LIMITS.matchups}; list the ones you want under "matchups".`;
    findings.push({ place, message: `${field.length} fighters make ${pairs} matchups`, fix });
    return [];
  }
  if (pairs === 0 && findings.length === 0) {
    const fix = 'Add another under "fighters", or give a mirror match under "matchups".';
    findings.push({
      place,
      message: `${TOO_FEW}, and there ${field.length ? 'is one' : 'are none'}`,
      fix,
    });
  }
  let last = lastPairs.get(draft.lineage);
  const key = JSON.stringify([field, isBothWays]);
  if (last?.field !== key) {
    const once = field.flatMap((a, index) => field.slice(index + 1).map((b): Pairing => [a, b]));
    last = { field: key, pairs: isBothWays ? [...once, ...once.map(([a, b]): Pairing => [b, a])] : once };
  }
  lastPairs.set(draft.lineage, last);
  return last.pairs;
}

/**
 * The pairs to play: those listed, or each pair of `field`. `all` is one way here, and `chooseSideOrder` may
 * change that.
 */
export function listMatchups(
  draft: Draft,
  listed: readonly Pairing[] | 'all' | 'one_way' | 'both_ways',
  fighters: ReadonlySet<string>,
  field: readonly string[],
  findings: ValueProblem[],
): Pairing[] {
  if (typeof listed === 'string') return allPairs(draft, field, listed === 'both_ways', findings);
  const { name: game, sideSize = 1 } = draft.ruleset;
  const object = (path: number[], message: string, fix: string): void => {
    findings.push({
      place: placeAt(draft.data, ['matchups', ...path]) ?? draft.place,
      message: `matchups: ${message}`,
      fix,
    });
    stopIfTooMany(findings);
  };
  if (listed.length > LIMITS.matchups) object([], 'there are too many', `The limit is ${LIMITS.matchups}.`);
  const seen = new Set<string>();
  return listed.map((pairing, index): Pairing => {
    const key = pairingKey(pairing);
    if (seen.has(key)) object([index], `${key} is listed twice`, 'Remove one.');
    seen.add(key);
    const [a, b] = pairing.map((lineup, side): Lineup => {
      const members = membersOf(lineup);
      if (members.length > sideSize) {
        object(
          [index, side],
          `this side has ${members.length} fighters`,
          `A ${game} side has at most ${sideSize}.`,
        );
      }
      members.forEach((name, member) => {
        if (fighters.has(name)) return;
        object([index, side, member], `no fighter is named ${quote(name)}`, suggest(name, [...fighters]));
      });
      return members.length === 1 ? members[0] : members;
    });
    return [a, b];
  });
}

import { metersOf } from '../duel/meters.ts';
import type { SideName, Way } from '../duel/types.ts';
import { wayMetric, waysOf } from '../duel/ways.ts';
import { nearestName, suggest } from '../suggest.ts';
import { foldText, quote } from '../typed-text.ts';
import { stopIfTooMany, type ValueProblem } from './check-value.ts';
import type { Draft } from './draft.ts';
import { placeAt } from './places.ts';
import type { Path } from './ruleset.ts';
import { type Expectation, type Pairing, pairingKey, sideName } from './scenario.ts';

/** The metric that is a side's mean score against all its opponents, with half for a draw or a timeout. */
export const STRENGTH = 'strength';

/** What people put before a way's name: `wins_by.`, `wins by `, `win_by_`, `won-by:`. */
const WINS_BY = /^w[io]ns?[\W_]*by[^\p{L}\d]*/iu;
const bare = (text: string): string =>
  foldText(text)
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '');

/** The way that was meant by `wins by pin`, `wins_by[pin]`, `Wins by a pin`, `pin` and the like. */
function wayTyped(metric: string, ways: readonly Way[]): Way | undefined {
  const typed = bare(metric.replace(WINS_BY, ''));
  return (
    ways.find(({ name }) => name === metric.replace(WINS_BY, '')) ??
    ways.find(({ name, label }) => bare(name) === typed || bare(`wins ${label}`) === bare(metric))
  );
}

function suggestMetric(metric: string, metrics: readonly string[], ways: readonly Way[]): string {
  // Compares without the prefix `wins_by.`, which would make any two ways look alike.
  const way = metric.replace(WINS_BY, '');
  if (way === metric) return suggest(metric, metrics);
  const nearest = nearestName(
    way,
    ways.map(({ name }) => name),
  );
  const meant = ways.filter(({ name }) => nearest === undefined || name === nearest).map(wayMetric);
  return nearest === undefined ? `Choose from: ${meant.join(', ')}.` : `Did you mean ${quote(meant[0])}?`;
}

/**
 * Checks the promises and normalizes their metrics. A promise that names a matchup in reverse order is turned
 * round.
 */
export function checkExpectations(
  draft: Draft,
  expectations: readonly Expectation[],
  matchups: readonly Pairing[],
  findings: ValueProblem[],
): Expectation[] {
  const kinds = new Map(metersOf(draft.ruleset).map(({ metric }) => [metric.name, metric.kind]));
  kinds.set(STRENGTH, 'rate');
  const pairings = new Map(matchups.map((pairing) => [pairingKey(pairing), pairing]));
  const sides = new Set(matchups.flatMap((pairing) => pairing.map(sideName)));
  const ways = waysOf(draft.ruleset);
  return expectations.map((typed, index) => {
    const way = kinds.has(typed.metric) ? undefined : wayTyped(typed.metric, ways);
    const expectation = way ? { ...typed, metric: wayMetric(way) } : typed;
    const object = (path: Path, message: string, fix: string): void => {
      const place = placeAt(draft.data, ['expect', index, ...path]) ?? draft.place;
      findings.push({ place, message: `expect: ${message}`, fix });
      stopIfTooMany(findings);
    };
    const { matchup, fighter, metric, between } = expectation;
    if (!kinds.has(metric))
      object(['metric'], `unknown metric ${quote(metric)}`, suggestMetric(metric, [...kinds.keys()], ways));
    if (between[0] >= between[1]) object(['between'], 'this band is empty', 'Put the lower bound first.');
    else if (kinds.get(metric) === 'rate' && (between[0] < 0 || between[1] > 1)) {
      object(['between'], `${metric} lies between 0 and 1`, 'Write a rate as 0.45 or 45%.');
    }
    if (metric === STRENGTH && matchup)
      object(['matchup'], 'strength is against the whole field', 'Name a "fighter" in place of a matchup.');
    if (fighter !== undefined && metric !== STRENGTH) {
      object(
        ['fighter'],
        '"fighter" goes with the metric "strength"',
        'Use "matchup" and "side" for other metrics.',
      );
    } else if (fighter !== undefined && !sides.has(fighter)) {
      object(['fighter'], `${quote(fighter)} is in no matchup`, suggest(fighter, [...sides]));
    }
    if (!matchup) return expectation;
    const forward = pairings.get(pairingKey(matchup));
    const backward = pairings.get(pairingKey([matchup[1], matchup[0]]));
    if (forward) return { ...expectation, matchup: forward };
    const side: SideName = expectation.side === 'a' ? 'b' : 'a';
    if (backward) return { ...expectation, matchup: backward, side };
    const stranger = matchup.map(sideName).find((name) => !sides.has(name));
    const fix = stranger === undefined ? 'Add it to "matchups".' : suggest(stranger, [...sides]);
    object(['matchup'], `${pairingKey(matchup)} is not among the matchups`, fix);
    return expectation;
  });
}

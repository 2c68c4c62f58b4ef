import type { MatchupEstimates } from '../results/matchup.ts';
import type { Ruleset } from '../scenario/ruleset.ts';
import { type Lineup, type Scenario, sideName } from '../scenario/scenario.ts';
import { isOneWayRanking, sidesDiffer } from '../scenario/sides.ts';
import { type Estimate, estimate, RISK } from '../statistics/estimate.ts';
import { type Meeting, meetingsBySide, type Score, strength, strengthSlack } from '../statistics/strength.ts';
import { findCycles } from './cycles.ts';
import { DOMINANCE_MARGIN, findDominators } from './dominance.ts';
import { findEquilibrium } from './equilibrium.ts';
import { scoreIn, WinMatrix } from './matrix.ts';
import { peerGroups } from './peers.ts';
import { costOf, fitPriceLine, isForSale, type PriceLine, usualStrength } from './price.ts';

export const LEAST_RANKED = 3;

export interface Standing {
  readonly name: string;
  readonly strength: Estimate;
  /** Present only if timeouts leave its strength in doubt: how far they could move it either way. */
  readonly slack?: number;
  /** How many others it met. */
  readonly foes: number;
  readonly cost: number | null;
  /** Its strength less what its price usually buys. Null for one that the line was not fitted to. */
  readonly surplus: Estimate | null;
  readonly outlier: 'bargain' | 'overpriced' | null;
  /** The fighters that dominate it, strongest first. */
  readonly dominated_by: readonly string[];
  /** Its part of the equilibrium mix, and its score against that mix. Null unless every pair met. */
  readonly share: number | null;
  readonly against_mix: Estimate | null;
}

export interface Ranking {
  /** Strongest first. */
  readonly fighters: readonly Standing[];
  /** The row's score against the column, both in the order of `fighters`. Null where two did not meet. */
  readonly win_matrix: readonly (readonly (number | null)[])[];
  /** In a cycle each beats the next, and the last the first. `weakest` is the closest of those scores. */
  readonly cycles: readonly { readonly fighters: readonly string[]; readonly weakest: number }[];
  /** The number of cycles found. `cycles` lists only the clearest. */
  readonly cycle_count: number;
  readonly price_line: PriceLine | null;
  /** The chance that any claim of dominance is false. The same holds for the cycles. */
  readonly risk: number;
  readonly dominance_margin: number;
  /**
   * The two sides differ, but each pair met only one way round, so the ranking depends on the order in the file.
   */
  readonly one_way?: true;
}

function scoreAgainstMix(
  { name, meetings }: { name: string; meetings: readonly Meeting[] },
  shares: ReadonlyMap<string, number>,
  scoreAt: (matchup: number) => Score,
): Estimate {
  const weighted = meetings.map((met) => ({ ...met, weight: met.weight * (shares.get(met.foe) ?? 0) }));
  if (weighted.every(({ weight }) => weight === 0)) return estimate(0.5, 0.5, 0.5);
  const { value, low, high } = strength(weighted, scoreAt);
  const withMirror = (score: number): number => 0.5 + (score - 0.5) * (1 - (shares.get(name) ?? 0));
  return estimate(withMirror(value), withMirror(low), withMirror(high));
}

function appraise(
  line: PriceLine | null,
  cost: number | null,
  { value, low, high }: Estimate,
  slack: number,
): Pick<Standing, 'surplus' | 'outlier'> {
  if (!line || cost === null) return { surplus: null, outlier: null };
  const usual = usualStrength(line, cost);
  // The line passes through some fighter. Rounding makes that fighter's surplus exactly 0.
  const surplus = estimate(Math.round((value - usual) * 1e8) / 1e8, low - usual, high - usual);
  return {
    surplus,
    outlier:
      surplus.low - slack > line.band ? 'bargain' : surplus.high + slack < -line.band ? 'overpriced' : null,
  };
}

/** Ranks the fighters from their matchups. Undefined for fewer than three sides. */
export function rank(
  ruleset: Ruleset,
  scenario: Scenario,
  matchups: readonly MatchupEstimates[],
): Ranking | undefined {
  const field = meetingsBySide(matchups);
  if (field.size < LEAST_RANKED) return undefined;
  const scores = matchups.map((matchup) => scoreIn(matchup, scenario));
  const scoreAt = (matchup: number): Score => scores[matchup];
  const lineups = new Map(scenario.matchups.flat().map((lineup) => [sideName(lineup), lineup]));
  const sides = [...field]
    .map(([name, meetings]) => ({
      name,
      meetings,
      strength: strength(meetings, scoreAt),
      slack: Math.round(strengthSlack(meetings, scoreAt) * 1e10) / 1e10,
      cost: costOf(ruleset, scenario, lineups.get(name) as Lineup),
    }))
    .sort((x, y) => y.strength.value - x.strength.value);
  const names = sides.map(({ name }) => name);
  const matrix = new WinMatrix(names, field, scoreAt);
  const dominators = findDominators(
    matrix,
    sides.map(({ cost }) => cost),
    RISK,
  );
  const cycles = findCycles(matrix, RISK);
  const mix = names.every((_, row) => matrix.metEveryone(row)) ? findEquilibrium(matrix.scores) : undefined;
  const shares = mix && new Map(names.map((name, row) => [name, mix[row]]));
  const forSale = new Set(names.filter((name) => isForSale(ruleset, scenario, lineups.get(name) as Lineup)));
  const [appraised] = peerGroups(field)
    .map((group) => new Set(group.filter((name) => forSale.has(name))))
    .sort((x, y) => y.size - x.size);
  const line = fitPriceLine(
    sides.flatMap(({ name, cost, strength }) =>
      appraised.has(name) ? [[cost as number, strength.value]] : [],
    ),
  );
  return {
    fighters: sides.map((side, row) => ({
      name: side.name,
      strength: side.strength,
      ...(side.slack > 0 && { slack: side.slack }),
      foes: new Set(side.meetings.map(({ foe }) => foe)).size,
      cost: side.cost,
      ...appraise(appraised.has(side.name) ? line : null, side.cost, side.strength, side.slack),
      dominated_by: dominators[row].map((better) => names[better]),
      share: mix?.[row] ?? null,
      against_mix: shares ? scoreAgainstMix(side, shares, scoreAt) : null,
    })),
    win_matrix: matrix.scores.map((row) =>
      Array.from(row, (score) => (Number.isNaN(score) ? null : Math.round(score * 1e10) / 1e10)),
    ),
    cycles: cycles.clearest.map(({ members, weakest }) => ({
      fighters: members.map((member) => names[member]),
      weakest,
    })),
    cycle_count: cycles.count,
    price_line: line,
    risk: RISK,
    dominance_margin: DOMINANCE_MARGIN,
    ...(sidesDiffer(ruleset, scenario) && isOneWayRanking(scenario.matchups) && { one_way: true }),
  };
}

import { scoreIn } from '../../../engine/ranking/matrix.ts';
import type { Ranking } from '../../../engine/ranking/ranking.ts';
import type { MatchupEstimates } from '../../../engine/results/matchup.ts';
import type { Scenario } from '../../../engine/scenario/scenario.ts';
import { isBothWays, isFirstFixed, isOneWayRanking } from '../../../engine/scenario/sides.ts';
import { strength } from '../../../engine/statistics/strength.ts';
import { formatEstimate } from '../../format.ts';

/** Says what being side a is worth if each pair met both ways, or warns if they should have and did not. */
export function tellSides(
  scenario: Scenario,
  matchups: readonly MatchupEstimates[],
  { one_way }: Ranking,
): string[] {
  // Results of 0.3.0 and before do not say `one_way`.
  if (one_way ?? (isFirstFixed(scenario) && isOneWayRanking(scenario.matchups)))
    return [
      'The sides differ here and each pair met only one way, so this ranking depends on who is listed first. "matchups: both_ways" fixes that.',
    ];
  if (!isBothWays(scenario.matchups)) return [];
  const asSideA = matchups.map((_, matchup) => ({ matchup, side: 0 as const, foe: '', weight: 1 }));
  const score = strength(asSideA, (matchup) => scoreIn(matchups[matchup], scenario));
  return [
    `Each pair met both ways, and strengths and the win matrix are over the two. Side a, which a matchup names first, scores ${formatEstimate(score, 'rate')}.`,
  ];
}

// Not every stored result records which code played it. If its win rates cannot be reproduced, it was other code.
import type { MatchupEstimates } from '../../results/matchup.ts';
import { type Data, valueAt } from '../../scenario/places.ts';
import { criticalValue, SOLVER_ERROR } from '../../statistics/estimate.ts';

/** The chance of wrongly reporting that the code differs. */
const FALSE_ALARM = 1e-4;

export interface StoredWins {
  readonly a: string;
  readonly b: string;
  readonly duels: number;
  /** Side a's win rate. */
  readonly wins: number;
}

/** The win rates in a run's result or a baseline, as it was read. Any other result has none. */
export function storedWins({ command, matchups }: Data = {}): StoredWins[] {
  if ((command !== 'run' && command !== 'baseline') || !Array.isArray(matchups)) return [];
  return matchups.flatMap((matchup) => {
    const wins =
      valueAt(matchup, ['sides', 'a', 'win_rate', 'value']) ?? valueAt(matchup, ['metrics', 'a.win_rate', 0]);
    return typeof wins === 'number' ? [{ a: matchup.a, b: matchup.b, duels: matchup.duels, wins }] : [];
  });
}

/** The stored matchup that is furthest from how it played again, if that is more than noise. */
export function unreproduced(
  stored: readonly StoredWins[],
  played: readonly MatchupEstimates[],
): StoredWins | undefined {
  const byNames = new Map(played.map((matchup) => [JSON.stringify([matchup.a, matchup.b]), matchup]));
  let [worst, furthest]: [StoredWins | undefined, number] = [
    undefined,
    criticalValue(FALSE_ALARM / Math.max(1, stored.length)),
  ];
  for (const old of stored) {
    const now = byNames.get(JSON.stringify([old.a, old.b]));
    if (!now) continue;
    const { value } = now.sides.a.win_rate;
    // An exact answer has 0 duels, and no noise.
    const grain = (old.duels > 0 ? 1 / old.duels : 0) + (now.duels > 0 ? 1 / now.duels : 0);
    const spread = Math.max(...[value, old.wins].map((rate) => rate * (1 - rate)));
    const errors = Math.abs(value - old.wins) / (Math.sqrt(spread * grain) + grain + SOLVER_ERROR);
    if (errors > furthest) [worst, furthest] = [old, errors];
  }
  return worst;
}

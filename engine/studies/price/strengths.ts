// The strengths that prices are based on, and a parametric bootstrap of them.

import { mean, probit, sampleVariance } from 'simple-statistics';
import type { Random } from '../../dice/distribution.ts';
import { criticalValue, type Estimate, estimate, halfWidth, RISK } from '../../statistics/estimate.ts';
import { type Meeting, type Score, strength } from '../../statistics/strength.ts';
import type { PricedItems } from './items.ts';

export interface Strengths {
  /** One for each item. */
  readonly estimates: readonly Estimate[];
  /** The strengths as another run might have measured them. */
  redraw(random: Random): number[];
}

/**
 * No item meets itself, so in a round robin a gain against every foe widens the gap between two items by this
 * factor.
 */
export function gapFactor({ items, isRoundRobin }: PricedItems, foes: number): number {
  return isRoundRobin ? 1 + 1 / Math.max(items.length - 1, foes) : 1;
}

/** For each item: the variance caused by meeting only the panel. `rows` are its scores against the panel. */
function panelVariances(rows: readonly (readonly number[])[]): number[] {
  const size = rows[0].length;
  const columns = rows[0].map((_, foe) => mean(rows.map((row) => row[foe])));
  const widen = (criticalValue(RISK, size - 1) / criticalValue(RISK)) ** 2;
  return rows.map(
    (row) =>
      (widen * sampleVariance(row.map((score, foe) => score - columns[foe])) * (1 - size / rows.length)) /
      size,
  );
}

/** `meetings` are each item's, and `scores` those of the matchups. */
export function strengthsOf(
  priced: PricedItems,
  meetings: readonly (readonly Meeting[])[],
  scores: readonly Score[],
): Strengths {
  const { items, panel } = priced;
  const played = scores.map(({ value }) => value);
  const scoreIn = (met: readonly Meeting[], values: readonly number[]): number => {
    let [sum, total] = [0, 0];
    for (const { matchup, side, weight } of met) {
      sum += weight * (side === 0 ? values[matchup] : 1 - values[matchup]);
      total += weight;
    }
    return total > 0 ? sum / total : 0.5;
  };
  const byFoe = panel && meetings.map((met) => panel.map((name) => met.filter(({ foe }) => foe === name)));
  const rowsOf = (values: readonly number[]): number[][] | undefined =>
    byFoe?.map((row) => row.map((met) => scoreIn(met, values)));
  const levelsOf = (values: readonly number[]): number[] => {
    const means = rowsOf(values)?.map((row) => mean(row));
    if (!means) return meetings.map((met) => scoreIn(met, values));
    // The panel may be stronger or weaker than the field, whose mean is a half.
    const center = mean(means);
    return means.map((level) => 0.5 + (level - center) * gapFactor(priced, 0));
  };

  const rows = rowsOf(played);
  const doubts = rows ? panelVariances(rows) : items.map(() => 0);
  const estimates = levelsOf(played).map((level, at) => {
    const met = byFoe ? byFoe[at].flat() : meetings[at];
    const sampled = strength(met, (matchup) => scores[matchup]);
    if (!panel) return sampled;
    const reach = Math.hypot(halfWidth(sampled), criticalValue(RISK) * Math.sqrt(doubts[at]));
    const within = (rate: number): number => Math.min(1, Math.max(0, rate));
    return estimate(within(level), within(level - reach), within(level + reach));
  });
  // A matchup that one side always won has a sample variance of 0, so 1 / duels is added to each error.
  const errors = scores.map(({ variance, duels }) => Math.hypot(Math.sqrt(variance), 1 / duels));
  return {
    estimates,
    redraw(random: Random): number[] {
      const normal = (): number => probit(Math.max(1e-12, random()));
      const values = played.map((value, at) => value + errors[at] * normal());
      return levelsOf(values).map((level, at) => level + Math.sqrt(doubts[at]) * normal());
    },
  };
}

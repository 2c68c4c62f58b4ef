import { matchupKey } from '../../dice/key.ts';
import type { Meter } from '../../duel/meters.ts';
import { Moment, type Tally } from '../../duel/tally.ts';
import type { BaselineMatchup } from './baseline.ts';
import { RESERVE } from './budget.ts';
import type { Tolerance } from './terms.ts';

// A probe plays a baseline's first duels again, on its dice. For a metric to drift by the tolerance, at least that
// share of duels must play out differently. If none of the probe's does, the matchup has passed a paired test.

/** The baseline's dice, which no check's own duels share. */
export const BASELINE_STREAM = 'baseline';

const USUAL_DUELS = 8192;

/** The fewest duels in which such a drift would show, but for a chance that the budget holds in reserve. */
export function leastProbe({ rate, mean }: Tolerance, budget: number): number {
  return Math.ceil(-Math.log(budget * RESERVE) / Math.min(rate, mean));
}

export function probeDuels(tolerance: Tolerance, budget: number, cap: number): number {
  return Math.max(
    leastProbe(tolerance, budget),
    Math.min(cap, Math.max(USUAL_DUELS, 4 * leastProbe(tolerance, budget))),
  );
}

/** It covers the stored figures too, so it vouches for none that was edited or merged in. */
export function digestOf(
  tally: Tally,
  meters: readonly Meter[],
  metrics: BaselineMatchup['metrics'],
): string {
  const sums = meters.flatMap(({ key }, meter) =>
    Object.hasOwn(metrics, key)
      ? [key, metrics[key], tally.moments.slice(meter * Moment.Size, (meter + 1) * Moment.Size)]
      : [],
  );
  return matchupKey(0, JSON.stringify(sums), '')
    .slice(0, 2)
    .map((word) => (word >>> 0).toString(16).padStart(8, '0'))
    .join('');
}

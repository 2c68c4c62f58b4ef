import { wayIn } from '../../../engine/duel/ways.ts';
import { estimateIn } from '../../../engine/results/matchup.ts';
import type { MetricDefinition } from '../../../engine/results/result.ts';
import { reverseMatchups } from '../../../engine/scenario/sides.ts';
import type { Estimate } from '../../../engine/statistics/estimate.ts';
import type { CompareResult, Levels, MatchupChange } from '../../../engine/studies/compare.ts';
import type { Shift } from '../../charts/before-after.ts';
import { type Labeler, sideLabels } from '../../names.ts';
import type { Unit } from '../../report.ts';

/** One metric of one matchup, before and after. */
export interface MetricShift {
  readonly key: string;
  readonly metric: MetricDefinition;
  /** Empty for a metric of the duel as a whole. */
  readonly owner: string;
  readonly before: Estimate | null;
  readonly after: Estimate | null;
  readonly change: Estimate | null;
  readonly moved: boolean;
}

export const changeUnit = ({ kind }: MetricDefinition): Unit => (kind === 'rate' ? 'points' : 'change');

export function metricShifts(
  { definitions }: CompareResult,
  label: Labeler,
  matchup: MatchupChange,
): MetricShift[] {
  const names = sideLabels(label, matchup);
  return definitions.metrics.flatMap((metric) =>
    (metric.of === 'side' ? (['a', 'b'] as const) : [undefined]).map((side, at) => {
      const pick = ({ sides, metrics }: Levels): Estimate | null =>
        (side ? estimateIn(sides[side], metric.name) : metrics[metric.name]) ?? null;
      const key = side ? `${side}.${metric.name}` : metric.name;
      const [before, after, change] = [matchup.before, matchup.after, matchup].map(pick);
      return {
        key,
        metric,
        owner: side ? names[at] : '',
        before,
        after,
        change,
        moved: matchup.moved.includes(key),
      };
    }),
  );
}

/** Those that moved. A way that accounts for all of a side's wins is left out, since it only repeats the win rate. */
export function movedShifts(shifts: readonly MetricShift[]): MetricShift[] {
  const repeatsWins = ({ metric, owner, before, after }: MetricShift): boolean =>
    wayIn(metric.name) !== undefined &&
    shifts.some(
      (wins) =>
        wins.metric.name === 'win_rate' &&
        wins.owner === owner &&
        wins.before?.value === before?.value &&
        wins.after?.value === after?.value,
    );
  return shifts.filter((shift) => shift.moved && !repeatsWins(shift));
}

export interface WinShift extends Shift {
  readonly matchup: MatchupChange;
  readonly name: string;
  readonly foe: string;
  /** The foe was clearly ahead before, and is clearly behind now, or the other way round. */
  readonly flips: boolean;
}

function leadIn({ sides: { a, b } }: Levels): number {
  return a.win_rate.low > b.win_rate.high ? 1 : b.win_rate.low > a.win_rate.high ? -1 : 0;
}

/**
 * The touched matchups, the greatest change first. Each is told from the side that is in more of them,
 * or from side a where the pair meets both ways.
 */
export function winShifts({ matchups }: CompareResult, label: Labeler): WinShift[] {
  const touched = matchups.filter(({ touched }) => touched);
  const counts = new Map<string, number>();
  for (const name of touched.flatMap(({ a, b }) => [a, b])) counts.set(name, (counts.get(name) ?? 0) + 1);
  const returns = reverseMatchups(touched.map(({ a, b }) => [a, b]));
  return touched
    .map((matchup, at): WinShift => {
      const isTurned =
        returns[at] === undefined && (counts.get(matchup.b) ?? 0) > (counts.get(matchup.a) ?? 0);
      const side = isTurned ? 'b' : 'a';
      const [name, foe] = side === 'a' ? sideLabels(label, matchup) : sideLabels(label, matchup).reverse();
      const [before, after, change] = [matchup.before, matchup.after, matchup].map(
        ({ sides }) => sides[side].win_rate,
      );
      const moved = matchup.moved.includes(`${side}.win_rate`);
      const flips = moved && leadIn(matchup.before) * leadIn(matchup.after) < 0;
      return { matchup, name, foe, label: `${name} vs ${foe}`, before, after, change, moved, flips };
    })
    .sort((x, y) => Math.abs(y.change.value) - Math.abs(x.change.value));
}

import { groupBy } from '../../../engine/collections.ts';
import { membersOf, sideName } from '../../../engine/scenario/scenario.ts';
import { type Estimate, estimate } from '../../../engine/statistics/estimate.ts';
import type { Crossover } from '../../../engine/studies/curves.ts';
import type { SweepAxis } from '../../../engine/studies/grid.ts';
import type { SweepResult } from '../../../engine/studies/sweep.ts';
import { formatValue } from '../../format.ts';
import type { Labeler } from '../../names.ts';

/** A curve of the sweep, seen from the side that the sweep changes. */
export interface SweepSeries {
  readonly name: string;
  /** Undefined for strength against the field. */
  readonly foe: string | undefined;
  readonly label: string;
  readonly isVaried: boolean;
  readonly scores: readonly Estimate[];
  readonly leans: readonly number[];
  readonly crossovers: readonly Crossover[];
  /** Its highest score minus its lowest. */
  readonly swing: number;
}

export interface SweepSeriesGroups {
  /** What the report is about: the varied fighters' strengths in a field, and otherwise the matchups. */
  readonly leading: readonly SweepSeries[];
  /** In a field, the matchups. */
  readonly others: readonly SweepSeries[];
}

export function seriesOf(
  { scenario, varied, curves, crossovers }: SweepResult,
  label: Labeler,
): SweepSeriesGroups {
  const changed = new Set(varied);
  const sides = new Set(
    scenario.matchups
      .flat()
      .flatMap((lineup) => (membersOf(lineup).some((name) => changed.has(name)) ? [sideName(lineup)] : [])),
  );
  const found = groupBy(crossovers, ({ a, b }) => JSON.stringify([a, b]));
  const traces = curves.map(({ a, b, scores, leans }): SweepSeries => {
    const turned = b !== null && sides.has(b) && !sides.has(a);
    const [name, foe] = turned ? [label(b), label(a)] : [label(a), b === null ? undefined : label(b)];
    const [least, most] = boundsOf(scores);
    return {
      name,
      foe,
      label: foe === undefined ? name : `${name} vs ${foe}`,
      isVaried: turned || sides.has(a),
      scores: turned ? scores.map(({ value, low, high }) => estimate(1 - value, 1 - high, 1 - low)) : scores,
      leans: turned ? leans.map((lean) => -lean) : leans,
      crossovers: (found.get(JSON.stringify([a, b])) ?? []).map((one) => ({
        ...one,
        rising: one.rising !== turned,
      })),
      swing: most - least,
    };
  });
  const [strengths, pairs] = [
    traces.filter(({ foe }) => foe === undefined),
    traces.filter(({ foe }) => foe !== undefined),
  ];
  // A strength over one matchup would only repeat it.
  if (strengths.length === 0 || pairs.length < 2) return { leading: pairs, others: [] };
  return {
    leading: sides.size > 0 ? strengths.filter(({ isVaried }) => isVaried) : strengths,
    others: pairs,
  };
}

export function boundsOf(scores: readonly Estimate[]): [least: number, most: number] {
  return scores.reduce(([least, most], { value }) => [Math.min(least, value), Math.max(most, value)], [1, 0]);
}

export function valueLabel({ kind }: Pick<SweepAxis, 'kind'>, value: unknown): string {
  return kind === 'steps' && Number(value) > 0 ? `+${value}` : formatValue(value);
}

export function axisLabel({ path, kind }: SweepAxis): string {
  return kind === 'steps' ? `steps of ${path}` : path;
}

/** `10.4 (10.3 to 10.5)`, with as many digits as it takes to tell the bounds apart. */
export function formatEvenPoint({ kind }: SweepAxis, { value, low, high }: Estimate): string {
  let digits = high - low >= 10 ? 0 : 1;
  while (digits < 4 && high > low && (high - low) * 10 ** digits < 1) digits++;
  const show = (amount: number): string =>
    `${kind !== 'number' && amount > 0 ? '+' : ''}${amount.toFixed(digits)}`;
  return low === high ? show(value) : `${show(value)} (${show(low)} to ${show(high)})`;
}

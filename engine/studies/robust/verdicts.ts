// What holds under every condition, and what does not. A claim needs intervals that do not overlap.
import { mean, sampleCorrelation } from 'simple-statistics';
import { roundExact } from '../../duel/tally.ts';
import { type Estimate, SOLVER_ERROR } from '../../statistics/estimate.ts';
import type { Reversal, RobustFighter } from './result.ts';

/** One fighter's figures, by condition. */
export interface Measured extends Pick<RobustFighter, 'name' | 'strengths' | 'changes'> {
  /** Its intervals, widened by as much as timeouts could move it. */
  readonly bounds: readonly Bounds[];
  /** Whether its strength differs beyond doubt from the reference's, allowing for the number of conditions. */
  readonly differs: readonly boolean[];
}

type Bounds = Pick<Estimate, 'low' | 'high'>;

const EVEN: Bounds = { low: 0.5, high: 0.5 };

/** Above 0 if all of the first interval lies above the second. */
const leadOf = (ahead: Bounds, behind: Bounds): number => ahead.low - behind.high - SOLVER_ERROR;

const indexOfMost = (values: readonly number[]): number => values.indexOf(Math.max(...values));

/** Equal values share the better rank, or with `share` 0.5 the mean of their ranks. */
function rankAmong(values: readonly number[], value: number, share = 0): number {
  const [above, level] = [values.filter((one) => one > value), values.filter((one) => one === value)];
  return 1 + above.length + share * (level.length - 1);
}

const valuesUnder = (field: readonly Measured[], condition: number): number[] =>
  field.map(({ strengths }) => strengths[condition].value);

export function judgeFighters(field: readonly Measured[], reference: number): RobustFighter[] {
  return field.map(({ name, strengths, changes, bounds, differs }) => {
    const values = strengths.map(({ value }) => value);
    const [best, worst] = [indexOfMost(values), indexOfMost(values.map((value) => -value))];
    const varies = leadOf(bounds[best], bounds[worst]) > 0;
    const ifClear = (at: number): number | null => (varies && (at === reference || differs[at]) ? at : null);
    const isAbove = bounds.every((own) => leadOf(own, EVEN) > 0);
    return {
      name,
      strengths,
      changes,
      ranks: values.map((value, at) => rankAmong(valuesUnder(field, at), value)),
      weakest_in: ifClear(worst),
      strongest_in: ifClear(best),
      everywhere: isAbove ? 'above' : bounds.every((own) => leadOf(EVEN, own) > 0) ? 'below' : null,
      always_ahead_of: field
        .filter((other) => bounds.every((own, at) => leadOf(own, other.bounds[at]) > 0))
        .map((other) => other.name),
    };
  });
}

export function findReversals(field: readonly Measured[]): Reversal[] {
  const leads = (x: Measured, y: Measured): number[] => x.bounds.map((own, at) => leadOf(own, y.bounds[at]));
  return field
    .flatMap((x, at) =>
      field.slice(at + 1).flatMap((y) => {
        const [there, back] = [leads(x, y), leads(y, x)];
        const margin = Math.min(Math.max(...there), Math.max(...back));
        const reversal: Reversal = {
          fighters: [x.name, y.name],
          leads_in: [indexOfMost(there), indexOfMost(back)],
        };
        return margin > 0 ? [{ margin, reversal }] : [];
      }),
    )
    .sort((x, y) => y.margin - x.margin)
    .map(({ reversal }) => reversal);
}

/** How much one condition changes the ranking of another. */
export function effectOf(
  field: readonly Measured[],
  condition: number,
  reference: number,
): { shift: number; correlation: number | null } {
  const [own, other] = [condition, reference]
    .map((at) => valuesUnder(field, at))
    .map((values) => values.map((value) => rankAmong(values, value, 0.5)));
  const correlation = field.length > 2 ? sampleCorrelation(own, other) : Number.NaN;
  return {
    shift: roundExact(mean(field.map(({ changes }) => Math.abs(changes[condition].value)))),
    correlation: Number.isFinite(correlation) ? roundExact(correlation) : null,
  };
}

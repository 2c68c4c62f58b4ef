import type { Meter } from '../duel/meters.ts';
import { Cross, EXACT, Moment, type Tally } from '../duel/tally.ts';
import { criticalValue, type Estimate, estimate, exactly, RISK, SOLVER_ERROR, wilson } from './estimate.ts';

/** A meter's value in a tally, with what an interval needs. */
export interface MeterValue {
  readonly value: number;
  readonly count: number;
  /** `EXACT` in a solved matchup. */
  readonly outOf: number;
  /** The variance of `value`, estimated from the spread between blocks. */
  readonly variance: number;
}

/** The effective degrees of freedom. Blocks differ in size, so it is less than their number. */
export function degreesOfFreedom({ duels, moments, exact }: Tally): number {
  if (exact) return EXACT;
  // The denominator of meter 0 is the duels, so its YY is the sum of the squared block sizes.
  return (duels * duels) / moments[Moment.YY] - 1;
}

const unbias = (tally: Tally): number => 1 + 1 / Math.max(1, degreesOfFreedom(tally));

/** The ratio estimator and its variance. Undefined when the denominator is 0. */
export function readMeter(tally: Tally, meter: number): MeterValue | undefined {
  const sums = tally.moments;
  const at = meter * Moment.Size;
  const [count, outOf] = [sums[at + Moment.X], sums[at + Moment.Y]];
  if (!(outOf > 0)) return undefined;
  const value = count / outOf;
  if (tally.exact) return { value, count, outOf: EXACT, variance: 0 };
  const residue =
    sums[at + Moment.XX] - 2 * value * sums[at + Moment.XY] + value * value * sums[at + Moment.YY];
  // A residue that is really 0 may come out slightly above it through rounding, and must not count as variance.
  const variance = residue > 1e-12 * sums[at + Moment.XX] ? (residue / (outOf * outOf)) * unbias(tally) : 0;
  return { value, count, outOf, variance };
}

/** The half-width to use when no spread was seen. It allows for events so rare that none came up. */
function unseen(tally: Tally, outOf: number, risk: number): number {
  const z = criticalValue(risk);
  return (z * z) / Math.min(outOf, tally.duels);
}

/** Wilson's interval, on the number of independent trials that would spread as much as the blocks do. */
export function measureRate(
  tally: Tally,
  { value, outOf, variance }: MeterValue,
  isBinomial: boolean,
  risk = RISK,
): Estimate {
  const z = criticalValue(risk);
  if (isBinomial && !tally.paired) return wilson(value, outOf, z);
  const spread = value * (1 - value);
  // What was never seen might have come in both duels of a pair at once.
  if (spread === 0) return wilson(value, Math.min(outOf, tally.duels / (tally.paired ? 2 : 1)), z);
  const independent = Math.min(outOf, tally.duels);
  // The blocks of a mirror match, or nearly one, hardly differ. To count for more trials than there were duels, they
  // must also allow for the few that would have differed.
  const trials = Math.max(
    variance > 0 ? Math.min(outOf, spread / variance) : independent,
    spread / (variance + (z / independent) ** 2),
  );
  return wilson(value, trials, criticalValue(risk, degreesOfFreedom(tally)));
}

/** A meter's estimate, or null when its denominator is 0. */
export function measure(tally: Tally, meters: readonly Meter[], meter: number, risk = RISK): Estimate | null {
  const reading = readMeter(tally, meter);
  if (!reading) return null;
  const { value, outOf, variance } = reading;
  if (tally.exact) return exactly(value);
  const { binomial, metric } = meters[meter];
  if (metric.kind === 'rate' && value >= 0 && value <= 1) return measureRate(tally, reading, binomial, risk);
  const t = criticalValue(risk, degreesOfFreedom(tally));
  const spread = t * Math.sqrt(variance);
  // A count that is usually 0 is skewed, so its interval is shifted upward, as a Poisson count's is.
  const lean = value > 0 ? (spread * spread) / (2 * value) : 0;
  const reach = variance > 0 ? Math.sqrt(spread * spread + lean * lean) : unseen(tally, outOf, risk);
  return estimate(value, value < 0 ? value - reach : Math.max(0, value + lean - reach), value + lean + reach);
}

/** A later variant's value less the first variant's, with the variance of that difference on paired dice. */
export function readChange(first: Tally, later: Tally, meter: number): MeterValue | undefined {
  const [before, after] = [readMeter(first, meter), readMeter(later, meter)];
  if (!before || !after) return undefined;
  if (first.exact) {
    const value = after.value - before.value;
    return { ...after, value: Math.abs(value) < SOLVER_ERROR ? 0 : value, count: after.count - before.count };
  }
  const [xx, xy, yx, yy] = later.cross.slice(meter * Cross.Size, (meter + 1) * Cross.Size);
  const together = xx - before.value * xy - after.value * yx + after.value * before.value * yy;
  const covariance = (together / (before.outOf * after.outOf)) * unbias(first);
  const apart = before.variance + after.variance;
  const variance = apart - 2 * covariance;
  return {
    value: after.value - before.value,
    count: after.count - before.count,
    outOf: Math.min(before.outOf, after.outOf),
    variance: apart > 0 && variance > 1e-9 * apart ? variance : 0,
  };
}

/** The estimate of `readChange`, or null when either denominator is 0. */
export function measureChange(first: Tally, later: Tally, meter: number, risk = RISK): Estimate | null {
  const change = readChange(first, later, meter);
  if (!change) return null;
  if (first.exact) return exactly(change.value);
  // The second term matters only when few duels differ between the variants, so that the variance is unreliable.
  const reach = Math.hypot(
    criticalValue(risk, degreesOfFreedom(first)) * Math.sqrt(change.variance),
    unseen(first, change.outOf, risk),
  );
  return estimate(change.value, change.value - reach, change.value + reach);
}

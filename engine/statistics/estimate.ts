import { probit } from 'simple-statistics';
import { cached } from '../collections.ts';
import { roundExact } from '../duel/tally.ts';

/** A measured value and its interval, which is at 95% in every result. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** The chance that an interval in a result misses the truth. */
export const RISK = 0.05;

/**
 * Solved values that differ by less than this count as equal, because the solver may break a near tie between
 * choices either way.
 */
export const SOLVER_ERROR = 5e-8;

const quantiles = new Map<number, number>();

/**
 * The two-sided critical value of Student's t for the chance `risk`, by the Cornish-Fisher series. Without
 * `freedom` it is the normal's.
 */
export function criticalValue(risk: number, freedom = Number.POSITIVE_INFINITY): number {
  const z = cached(quantiles, risk, () => -probit(risk / 2));
  const [q, v] = [z * z, Math.max(1, freedom)];
  const terms = [
    (q + 1) / 4,
    ((5 * q + 16) * q + 3) / 96,
    (((3 * q + 19) * q + 17) * q - 15) / 384,
    ((((79 * q + 776) * q + 1482) * q - 1920) * q - 945) / 92160,
  ];
  return z * (1 + terms.reduceRight((rest, term) => (term + rest) / v, 0));
}

/** Makes an estimate with rounded bounds, because a quantile's last bits differ between Node versions. */
export function estimate(value: number, low: number, high: number): Estimate {
  if (roundExact(low) === roundExact(high)) return exactly(value);
  return {
    value: value || 0,
    low: Math.min(value || 0, roundExact(low)),
    high: Math.max(value || 0, roundExact(high)),
  };
}

/** An estimate whose interval has no width. */
export function exactly(amount: number): Estimate {
  const value = roundExact(amount);
  return { value, low: value, high: value };
}

/** Wilson's score interval, which has a width even at a rate of 0 or 1. `trials` need not be whole. */
export function wilson(rate: number, trials: number, z: number): Estimate {
  const pull = (z * z) / trials;
  const center = (rate + pull / 2) / (1 + pull);
  const spread = Math.sqrt(pull * rate * (1 - rate) + (pull * pull) / 4) / (1 + pull);
  return estimate(rate, Math.max(0, center - spread), Math.min(1, center + spread));
}

/** The variance of a rate, worked back from its 95% interval by Wilson's formula. A result keeps only the interval. */
export function wilsonVariance({ value, low, high }: Estimate): number {
  const bound = value < 0.5 ? high : low;
  if (bound === value) return 0;
  return (value * (1 - value) * (value - bound) ** 2) / (criticalValue(RISK) ** 2 * bound * (1 - bound));
}

/** Whether a difference is more than noise. */
export function excludesZero(difference: Estimate | null): boolean {
  return difference !== null && (difference.low > 0 || difference.high < 0);
}

/** The longer of an interval's two arms. It is 0 for no estimate. */
export function halfWidth(estimate: Estimate | null): number {
  return estimate ? Math.max(estimate.high - estimate.value, estimate.value - estimate.low) : 0;
}

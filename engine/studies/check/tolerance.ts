import { roundUp } from '../../duel/blocks.ts';
import type { Meter } from '../../duel/meters.ts';
import type { Tally } from '../../duel/tally.ts';
import { LIMITS } from '../../limits.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { criticalValue } from '../../statistics/estimate.ts';
import { measure } from '../../statistics/measure.ts';

/** How far a rate may drift, and by what share of itself a mean may. */
export interface Tolerance {
  readonly rate: number;
  readonly mean: number;
}

/** A metric in a baseline: its value and its standard error. */
export type BaselineValue = readonly [value: number, error: number];

/** A baseline's error is at most this share of the tolerance, which leaves a check room to pass. */
const FINENESS = 1 / 8;
/**
 * An event counts as rare if its standard deviation per duel is above this: 1 for a rate, as when it is tried
 * once in four duels, or twice the value for a mean.
 */
const MOST_SPREAD: Tolerance = { rate: 1, mean: 2 };
const LEAST_DEFAULT_CAP = 2_000_000;
/**
 * The standard error is derived from an interval this wide, so that it also covers an event that was seen seldom
 * or never.
 */
const FAR_RISK = 1e-4;
/** A check allows for rare duels that each add as much to a mean as this many ordinary duels. */
const HEAVIEST_DUEL = 500;

export function baselineValueOf(tally: Tally, meters: readonly Meter[], meter: number): BaselineValue | null {
  const found = measure(tally, meters, meter, FAR_RISK);
  if (!found) return null;
  if (tally.exact) return [found.value, 0];
  const error = Math.max(found.high - found.value, found.value - found.low) / criticalValue(FAR_RISK);
  return [Number(found.value.toPrecision(6)), Number(error.toPrecision(3))];
}

/**
 * The duels needed to guard a mean against rare, heavy duels, which an interval misses until one comes up. If
 * they are common enough to raise the mean by `share` of itself, then half of this number meets one, except with
 * the chance `risk`. The number is doubled because one or two such duels widen the interval too little.
 */
export function duelsForTail(share: number, risk: number): number {
  return Math.min(LIMITS.duels, Math.ceil((-2 * Math.log(risk) * HEAVIEST_DUEL) / share));
}

export function toleranceOf({ tolerance = 0.01, mean_tolerance = 0.02 }: Scenario): Tolerance {
  return { rate: tolerance, mean: mean_tolerance };
}

/** How far a baseline's value may drift either way. */
export function leewayOf([value]: BaselineValue, kind: keyof Tolerance, tolerance: Tolerance): number {
  return kind === 'rate' ? tolerance.rate : tolerance.mean * Math.abs(value);
}

/**
 * Whether a metric is too rare to judge. This ignores the tolerance and the cap, so that no setting can exempt a
 * common metric.
 */
export function isRare(figure: BaselineValue, kind: keyof Tolerance, duels: number): boolean {
  return figure[1] * Math.sqrt(duels) > leewayOf(figure, kind, MOST_SPREAD);
}

/** The duels that would make a value precise enough for a baseline, given that it now comes from `duels`. */
export function duelsForBaseline(
  figure: BaselineValue,
  kind: keyof Tolerance,
  duels: number,
  tolerance: Tolerance,
): number {
  if (isRare(figure, kind, duels) || figure[1] === 0) return 0;
  return duels * (figure[1] / (FINENESS * leewayOf(figure, kind, tolerance))) ** 2;
}

/** The cap on duels if none is stated: three times the largest baseline that this tolerance can require. */
export function defaultCap(tolerance: Tolerance): number {
  const spread = Math.max(MOST_SPREAD.rate / tolerance.rate, MOST_SPREAD.mean / tolerance.mean);
  return Math.min(LIMITS.duels, Math.max(LEAST_DEFAULT_CAP, roundUp(3 * (spread / FINENESS) ** 2)));
}

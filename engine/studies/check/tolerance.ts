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
/** The spread per duel past which an event is rare: that of a rate tried once in four duels, or twice a mean. */
const MOST_SPREAD: Tolerance = { rate: 1, mean: 2 };
const LEAST_DEFAULT_CAP = 2_000_000;
/** An error taken from so far out also covers an event that was seen seldom or never. */
const FAR_RISK = 1e-4;
/** A check allows for rare duels that add as much to a mean as this many ordinary ones do. */
const HEAVIEST_DUEL = 500;

export function baselineValueOf(tally: Tally, meters: readonly Meter[], meter: number): BaselineValue | null {
  const found = measure(tally, meters, meter, FAR_RISK);
  if (!found) return null;
  if (tally.exact) return [found.value, 0];
  const error = Math.max(found.high - found.value, found.value - found.low) / criticalValue(FAR_RISK);
  return [Number(found.value.toPrecision(6)), Number(error.toPrecision(3))];
}

/**
 * An interval knows only of the duels that came up. If heavy ones are common enough to raise a mean by `share` of
 * itself, half of this many brings up one of them but for the chance `risk`. The other half is there because one
 * or two widen an interval too little.
 */
export function duelsForTail(share: number, risk: number): number {
  return Math.min(LIMITS.duels, Math.ceil((-2 * Math.log(risk) * HEAVIEST_DUEL) / share));
}

export function toleranceOf({ tolerance = 0.01, mean_tolerance = 0.02 }: Scenario): Tolerance {
  return { rate: tolerance, mean: mean_tolerance };
}

/** How far a figure may move either way. */
export function leewayOf([value]: BaselineValue, kind: keyof Tolerance, tolerance: Tolerance): number {
  return kind === 'rate' ? tolerance.rate : tolerance.mean * Math.abs(value);
}

/** It depends on neither the tolerance nor the cap, so that no setting can make a common metric pass unjudged. */
export function isRare(figure: BaselineValue, kind: keyof Tolerance, duels: number): boolean {
  return figure[1] * Math.sqrt(duels) > leewayOf(figure, kind, MOST_SPREAD);
}

/** The duels that make a figure fine enough for a baseline, given the `duels` that it rests on now. */
export function duelsForBaseline(
  figure: BaselineValue,
  kind: keyof Tolerance,
  duels: number,
  tolerance: Tolerance,
): number {
  if (isRare(figure, kind, duels) || figure[1] === 0) return 0;
  return duels * (figure[1] / (FINENESS * leewayOf(figure, kind, tolerance))) ** 2;
}

/** The cap where none is stated: three times the largest baseline that this tolerance can call for. */
export function defaultCap(tolerance: Tolerance): number {
  const spread = Math.max(MOST_SPREAD.rate / tolerance.rate, MOST_SPREAD.mean / tolerance.mean);
  return Math.min(LIMITS.duels, Math.max(LEAST_DEFAULT_CAP, roundUp(3 * (spread / FINENESS) ** 2)));
}

import { roundUp } from '../../duel/blocks.ts';
import { LIMITS } from '../../limits.ts';
import type { Scenario } from '../../scenario/scenario.ts';

/** How far a rate may drift, and by what share of itself a mean may. */
export interface Tolerance {
  readonly rate: number;
  readonly mean: number;
}

/** A metric in a baseline: its value and its standard error. */
export type Figure = readonly [value: number, error: number];

/** A baseline's error is at most this share of the tolerance, which leaves a check room to pass. */
const FINENESS = 1 / 8;
/** The spread per duel past which an event is rare: that of a rate tried once in four duels, or twice a mean. */
const MOST_SPREAD: Tolerance = { rate: 1, mean: 2 };
const LEAST_DEFAULT_CAP = 2_000_000;

export function toleranceOf({ tolerance = 0.01, mean_tolerance = 0.02 }: Scenario): Tolerance {
  return { rate: tolerance, mean: mean_tolerance };
}

/** How far a figure may move either way. */
export function leewayOf([value]: Figure, kind: keyof Tolerance, tolerance: Tolerance): number {
  return kind === 'rate' ? tolerance.rate : tolerance.mean * Math.abs(value);
}

/** It depends on neither the tolerance nor the cap, so that no setting can make a common metric pass unjudged. */
export function isRare(figure: Figure, kind: keyof Tolerance, duels: number): boolean {
  return figure[1] * Math.sqrt(duels) > leewayOf(figure, kind, MOST_SPREAD);
}

/** The duels that make a figure fine enough for a baseline, given the `duels` that it rests on now. */
export function duelsForFigure(
  figure: Figure,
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

// The line that turns strength into money. Duels cannot say what a win is worth, so it is read from known prices.
import { mean, median } from 'simple-statistics';
import { spansWidely } from '../../ranking/price.ts';

/** With more known prices than this, slopes are taken between only some of their pairs. */
const MOST_PAIRED = 64;
/** Strengths that differ by less than this give no slope. */
const LEAST_GAP = 1e-7;
/** The unit where nothing has a price: strength in percent. */
const EVEN_PRICE = 50;

export type Point = readonly [strength: number, cost: number];

/** At `strength`, the price is `even + slope * (strength - 0.5)`. On a `log` scale that sum is the price's logarithm. */
export interface Tariff {
  readonly scale: 'linear' | 'log';
  readonly even: number;
  readonly slope: number;
}

export function priceAt({ scale, even, slope }: Tariff, strength: number): number {
  const height = even + slope * (strength - 0.5);
  return scale === 'log' ? Math.exp(height) : Math.max(0, height);
}

/** Known prices that are all the same give no slope. Price is then proportional to strength. */
export function isProportional(points: readonly Point[]): boolean {
  return new Set(points.map(([, cost]) => cost)).size < 2;
}

/**
 * A Passing-Bablok line, whose slope is the median absolute slope between pairs of points. A few wrong prices do
 * not move it. Unlike least squares, it keeps the spread of the prices even where they have little to do with
 * strength.
 */
export function fitOnScale(points: readonly Point[], scale: Tariff['scale']): Tariff {
  if (isProportional(points)) {
    const usual = points.length > 0 ? Math.max(0.01, mean(points.map(([strength]) => strength))) : 0.5;
    const slope = (points[0]?.[1] ?? EVEN_PRICE) / usual;
    return { scale: 'linear', even: slope / 2, slope };
  }
  const heights = points.map(([, cost]) => (scale === 'log' ? Math.log(cost) : cost));
  const stride = Math.ceil((points.length / MOST_PAIRED) ** 2);
  const slopes: number[] = [];
  for (const [at, [strength]] of points.entries())
    for (let other = at + 1 + (at % stride); other < points.length; other += stride) {
      const gap = Math.abs(points[other][0] - strength);
      if (gap > LEAST_GAP) slopes.push(Math.abs(heights[other] - heights[at]) / gap);
    }
  // Where most prices are the same, the median would be 0.
  const slope = slopes.length > 0 ? median(slopes) || mean(slopes) : 0;
  return {
    scale,
    even: median(points.map(([strength], at) => heights[at] - slope * (strength - 0.5))),
    slope,
  };
}

/**
 * Uses a log scale for prices that span widely and a linear one otherwise, unless the other scale fits twice as
 * well. It also uses a log scale if the `weakest` item would otherwise cost nothing.
 */
export function fitTariff(points: readonly Point[], weakest: number): Tariff {
  const [linear, log] = [fitOnScale(points, 'linear'), fitOnScale(points, 'log')];
  if (priceAt(linear, weakest) === 0 || isProportional(points)) return log;
  const missOf = (tariff: Tariff): number =>
    median(points.map(([strength, cost]) => Math.abs(priceAt(tariff, strength) / cost - 1)));
  const [usual, other] = spansWidely(points.map(([, cost]) => cost)) ? [log, linear] : [linear, log];
  return 2 * missOf(other) < missOf(usual) - 1e-9 ? other : usual;
}

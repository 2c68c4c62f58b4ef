// The price formula: a base, and a rate for each trait.

import { mean, median, sum } from 'simple-statistics';
import { type Estimate, estimate, halfWidth } from '../../statistics/estimate.ts';
import { priceAt, type Tariff } from './tariff.ts';
import type { TraitColumn } from './traits.ts';

export interface Rate {
  readonly trait: string;
  readonly kind: TraitColumn['kind'];
  /** The amount that the formula's `base` pays for: the least among the items. */
  readonly from: number;
  /** What one step, or the rule, adds to strength. */
  readonly strength: Estimate;
  /** The same in money: a sum to add on a linear scale, and a factor on a log scale. */
  readonly price: Estimate;
}

export interface Formula {
  /**
   * The price of an item with the least of each number and no special rule. In a linear formula it may be below
   * 0.
   */
  readonly base: number;
  readonly rates: readonly Rate[];
  /** The share of the variance in strength that it accounts for. Below 0, one price for all would do better. */
  readonly explained: number | null;
  /** The median gap between its price and the fair price, as a share of the fair price. */
  readonly typical_miss: number;
}

export const roundAmount = (amount: number): number => Number(amount.toPrecision(10));

/**
 * The rates are measured, not fitted, so how well they account for the strengths is a real test of them. Only the
 * base is fitted. Also gives the formula's price for each item.
 */
export function formulaOf(
  traits: readonly (TraitColumn & { readonly gain: Estimate })[],
  strengths: readonly number[],
  tariff: Tariff,
  slopeReach: number,
): [Formula, number[]] {
  const inMoney = (height: number): number => roundAmount(tariff.scale === 'log' ? Math.exp(height) : height);
  const rates = traits.map(({ name, kind, cells, gain }): Rate => {
    const value = gain.value * tariff.slope;
    const reach = Math.hypot(halfWidth(gain) * tariff.slope, gain.value * slopeReach);
    const from = roundAmount(Math.min(...cells.map(({ amount }) => amount)));
    const price = estimate(inMoney(value), inMoney(value - reach), inMoney(value + reach));
    return { trait: name, kind, from, strength: gain, price };
  });
  const extras = strengths.map((_, item) =>
    sum(traits.map(({ cells, gain }, at) => (cells[item].amount - rates[at].from) * gain.value)),
  );
  const [center, bare] = [mean([...strengths]), mean([...strengths]) - mean(extras)];
  const spread = sum(strengths.map((strength) => (strength - center) ** 2));
  const missed = sum(strengths.map((strength, item) => (strength - bare - extras[item]) ** 2));
  const prices = extras.map((extra) => roundAmount(priceAt(tariff, bare + extra)));
  const misses = strengths.map((strength, item) => Math.abs(prices[item] / priceAt(tariff, strength) - 1));
  const formula = {
    base: inMoney(tariff.even + tariff.slope * (bare - 0.5)),
    rates,
    explained: tariff.slope > 0 && spread > 0 ? roundAmount(1 - missed / spread) : null,
    typical_miss: roundAmount(median(misses.filter(Number.isFinite))),
  };
  return [formula, prices];
}

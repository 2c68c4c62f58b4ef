import { median, medianAbsoluteDeviation } from 'simple-statistics';
import { referencesOf } from '../scenario/draft.ts';
import type { Ruleset } from '../scenario/ruleset.ts';
import { catalogOf, type Entry, type Lineup, membersOf, type Scenario } from '../scenario/scenario.ts';

/** With fewer priced fighters than this, a line cannot show which of them is the outlier. */
const LEAST_PRICED = 4;
/** If the highest price is this many times the lowest, the line is fitted on a log scale. */
const WIDE_SPAN = 10;
/**
 * Bounds on the band around the line. A smaller gap is not worth changing, and a larger one is an outlier
 * however scattered the field is.
 */
export const [LEAST_BAND, MOST_BAND] = [0.05, 0.15];
/** One and a half standard deviations, in median absolute deviations. */
const BAND_DEVIATIONS = 1.5 * 1.4826;

/** The strength that a price usually buys in a field. */
export interface PriceLine {
  /** `log`: the line is straight in the price's base-2 logarithm. */
  readonly scale: 'linear' | 'log';
  readonly intercept: number;
  readonly slope: number;
  /** A fighter is an outlier if its whole interval is further than this from the line. */
  readonly band: number;
}

const round = (amount: number): number => Number(amount.toPrecision(10));

function total(costs: readonly (number | null | undefined)[]): number | null {
  const known = costs.filter((cost) => typeof cost === 'number');
  return known.length > 0 ? round(known.reduce((sum, cost) => sum + cost)) : null;
}

/**
 * The cost of a side: for each member, its own `cost` or else the sum of its equipment. Null if nothing has a
 * price.
 */
export function costOf(ruleset: Ruleset, scenario: Scenario, lineup: Lineup): number | null {
  const held = (fighter: Entry): (number | undefined)[] =>
    [...referencesOf(ruleset)].map(([field, section]) => {
      const entry = fighter[field] as string | Entry | undefined;
      return (typeof entry === 'string' ? catalogOf(scenario, section)[entry] : entry)?.cost;
    });
  return total(
    membersOf(lineup).map((name) => scenario.fighters[name].cost ?? total(held(scenario.fighters[name]))),
  );
}

/**
 * Whether a side's cost is a price to judge. What costs 0 is not for sale, and where other weapons have a price,
 * one without is not free.
 */
export function isForSale(ruleset: Ruleset, scenario: Scenario, lineup: Lineup): boolean {
  const weapons = catalogOf(scenario, 'weapons');
  const weaponOf = ({ weapon }: Entry): Entry | undefined =>
    typeof weapon === 'string' ? weapons[weapon] : (weapon as Entry | undefined);
  const areWeaponsPriced = Object.values(scenario.fighters).some((fighter) => weaponOf(fighter)?.cost);
  const hasPrice = (fighter: Entry): boolean =>
    Boolean(fighter.cost ?? (!areWeaponsPriced || !weaponOf(fighter) || weaponOf(fighter)?.cost));
  return (
    Boolean(costOf(ruleset, scenario, lineup)) &&
    membersOf(lineup).some((name) => hasPrice(scenario.fighters[name]))
  );
}

/** Whether prices span so much that they are compared by ratio. */
export function spansWidely(costs: readonly number[]): boolean {
  return Math.max(...costs) >= WIDE_SPAN * Math.min(...costs);
}

export function usualStrength({ scale, intercept, slope }: PriceLine, cost: number): number {
  return round(Math.min(1, Math.max(0, intercept + slope * (scale === 'log' ? Math.log2(cost) : cost))));
}

/**
 * Fits a Theil-Sen line, which outliers cannot pull toward themselves. The slope is never negative, so that
 * weakness is never taken as the fair return on a high price.
 */
export function fitPriceLine(
  priced: readonly (readonly [cost: number, strength: number])[],
): PriceLine | null {
  const costs = priced.map(([cost]) => cost);
  const [least, most] = [Math.min(...costs), Math.max(...costs)];
  if (priced.length < LEAST_PRICED || least === most) return null;
  const scale = spansWidely(costs) ? 'log' : 'linear';
  const points = priced.map(([cost, strength]) => [scale === 'log' ? Math.log2(cost) : cost, strength]);
  const slopes = points.flatMap(([x, y]) => points.flatMap(([u, v]) => (u > x ? [(v - y) / (u - x)] : [])));
  const slope = Math.max(0, median(slopes));
  const levels = points.map(([x, y]) => y - slope * x);
  const band = Math.min(MOST_BAND, Math.max(LEAST_BAND, BAND_DEVIATIONS * medianAbsoluteDeviation(levels)));
  return { scale, intercept: round(median(levels)), slope: round(slope), band: round(band) };
}

import { excludesZero } from '../../../engine/statistics/estimate.ts';
import type { Rate } from '../../../engine/studies/price/formula.ts';
import type { Price, PriceResult } from '../../../engine/studies/price.ts';
import { NEGLIGIBLE } from '../../../engine/studies/weights.ts';
import { counted, formatAmount, formatCount, formatEstimate, formatRate, listed } from '../../format.ts';
import type { Labeler } from '../../names.ts';
import { FAIR } from '../ranking/findings.ts';
import { tellTimeouts } from '../timeouts.ts';

/** Below this correlation with strength, the present prices say little of what strength is worth. */
const LOOSE = 0.5;
/** The share of the variance that a formula accounts for, from which it fits well, and roughly. */
const [GOOD_FIT, ROUGH_FIT] = [0.8, 0.5];
/** A fair price of more than this many times the highest present price is too far an extrapolation. */
const FAR_BEYOND = 3;

export const money = (amount: number): string => formatAmount(amount, 'price');
export const nounOf = ({ priced }: PriceResult): string => (priced === 'weapons' ? 'weapon' : 'side');

/** Those with any of these verdicts, the furthest off first. */
export function mispriced({ prices }: PriceResult, ...verdicts: Price['verdict'][]): Price[] {
  const gap = ({ cost, fair }: Price): number => Math.abs(Math.log(fair.value / (cost as number)));
  return prices.filter((price) => verdicts.includes(price.verdict)).sort((x, y) => gap(y) - gap(x));
}

function tellVerdicts(result: PriceResult, label: Labeler): string[] {
  const { prices } = result;
  const [top, bottom] = [prices[0], prices[prices.length - 1]];
  const judged = prices.filter(({ verdict }) => verdict);
  const named = (some: readonly Price[]): string =>
    listed(
      some.map(
        ({ name, cost, fair }) => `${label(name)} (${cost ? `${money(cost)} → ` : ''}${money(fair.value)})`,
      ),
    );
  const [cheap, dear, unsure] = (['underpriced', 'overpriced', 'unresolved'] as const).map((verdict) =>
    mispriced(result, verdict),
  );
  const free = prices.filter(({ verdict }) => !verdict);
  const range = `Fair prices run from ${formatEstimate(bottom.fair, 'price')} for ${label(bottom.name)} to ${formatEstimate(top.fair, 'price')} for ${label(top.name)}.`;
  if (judged.length === 0) return [range];
  const off = cheap.length + dear.length;
  const [worst] = mispriced(result, 'underpriced', 'overpriced');
  return [
    worst
      ? `${label(worst.name)} costs ${money(worst.cost as number)}, and should cost ${formatEstimate(worst.fair, 'price')}. Of ${counted(judged.length, 'price')}, ${off > 1 ? `${formatCount(off)} are clearly wrong, and this is the furthest off` : 'only this one is clearly wrong'}.`
      : `None of the ${counted(judged.length, 'price')} is clearly wrong.`,
    off > 1 && cheap.length > 0 && `Should cost more: ${named(cheap)}.`,
    off > 1 && dear.length > 0 && `Should cost less: ${named(dear)}.`,
    unsure.length > 0 && `May be off, but not beyond doubt: ${named(unsure)}.`,
    range,
    free.length > 0 &&
      `Free or without a price, and so not judged. If sold, they would be worth: ${named(free)}.`,
  ].filter((finding) => typeof finding === 'string');
}

function tellTariff(result: PriceResult, label: Labeler): string[] {
  const { prices, tariff } = result;
  const { basis, scale, slope, even, anchors, agreement } = tariff;
  const advice =
    'To set the rate yourself, give two prices that you trust, as in --anchor NAME=10 --anchor OTHER=40.';
  if (basis === 'level') return ['The strengths cannot be told apart, so all get the same price.'];
  const rate =
    scale === 'log'
      ? `Ten points of strength multiply the price by ${money(Math.exp(slope / 10))}, and 50% costs ${money(Math.exp(even))}.`
      : `Ten points of strength are worth ${money(slope / 10)}, and 50% costs ${money(even)}.`;
  const dearest = Math.max(...prices.map(({ cost }) => cost ?? 0), ...anchors.map(({ cost }) => cost));
  if (dearest === 0) return [`Nothing has a price, so the unit is one point of strength. ${advice}`];
  if (basis === 'proportional')
    return [
      `${rate} The known prices do not show what more strength is worth, so price is in proportion to strength. ${advice}`,
    ];
  const source =
    anchors.length > 0
      ? `the prices of ${listed(anchors.map(({ name }) => label(name)))}`
      : 'the present prices, whose level and spread are kept';
  const beyond = prices.filter(({ fair }) => fair.low > FAR_BEYOND * dearest).map(({ name }) => label(name));
  return [
    `${rate} That rate comes from ${source}.`,
    agreement !== null &&
      agreement < LOOSE &&
      `Those prices have little to do with strength (a rank correlation of ${agreement.toFixed(2)}), so the order of the fair prices is surer than the gaps between them. ${advice}`,
    prices.every(({ strength }) => Math.abs(strength.value - 0.5) <= FAIR) &&
      `Every strength is within ${FAIR * 100} points of even, so one price for all would be nearly as fair.`,
    beyond.length > 0 && `Far beyond any present price, and better weakened than priced: ${listed(beyond)}.`,
  ].filter((finding) => typeof finding === 'string');
}

/** Whether its worth is known to be too small to charge for. */
export const isWorthless = ({ strength }: Rate): boolean =>
  Math.max(-strength.low, strength.high) <= NEGLIGIBLE;

/** `+2.5`, or on a log scale `× 1.3`. */
export function rateText({ tariff }: PriceResult, { price: { value } }: Rate): string {
  return tariff.scale === 'log' ? `× ${money(value)}` : `${value < 0 ? '-' : '+'}${money(Math.abs(value))}`;
}

function tellFormula(result: PriceResult, label: Labeler): string[] {
  const { formula, prices, unmeasured } = result;
  if (!formula)
    return [`There is no formula, as the ${nounOf(result)}s share no numbers or rules that can be changed.`];
  const { rates, explained, typical_miss } = formula;
  const clear = rates
    .filter(({ strength }) => excludesZero(strength))
    .filter((rate) => !isWorthless(rate))
    .sort((x, y) => Math.abs(y.strength.value) - Math.abs(x.strength.value));
  const worths = clear.map(
    (rate) =>
      `${rate.kind === 'step' ? 'a step of ' : ''}${rate.trait} (${result.tariff.slope > 0 ? rateText(result, rate) : `${formatAmount(rate.strength.value, 'points')} points`})`,
  );
  const idle = rates.filter(isWorthless).map(({ trait }) => trait);
  const vague = rates.filter((rate) => !clear.includes(rate) && !isWorthless(rate)).map(({ trait }) => trait);
  const gap = ({ formula: price, fair }: Price): number => Math.abs(Math.log((price ?? 0) / fair.value));
  const [worst] = prices.toSorted((x, y) => gap(y) - gap(x));
  const fit =
    explained === null ? '' : explained >= GOOD_FIT ? 'well' : explained >= ROUGH_FIT ? 'roughly' : 'badly';
  const share = (explained ?? 0) > 0 ? formatRate(Math.round((explained ?? 0) * 100) / 100, 0) : 'none';
  return [
    clear.length > 0 && `Worth most, either way: ${listed(worths, 6)}.`,
    idle.length > 0 && `Worth nothing in these duels: ${listed(idle, 8)}.`,
    vague.length > 0 && `Too small or too uneven to be sure of: ${listed(vague, 8)}.`,
    fit !== '' &&
      `The formula fits ${fit}: it accounts for ${share} of the differences in strength, and its price is typically ${Math.round(typical_miss * 100)}% off the fair one.${fit === 'well' ? '' : ` What a trait is worth depends on what it comes with. It misses most for ${label(worst.name)}: ${money(worst.formula ?? 0)} for ${money(worst.fair.value)}.`}`,
    unmeasured.length > 0 &&
      `Left out of the formula, as too few could gain or lose them: ${listed(unmeasured, 8)}.`,
  ].filter((finding) => typeof finding === 'string');
}

export function priceFindings(result: PriceResult, label: Labeler): string[] {
  const { panel, gear_differs, matchups } = result;
  return [
    ...tellVerdicts(result, label),
    ...tellTariff(result, label),
    ...tellFormula(result, label),
    ...(gear_differs
      ? [
          'Prices are for the weapon alone. Other gear that differs, such as a shield that is put down, counts in its strength and not in its price.',
        ]
      : []),
    ...(panel
      ? [
          `To save time, all met a panel of ${panel.length}, chosen at random. The intervals allow for that, and --panel all plays every pair.`,
        ]
      : []),
    ...tellTimeouts(result, matchups),
  ];
}

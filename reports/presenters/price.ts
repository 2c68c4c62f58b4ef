import { formatPath } from '../../engine/scenario/path.ts';
import type { Formula } from '../../engine/studies/price/formula.ts';
import type { Price, PriceResult } from '../../engine/studies/price.ts';
import { intervalDots } from '../charts/interval-dots.ts';
import { priceShifts } from '../charts/price-shifts.ts';
import { counted, formatCount, formatMargin, titled } from '../format.ts';
import { type Labeler, labeler } from '../names.ts';
import type { Highlight, Report, Section } from '../report.ts';
import { tableOf } from '../table-of.ts';
import { TERMS } from '../terms.ts';
import { ifSampled, intervalsOf, subtitleOf } from './basis.ts';
import { isWorthless, mispriced, money, nounOf, priceFindings, rateText } from './price/findings.ts';
import { FAIR_PRICE, listPrices, pricedEntries } from './price/priced-table.ts';

const VERDICTS = {
  underpriced: 'too cheap',
  overpriced: 'too costly',
  fair: 'fair',
  unresolved: 'not sure',
} as const;
const leanOf = ({ verdict }: Price): number =>
  Number(verdict === 'underpriced') - Number(verdict === 'overpriced');

function pricesSections(result: PriceResult, label: Labeler): Section[] {
  const { prices, tariff, priced } = result;
  const table = tableOf('fair-prices', `Fair prices, ${intervalsOf(result)}`, prices, [
    [priced === 'weapons' ? 'Weapon' : 'Side', 'text', ({ name }) => label(name)],
    ['Strength', 'rate', ({ strength }) => strength, { about: TERMS.strength }],
    ['Cost', 'count', ({ cost }) => cost, { about: 'Its present price.' }],
    [FAIR_PRICE, 'price', ({ fair }) => fair, { about: 'What its strength costs, at one rate for all.' }],
    [
      'Verdict',
      'text',
      ({ verdict }) => (verdict ? VERDICTS[verdict] : ''),
      { about: 'Fair: its present price is that of a strength within five points of its own.' },
    ],
    [
      'By formula',
      'price',
      ({ formula }) => formula,
      { about: 'What the price formula would charge for it.' },
    ],
  ]);
  const chart = priceShifts('fair-prices', {
    title: `What should each ${nounOf(result)} cost?`,
    subtitle: `A dot is the fair price${ifSampled(result, ', with its 95% interval')}, and a ring the present one. Blue should cost more, and orange less. The strongest come first.`,
    rows: prices.map((price) => ({
      label: label(price.name),
      other: price.cost,
      fair: price.fair,
      lean: leanOf(price),
    })),
    otherTitle: 'Present price',
    isLog: tariff.scale === 'log',
  });
  return [
    { title: 'Fair prices', tables: [table, pricedEntries(result)] },
    { title: 'Present and fair prices', charts: [chart] },
  ];
}

function formulaSection(result: PriceResult, { base, rates }: Formula, label: Labeler): Section {
  const { prices, tariff, probes } = result;
  const isLog = tariff.scale === 'log';
  const hasMoney = tariff.slope > 0;
  const rows = rates.toSorted((x, y) => y.strength.value - x.strength.value);
  const nameOf = ({ trait, kind }: Formula['rates'][number]): string =>
    kind === 'step' ? `${trait} +1` : trait;
  const table = tableOf('exchange-rates', 'What each trait is worth', rows, [
    ['Trait', 'text', nameOf],
    [
      'Points of strength',
      'points',
      ({ strength }) => strength,
      { about: `What it adds to strength, all else being equal. ${TERMS.points}` },
    ],
    [
      isLog ? 'Multiplies the price by' : 'Adds to the price',
      'price',
      (rate) => (hasMoney && !isWorthless(rate) ? rate.price : null),
    ],
  ]);
  const terms = rates.flatMap((rate) =>
    isWorthless(rate)
      ? []
      : `${rateText(result, rate).padEnd(9)} for ${rate.kind === 'step' ? `each step of ${rate.trait} over ${money(rate.from)}` : rate.trait}`,
  );
  const worths = intervalDots('exchange-rates', {
    title: 'What is each trait worth?',
    subtitle: 'What one more step, or the rule, adds to strength. Gray cannot be told from 0.',
    rows: rows.map((rate) => ({ label: nameOf(rate), estimate: rate.strength })),
    unit: 'points',
    axisTitle: 'Points of strength',
    reference: 0,
  });
  const fit = priceShifts('formula-fit', {
    title: 'How well does the formula fit?',
    subtitle: 'A dot is the fair price, and a ring the price by the formula.',
    rows: prices.map(({ name, formula, fair }) => ({ label: label(name), other: formula, fair, lean: 0 })),
    otherTitle: 'By formula',
    isLog,
  });
  const [sampled, all] = probes;
  const where =
    sampled < all
      ? `${formatCount(sampled)} of the ${formatCount(all)} meetings of a ${nounOf(result)} with a foe. The intervals allow for that sample`
      : `all ${counted(all, 'meeting')} of a ${nounOf(result)} with a foe`;
  return {
    title: 'Price formula',
    view: 'prices',
    note: `Each trait was given and taken away${ifSampled(result, ', on the same dice,')} in ${where}. A step of dice is one more on average.`,
    charts: hasMoney ? [worths, fit] : [worths],
    tables: [table],
    ...(hasMoney && { listing: [`Start at ${money(base)}`, ...terms].join('\n') }),
  };
}

function highlightsOf(result: PriceResult): Highlight[] {
  const { prices, priced, scenario } = result;
  const listed = listPrices(result);
  const off = mispriced(result, 'underpriced', 'overpriced');
  const changed = prices.some(({ verdict }) => verdict) ? off : prices;
  // A team has no one entry to write a price in.
  const set = changed.flatMap(({ name }) =>
    Object.hasOwn(scenario.fighters, name) ? `${formatPath([priced, name, 'cost'])}=${listed.get(name)}` : [],
  );
  const margin = ifSampled(
    result,
    `Each strength is known within ${formatMargin(prices.map(({ strength }) => strength))}. `,
  );
  return [
    {
      topic: 'sure',
      text: `${margin}Duels measure strength. What strength is worth in money is read from the prices that you gave.`,
    },
    {
      topic: 'change',
      text:
        changed.length > 0
          ? `Give ${counted(changed.length, nounOf(result))} the fair price.`
          : 'Nothing: no price is clearly wrong.',
      action: set.length > 0 ? { kind: 'try', set } : undefined,
    },
  ];
}

export function presentPrice(result: PriceResult): Report {
  const label = labeler(result);
  return {
    title: titled(result.scenario.title, `What should each ${nounOf(result)} cost?`),
    subtitle: subtitleOf(result, result.duels, result.matchups.length),
    findings: priceFindings(result, label),
    highlights: highlightsOf(result),
    sections: [
      ...pricesSections(result, label),
      ...(result.formula ? [formulaSection(result, result.formula, label)] : []),
    ],
  };
}

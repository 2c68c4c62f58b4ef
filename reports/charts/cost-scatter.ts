import stringWidth from 'string-width';
import { type PriceLine, usualStrength } from '../../engine/ranking/price.ts';
import type { Standing } from '../../engine/ranking/ranking.ts';
import { formatEstimate } from '../format.ts';
import type { Labeler } from '../names.ts';
import type { Chart } from '../report.ts';
import { chart, unitLabels, WIDTH } from './chart.ts';
import { wrap } from './labels.ts';
import { COLORS } from './theme.ts';

const HEIGHT = 340;
const MOST_TAGS = 20;
const TONES = { bargain: COLORS.a, overpriced: COLORS.b };

type Priced = Standing & { readonly cost: number };

interface Tag {
  readonly cost: number;
  readonly value: number;
  readonly lines: string[];
  readonly toLeft: boolean;
}

/** Names beside their dots, outliers first, leaving out any that would cover another name or a dot. */
function placeTags(priced: readonly Priced[], label: Labeler, across: (cost: number) => number): Tag[] {
  const spotOf = ({ cost, strength }: Priced): number[] => [across(cost) * WIDTH, strength.value * HEIGHT];
  const taken = priced.map(spotOf).map(([x, y]) => [x - 4, x + 4, y - 4, y + 4]);
  const dots = taken.length;
  const wanted = priced
    .filter(({ outlier }) => outlier || priced.length <= MOST_TAGS)
    .sort((x, y) => Math.abs(y.surplus?.value ?? 0) - Math.abs(x.surplus?.value ?? 0));
  return wanted.slice(0, MOST_TAGS).flatMap((one) => {
    const lines = wrap(label(one.name), 30);
    const width = 6.5 * Math.max(...lines.map((line) => stringWidth(line)));
    const [x, y] = spotOf(one);
    for (const ignored of one.outlier ? [0, dots] : [0]) {
      for (const toLeft of [false, true]) {
        const left = toLeft ? x - 8 - width : x + 8;
        const box = [left, left + width, y + 7 - 13 * lines.length, y + 6];
        const hits = ([l, r, b, t]: number[]): boolean =>
          l < box[1] && r > box[0] && b < box[3] && t > box[2];
        if (left < 0 || box[1] > WIDTH || taken.slice(ignored).some(hits)) continue;
        taken.push(box);
        return [{ cost: one.cost, value: one.strength.value, lines, toLeft }];
      }
    }
    return [];
  });
}

/** 1, 2, 5, 10 and so on; over a wide span, only the tens. */
function logTicks(from: number, to: number): { values: number[]; tickCount: number } {
  const values: number[] = [];
  for (let power = Math.floor(Math.log10(from)); 10 ** power <= to; power++)
    for (const digit of to > 2000 * from ? [1] : [1, 2, 5]) values.push(Number(`${digit}e${power}`));
  // Vega leaves most labels of a log scale blank unless it is asked for many ticks.
  return { values: values.filter((value) => value >= from && value <= to), tickCount: 100 };
}

/** Each priced fighter's strength, about the line of what a price usually buys. */
export function costScatter(priced: readonly Priced[], line: PriceLine | null, label: Labeler): Chart {
  const isLog = line?.scale === 'log';
  const stretched = priced.map(({ cost }) => (isLog ? Math.log2(cost) : cost));
  const margin = (Math.max(...stretched) - Math.min(...stretched)) * 0.05;
  const [from, to] = [Math.min(...stretched) - margin, Math.max(...stretched) + margin];
  const costAt = (share: number): number => {
    const along = from + share * (to - from);
    return Number((isLog ? 2 ** along : along).toPrecision(8));
  };
  const tags = placeTags(priced, label, (cost) => ((isLog ? Math.log2(cost) : cost) - from) / (to - from));
  const x = {
    field: 'cost',
    type: 'quantitative' as const,
    scale: {
      type: line?.scale ?? 'linear',
      domain: [costAt(0), costAt(1)],
      nice: false,
      ...(!isLog && { zero: false }),
    },
    axis: {
      format: ',~f',
      ...(isLog ? { title: 'Cost (log scale)', ...logTicks(costAt(0), costAt(1)) } : { title: 'Cost' }),
    },
  };
  const y = (field: string) => ({
    field,
    type: 'quantitative' as const,
    scale: { domain: [0, 1] },
    axis: { title: 'Strength against the field', ...unitLabels('rate') },
  });
  const color = { field: 'tone', type: 'nominal' as const, scale: null };
  const trend = (fitted: PriceLine) => ({
    values: Array.from({ length: 41 }, (_, at) => {
      const [cost, value] = [costAt(at / 40), usualStrength(fitted, costAt(at / 40))];
      return { cost, value, low: Math.max(0, value - fitted.band), high: Math.min(1, value + fitted.band) };
    }),
  });
  const subtitle = line
    ? 'The line is what a price usually buys here. Above the band: a bargain. Below it: overpriced.'
    : undefined;
  return chart(
    'strength-and-cost',
    { title: 'Is each worth its price?', subtitle },
    {
      width: WIDTH,
      height: HEIGHT,
      data: {
        values: priced.map(({ name, cost, strength, outlier }) => ({
          label: label(name),
          cost,
          ...strength,
          tone: outlier ? TONES[outlier] : COLORS.neutral,
          text: formatEstimate(strength, 'rate'),
        })),
      },
      layer: [
        ...(line
          ? [
              {
                data: trend(line),
                mark: { type: 'area' as const, color: COLORS.neutral, opacity: 0.15 },
                encoding: { x, y: y('low'), y2: { field: 'high' } },
              },
              {
                data: trend(line),
                mark: { type: 'line' as const, style: 'reference', strokeWidth: 1 },
                encoding: { x, y: y('value') },
              },
            ]
          : []),
        {
          mark: { type: 'rule', strokeWidth: 2 },
          encoding: { x, y: y('low'), y2: { field: 'high' }, color },
        },
        {
          mark: { type: 'circle', size: 70, opacity: 0.9 },
          encoding: {
            x,
            y: y('value'),
            color,
            tooltip: [
              { field: 'label', title: 'Name' },
              { field: 'cost', title: 'Cost' },
              { field: 'text', title: 'Strength' },
            ],
          },
        },
        {
          data: { values: tags },
          mark: {
            type: 'text',
            align: { expr: "datum.toLeft ? 'right' : 'left'" },
            dx: { expr: 'datum.toLeft ? -8 : 8' },
            text: { expr: 'datum.lines' },
          },
          encoding: { x, y: y('value') },
        },
      ],
    },
  );
}

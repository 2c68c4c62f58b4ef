import stringWidth from 'string-width';
import { type PriceLine, usualStrength } from '../../engine/ranking/price.ts';
import type { Standing } from '../../engine/ranking/ranking.ts';
import { formatEstimate } from '../format.ts';
import type { Labeler } from '../names.ts';
import type { Chart } from '../report.ts';
import { chart, unitLabels, WIDTH } from './chart.ts';
import { wrap } from './labels.ts';
import { COLORS } from './theme.ts';

const HEIGHT = 400;
const MOST_TAGS = 20;
const TONES = { bargain: COLORS.a, overpriced: COLORS.b };

/** The plot's width on a phone. Labels are laid out once for it, and once for the usual width. */
const NARROW_WIDTH = 260;
const [LETTER_WIDTH, LINE_HEIGHT] = [6.8, 13];
/** Where a label may go, from its dot: to the right, to the left, above and below. */
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
];

type Priced = Standing & { readonly cost: number; readonly rank: number };
type Box = readonly [left: number, right: number, top: number, bottom: number];

interface Tag {
  readonly cost: number;
  readonly value: number;
  readonly text: string;
  readonly dx: number;
  readonly dy: number;
}

/**
 * Places labels beside the dots, outliers first, each where it covers no dot and no other label. An outlier
 * whose name does not fit gets its rank, as the table lists it. `spotOf` gives a dot's position as fractions of
 * the plot.
 */
function placeTags(
  priced: readonly Priced[],
  label: Labeler,
  width: number,
  spotOf: (one: Priced) => number[],
): Tag[] {
  const pixelsOf = (one: Priced): number[] => spotOf(one).map((share, axis) => share * [width, HEIGHT][axis]);
  const taken = priced.map(pixelsOf).map(([x, y]): Box => [x - 5, x + 5, y - 5, y + 5]);
  const wanted = priced
    .filter(({ outlier }) => outlier || priced.length <= MOST_TAGS)
    .sort((x, y) => Math.abs(y.surplus?.value ?? 0) - Math.abs(x.surplus?.value ?? 0));
  return wanted.slice(0, MOST_TAGS).flatMap((one) => {
    const [x, y] = pixelsOf(one);
    const [start, more] = wrap(label(one.name), 22);
    const name = more === undefined ? start : `#${one.rank} ${start}…`;
    for (const text of one.outlier ? [name, `#${one.rank}`] : [name]) {
      const half = (LETTER_WIDTH * stringWidth(text)) / 2;
      for (const [across, down] of SIDES) {
        const [dx, dy] = [across * (half + 6), down * LINE_HEIGHT];
        const box: Box = [x + dx - half, x + dx + half, y + dy - LINE_HEIGHT / 2, y + dy + LINE_HEIGHT / 2];
        const hits = ([left, right, top, bottom]: Box): boolean =>
          left < box[1] && right > box[0] && top < box[3] && bottom > box[2];
        if (box[0] < 0 || box[1] > width || taken.some(hits)) continue;
        taken.push(box);
        return [{ cost: one.cost, value: one.strength.value, text, dx, dy }];
      }
    }
    return [];
  });
}

/** 1, 2, 5, 10 and so on; over a wide span, only the tens. */
export function logTicks(from: number, to: number): { values: number[]; tickCount: number } {
  const values: number[] = [];
  for (let power = Math.floor(Math.log10(from)); 10 ** power <= to; power++)
    for (const digit of to > 2000 * from ? [1] : [1, 2, 5]) values.push(Number(`${digit}e${power}`));
  // Vega leaves most labels of a log scale blank unless it is asked for many ticks.
  return { values: values.filter((value) => value >= from && value <= to), tickCount: 100 };
}

/** A scatter plot of strength against cost, with the line of the strength that a price usually buys. */
export function costScatter(priced: readonly Priced[], line: PriceLine | null, label: Labeler): Chart {
  const isLog = line?.scale === 'log';
  const stretched = priced.map(({ cost }) => (isLog ? Math.log2(cost) : cost));
  const margin = (Math.max(...stretched) - Math.min(...stretched)) * 0.05;
  const [from, to] = [Math.min(...stretched) - margin, Math.max(...stretched) + margin];
  const costAt = (share: number): number => {
    const along = from + share * (to - from);
    return Number((isLog ? 2 ** along : along).toPrecision(8));
  };
  const least = Math.max(
    0,
    Math.floor(Math.min(0.45, ...priced.map(({ strength }) => strength.low - 0.02)) * 20) / 20,
  );
  const most = Math.min(
    1,
    Math.ceil(Math.max(0.55, ...priced.map(({ strength }) => strength.high + 0.02)) * 20) / 20,
  );
  const spotOf = ({ cost, strength }: Priced): number[] => [
    ((isLog ? Math.log2(cost) : cost) - from) / (to - from),
    (most - strength.value) / (most - least),
  ];
  const tags = [NARROW_WIDTH, WIDTH].flatMap((width) =>
    placeTags(priced, label, width, spotOf).map((tag) => ({ ...tag, isNarrow: width === NARROW_WIDTH })),
  );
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
    scale: { domain: [least, most], nice: false, clamp: true },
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
    ? 'The line is what a price usually buys here. Above the band: a bargain. Below it: overpriced. A # gives a rank.'
    : undefined;
  return chart(
    'strength-and-cost',
    { title: 'Is each worth its price?', subtitle },
    {
      width: WIDTH,
      height: HEIGHT,
      data: {
        values: priced.map(({ name, rank, cost, strength, outlier }) => ({
          label: `#${rank} ${label(name)}`,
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
          mark: { type: 'text', dx: { expr: 'datum.dx' }, dy: { expr: 'datum.dy' } },
          encoding: {
            x,
            y: y('value'),
            text: { condition: { test: `datum.isNarrow == (width < ${WIDTH})`, field: 'text' }, value: '' },
          },
        },
      ],
    },
  );
}

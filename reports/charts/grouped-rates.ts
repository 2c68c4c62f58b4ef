import type { Estimate } from '../../engine/statistics/estimate.ts';
import { formatEstimate, formatRate } from '../format.ts';
import type { Chart } from '../report.ts';
import { chart, type Heading, unitLabels, WIDTH } from './chart.ts';
import { nameRows } from './labels.ts';
import { type Series, seriesColor } from './series.ts';

export interface RateRow {
  readonly label: string;
  /** One for each series. A number is a plain share of counts, with no interval. */
  readonly rates: readonly (Estimate | number | null)[];
}

export interface GroupedRates extends Heading {
  readonly series: readonly Series[];
  readonly rows: readonly RateRow[];
  readonly axisTitle: string;
}

const SHAPES = ['circle', 'square', 'triangle-up', 'diamond', 'cross', 'triangle-down'];
const BAR = 15;

function sharedLayout({ series, rows, axisTitle }: GroupedRates, step: number) {
  const values = rows.flatMap(({ label, rates }, row) =>
    rates.flatMap((rate, at) => {
      if (rate === null) return [];
      const isPlain = typeof rate === 'number';
      const estimate = isPlain ? { value: rate, low: rate, high: rate } : rate;
      const short = formatRate(estimate.value);
      const text = isPlain ? short : formatEstimate(rate, 'rate');
      return [{ row, label, series: at, part: series[at].label, ...estimate, short, text }];
    }),
  );
  const highest = values.reduce((most, { high }) => Math.max(most, high), 0.01);
  const x = (field: string) => ({
    field,
    type: 'quantitative' as const,
    scale: { domain: [0, highest > 0.8 ? Math.max(1, highest) : highest * 1.1] },
    axis: { title: axisTitle, ...unitLabels('rate') },
  });
  const tooltip = [
    { field: 'label', title: 'Name' },
    { field: 'part', title: 'Of' },
    { field: 'text', title: 'Rate' },
  ];
  const labels = rows.map(({ label }) => label);
  return { values, x, tooltip, ...nameRows(labels, 'row', step) };
}

/** For a few series: a bar for each in every row, with its interval and its value. */
export function rateBars(name: string, options: GroupedRates): Chart {
  const { series } = options;
  const { values, x, y, tooltip, ...size } = sharedLayout(options, series.length * BAR + 14);
  const shift = { expr: `(datum.series - ${(series.length - 1) / 2}) * ${BAR}` };
  return chart(name, options, {
    width: WIDTH,
    ...size,
    data: { values },
    encoding: { y, tooltip },
    layer: [
      {
        mark: { type: 'bar', height: BAR - 2, yOffset: shift },
        encoding: { x: { ...x('value'), stack: null }, color: seriesColor(series) },
      },
      {
        mark: { type: 'rule', yOffset: shift, aria: false },
        encoding: { x: x('low'), x2: { field: 'high' } },
      },
      {
        mark: { type: 'text', align: 'left', dx: 5, yOffset: shift, aria: false },
        encoding: { x: x('high'), text: { field: 'short' } },
      },
    ],
  });
}

/** For many rows: one line each, with a symbol for each series. */
export function rateDots(name: string, options: GroupedRates): Chart {
  const { series } = options;
  const { values, x, y, tooltip, ...size } = sharedLayout(options, 24);
  const color = seriesColor(series);
  // Staggered, so that equal rates do not hide each other.
  const yOffset = {
    expr: `(datum.series - ${(series.length - 1) / 2}) * ${Math.min(6, 14 / series.length)}`,
  };
  const shapes = { domain: color.scale.domain, range: series.map((_, at) => SHAPES[at % SHAPES.length]) };
  return chart(name, options, {
    width: WIDTH,
    ...size,
    data: { values },
    encoding: { y: { ...y, axis: { ...y.axis, grid: true, tickBand: 'center' } }, tooltip, color },
    layer: [
      {
        mark: { type: 'rule', strokeWidth: 2, yOffset, aria: false },
        encoding: { x: x('low'), x2: { field: 'high' } },
      },
      {
        mark: { type: 'point', filled: true, size: 55, opacity: 1, yOffset },
        encoding: { x: x('value'), shape: { ...color, scale: shapes } },
      },
    ],
  });
}

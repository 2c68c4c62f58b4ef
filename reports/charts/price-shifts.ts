import type { Estimate } from '../../engine/statistics/estimate.ts';
import { formatAmount, formatEstimate } from '../format.ts';
import type { Chart } from '../report.ts';
import { chart, type Heading, WIDTH } from './chart.ts';
import { logTicks } from './cost-scatter.ts';
import { nameRows } from './labels.ts';
import { COLORS } from './theme.ts';

export interface PriceShift {
  readonly label: string;
  /** Drawn as a ring. */
  readonly other: number | null;
  readonly fair: Estimate;
  /** 1 if the ring is clearly too low, and -1 if too high. */
  readonly lean: number;
}

export interface PriceShifts extends Heading {
  readonly rows: readonly PriceShift[];
  readonly otherTitle: string;
  readonly isLog: boolean;
}

/** A row for each: a dot with its interval at the fair price, a ring at another, and the fair price in the margin. */
export function priceShifts(name: string, options: PriceShifts): Chart {
  const { rows, otherTitle } = options;
  const values = rows.map(({ label, other, fair, lean }, row) => ({
    row,
    label,
    ...fair,
    other: other || null,
    tone: lean > 0 ? COLORS.a : lean < 0 ? COLORS.b : COLORS.neutral,
    short: formatAmount(fair.value, 'price'),
    text: formatEstimate(fair, 'price'),
    otherText: other === null ? 'none' : formatAmount(other, 'price'),
  }));
  const amounts = values.flatMap(({ low, high, other }) => [low, high, other ?? low]);
  const [least, most] = [Math.min(...amounts), Math.max(...amounts)];
  const isLog = options.isLog && least > 0;
  const domain = (isLog ? [least / 1.2, most * 1.2] : [0, most * 1.05 || 1]).map((end) =>
    Number(end.toPrecision(4)),
  );
  const x = (field: string) => ({
    field,
    type: 'quantitative' as const,
    scale: { type: isLog ? ('log' as const) : ('linear' as const), domain, nice: false },
    axis: {
      format: ',~f',
      title: isLog ? 'Price (log scale)' : 'Price',
      ...(isLog && logTicks(domain[0], domain[1])),
    },
  });
  const { y, ...size } = nameRows(rows.map(({ label }) => label));
  const color = { field: 'tone', type: 'nominal' as const, scale: null };
  const tooltip = [
    { field: 'label', title: 'Name' },
    { field: 'otherText', title: otherTitle },
    { field: 'text', title: 'Fair price' },
  ];
  const ringed = { values: values.filter(({ other }) => other !== null) };
  return chart(name, options, {
    width: WIDTH,
    ...size,
    data: { values },
    layer: [
      {
        data: ringed,
        mark: { type: 'rule', opacity: 0.6 },
        encoding: { y, x: x('other'), x2: { field: 'value' }, color, tooltip },
      },
      {
        data: ringed,
        mark: { type: 'point', size: 90, opacity: 1, strokeWidth: 1.5, color: COLORS.neutral },
        encoding: { y, x: x('other'), tooltip },
      },
      {
        mark: { type: 'rule', strokeWidth: 4, strokeCap: 'round' },
        encoding: { y, x: x('low'), x2: { field: 'high' }, color, tooltip },
      },
      { mark: { type: 'circle', size: 80, opacity: 1 }, encoding: { y, x: x('value'), color, tooltip } },
      {
        mark: { type: 'text', align: 'right', x: 'width', dx: 52 },
        encoding: { y, text: { field: 'short' } },
      },
    ],
  });
}

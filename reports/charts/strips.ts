import type { Estimate } from '../../engine/statistics/estimate.ts';
import { formatEstimate, formatRate } from '../format.ts';
import type { Chart } from '../report.ts';
import { chart, type Heading, unitLabels, WIDTH } from './chart.ts';
import { nameRows } from './labels.ts';
import { COLORS } from './theme.ts';

export interface Strip {
  readonly label: string;
  /** Each has a difference of rates, and a rate that sets its size. */
  readonly dots: readonly { readonly label: string; readonly points: Estimate; readonly size: number }[];
}

export interface Strips extends Heading {
  readonly rows: readonly Strip[];
  readonly axisTitle: string;
  readonly sizeTitle: string;
}

/** A row for each strip, with all of its dots along it. */
export function strips(name: string, options: Strips): Chart {
  const { rows, axisTitle, sizeTitle } = options;
  const values = rows.flatMap(({ dots }, row) =>
    dots.map(({ label, points, size }) => ({
      row,
      label,
      value: points.value,
      size,
      text: formatEstimate(points, 'points'),
      share: formatRate(size),
    })),
  );
  const { y, ...size } = nameRows(rows.map(({ label }) => label));
  const x = {
    field: 'value',
    type: 'quantitative' as const,
    scale: { padding: 12, nice: false },
    axis: { title: axisTitle, ...unitLabels('points') },
  };
  return chart(name, options, {
    width: WIDTH,
    ...size,
    data: { values },
    layer: [
      { data: { values: [{ value: 0 }] }, mark: { type: 'rule', style: 'reference' }, encoding: { x } },
      {
        mark: { type: 'circle', color: COLORS.a, opacity: 0.55 },
        encoding: {
          y: { ...y, axis: { ...y.axis, grid: true, tickBand: 'center' } },
          x,
          size: {
            field: 'size',
            type: 'quantitative',
            scale: { domain: [0, 1], range: [20, 260] },
            legend: { title: sizeTitle, values: [0, 0.5, 1], ...unitLabels('rate') },
          },
          tooltip: [
            { field: 'label', title: 'Name' },
            { field: 'text', title: axisTitle },
            { field: 'share', title: sizeTitle },
          ],
        },
      },
    ],
  });
}

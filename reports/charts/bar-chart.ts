import { formatRate } from '../format.ts';
import type { Chart } from '../report.ts';
import { chart, type Heading, unitLabels, WIDTH } from './chart.ts';
import { nameRows } from './labels.ts';

export interface BarChart extends Heading {
  readonly rows: readonly { readonly label: string; readonly share: number }[];
  readonly axisTitle: string;
}

/** Parts of a whole, a bar to each. */
export function barChart(name: string, options: BarChart): Chart {
  const { rows, axisTitle } = options;
  const { y, ...size } = nameRows(rows.map(({ label }) => label));
  return chart(name, options, {
    width: WIDTH,
    ...size,
    data: { values: rows.map((one, row) => ({ ...one, row, text: formatRate(one.share) })) },
    encoding: {
      y,
      x: {
        field: 'share',
        type: 'quantitative',
        scale: { domain: [0, 1] },
        axis: { title: axisTitle, ...unitLabels('rate') },
      },
      tooltip: [
        { field: 'label', title: 'Name' },
        { field: 'text', title: axisTitle },
      ],
    },
    layer: [
      { mark: { type: 'bar', height: 16 } },
      { mark: { type: 'text', align: 'left', dx: 5 }, encoding: { text: { field: 'text' } } },
    ],
  });
}

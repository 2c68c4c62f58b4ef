import type { Estimate } from '../../engine/statistics/estimate.ts';
import { formatEstimate, wholePercent } from '../format.ts';
import type { Chart } from '../report.ts';
import { chart, type Heading, unitLabels, WIDTH } from './chart.ts';
import { nameRows } from './labels.ts';
import { COLORS } from './theme.ts';

export interface Ranges extends Heading {
  /** Each row has a rate for each of `cases`. */
  readonly rows: readonly { readonly label: string; readonly rates: readonly Estimate[] }[];
  readonly cases: readonly string[];
  /** The index of the case that is drawn large. */
  readonly main: number;
  readonly axisTitle: string;
}

/** A row of dots for each name, on a line from its least rate to its greatest. */
export function ranges(name: string, options: Ranges): Chart {
  const { rows, cases, main, axisTitle } = options;
  const dots = rows.flatMap(({ label, rates }, row) =>
    rates.map((rate, at) => ({
      row,
      label,
      case: cases[at],
      isMain: at === main,
      value: rate.value,
      text: formatEstimate(rate, 'rate'),
    })),
  );
  const spans = rows.map(({ rates }, row) => {
    const values = rates.map(({ value }) => value);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { row, least, most, text: `${wholePercent(least)}–${wholePercent(most)}%` };
  });
  const { y, ...size } = nameRows(rows.map(({ label }) => label));
  const x = (field: string) => ({
    field,
    type: 'quantitative' as const,
    scale: { domain: [0, 1] },
    axis: { title: axisTitle, ...unitLabels('rate') },
  });
  const tooltip = [
    { field: 'label', title: 'Name' },
    { field: 'case', title: 'Condition' },
    { field: 'text', title: axisTitle },
  ];
  const dotLayer = (isMain: boolean) => ({
    data: { values: dots.filter((dot) => dot.isMain === isMain) },
    mark: {
      type: 'circle' as const,
      ...(isMain
        ? { size: 110, color: COLORS.a, opacity: 1 }
        : { size: 45, color: COLORS.neutral, opacity: 0.8 }),
    },
    encoding: { y, x: x('value'), tooltip },
  });
  return chart(name, options, {
    width: WIDTH,
    ...size,
    data: { values: spans },
    layer: [
      {
        data: { values: [{ value: 0.5 }] },
        mark: { type: 'rule', style: 'reference' },
        encoding: { x: x('value') },
      },
      {
        mark: { type: 'rule', strokeWidth: 2, color: COLORS.neutral, opacity: 0.6 },
        encoding: { y, x: x('least'), x2: { field: 'most' } },
      },
      dotLayer(false),
      dotLayer(true),
      {
        mark: { type: 'text', align: 'right', x: 'width', dx: 60 },
        encoding: { y, text: { field: 'text' } },
      },
    ],
  });
}

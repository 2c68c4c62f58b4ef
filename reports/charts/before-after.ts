import type { Estimate } from '../../engine/statistics/estimate.ts';
import { formatAmount, formatEstimate } from '../format.ts';
import type { Chart } from '../report.ts';
import { chart, type Heading, unitLabels, WIDTH } from './chart.ts';
import { nameRows } from './labels.ts';
import { COLORS } from './theme.ts';

export interface Shift {
  readonly label: string;
  readonly before: Estimate;
  readonly after: Estimate;
  readonly change: Estimate;
  /** Whether the change is more than noise. */
  readonly moved: boolean;
}

export interface BeforeAfter extends Heading {
  readonly rows: readonly Shift[];
  readonly axisTitle: string;
}

/** A row for each rate: a ring where it was, a dot where it is, and the change in the right margin. */
export function beforeAfter(name: string, options: BeforeAfter): Chart {
  const { rows, axisTitle } = options;
  const values = rows.map(({ label, before, after, change, moved }, row) => ({
    row,
    label,
    before: before.value,
    after: after.value,
    tone: moved ? (change.value > 0 ? COLORS.a : COLORS.b) : COLORS.neutral,
    short: formatAmount(change.value, 'points'),
    was: formatEstimate(before, 'rate'),
    is: formatEstimate(after, 'rate'),
    text: formatEstimate(change, 'points'),
  }));
  const { y, height } = nameRows(rows.map(({ label }) => label));
  const rates = values.flatMap(({ before, after }) => [before, after]);
  const domain = [Math.max(0, Math.min(0.45, ...rates) - 0.03), Math.min(1, Math.max(0.55, ...rates) + 0.03)];
  const x = (field: string) => ({
    field,
    type: 'quantitative' as const,
    scale: { domain, nice: false },
    axis: { title: axisTitle, ...unitLabels('rate') },
  });
  const color = { field: 'tone', type: 'nominal' as const, scale: null };
  const tooltip = [
    { field: 'label', title: 'Name' },
    { field: 'was', title: 'Before' },
    { field: 'is', title: 'After' },
    { field: 'text', title: 'Change, in points' },
  ];
  return chart(name, options, {
    width: WIDTH,
    height,
    data: { values },
    layer: [
      {
        data: { values: [{ after: 0.5 }] },
        mark: { type: 'rule', style: 'reference' },
        encoding: { x: x('after') },
      },
      {
        mark: { type: 'rule', strokeWidth: 2 },
        encoding: { y, x: x('before'), x2: { field: 'after' }, color, tooltip },
      },
      {
        mark: { type: 'point', size: 90, opacity: 1, strokeWidth: 1.5, color: COLORS.neutral },
        encoding: { y, x: x('before'), tooltip },
      },
      { mark: { type: 'circle', size: 80, opacity: 1 }, encoding: { y, x: x('after'), color, tooltip } },
      {
        mark: { type: 'text', align: 'right', x: 'width', dx: 52 },
        encoding: { y, text: { field: 'short' } },
      },
    ],
  });
}

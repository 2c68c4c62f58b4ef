import type { Estimate } from '../../engine/statistics/estimate.ts';
import { halfWidth } from '../../engine/statistics/estimate.ts';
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
  /** Where the rate should be. It is shaded. */
  readonly band?: readonly [number, number];
}

/**
 * A shift between two rates whose covariance is not known. If they shared dice, the interval is wider than it
 * need be.
 */
export function shiftOf(label: string, before: Estimate, after: Estimate): Shift {
  const [value, reach] = [after.value - before.value, Math.hypot(halfWidth(before), halfWidth(after))];
  return {
    label,
    before,
    after,
    change: { value, low: value - reach, high: value + reach },
    moved: Math.abs(value) > reach,
  };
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
  const { y, ...size } = nameRows(rows.map(({ label }) => label));
  const rates = values.flatMap(({ before, after }) => [before, after]);
  const bands = rows.flatMap(({ band }, row) => (band ? { row, least: band[0], most: band[1] } : []));
  const shown = [
    ...rates,
    ...(bands.length > 0 ? bands.flatMap(({ least, most }) => [least, most]) : [0.45, 0.55]),
  ];
  const domain = [Math.max(0, Math.min(...shown) - 0.03), Math.min(1, Math.max(...shown) + 0.03)];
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
    ...size,
    data: { values },
    layer: [
      bands.length > 0
        ? {
            data: { values: bands },
            mark: { type: 'rect', color: COLORS.neutral, opacity: 0.2, height: 16 },
            encoding: { y, x: x('least'), x2: { field: 'most' } },
          }
        : {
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

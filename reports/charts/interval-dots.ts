import type { Estimate } from '../../engine/statistics/estimate.ts';
import { formatAmount, formatEstimate } from '../format.ts';
import type { Chart, Unit } from '../report.ts';
import { chart, type Heading, unitLabels, WIDTH } from './chart.ts';
import { nameRows } from './labels.ts';
import { COLORS } from './theme.ts';

export interface IntervalRow {
  readonly label: string;
  readonly estimate: Estimate;
  /** An index into the result's `matchups`. On the page, a click on the dot opens that matchup. */
  readonly matchup?: number;
  /** Shaded behind the dot, which is blue within it, red outside it, and gray while its interval is both. */
  readonly band?: readonly [number, number];
}

export interface IntervalDots extends Heading {
  readonly rows: readonly IntervalRow[];
  readonly unit: Unit;
  readonly axisTitle: string;
  /** Such as 0.5 or 0. A dot is blue above it, orange below it, and gray while its interval holds it. */
  readonly reference?: number;
  /** Default: the intervals and the reference. */
  readonly domain?: readonly [number, number];
}

function toneOf({ estimate: { low, high }, band }: IntervalRow, reference: number | undefined): string {
  if (band && (high < band[0] || low > band[1])) return COLORS.alarm;
  if (band) return low >= band[0] && high <= band[1] ? COLORS.a : COLORS.neutral;
  if (reference === undefined || low > reference) return COLORS.a;
  return high < reference ? COLORS.b : COLORS.neutral;
}

/** A row for each estimate, in the order given: a dot, its interval, and its value in the right margin. */
export function intervalDots(name: string, options: IntervalDots): Chart {
  const { rows, unit, axisTitle, reference, domain } = options;
  const values = rows.map(({ label, estimate, matchup }, row) => ({
    row,
    label,
    ...estimate,
    matchup,
    tone: toneOf(rows[row], reference),
    short: formatAmount(estimate.value, unit),
    text: formatEstimate(estimate, unit),
  }));
  const { y, ...size } = nameRows(rows.map(({ label }) => label));
  const scale = domain ? { domain: [...domain] } : { zero: false, padding: 12, nice: false };
  const x = (field: string) => ({
    field,
    type: 'quantitative' as const,
    scale,
    axis: { title: axisTitle, ...unitLabels(unit) },
  });
  const color = { field: 'tone', type: 'nominal' as const, scale: null };
  const tooltip = [
    { field: 'label', title: 'Name' },
    { field: 'text', title: 'Value' },
  ];
  return chart(name, options, {
    width: WIDTH,
    ...size,
    data: { values },
    layer: [
      {
        data: {
          values: rows.flatMap(({ band }, row) => (band ? [{ row, least: band[0], most: band[1] }] : [])),
        },
        mark: { type: 'rect', color: COLORS.neutral, opacity: 0.2, height: 16 },
        encoding: { y, x: x('least'), x2: { field: 'most' } },
      },
      ...(reference === undefined
        ? []
        : [
            {
              data: { values: [{ value: reference }] },
              mark: { type: 'rule' as const, style: 'reference' },
              encoding: { x: x('value') },
            },
          ]),
      {
        mark: { type: 'rule', strokeWidth: 2, strokeCap: 'round' },
        encoding: { y, x: x('low'), x2: { field: 'high' }, color, tooltip },
      },
      {
        mark: { type: 'circle', size: 80, opacity: 1 },
        encoding: { y, x: x('value'), color, tooltip },
      },
      {
        mark: { type: 'text', align: 'right', x: 'width', dx: 52 },
        encoding: { y, text: { field: 'short' } },
      },
    ],
  });
}

import type { Estimate } from '../../engine/statistics/estimate.ts';
import { formatEstimate, formatRate } from '../format.ts';
import type { Chart } from '../report.ts';
import { chart, type Heading, unitLabels, WIDTH } from './chart.ts';
import { nameRows } from './labels.ts';
import { type Series, seriesColor } from './series.ts';
import { inkOn } from './theme.ts';

export interface ShareRow {
  readonly label: string;
  /** One for each part. They add up to 1 at most. */
  readonly shares: readonly (Estimate | null)[];
  readonly matchup?: number;
}

export interface Shares extends Heading {
  readonly parts: readonly Series[];
  readonly rows: readonly ShareRow[];
  readonly axisTitle: string;
  /** Draws a line at 50%. */
  readonly isContest?: boolean;
}

/** The pixels that a share's label needs. */
const LABEL_ROOM = 40;

/** A bar for each row, split into its parts. */
export function shareBars(name: string, options: Shares): Chart {
  const { parts, rows, axisTitle } = options;
  const values = rows.flatMap(({ label, shares, matchup }, row) => {
    let end = 0;
    return shares.flatMap((share, series) => {
      if (!share || share.value === 0) return [];
      const start = end;
      end += share.value;
      const [text, short] = [formatEstimate(share, 'rate'), formatRate(share.value)];
      const { label: part, color } = parts[series];
      const middle = (start + end) / 2;
      return [
        { row, label, matchup, series, part, ...share, start, end, middle, text, short, ink: inkOn(color) },
      ];
    });
  });
  const step = rows.length > 4 ? 26 : 44;
  const { y, ...size } = nameRows(
    rows.map(({ label }) => label),
    'row',
    step,
  );
  const x = (field: string) => ({
    field,
    type: 'quantitative' as const,
    scale: { domain: [0, 1] },
    axis: { title: axisTitle, grid: false, values: [0, 0.25, 0.5, 0.75, 1], ...unitLabels('rate') },
  });
  const tooltip = [
    { field: 'label', title: 'Name' },
    { field: 'part', title: 'Part' },
    { field: 'text', title: 'Value' },
  ];
  const shown = new Set(values.map(({ series }) => series));
  return chart(name, options, {
    width: WIDTH,
    ...size,
    data: { values },
    layer: [
      ...(options.isContest
        ? [
            {
              data: { values: [{ start: 0.5 }] },
              mark: { type: 'rule' as const, style: 'reference' },
              encoding: { x: x('start') },
            },
          ]
        : []),
      {
        mark: { type: 'bar', style: 'gap', strokeWidth: 0.5, height: 0.8 * step },
        encoding: { y, tooltip, x: x('start'), x2: { field: 'end' }, color: seriesColor(parts, shown) },
      },
      {
        mark: { type: 'text', aria: false },
        encoding: {
          y,
          tooltip,
          x: x('middle'),
          text: { condition: { test: `datum.value * width > ${LABEL_ROOM}`, field: 'short' }, value: '' },
          fill: { field: 'ink', type: 'nominal', scale: null },
        },
      },
    ],
  });
}

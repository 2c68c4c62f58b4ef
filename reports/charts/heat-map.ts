import stringWidth from 'string-width';
import { wholePercent } from '../format.ts';
import type { Chart } from '../report.ts';
import { chart, type Heading, unitLabels, WIDTH } from './chart.ts';
import { nameLabels, nameRows, wrap } from './labels.ts';
import { inkOnScale, WIN_SCALE } from './theme.ts';

export interface HeatCell {
  readonly row: number;
  readonly column: number;
  readonly value: number;
  /** For the tooltip. */
  readonly text?: string;
}

export interface HeatAxis {
  readonly title: string;
  readonly labels: readonly string[];
}

export interface HeatMap extends Heading {
  readonly rows: HeatAxis;
  readonly columns: HeatAxis;
  /** Written over the columns in place of their labels, which then show only in tooltips. */
  readonly columnHeads?: readonly string[] | undefined;
  readonly cells: readonly HeatCell[];
  readonly legend: string;
}

const CHARACTER_WIDTH = 7;
/** The narrowest cell that has room for a number. */
const NUMBERED = 26;

/** Rates on a grid, pale at 50%. */
export function heatMap(name: string, options: HeatMap): Chart {
  const { rows, columns, cells, legend, columnHeads = columns.labels } = options;
  const step = Math.max(14, Math.min(96, Math.floor(WIDTH / columns.labels.length)));
  const isCrowded = rows.labels.length > 20;
  const hasNumbers = step >= NUMBERED;
  // Cells with numbers fill most of a sheet of paper, and leave less for the names.
  const nameWidth = isCrowded ? (hasNumbers ? 40 : 60) : 26;
  const { y, height } = nameRows(rows.labels, 'row', isCrowded ? 16 : Math.min(step, 34), nameWidth);
  const tight = isCrowded && rows.labels.every((label) => wrap(label, nameWidth).length === 1);
  const fits = columnHeads.every((head) => stringWidth(head) * CHARACTER_WIDTH <= step);
  const x = {
    field: 'column',
    type: 'ordinal' as const,
    scale: { domain: [...columnHeads.keys()] },
    axis: {
      ...nameLabels(columnHeads, step < 2 * NUMBERED ? 80 : 26),
      title: wrap(columns.title, 80),
      orient: 'top' as const,
      ticks: false,
      domain: false,
      labelPadding: 6,
      ...(fits
        ? { labelAngle: 0 }
        : {
            labelAngle: step < NUMBERED ? -90 : -45,
            labelAlign: 'left' as const,
            labelBaseline: 'middle' as const,
          }),
    },
  };
  const titledY = { ...y, axis: { ...y.axis, title: wrap(rows.title, 50) } };
  const tooltip = [
    { field: 'rowLabel', title: 'Row' },
    { field: 'columnLabel', title: 'Column' },
    cells[0]?.text ? { field: 'text', title: 'Value' } : { field: 'value', title: 'Score', format: '.1%' },
  ];
  const lookup = (key: 'row' | 'column', { labels }: HeatAxis) => ({
    lookup: key,
    from: { data: { values: labels.map((label, at) => ({ at, label })) }, key: 'at', fields: ['label'] },
    as: [`${key}Label`],
  });
  return chart(name, options, {
    width: { step },
    height: tight ? { step: 16 } : height,
    usermeta: { rows: rows.labels.length },
    data: { values: cells.map((cell) => (hasNumbers ? { ...cell, short: wholePercent(cell.value) } : cell)) },
    transform: [lookup('row', rows), lookup('column', columns)],
    encoding: { x, y: titledY, tooltip },
    layer: [
      {
        // A label for each of thousands of cells would only slow the drawing; the table has the same numbers.
        mark: { type: 'rect', style: 'gap', strokeWidth: hasNumbers ? 1.5 : 0.5, aria: cells.length <= 400 },
        encoding: {
          color: {
            field: 'value',
            type: 'quantitative',
            scale: WIN_SCALE,
            legend: {
              title: wrap(legend, 70),
              gradientLength: 220,
              values: [0, 0.25, 0.5, 0.75, 1],
              ...unitLabels('rate'),
            },
          },
        },
      },
      ...(hasNumbers
        ? [
            {
              mark: { type: 'text' as const, aria: false },
              encoding: { text: { field: 'short' }, color: inkOnScale('value') },
            },
          ]
        : []),
    ],
  });
}

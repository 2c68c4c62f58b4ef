import type { Estimate } from '../../engine/statistics/estimate.ts';
import { formatEstimate } from '../format.ts';
import type { Chart } from '../report.ts';
import { chart, type Heading, unitLabels, WIDTH } from './chart.ts';
import { wrap } from './labels.ts';
import { colored, seriesColor } from './series.ts';

export interface SweepLine {
  readonly label: string;
  /** One for each stop. */
  readonly scores: readonly Estimate[];
  readonly crossovers: readonly { readonly at: Estimate; readonly text: string }[];
}

export interface SweepLines extends Heading {
  readonly stops: readonly { readonly position: number; readonly label: string }[];
  /** The position that the scenario has now. */
  readonly current: number | undefined;
  readonly lines: readonly SweepLine[];
  readonly xTitle: string;
  readonly yTitle: string;
}

const MOST_DOTS = 40;

/** Scores along an axis, with their bands, and a diamond where each passes 50%. */
export function sweepLines(name: string, options: SweepLines): Chart {
  const { stops, lines, current } = options;
  const values = lines.flatMap(({ label, scores }, series) =>
    scores.map((score, at) => ({
      series,
      name: label,
      ...stops[at],
      ...score,
      text: formatEstimate(score, 'rate'),
    })),
  );
  const crossovers = lines.flatMap(({ label, crossovers }) =>
    crossovers.map(({ at, text }) => ({
      name: label,
      position: at.value,
      from: at.low,
      to: at.high,
      value: 0.5,
      text,
    })),
  );
  const widest = Math.max(...stops.map(({ label }) => label.length));
  const every = Math.ceil((stops.length * (widest * 7 + 16)) / WIDTH);
  const ticks = stops.toSorted((x, y) => x.position - y.position).filter((_, at) => at % every === 0);
  const positions = ticks.map(({ position }) => position);
  const x = (field: string) => ({
    field,
    type: 'quantitative' as const,
    scale: { zero: false, nice: false, padding: 14 },
    axis: {
      title: wrap(options.xTitle, 48),
      values: positions,
      tickCount: positions.length,
      // Each label has a colon in front, as in `nameLabels`.
      labelExpr: `slice(${JSON.stringify(ticks.map(({ label }) => `:${label}`))}[indexof(${JSON.stringify(positions)}, datum.value)], 1)`,
      labelFlush: false,
    },
  });
  const least = values.reduce((bound, { low }) => Math.min(bound, low), 0.45);
  const most = values.reduce((bound, { high }) => Math.max(bound, high), 0.55);
  const y = (field: string) => ({
    field,
    type: 'quantitative' as const,
    scale: { domain: [Math.floor(least * 20) / 20, Math.ceil(most * 20) / 20], nice: false },
    axis: { title: wrap(options.yTitle, 48), ...unitLabels('rate') },
  });
  const hues = seriesColor(colored(lines.map(({ label }) => label)));
  // The legend would otherwise be as faint as the bands.
  const color = { ...hues, legend: hues.legend && { ...hues.legend, symbolOpacity: 1 } };
  const now = { values: current === undefined ? [] : [{ position: current }] };
  return chart(name, options, {
    width: WIDTH,
    height: 300,
    data: { values },
    layer: [
      {
        data: { values: [{ value: 0.5 }] },
        mark: { type: 'rule', style: 'reference' },
        encoding: { y: y('value') },
      },
      { data: now, mark: { type: 'rule', style: 'reference' }, encoding: { x: x('position') } },
      {
        data: now,
        mark: { type: 'text', text: 'now', y: -7, style: 'faint' },
        encoding: { x: x('position') },
      },
      {
        mark: { type: 'area', opacity: 0.2, aria: false },
        encoding: { x: x('position'), y: y('low'), y2: { field: 'high' }, color },
      },
      {
        mark: { type: 'line', strokeWidth: 2, aria: false },
        encoding: { x: x('position'), y: y('value'), color },
      },
      {
        mark: { type: 'circle', size: stops.length > MOST_DOTS ? 8 : 45, opacity: 1 },
        encoding: {
          x: x('position'),
          y: y('value'),
          color,
          tooltip: [
            { field: 'name', title: 'Name' },
            { field: 'label', title: 'At' },
            { field: 'text', title: 'Value' },
          ],
        },
      },
      {
        data: { values: crossovers },
        mark: { type: 'rule', strokeWidth: 3 },
        encoding: { x: x('from'), x2: { field: 'to' }, y: y('value') },
      },
      {
        data: { values: crossovers },
        mark: { type: 'point', shape: 'diamond', size: 150, filled: true, opacity: 1, style: 'faint' },
        encoding: {
          x: x('position'),
          y: y('value'),
          tooltip: [
            { field: 'name', title: 'Name' },
            { field: 'text', title: 'Even' },
          ],
        },
      },
    ],
  });
}

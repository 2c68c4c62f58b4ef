import { orderOf, pointAt } from '../../../engine/studies/curves.ts';
import type { SweepAxis } from '../../../engine/studies/grid.ts';
import type { SweepResult } from '../../../engine/studies/sweep.ts';
import { type HeatAxis, heatMap } from '../../charts/heat-map.ts';
import { intervalDots } from '../../charts/interval-dots.ts';
import { sweepLines } from '../../charts/sweep-lines.ts';
import { formatEstimate } from '../../format.ts';
import type { Chart } from '../../report.ts';
import { intervalsOf, isExact } from '../basis.ts';
import { axisLabel, formatEvenPoint, type SweepSeries, valueLabel } from './traces.ts';

const MOST_LINES = 6;
const MOST_MAPS = 4;
/** Rows or columns of a heat map. */
const MOST_ACROSS = 60;

const measureOf = ({ foe }: SweepSeries): string =>
  foe === undefined ? 'Strength against the field' : 'Wins plus half of the draws and timeouts';

/** The series that vary most, in their original order. */
function liveliest(traces: readonly SweepSeries[], most: number): SweepSeries[] {
  const kept = new Set(traces.toSorted((x, y) => y.swing - x.swing).slice(0, most));
  return traces.filter((trace) => kept.has(trace));
}

/** An axis's indices in order, thinned out evenly if they are too many to draw. */
function drawn(axis: SweepAxis): [number[], HeatAxis] {
  const every = Math.ceil(axis.values.length / MOST_ACROSS);
  const order = orderOf(axis).filter((_, at) => at % every === 0);
  const title = `${axisLabel(axis)}${every > 1 ? ` (one value in ${every})` : ''}`;
  return [order, { title, labels: order.map((index) => valueLabel(axis, axis.values[index])) }];
}

function lines(
  result: SweepResult,
  name: string,
  axis: SweepAxis,
  positions: readonly number[],
  traces: readonly SweepSeries[],
): Chart {
  const [{ name: first, foe }] = traces;
  const each = foe === undefined ? 'a fighter beats the field' : 'the side named first is ahead';
  const above = traces.length === 1 ? `${first} is ahead of ${foe ?? 'the field'}` : each;
  const marks = traces.some(({ crossovers }) => crossovers.length > 0) ? ' Diamonds are even points.' : '';
  return sweepLines(name, {
    title: 'Where does it flip?',
    subtitle: `Above 50%, ${above}. ${isExact(result) ? 'Scores are exact.' : 'Bands are 95% intervals.'}${marks}`,
    stops: positions.map((position, at) => ({ position, label: valueLabel(axis, axis.values[at]) })),
    current: axis.current === null ? undefined : positions[axis.current],
    lines: traces.map(({ label, scores, crossovers }) => ({
      label,
      scores,
      crossovers: crossovers.flatMap(({ at }) => (at ? [{ at, text: formatEvenPoint(axis, at) }] : [])),
    })),
    xTitle: axisLabel(axis),
    yTitle: measureOf(traces[0]),
  });
}

function strips(name: string, axis: SweepAxis, traces: readonly SweepSeries[]): Chart {
  const total = ({ scores }: SweepSeries): number => scores.reduce((sum, { value }) => sum + value, 0);
  const rows = liveliest(traces, MOST_ACROSS).sort((x, y) => total(y) - total(x));
  const [order, columns] = drawn(axis);
  const isField = traces[0].foe === undefined;
  const isOneFighter = !isField && rows.every(({ name }) => name === rows[0].name);
  const whose = isField
    ? 'the fighter beats the field'
    : `${isOneFighter ? rows[0].name : 'the side named first'} is ahead`;
  return heatMap(name, {
    title: isField ? 'Who gains, and who loses?' : 'Which matchups flip?',
    subtitle: `Blue: ${whose}. Orange: it is behind.${rows.length < traces.length ? ` These are the ${MOST_ACROSS} that move most.` : ''}`,
    rows: {
      title: isOneFighter ? 'Against' : '',
      labels: rows.map(({ label, foe }) => (isOneFighter && foe) || label),
    },
    columns,
    cells: rows.flatMap(({ scores }, row) =>
      order.map((point, column) => ({
        row,
        column,
        value: scores[point].value,
        text: formatEstimate(scores[point], 'rate'),
      })),
    ),
    legend: measureOf(traces[0]),
  });
}

function grid(name: string, axes: readonly SweepAxis[], trace: SweepSeries): Chart {
  const [[down, rows], [across, columns]] = axes.map(drawn);
  return heatMap(name, {
    title: 'Where does it flip?',
    subtitle: `Blue: ${trace.name} is ahead of ${trace.foe ?? 'the field'}. Orange: it is behind. Pale cells are even.`,
    rows,
    columns,
    cells: down.flatMap((first, row) =>
      across.map((second, column) => {
        const score = trace.scores[pointAt(axes, first, second)];
        return { row, column, value: score.value, text: formatEstimate(score, 'rate') };
      }),
    ),
    legend: measureOf(trace),
  });
}

/** Lines for a few traces along an ordered axis, and heat maps for many traces or two axes. */
export function sweepCharts(name: string, result: SweepResult, traces: readonly SweepSeries[]): Chart[] {
  const { axes } = result;
  const [axis] = axes;
  if (traces.length === 0) return [];
  if (axes.length > 1)
    return liveliest(traces, MOST_MAPS).map((trace, at) => grid(`${name}-${at + 1}`, axes, trace));
  if (axis.positions && axis.positions.length > 1 && traces.length <= MOST_LINES)
    return [lines(result, name, axis, axis.positions, traces)];
  if (traces.length > 1) return [strips(name, axis, traces)];
  return [
    intervalDots(name, {
      title: 'Does it flip?',
      subtitle: `${traces[0].name} against ${traces[0].foe ?? 'the field'} at each value of ${axisLabel(axis)}, ${intervalsOf(result)}.`,
      rows: axis.values.map((value, at) => ({
        label: valueLabel(axis, value),
        estimate: traces[0].scores[at],
      })),
      unit: 'rate',
      axisTitle: measureOf(traces[0]),
      reference: 0.5,
    }),
  ];
}

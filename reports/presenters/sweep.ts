import { wayIn } from '../../engine/duel/ways.ts';
import { estimateIn, type MatchupResult } from '../../engine/results/matchup.ts';
import type { Crossover } from '../../engine/studies/curves.ts';
import type { SweepAxis } from '../../engine/studies/grid.ts';
import type { SweepPoint, SweepResult } from '../../engine/studies/sweep.ts';
import { counted, formatRate, titled } from '../format.ts';
import { type Labeler, labeler, sideLabels } from '../names.ts';
import type { Report, Table } from '../report.ts';
import { type ColumnOf, tableOf } from '../table-of.ts';
import { basisOf, ifSampled, intervalsOf } from './basis.ts';
import { sweepCharts } from './sweep/charts.ts';
import { sweepFindings, sweepTimeouts } from './sweep/findings.ts';
import { axisLabel, formatEvenPoint, type SweepSeries, seriesOf, valueLabel } from './sweep/traces.ts';

/** With up to this many series, a table has a column for each. With more, it has a row for each. */
const MOST_COLUMNS = 4;
const MOST_VALUES_ACROSS = 16;

function axisColumns<Row>({ axes }: SweepResult, pointOf: (row: Row) => SweepPoint): ColumnOf<Row>[] {
  return axes.map((axis) => [
    axisLabel(axis),
    'text',
    (row) => valueLabel(axis, pointOf(row).values[axis.path]),
  ]);
}

/** Every matchup at every point, with its headline rates. */
function pointsTable(result: SweepResult, label: Labeler): Table {
  type Row = readonly [SweepPoint, MatchupResult];
  const rows = result.points.flatMap((point) => point.matchups.map((matchup): Row => [point, matchup]));
  const [[, first]] = rows;
  const isLone = rows.every(([, { a, b }]) => a === first.a && b === first.b);
  const names = isLone ? sideLabels(label, first) : ['Fighter', 'Foe'];
  const sides = ['a', 'b'] as const;
  const headlines = result.definitions.metrics.filter(
    ({ name, role }) =>
      (role === 'headline' || wayIn(name) !== undefined) &&
      rows.some(([, matchup]) => sides.some((side) => estimateIn(matchup.sides[side], name)?.value)),
  );
  return tableOf<Row>('sweep-points', `Win rates at each point, ${intervalsOf(result)}`, rows, [
    ...axisColumns<Row>(result, ([point]) => point),
    ...sides.map(
      (side, at): ColumnOf<Row> => [names[at], 'text', ([, matchup]) => (isLone ? '' : label(matchup[side]))],
    ),
    ...sides.map(
      (side, at): ColumnOf<Row> => [
        `${names[at]} wins`,
        'rate',
        ([, matchup]) => matchup.sides[side].win_rate,
      ],
    ),
    ['Draws', 'rate', ([, { metrics }]) => metrics.draw_rate.value || null],
    ['Timeouts', 'rate', ([, { metrics }]) => metrics.timeout_rate.value || null],
    ['Rounds', 'mean', ([, { metrics }]) => metrics.rounds.value],
    ...headlines.flatMap(({ name, label, kind, definition }) =>
      sides.map(
        (side, at): ColumnOf<Row> => [
          `${label}: ${names[at]}`,
          kind,
          ([, matchup]) => estimateIn(matchup.sides[side], name)?.value ?? null,
          { about: definition },
        ],
      ),
    ),
  ]);
}

function scoresTable(result: SweepResult, traces: readonly SweepSeries[]): Table {
  const { axes, points } = result;
  const title =
    traces[0].foe === undefined ? 'Strength against the field' : 'Wins plus half of the draws and timeouts';
  if (traces.length <= MOST_COLUMNS) {
    return tableOf<SweepPoint>('sweep', `${title}, ${intervalsOf(result)}`, points, [
      ...axisColumns<SweepPoint>(result, (point) => point),
      ...traces.map(
        ({ label, scores }): ColumnOf<SweepPoint> => [label, 'rate', (_, point) => scores[point]],
      ),
    ]);
  }
  const table = tableOf<SweepSeries>('sweep', `${title}, by ${axes.map(axisLabel).join(' and ')}`, traces, [
    [traces[0].foe === undefined ? 'Fighter' : 'Matchup', 'text', ({ label }) => label],
    ...points
      .slice(0, MOST_VALUES_ACROSS)
      .map(
        ({ values }, point): ColumnOf<SweepSeries> => [
          axes.map((axis) => valueLabel(axis, values[axis.path])).join(', '),
          'rate',
          ({ scores }) => scores[point].value,
        ],
      ),
  ]);
  if (points.length <= MOST_VALUES_ACROSS) return table;
  const rows = traces.flatMap((trace) => points.map((_, point) => [trace, point] as const));
  return tableOf<(typeof rows)[number]>('sweep', `${title}, ${intervalsOf(result)}`, rows, [
    [table.columns[0].label, 'text', ([{ label }]) => label],
    ...axisColumns<(typeof rows)[number]>(result, ([, point]) => points[point]),
    ['Score', 'rate', ([{ scores }, point]) => scores[point]],
  ]);
}

function crossoversTable({ axes }: SweepResult, traces: readonly SweepSeries[]): Table {
  const rows = traces.flatMap((trace) => trace.crossovers.map((crossover) => ({ ...crossover, trace })));
  const axisOf = ({ path }: Crossover): SweepAxis => axes.find((axis) => axis.path === path) as SweepAxis;
  const held = ({ given }: Crossover): string =>
    axes
      .flatMap((axis) =>
        Object.hasOwn(given, axis.path) ? [`${axis.path}=${valueLabel(axis, given[axis.path])}`] : [],
      )
      .join();
  return tableOf('crossovers', 'Where the lead changes hands', rows, [
    ['Fighter', 'text', ({ trace }) => trace.name],
    [
      'Then',
      'text',
      ({ trace, rising }) => `${rising ? 'overtakes' : 'falls behind'} ${trace.foe ?? 'the field'}`,
    ],
    ['With', 'text', held],
    ['Along', 'text', (row) => (axes.length > 1 ? axisLabel(axisOf(row)) : '')],
    ['Between', 'text', (row) => row.between.map((value) => valueLabel(axisOf(row), value)).join(' and ')],
    [
      'Even at',
      'text',
      (row) => (row.at ? formatEvenPoint(axisOf(row), row.at) : ''),
      { about: 'Where a straight line between the two points passes 50%.' },
    ],
  ]);
}

export function presentSweep(result: SweepResult): Report {
  const { axes, points, scenario } = result;
  const label = labeler(result);
  const traces = seriesOf(result, label);
  const { leading, others } = traces;
  const isLone = points.every(({ matchups }) => matchups.length === 1);
  const crossovers = crossoversTable(result, [...leading, ...others]);
  return {
    title: titled(scenario.title, 'Where does it flip?'),
    subtitle: `${basisOf(result)}, ${counted(points.length, 'point')} of ${counted(points[0].matchups.length, 'matchup')}`,
    findings: [...sweepFindings(result, traces), ...sweepTimeouts(result)],
    sections: [
      {
        title: 'The sweep',
        note: `A score is wins plus half of the draws and timeouts.${ifSampled(result, ' Every point is played on the same dice.')}`,
        charts: [
          ...sweepCharts('sweep', result, leading),
          ...(axes.length > 1 ? [] : sweepCharts('sweep-matchups', result, others)),
        ],
        tables: [
          ...(isLone || leading.length === 0 ? [] : [scoresTable(result, leading)]),
          { ...pointsTable(result, label), bulk: !isLone },
        ],
      },
      ...(crossovers.rows.length > 0
        ? [
            {
              title: 'Crossovers',
              view: 'details' as const,
              note: `An even point is where straight lines between the points pass 50%${ifSampled(result, `, and its range is where their 95% band does. The chance that any crossover is only noise is at most ${formatRate(result.risk, 0)}`)}.`,
              tables: [crossovers],
              detail: true,
            },
          ]
        : []),
    ],
  };
}

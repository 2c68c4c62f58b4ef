import type { RobustFighter, RobustResult } from '../../engine/studies/robust/result.ts';
import { heatMap } from '../charts/heat-map.ts';
import { ranges } from '../charts/ranges.ts';
import { counted, formatEstimate, formatValue, titled } from '../format.ts';
import { labeler } from '../names.ts';
import type { Chart, Highlight, Report, Table } from '../report.ts';
import { tableOf } from '../table-of.ts';
import { TERMS } from '../terms.ts';
import { typed } from '../typed.ts';
import { ifSampled, intervalsOf, subtitleOf } from './basis.ts';
import { byEffect, robustFindings, tellSample } from './robust/findings.ts';

/** Even with solved matchups, a sample of foes gives intervals. */
const basisOf = (result: RobustResult): string =>
  result.foes === null ? intervalsOf(result) : 'with 95% intervals';

function rangesTable(result: RobustResult): Table {
  const { fighters, conditions, reference } = result;
  const label = labeler(result);
  const extreme =
    (pick: typeof Math.min) =>
    ({ strengths }: RobustFighter) =>
      pick(...strengths.map(({ value }) => value));
  const nameAt = (at: number | null): string | null => (at === null ? null : conditions[at].name);
  const about = (end: string): string =>
    `The condition under which it is ${end}. Left empty where luck could explain it.`;
  return tableOf('strength-ranges', `Each fighter's range of strength, ${basisOf(result)}`, fighters, [
    ['Fighter', 'text', ({ name }) => label(name)],
    [
      'Strength',
      'rate',
      ({ strengths }) => strengths[reference],
      { about: `Under "${conditions[reference].name}". ${TERMS.strength}` },
    ],
    ['Lowest', 'rate', extreme(Math.min)],
    ['Highest', 'rate', extreme(Math.max)],
    [
      'Ranks',
      'text',
      ({ ranks }) => [...new Set([Math.min(...ranks), Math.max(...ranks)])].join(' to '),
      { about: 'Its best and worst place. Fighters whose intervals overlap may swap places by luck.' },
    ],
    ['Shines under', 'text', ({ strongest_in }) => nameAt(strongest_in), { about: about('strongest') }],
    ['Worst under', 'text', ({ weakest_in }) => nameAt(weakest_in), { about: about('weakest') }],
    [
      'Everywhere',
      'text',
      ({ everywhere }) => everywhere && `${everywhere} 50%`,
      { about: 'Its whole interval is on that side of 50% under every condition.' },
    ],
  ]);
}

function conditionsTable(result: RobustResult): Table {
  const { conditions, fighters, reference } = result;
  const label = labeler(result);
  const from = `"${conditions[reference].name}"`;
  const rows = conditions.map((one, at) => ({ ...one, at })).sort((x, y) => y.shift - x.shift);
  return tableOf('conditions', `How far each condition moves the ranking from ${from}`, rows, [
    ['Condition', 'text', ({ name }) => name],
    [
      'Mean shift',
      'mean',
      ({ shift }) => 100 * shift,
      {
        about:
          'How many percentage points a strength moves either way, on average. Luck adds a little to it.',
      },
    ],
    [
      'Correlation',
      'mean',
      ({ correlation }) => correlation,
      { about: `Of its ranks with those under ${from}: 1 is the same order, and 0 is no relation.` },
    ],
    [
      'Moved',
      'count',
      ({ moved }) => moved.length,
      { about: 'Fighters whose strength moves beyond doubt, allowing for how many were tested.' },
    ],
    [
      'First',
      'text',
      ({ at }) => ({ names: fighters.filter(({ ranks }) => ranks[at] === 1).map(({ name }) => label(name)) }),
    ],
    [
      'Sets',
      'text',
      ({ values }) => ({
        names: Object.entries(values).map(([path, value]) => `${path}=${formatValue(value)}`),
      }),
    ],
  ]);
}

function detailTables(result: RobustResult): Table[] {
  const { fighters, conditions, reference, reversals, left_out } = result;
  const label = labeler(result);
  const cells = fighters.flatMap((fighter) => conditions.map((_, at) => ({ ...fighter, at })));
  const settings = conditions.flatMap(({ name, values }) =>
    Object.entries(values).map(([path, value]) => ({ name, path, value })),
  );
  const tables = [
    tableOf('strength-by-condition', `Every strength, ${basisOf(result)}`, cells, [
      ['Fighter', 'text', ({ name }) => label(name)],
      ['Condition', 'text', ({ at }) => conditions[at].name],
      ['Strength', 'rate', ({ strengths, at }) => strengths[at], { about: TERMS.strength }],
      ['Rank', 'count', ({ ranks, at }) => ranks[at]],
      [
        'Change',
        'points',
        ({ changes, at }) => (at === reference ? null : changes[at]),
        { about: `From "${conditions[reference].name}". ${TERMS.points}` },
      ],
    ]),
    tableOf('reversals', 'Pairs that change places, clearest first', reversals, [
      ['Fighter', 'text', ({ fighters: [x] }) => label(x)],
      ['Other', 'text', ({ fighters: [, y] }) => label(y)],
      ['Ahead under', 'text', ({ leads_in: [there] }) => conditions[there].name],
      ['Behind under', 'text', ({ leads_in: [, back] }) => conditions[back].name],
    ]),
    tableOf('condition-values', 'What each condition sets', settings, [
      ['Condition', 'text', ({ name }) => name],
      ['Path', 'text', ({ path }) => path],
      ['Value', 'text', ({ value }) => formatValue(value)],
    ]),
    tableOf('left-out', 'Conditions that were not played', left_out, [
      ['Condition', 'text', ({ name }) => name],
      ['Why', 'text', ({ reason }) => reason],
    ]),
  ];
  return tables.filter(({ rows }) => rows.length > 0).map((table) => ({ ...table, detail: true }));
}

function charts(result: RobustResult): [Chart, Chart] {
  const { fighters, conditions, reference } = result;
  const label = labeler(result);
  const cases = conditions.map(({ name }) => name);
  return [
    ranges('strength-ranges', {
      title: 'How far does each strength move?',
      subtitle: `A dot for each condition. The large blue one is "${cases[reference]}".`,
      rows: fighters.map(({ name, strengths }) => ({ label: label(name), rates: strengths })),
      cases,
      main: reference,
      axisTitle: 'Strength',
    }),
    heatMap('strength-by-condition', {
      title: 'Who is strong under which condition?',
      subtitle: 'Strength against the field, in percent. Blue is above 50%, and orange below.',
      rows: { title: 'Fighter', labels: fighters.map(({ name }) => label(name)) },
      columns: { title: 'Condition', labels: cases },
      cells: fighters.flatMap(({ strengths }, row) =>
        strengths.map((strength, column) => ({
          row,
          column,
          value: strength.value,
          text: formatEstimate(strength, 'rate'),
        })),
      ),
      legend: 'Strength',
    }),
  ];
}

function highlights(result: RobustResult): Highlight[] {
  const sure = tellSample(result).map((text): Highlight => ({ topic: 'sure', text }));
  const [top] = byEffect(result);
  if (!top || result.scenario.conditions) return sure;
  const text = `If "${top.name}" comes up at your table, list it under "conditions" in the scenario. Then run, tune and check allow for it.`;
  const both = [result.conditions[result.reference], top].map(({ name, values }) => ({ name, set: values }));
  // No action for --vary: its values may be steps, or use a wildcard that a scenario does not accept.
  const action =
    result.source === 'vary' ? undefined : ({ kind: 'try', set: [`conditions=${typed(both)}`] } as const);
  return [...sure, { topic: 'change', text, action }];
}

export function presentRobust(result: RobustResult): Report {
  const { scenario, conditions } = result;
  const duels = conditions
    .flatMap(({ matchups }) => matchups)
    .reduce((sum, matchup) => sum + matchup.duels, 0);
  const [spans, grid] = charts(result);
  return {
    title: titled(scenario.title, 'Does the ranking hold?'),
    subtitle: `${subtitleOf(result, duels, conditions[0].matchups.length)} under ${counted(conditions.length, 'condition')}`,
    findings: robustFindings(result),
    highlights: highlights(result),
    sections: [
      // A table that shares a section with a chart is folded on the page, and these say more than their charts.
      { title: 'Ranges', charts: [spans] },
      { title: 'Fighters', tables: [rangesTable(result)] },
      { title: 'Strength by condition', charts: [grid] },
      {
        title: 'Conditions',
        note: `${ifSampled(result, 'Every condition is played on the same dice. ')}Strength is against the others under the same condition, so it says who gains on the field.`,
        tables: [conditionsTable(result)],
      },
      { title: 'Every strength', view: 'details', detail: true, tables: detailTables(result) },
    ],
  };
}

import { wayIn } from '../../engine/duel/ways.ts';
import type { CompareResult } from '../../engine/studies/compare.ts';
import { beforeAfter, type Shift } from '../charts/before-after.ts';
import { intervalDots } from '../charts/interval-dots.ts';
import { formatCount, formatRate, formatValue, titled } from '../format.ts';
import { type Labeler, labeler, pairLabel } from '../names.ts';
import type { Report, Section, Table } from '../report.ts';
import { type ColumnOf, tableOf } from '../table-of.ts';
import { TERMS } from '../terms.ts';
import { ifSampled, intervalsOf, subtitleOf } from './basis.ts';
import { compareFindings, FEW_MATCHUPS } from './compare/findings.ts';
import {
  changeUnit,
  type MetricShift,
  metricShifts,
  movedShifts,
  type WinShift,
  winShifts,
} from './compare/shifts.ts';
import { versionLabel, versionsSections } from './compare/versions.ts';

const MOST_DRAWN = 60;

/** What is said of a difference that did not move. */
const unmoved = ({ scenario }: CompareResult): string => (scenario.exact ? 'unchanged' : 'within noise');

const howToRead = (result: CompareResult): string =>
  `The ring is before and the dot after. Gray is ${unmoved(result)}. The change is in points.`;

const shiftColumns = (result: CompareResult): ColumnOf<Shift>[] => [
  ['Before', 'rate', ({ before }) => before.value],
  ['After', 'rate', ({ after }) => after.value],
  ['Change, points', 'points', ({ change }) => change, { about: TERMS.points }],
  ['Verdict', 'text', ({ moved }) => (moved ? 'moved' : unmoved(result)), { about: TERMS.verdict }],
];

function inputs({ versions, changes: edits }: CompareResult): Section[] {
  const code = versions && {
    path: "the game's code",
    from: versionLabel(versions.before),
    to: versionLabel(versions.after),
  };
  const changes = code ? [code, ...edits] : edits;
  const table = tableOf('changes', 'Inputs that changed', changes, [
    ['Input', 'text', ({ path }) => path],
    ['Before', 'text', ({ from }) => formatValue(from)],
    ['After', 'text', ({ to }) => formatValue(to)],
  ]);
  return changes.length > 0 ? [{ title: 'The change', tables: [table] }] : [];
}

function field(result: CompareResult, label: Labeler): Section[] {
  const { strengths } = result;
  if (!strengths) return [];
  const rows = strengths
    .map(({ name, ...shift }) => ({ label: label(name), ...shift }))
    .sort((x, y) => y.after.value - x.after.value);
  const chart = beforeAfter('strength-change', {
    title: 'How did the ranking change?',
    subtitle: howToRead(result),
    rows,
    axisTitle: 'Strength against the field',
  });
  const table = tableOf('strength-change', 'Strength against the field', rows, [
    ['Fighter', 'text', ({ label }) => label],
    ...shiftColumns(result),
  ]);
  return [{ title: 'The field', charts: [chart], tables: [table] }];
}

function winRates(result: CompareResult, label: Labeler, wins: readonly WinShift[]): Section {
  const { budget, strengths } = result;
  const cut = wins.length > MOST_DRAWN ? ` These are the ${MOST_DRAWN} greatest changes.` : '';
  const chart = beforeAfter('win-rate-change', {
    title: 'How did the win rates change?',
    subtitle: `${howToRead(result)}${cut}`,
    rows: wins.slice(0, MOST_DRAWN),
    axisTitle: 'Wins of the side named first',
  });
  const table = tableOf('win-rate-change', 'Win rates', wins, [
    ['Fighter', 'text', ({ name }) => name],
    ['Against', 'text', ({ foe }) => foe],
    ...shiftColumns(result),
  ]);
  return {
    title: 'Win rates',
    view: strengths ? 'matchups' : 'answer',
    note: result.scenario.exact
      ? 'Both versions were solved, so each difference is exact.'
      : `Before and after saw the same dice. Intervals are at 95% each. "Moved" is stricter: over all ${formatCount(budget.tests)} differences together, the chance that noise passes for movement is at most ${formatRate(budget.risk, 0)}.`,
    charts: [chart],
    tables: [
      { ...table, detail: wins.length === 1 || (strengths !== undefined && wins.length > 12) },
      everyChange(result, label),
    ],
  };
}

function metricTable(
  result: CompareResult,
  name: string,
  title: string,
  shifts: readonly MetricShift[],
): Table {
  return tableOf(name, title, shifts, [
    ['Metric', 'text', ({ metric }) => metric.label],
    ['Of', 'text', ({ owner }) => owner],
    ['Before', 'mean', ({ metric, before }) => ({ unit: metric.kind, amount: before?.value ?? null })],
    ['After', 'mean', ({ metric, after }) => ({ unit: metric.kind, amount: after?.value ?? null })],
    [
      'Change',
      'change',
      ({ metric, change }) => ({ unit: changeUnit(metric), amount: change }),
      { about: 'After less before. The change of a rate is in percentage points.' },
    ],
    [
      'Verdict',
      'text',
      ({ moved, change }) => (moved ? 'moved' : change ? unmoved(result) : ''),
      { about: TERMS.verdict },
    ],
  ]);
}

function metrics(
  result: CompareResult,
  label: Labeler,
  { matchup }: WinShift,
  index: number,
  all: readonly WinShift[],
): Section {
  const shifts = metricShifts(result, label, matchup).filter(
    ({ before, after }) => before?.value || after?.value,
  );
  const pair = pairLabel(label, matchup);
  const rows = movedShifts(shifts)
    .flatMap(({ metric, owner, change }) =>
      change && metric.kind === 'rate'
        ? [{ label: `${metric.label}${owner && `: ${owner}`}`, estimate: change }]
        : [],
    )
    .sort((x, y) => y.estimate.value - x.estimate.value);
  const chart = intervalDots(`metric-change-${index + 1}`, {
    title: 'Which rates moved?',
    subtitle: `${pair}: those that moved${ifSampled(result, ' beyond noise')}, ${intervalsOf(result)}.`,
    rows,
    unit: 'points',
    axisTitle: 'Change, in points',
    reference: 0,
  });
  const main = shifts.filter(
    ({ metric }) =>
      metric.role === 'headline' ||
      wayIn(metric.name) !== undefined ||
      ['win_rate', 'rounds', 'timeout_rate'].includes(metric.name),
  );
  const rest = shifts.filter((shift) => !main.includes(shift));
  return {
    title: pair,
    view: all.length > 1 ? 'details' : 'answer',
    detail: all.length > 1,
    charts: rows.length > 0 ? [chart] : [],
    tables: [
      metricTable(
        result,
        `headline-change-${index + 1}`,
        'Headline metrics (changes of rates are in points)',
        main,
      ),
      { ...metricTable(result, `metric-change-${index + 1}`, 'The other metrics', rest), detail: true },
    ],
  };
}

/** Every difference, for CSV and XLSX. */
function everyChange(result: CompareResult, label: Labeler): Table {
  const touched = result.matchups.filter(({ touched }) => touched);
  return {
    name: 'every-change',
    title: 'Every difference, after less before',
    bulk: true,
    columns: [
      { label: 'Side a', unit: 'text' },
      { label: 'Side b', unit: 'text' },
      ...metricShifts(result, label, touched[0]).map(({ key, metric }) => ({
        label: metric.kind === 'rate' ? `${key}, points` : key,
        unit: changeUnit(metric),
      })),
    ],
    rows: touched.map((matchup) => [
      label(matchup.a),
      label(matchup.b),
      ...metricShifts(result, label, matchup).map(({ change }) => change),
    ]),
  };
}

export function presentCompare(result: CompareResult): Report {
  const label = labeler(result);
  const wins = winShifts(result, label);
  const duels = result.matchups.reduce((sum, { duels, touched }) => sum + (touched ? 2 : 1) * duels, 0);
  const rates = wins.length > 0 ? [winRates(result, label, wins)] : [];
  return {
    title: titled(result.scenario.title, 'What did the edit change?'),
    subtitle: subtitleOf(result, duels, result.matchups.length),
    findings: compareFindings(result, label, wins),
    sections: [
      ...inputs(result),
      ...field(result, label),
      ...rates,
      ...versionsSections(result, label),
      ...wins.slice(0, FEW_MATCHUPS).map((win, index) => metrics(result, label, win, index, wins)),
    ],
  };
}

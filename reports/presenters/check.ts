import type { CheckResult, Finding, ScenarioCheck } from '../../engine/studies/check/result.ts';
import { intervalDots } from '../charts/interval-dots.ts';
import { counted, formatValue } from '../format.ts';
import type { Chart, Report, Section, Table } from '../report.ts';
import { type ColumnOf, tableOf } from '../table-of.ts';
import { argumentsOf } from './check/commands.ts';
import { bandOf, byImportance, checkFindings, formatShare, metricOf, whereOf } from './check/findings.ts';

const FEW = 12;
const MOST_DRAWN = 40;

const SUBJECT: readonly ColumnOf<Finding>[] = [
  ['Matchup', 'text', whereOf],
  ['Metric', 'text', metricOf],
];
const OUTCOME: readonly ColumnOf<Finding>[] = [
  ['Now', 'mean', ({ kind, found }) => found && { unit: kind, amount: found }],
  ['Duels', 'count', ({ duels }) => duels || null],
  ['Verdict', 'text', ({ verdict }) => verdict],
  [
    'Duels to settle',
    'count',
    ({ needs }) => needs?.duels || null,
    { about: 'About how many duels it would take to reach a verdict.' },
  ],
];

function driftTable(name: string, title: string, findings: readonly Finding[]): Table {
  return tableOf(name, title, byImportance(findings), [
    ...SUBJECT,
    ['Baseline', 'mean', ({ kind, baseline }) => (baseline ? { unit: kind, amount: baseline } : null)],
    ...OUTCOME,
  ]);
}

function charts({ promises, drift, exact }: ScenarioCheck, suffix: string): Chart[] {
  const label = (finding: Finding): string => `${whereOf(finding)}: ${metricOf(finding)}`;
  const rates = (findings: readonly Finding[]): Finding[] =>
    byImportance(findings.filter(({ kind }) => kind === 'rate')).slice(0, MOST_DRAWN);
  const promised = rates(promises).flatMap((finding) =>
    finding.found ? [{ label: label(finding), estimate: finding.found, band: finding.between }] : [],
  );
  const moved = rates(drift.filter(({ verdict }) => verdict === 'fail')).flatMap((finding) => {
    const { found, baseline } = finding;
    if (!found || !baseline) return [];
    const [value, doubt] = [found.value - baseline.value, (baseline.high - baseline.low) / 2];
    const [low, high] = [
      value - Math.hypot(found.value - found.low, doubt),
      value + Math.hypot(found.high - found.value, doubt),
    ];
    return [{ label: label(finding), estimate: { value, low, high } }];
  });
  const subtitle = exact ? 'The present rates are exact.' : 'With 95% intervals.';
  return [
    ...(promised.length > 0
      ? [
          intervalDots(`promises${suffix}`, {
            title: 'Where do the promised rates stand?',
            subtitle: `${subtitle} What was promised is shaded.`,
            rows: promised,
            unit: 'rate',
            axisTitle: 'Rate',
          }),
        ]
      : []),
    ...(moved.length > 0
      ? [
          intervalDots(`drift${suffix}`, {
            title: 'Which rates drifted?',
            subtitle,
            rows: moved,
            unit: 'points',
            axisTitle: 'Change since the baseline, in points',
            reference: 0,
          }),
        ]
      : []),
  ];
}

function section(check: ScenarioCheck, index: number, all: readonly ScenarioCheck[]): Section {
  const { verdict, promises, drift, changes, matchups } = check;
  const { file } = argumentsOf(check);
  const suffix = all.length > 1 ? `-${index + 1}` : '';
  const isShown = (finding: Finding): boolean => finding.verdict === verdict && verdict !== 'pass';
  const isBrief = all.length === 1 && promises.length <= FEW;
  const promiseTable = (name: string, title: string, findings: readonly Finding[]): Table =>
    tableOf(`${name}${suffix}`, title, findings, [...SUBJECT, ['Promised', 'text', bandOf], ...OUTCOME]);
  const tables: Table[] = [
    promiseTable(
      'promises',
      `Promises of ${file}`,
      isBrief ? promises : byImportance(promises.filter(isShown)),
    ),
    driftTable(`drift${suffix}`, `Drift of ${file} from its baseline`, drift.filter(isShown)),
    {
      ...tableOf(`changes${suffix}`, 'Inputs that changed since the baseline', changes, [
        ['Input', 'text', ({ path }) => path],
        ['Baseline', 'text', ({ from }) => formatValue(from)],
        ['Now', 'text', ({ to }) => formatValue(to)],
      ]),
      detail: verdict === 'pass',
    },
    {
      ...promiseTable(
        'other-promises',
        'The other promises',
        isBrief ? [] : promises.filter((one) => !isShown(one)),
      ),
      detail: true,
    },
    {
      ...driftTable(
        `unjudged${suffix}`,
        'Metrics that were not judged',
        drift.filter((one) => !isShown(one)),
      ),
      detail: true,
    },
    {
      ...tableOf(`matchups${suffix}`, 'What was played', matchups, [
        ['Side a', 'text', ({ a }) => a],
        ['Side b', 'text', ({ b }) => b],
        ['Duels', 'count', ({ duels, exact }) => (exact ? 'exact' : duels)],
        [
          'Duels of the baseline replayed',
          'count',
          ({ probed }) => probed || null,
          { about: 'Played again to see whether they still come out as the baseline recorded.' },
        ],
        ['Timeouts', 'rate', ({ timeout_rate }) => timeout_rate?.value || null],
        [
          'Drift',
          'text',
          ({ drift: found, unchanged }) => (unchanged ? 'pass: plays as before' : (found ?? '')),
        ],
      ]),
      detail: true,
    },
  ];
  return {
    title: `${file}: ${verdict}`,
    charts: charts(check, suffix),
    tables: tables.filter(({ rows }) => rows.length > 0),
  };
}

export function presentCheck(result: CheckResult): Report {
  const { verdict, scenarios, error_budget } = result;
  const duels = scenarios
    .flatMap(({ matchups, recorded = 0 }) => [recorded, ...matchups.map((one) => one.duels + one.probed)])
    .reduce((sum, count) => sum + count, 0);
  const isExact = scenarios.every(({ exact }) => exact);
  const hasRanges = !isExact || scenarios.some((one) => one.baseline === 'checked' && !one.exact_baseline);
  const ranges = `, error budget ${formatShare(error_budget)}. Ranges are ${isExact ? "a sampled baseline's " : ''}95% intervals; a verdict takes wider ones.`;
  return {
    title: `Balance check: ${verdict}`,
    subtitle: `${counted(scenarios.length, 'scenario')}, ${isExact ? 'exact' : counted(duels, 'duel')}${hasRanges ? ranges : ''}`,
    findings: checkFindings(result),
    sections: scenarios.map(section),
  };
}

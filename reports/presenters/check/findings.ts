import { type Names, needsUpdate } from '../../../engine/studies/check/match.ts';
import type { CheckResult, Finding, ScenarioCheck } from '../../../engine/studies/check/result.ts';
import {
  counted,
  formatAmount,
  formatCount,
  formatEstimate,
  formatRate,
  formatValue,
  listed,
} from '../../format.ts';
import { tellBest } from '../basis.ts';
import { limitOf, tellTimeoutsIn } from '../timeouts.ts';
import { argumentsOf, commandOf, moreCommand } from './commands.ts';

const MOST_TOLD = 5;
export const OUTDATED =
  'The baseline does not cover the same as the scenario, so the check cannot pass until it is updated.';

export const matchupName = ([a, b]: Names): string => `${a} vs ${b}`;

/** Who a question is about: `x vs y`, or a fighter against the field. */
export const whereOf = ({ matchup, fighter }: Finding): string =>
  matchup ? matchupName(matchup) : `${fighter} vs the field`;

/** The metric as a scenario spells it, and whose it is. */
export function metricOf({ metric, matchup, side }: Finding): string {
  if (!matchup || !side) return metric;
  return `${metric} of ${matchup[0] === matchup[1] ? `side ${side}` : matchup[side === 'a' ? 0 : 1]}`;
}

/** With no more digits than were typed. */
export function formatShare(share: number): string {
  return `${Number((share * 100).toPrecision(6))}%`;
}

export function bandOf({ between, kind }: Finding): string {
  return between.map((edge) => (kind === 'rate' ? formatShare(edge) : String(edge))).join(' to ');
}

/** What became of one question, in a sentence. */
export function describeFinding(finding: Finding, { tolerance }: ScenarioCheck): string {
  const { kind, found, baseline, needs, timeouts, verdict } = finding;
  const subject = `${whereOf(finding)}: ${metricOf(finding)}`;
  const now = found ? `is ${formatEstimate(found, kind)}` : 'has nothing to count';
  const settles = needs?.duels
    ? ` About ${formatCount(needs.duels)} duels${needs.finer_baseline ? ', in the baseline too,' : ''} would settle it.`
    : timeouts
      ? ` The ${formatRate(timeouts)} of duels that end in a timeout could put it on either side.`
      : '';
  if (baseline === undefined) {
    const where = { pass: 'within', fail: 'outside', inconclusive: 'not settled against', rare: '' }[verdict];
    return `${subject} ${now}, ${where} the promised ${bandOf(finding)}.${settles}`;
  }
  const allowed =
    kind === 'rate'
      ? counted(Number((tolerance.rate * 100).toPrecision(6)), 'point')
      : formatShare(tolerance.mean);
  const moved =
    found && baseline
      ? `: ${formatAmount(found.value - baseline.value, kind === 'rate' ? 'points' : 'change')}${kind === 'rate' ? ' points' : ''}`
      : '';
  return `${subject} was ${formatEstimate(baseline, kind)} and ${now}${moved}, where the tolerance is ${allowed}.${settles}`;
}

/** Promises, then win rates, then the rest, each by how far it is from the middle of its band. */
export function byImportance(findings: readonly Finding[]): Finding[] {
  const rank = ({ baseline, metric }: Finding): number =>
    baseline === undefined ? 0 : metric === 'win_rate' ? 1 : 2;
  const excess = ({ found, between: [least, most] }: Finding): number =>
    found ? Math.abs(2 * found.value - least - most) / Math.max(most - least, 1e-9) : 0;
  return findings.toSorted((x, y) => rank(x) - rank(y) || excess(y) - excess(x));
}

function findingsWith({ promises, drift }: ScenarioCheck, verdict: Finding['verdict']): Finding[] {
  return byImportance([...promises, ...drift].filter((finding) => finding.verdict === verdict));
}

function told(findings: readonly Finding[], check: ScenarioCheck, word: string): string[] {
  // A drift in side b's wins mostly mirrors that in side a's.
  const isWins = ({ baseline, metric }: Finding): boolean => baseline !== undefined && metric === 'win_rate';
  const ofSideA = new Set(findings.filter((one) => isWins(one) && one.side === 'a').map(whereOf));
  const shown = findings
    .filter((one) => !(isWins(one) && one.side === 'b' && ofSideA.has(whereOf(one))))
    .slice(0, MOST_TOLD);
  const more = findings.length - shown.length;
  return [
    ...shown.map((finding) => `${word} ${describeFinding(finding, check)}`),
    ...(more > 0 ? [`… and ${formatCount(more)} more.`] : []),
  ];
}

export function describeChanges({ baseline, changes }: ScenarioCheck): string[] {
  if (baseline !== 'checked') return [];
  const each = changes.map(
    ({ path, from, to }) => `${path} (${formatValue(from).slice(0, 80)} → ${formatValue(to).slice(0, 80)})`,
  );
  return [
    changes.length > 0
      ? `Changed since the baseline: ${listed(each, 8)}.`
      : 'No input has changed since the baseline, so a drift comes from the rules or tactics themselves.',
  ];
}

function advice(check: ScenarioCheck): string[] {
  if (check.verdict === 'pass') return check.changes.length > 0 ? describeChanges(check) : [];
  const accept = `To accept the new balance: ${commandOf(check, 'check', '--update', ...(check.exact_baseline && !check.exact ? ['--exact'] : []))}`;
  if (check.verdict === 'fail') {
    const hasDrifted = check.drift.some(({ verdict }) => verdict === 'fail');
    return [
      ...told(findingsWith(check, 'fail'), check, 'Failed:'),
      ...(hasDrifted || check.changes.length > 0 ? describeChanges(check) : []),
      `To see more: ${moreCommand(check)}`,
      ...(hasDrifted || needsUpdate(check) ? [accept] : []),
    ];
  }
  const open = findingsWith(check, 'inconclusive');
  const needs = open.reduce((most, finding) => Math.max(most, finding.needs?.duels ?? 0), 0);
  const isCoarse = open.some((finding) => finding.needs?.finer_baseline);
  return [
    ...told(open, check, 'Not settled:'),
    ...(check.changes.length > 0 ? describeChanges(check) : []),
    ...(needs > 0
      ? [
          `The cap was ${counted(check.cap, 'duel')}. About ${formatCount(needs)} would settle it: ${commandOf(check, 'check', '--duels', String(needs))}`,
        ]
      : []),
    ...(needs > 0 && check.exact_baseline
      ? [`The baseline is exact, and an exact check needs no duels: ${commandOf(check, 'check', '--exact')}`]
      : []),
    ...(isCoarse
      ? [
          `This baseline is too rough to tell. Make a finer one from the inputs as they were, with --update ${check.exact ? '--exact' : `--duels ${needs}`}.`,
        ]
      : []),
    ...(open.some(({ timeouts }) => timeouts)
      ? [`More duels will not settle what timeouts leave open. To see them: ${commandOf(check, 'run')}`]
      : []),
    ...(needsUpdate(check) ? [OUTDATED] : []),
    ...(isCoarse || needsUpdate(check) ? [accept] : []),
  ];
}

export function describeRare(rare: readonly Finding[]): string[] {
  const metrics = [...new Set(rare.map(({ metric }) => metric))];
  const matchups = new Set(rare.map(whereOf)).size;
  return rare.length > 0
    ? [`Too rare to judge, in ${counted(matchups, 'matchup')}: ${listed(metrics, 8)}.`]
    : [];
}

export function describeCoverage(check: ScenarioCheck): string[] {
  // Results of 0.3.0 and before have only the first two.
  const { added, removed, renamed = [], added_metrics = [], removed_metrics = [] } = check;
  return [
    ...(renamed.length > 0
      ? [`Renamed, and compared as before: ${listed(renamed.map(([was, is]) => `${was} → ${is}`))}.`]
      : []),
    ...(added.length > 0
      ? [`New since the baseline, so not compared: ${listed(added.map(matchupName))}.`]
      : []),
    ...(check.added_ways
      ? [
          `The baseline has these pairs only the other way round, so they are not compared until --update: ${listed(check.added_ways.map(matchupName))}.`,
        ]
      : []),
    ...(removed.length > 0 ? [`Removed since the baseline: ${listed(removed.map(matchupName))}.`] : []),
    ...(removed_metrics.length > 0
      ? [`Metrics that the game no longer has, so not compared: ${listed(removed_metrics)}.`]
      : []),
    ...(added_metrics.length > 0
      ? [`Metrics that the baseline lacks, so not compared until --update: ${listed(added_metrics)}.`]
      : []),
  ];
}

function describeTimeouts(check: ScenarioCheck): string[] {
  const played = check.matchups.flatMap(({ a, b, duels, probed, timeout_rate }) =>
    timeout_rate ? [{ a, b, duels: duels || probed, metrics: { timeout_rate } }] : [],
  );
  return tellTimeoutsIn(played, String, limitOf(check));
}

/** Such as `4 of 10 promises kept`. The rest are split into broken and not settled. */
function tallyOf(
  verdicts: readonly Finding['verdict'][],
  noun: string,
  passed: string,
  failed: string,
): string {
  const count = (wanted: Finding['verdict']): number =>
    verdicts.filter((verdict) => verdict === wanted).length;
  if (count('pass') === verdicts.length)
    return `${formatCount(verdicts.length)} of ${counted(verdicts.length, noun)} ${passed}`;
  const parts = (
    [
      ['pass', passed],
      ['fail', failed],
      ['inconclusive', 'not settled'],
    ] as const
  )
    .filter(([verdict]) => count(verdict) > 0)
    .map(([verdict, words]) => `${formatCount(count(verdict))} ${words}`);
  return `of ${counted(verdicts.length, noun)}, ${listed(parts)}`;
}

function summary(check: ScenarioCheck): string {
  const { verdict, promises, matchups, baseline } = check;
  const compared = matchups.flatMap(({ drift }) => drift ?? []);
  const parts = [
    ...(promises.length > 0
      ? [
          tallyOf(
            promises.map((finding) => finding.verdict),
            'promise',
            'kept',
            'broken',
          ),
        ]
      : []),
    {
      checked:
        compared.length > 0
          ? tallyOf(compared, 'matchup', 'within tolerance of the baseline', 'drifted')
          : 'no matchup in common with the baseline',
      updated: `wrote the baseline ${argumentsOf(check).baseline}`,
      none: 'no baseline, so drift was not checked',
    }[baseline],
  ];
  return `${argumentsOf(check).file}: ${verdict}. ${parts.join('; ').replace(/^[a-z]/, (first) => first.toUpperCase())}.`;
}

/** The verdict, and then scenario by scenario, the worst first. */
export function checkFindings({ verdict, scenarios }: CheckResult): string[] {
  const order = ['fail', 'inconclusive', 'pass'];
  const alike = scenarios.filter((check) => check.verdict === verdict).length;
  const share = scenarios.length > 1 ? `, in ${alike} of ${scenarios.length} scenarios` : '';
  const headline = `Verdict: ${verdict}${share}.`;
  return [
    headline,
    ...scenarios
      .toSorted((x, y) => order.indexOf(x.verdict) - order.indexOf(y.verdict))
      .flatMap((check) => [
        summary(check),
        ...describeCoverage(check),
        ...describeRare(findingsWith(check, 'rare')),
        ...describeTimeouts(check),
        ...tellBest(check.matchups, String),
        ...advice(check),
      ]),
    // The verdict is repeated, because people read a log from its end and must not see another scenario's pass
    // there.
    ...(verdict !== 'pass' && scenarios.length > 1 ? [headline] : []),
  ];
}

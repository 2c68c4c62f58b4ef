import { groupBy } from '../../engine/collections.ts';
import { needsUpdate } from '../../engine/studies/check/match.ts';
import type { CheckResult, ScenarioCheck, Verdict } from '../../engine/studies/check/result.ts';
import { moreCommand } from '../presenters/check/commands.ts';
import {
  bandOf,
  byImportance,
  describeChanges,
  describeCoverage,
  describeFinding,
  describeRare,
  matchupName,
  metricOf,
  OUTDATED,
  whereOf,
} from '../presenters/check/findings.ts';
import { type Markup, xml } from './xml.ts';

interface Case {
  readonly name: string;
  readonly verdict: Verdict;
  readonly lines: readonly string[];
}

/** One for each promised value, and one for each matchup's drift. */
function casesOf(check: ScenarioCheck): Case[] {
  const drifts = groupBy(byImportance(check.drift), ({ matchup, verdict }) =>
    JSON.stringify([matchup, verdict]),
  );
  const cases = check.promises.map(
    (finding): Case => ({
      name: `promise: ${whereOf(finding)}: ${metricOf(finding)} within ${bandOf(finding)}`,
      verdict: finding.verdict as Verdict,
      lines: [describeFinding(finding, check)],
    }),
  );
  for (const { a, b, drift } of check.baseline === 'checked' ? check.matchups : []) {
    const lines = drift
      ? (drifts.get(JSON.stringify([[a, b], drift])) ?? []).map((finding) => describeFinding(finding, check))
      : ['The baseline does not have this matchup.'];
    cases.push({ name: `drift: ${matchupName([a, b])}`, verdict: drift ?? 'inconclusive', lines });
  }
  if (needsUpdate(check))
    cases.push({
      name: 'baseline up to date',
      verdict: 'inconclusive',
      lines: [OUTDATED, ...describeCoverage(check)],
    });
  return check.baseline === 'updated'
    ? [...cases, { name: 'baseline written', verdict: 'pass', lines: [] }]
    : cases;
}

const count = (cases: readonly Case[], wanted: Verdict): number =>
  cases.filter(({ verdict }) => verdict === wanted).length;

/** Jenkins's schema allows three decimals at most. */
const time = (seconds: number): Markup => xml`time="${seconds.toFixed(3)}"`;

/** Jenkins's schema allows `skipped` on a suite but not on the root, so it is not among these. */
function totals(cases: readonly Case[], seconds: number): Markup {
  return xml`tests="${cases.length}" failures="${count(cases, 'fail')}" errors="0" ${time(seconds)}`;
}

function suite(check: ScenarioCheck, cases: readonly Case[], seconds: number): Markup {
  // A scenario's questions are answered by the same duels, so they share its time equally.
  const share = time(seconds / cases.length);
  const context = [...describeChanges(check), `To see more: ${moreCommand(check)}`];
  const outcome = ({ verdict, lines }: Case): Markup | false => {
    if (verdict === 'fail')
      return xml`<failure message="${lines[0]}">${[...lines, ...context].join('\n')}</failure>`;
    return (
      verdict === 'inconclusive' &&
      xml`<skipped message="Inconclusive. ${lines[0]}">${lines.join('\n')}</skipped>`
    );
  };
  const notes = [
    ...describeCoverage(check),
    ...describeRare(check.drift.filter(({ verdict }) => verdict === 'rare')),
  ];
  return xml`  <testsuite name="${check.name}" ${totals(cases, seconds)} skipped="${count(cases, 'inconclusive')}">
${cases.map((one) => xml`    <testcase classname="${check.name}" name="${one.name}" ${share}>${outcome(one)}</testcase>\n`)}${notes.length > 0 && xml`    <system-out>${notes.join('\n')}</system-out>\n`}  </testsuite>
`;
}

/** A check as JUnit XML. An inconclusive question is a skipped test. `seconds` has each scenario's time. */
export function junitOf({ scenarios }: CheckResult, seconds: readonly number[]): string {
  const total = seconds.reduce((sum, one) => sum + one, 0);
  const cases = scenarios.map(casesOf);
  const { text } = xml`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="pommel check" ${totals(cases.flat(), total)}>
${scenarios.map((check, at) => suite(check, cases[at], seconds[at]))}</testsuites>
`;
  // XML cannot represent these characters.
  return text.replace(/[^\P{Cc}\n\t]|[\p{Cs}\ufffe\uffff]/gu, '\ufffd');
}

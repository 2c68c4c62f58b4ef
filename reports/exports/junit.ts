import type { CheckResult, Finding, ScenarioCheck, Verdict } from '../../engine/studies/check/result.ts';
import { type Markup, html as xml } from '../page/markup.ts';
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
  whereOf,
} from '../presenters/check/findings.ts';

interface Case {
  readonly name: string;
  readonly verdict: Verdict;
  readonly lines: readonly string[];
}

/** One for each promised value, and one for each matchup's drift. */
function casesOf(check: ScenarioCheck): Case[] {
  const drifts = new Map<string, Finding[]>();
  for (const finding of byImportance(check.drift)) {
    const key = JSON.stringify([finding.matchup, finding.verdict]);
    drifts.set(key, [...(drifts.get(key) ?? []), finding]);
  }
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
  return check.baseline === 'updated'
    ? [...cases, { name: 'baseline written', verdict: 'pass', lines: [] }]
    : cases;
}

function counts(cases: readonly Case[]): Markup {
  const count = (wanted: Verdict): number => cases.filter(({ verdict }) => verdict === wanted).length;
  return xml`tests="${cases.length}" failures="${count('fail')}" errors="0" skipped="${count('inconclusive')}"`;
}

function suite(check: ScenarioCheck, cases: readonly Case[]): Markup {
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
  return xml`  <testsuite name="${check.name}" ${counts(cases)}>
${cases.map((one) => xml`    <testcase classname="${check.name}" name="${one.name}">${outcome(one)}</testcase>\n`)}${notes.length > 0 && xml`    <system-out>${notes.join('\n')}</system-out>\n`}  </testsuite>
`;
}

/** A check as JUnit XML. An inconclusive question is a skipped test. */
export function junitOf({ scenarios }: CheckResult): string {
  const cases = scenarios.map(casesOf);
  const { text } = xml`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="pommel check" ${counts(cases.flat())}>
${scenarios.map((check, at) => suite(check, cases[at]))}</testsuites>
`;
  // XML has no way to write these.
  return text.replace(/[^\P{Cc}\n\t]|[\p{Cs}\ufffe\uffff]/gu, '\ufffd');
}

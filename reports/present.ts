import { labeler } from './names.ts';
import { tellBest, tellConditions } from './presenters/basis.ts';
import type { Report } from './report.ts';
import { type Result, studyNamed } from './studies.ts';

/** `source` stands for the result's file in any command that the report suggests. */
export async function present(result: Result, source = 'result.json'): Promise<Report> {
  const { presenter, matchupsOf } = studyNamed(result.command);
  const report = (await presenter())(result, source) as Report;
  if (result.command === 'dice') return report;
  const matchups = matchupsOf?.(result) ?? ('matchups' in result ? result.matchups : undefined) ?? [];
  // Every figure depends on how the sheet was read and on the conditions, so these follow the main finding.
  const findings = report.findings.toSpliced(1, 0, ...(result.sheet_notes ?? []), ...tellConditions(result));
  return { ...report, findings: [...findings, ...tellBest(matchups, labeler(result), result.scenario)] };
}

import type { CheckResult } from '../../engine/studies/check/result.ts';
import { presentCheck } from '../presenters/check.ts';
import { toMarkdown } from './markdown.ts';

/** GitHub refuses a comment of over 65,536 characters. */
const LONGEST = 60_000;
const CUT = '\n\n… cut short. The job log has the rest.\n';

/** A check as a pull-request comment: what the terminal shows. */
export function commentOf(result: CheckResult): string {
  const report = presentCheck(result);
  const sections = report.sections.map((section) => ({
    ...section,
    tables: section.tables?.filter(({ detail }) => !detail) ?? [],
  }));
  // An invisible word joiner after "@" keeps a fighter's name from notifying a GitHub user of that name.
  const text = toMarkdown({ ...report, sections }).replace(/(?<!\w)@(?=\w)/g, '@\u2060');
  return text.length > LONGEST ? text.slice(0, text.lastIndexOf('\n', LONGEST)) + CUT : text;
}

import { type PageReport, type PageSection, pageReport } from '../../reports/page/page-report.ts';
import { present } from '../../reports/present.ts';
import { presentCompare } from '../../reports/presenters/compare.ts';
import { withMethod } from '../../reports/presenters/method.ts';
import { presentRanking } from '../../reports/presenters/ranking.ts';
import type { EditResults } from './play-edits.ts';

export interface EditedReport {
  /** The report, with the sections that the page could play again updated for the edits. */
  readonly report: PageReport;
  /** The sections that it could not play again, which are still as published. */
  readonly stale: ReadonlySet<PageSection>;
  /** What the edits changed. */
  readonly comparison: PageReport;
}

export async function editedReport(
  published: PageReport,
  { comparison, result, ranked }: EditResults,
  source: string,
): Promise<EditedReport> {
  if (result) {
    const report = pageReport(withMethod(await present(result, source), result));
    return {
      report,
      stale: new Set(),
      comparison: result === comparison ? report : pageReport(presentCompare(comparison)),
    };
  }
  const change = pageReport(presentCompare(comparison));
  if (!ranked?.ranking) return { report: published, stale: new Set(published.sections), comparison: change };
  const fresh = pageReport(withMethod({ ...published, ...presentRanking(ranked) }, ranked));
  const kept = published.sections.filter(({ view }) =>
    ['fighting', 'damage', 'options', 'replay'].includes(view),
  );
  return {
    report: { ...fresh, sections: [...fresh.sections, ...kept] },
    stale: new Set(kept),
    comparison: change,
  };
}

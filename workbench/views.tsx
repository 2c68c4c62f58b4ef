import type { VNode } from 'preact';
import type { PageReport, PageSection } from '../reports/page/page-report.ts';
import { usePage } from './context.ts';
import { CopyOut } from './editor/copy-out.tsx';
import { Stepper } from './replay/stepper.tsx';
import { Answer } from './report/answer.tsx';
import { MatchupView } from './report/matchup-view.tsx';
import { Notices } from './report/notices.tsx';
import { Sections } from './report/sections.tsx';
import type { PageView } from './state.ts';

/** The report on the screen: as published, or as edited. */
export interface Shown {
  readonly report: PageReport;
  /** Sections that do not follow the edits. */
  readonly stale: ReadonlySet<PageSection>;
  readonly comparison?: PageReport;
}

interface Props {
  readonly view: PageView;
  readonly shown: Shown;
  /** No edit is being played, so the workers are free for other questions. */
  readonly isSettled: boolean;
}

export function CurrentView({ view, shown, isSettled }: Props): VNode {
  const { content, editing } = usePage();
  const { report, stale, comparison } = shown;
  const sections = report.sections.filter((section) => section.view === view);
  const staleNote = sections.some((section) => stale.has(section)) && (
    <p class="notice">
      This view is as it was published, without your edits. “What changed” has their effect.
    </p>
  );
  const notices = editing && <Notices onlyNew={view !== 'answer'} />;
  if (view === 'matchup') return <MatchupView isSettled={isSettled} />;
  if (view === 'keep') return <CopyOut />;
  if (view === 'changed') {
    return (
      <>
        {notices}
        {content.published?.head.command === 'compare' && (
          <p class="notice">
            This page cannot play the report's old version, so your edits are compared with its new version.
          </p>
        )}
        {comparison && <Answer report={comparison} sections={comparison.sections} isSettled={false} />}
      </>
    );
  }
  return (
    <div key={view}>
      {notices}
      {view === 'replay' && editing && <Stepper />}
      {staleNote}
      {view === 'answer' ? (
        <Answer report={report} sections={sections} isSettled={isSettled} />
      ) : (
        <Sections sections={sections} />
      )}
    </div>
  );
}

import { render, type VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { PageSection } from '../../reports/page/page-report.ts';
import { VIEWS } from '../../reports/report.ts';
import { type Page, PageContext, usePage } from '../context.ts';
import type { Shown } from '../views.tsx';
import { Answer } from './answer.tsx';
import { inTurn } from './draw-chart.ts';
import { Notices } from './notices.tsx';
import { drawForPaper } from './paper-charts.ts';
import { Sections } from './sections.tsx';

/** What is printed of the comparison that edits add to a report. */
function changeIn({ report, comparison }: Shown): PageSection[] {
  return comparison && comparison !== report
    ? comparison.sections.filter(({ view }) => view === 'answer')
    : [];
}

/** Every view, one after another. */
function Printout(shown: Shown): VNode {
  const { report, stale, comparison } = shown;
  const { editing } = usePage();
  const isEdited = editing !== undefined && editing.valid.length > 0;
  return (
    <>
      <h1>{report.title}</h1>
      <p class="note">{report.subtitle}</p>
      {isEdited && <p class="notice">With these edits: {editing.valid.join('; ')}</p>}
      {editing && <Notices onlyNew={false} />}
      {comparison && comparison !== report && (
        <Answer report={comparison} sections={changeIn(shown)} isSettled={false} />
      )}
      {Object.entries(VIEWS).map(([name, title]) => {
        const sections = report.sections.filter(({ view }) => view === name);
        return (
          <>
            {name !== 'answer' && sections.length > 0 && <h2 class="view-title">{title}</h2>}
            {sections.some((section) => stale.has(section)) && (
              <p class="notice">As published, without the edits:</p>
            )}
            {name === 'answer' ? (
              <Answer report={report} sections={sections} isSettled={false} />
            ) : (
              <Sections sections={sections} />
            )}
          </>
        );
      })}
    </>
  );
}

/** How long the page is left alone before it draws its charts for paper. */
const QUIET_MILLISECONDS = 1500;

/** Lays the whole report out for paper whenever the browser is about to print. */
export function usePrinting(page: Page, shown: Shown, isSettled: boolean): void {
  const [root] = useState(() =>
    document.body.appendChild(Object.assign(document.createElement('div'), { id: 'printout' })),
  );
  useLayoutEffect(() => {
    window.onbeforeprint = () =>
      render(
        <PageContext.Provider value={{ ...page, isPrinting: true }}>
          <Printout {...shown} />
        </PageContext.Provider>,
        root,
      );
    window.onafterprint = () => render(null, root);
  });

  const { report, comparison } = shown;
  useEffect(() => {
    let isWanted = isSettled;
    const timer = setTimeout(async () => {
      for (const { spec } of [...report.sections, ...changeIn(shown)].flatMap(({ charts }) => charts))
        if (isWanted) await inTurn(() => drawForPaper(spec));
      root.toggleAttribute('data-ready', isWanted);
    }, QUIET_MILLISECONDS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      root.removeAttribute('data-ready');
    };
  }, [report, comparison, isSettled]);
}

import { render, type VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { VIEWS } from '../../reports/report.ts';
import { type Page, PageContext, usePage } from '../context.ts';
import type { Shown } from '../views.tsx';
import { Answer } from './answer.tsx';
import { Notices } from './notices.tsx';
import { Sections } from './sections.tsx';

/** Every view, one after another. */
function Printout({ report, stale, comparison }: Shown): VNode {
  const { editing } = usePage();
  const isEdited = editing !== undefined && editing.valid.length > 0;
  return (
    <>
      <h1>{report.title}</h1>
      <p class="note">{report.subtitle}</p>
      {isEdited && <p class="notice">With these edits: {editing.valid.join('; ')}</p>}
      {editing && <Notices onlyNew={false} />}
      {comparison && comparison !== report && (
        <Answer
          report={comparison}
          sections={comparison.sections.filter(({ view }) => view === 'answer')}
          isSettled={false}
        />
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

/** Lays the whole report out for paper whenever the browser is about to print. */
export function usePrinting(page: Page, shown: Shown): void {
  useLayoutEffect(() => {
    window.onbeforeprint = () => {
      const root =
        document.getElementById('printout') ?? document.body.appendChild(document.createElement('div'));
      root.id = 'printout';
      render(
        <PageContext.Provider value={{ ...page, isPrinting: true }}>
          <Printout {...shown} />
        </PageContext.Provider>,
        root,
      );
      window.onafterprint = () => render(null, root);
    };
  });
}

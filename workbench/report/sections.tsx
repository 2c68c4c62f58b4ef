import type { VNode } from 'preact';
import { headingOf } from '../../reports/charts/chart.ts';
import type { PageSection, PageTable } from '../../reports/page/page-report.ts';
import { Cited } from '../explain.tsx';
import { ChartFigure } from './chart.tsx';
import { Matrix } from './matrix.tsx';
import { Table } from './table.tsx';

const SHORT_ROWS = 8;

/** A table starts folded where a chart, or a table before it, already shows the main point. */
function isFolded({ charts, tables }: PageSection, table: PageTable): boolean {
  if (charts.length > 0)
    return table.detail === true || table.rows.length > SHORT_ROWS || table.name === charts[0].name;
  return table.detail === true && table !== tables[0];
}

/** The headings of a section's charts and tables, which usually say more than its title. */
function headingsIn({ charts, tables }: PageSection): string[] {
  return [...charts.map((chart) => headingOf(chart).title), ...tables.map(({ title }) => title)];
}

function SectionBlock({ section, isTitleNeeded }: { section: PageSection; isTitleNeeded: boolean }): VNode {
  const { title, note, charts, tables, listing } = section;
  return (
    <section class="section">
      <h2 class={isTitleNeeded ? '' : 'unseen'}>{title}</h2>
      {charts.length > 0 && (
        <div class="charts">
          {charts.map((chart) => (
            <ChartFigure key={chart.name} chart={chart} />
          ))}
        </div>
      )}
      {note && <p class="note">{note}</p>}
      {tables.map((table) =>
        table.matrix ? (
          <Matrix key={table.name} table={table} />
        ) : (
          <Table key={table.name} table={table} isFolded={isFolded(section, table)} />
        ),
      )}
      {listing && <pre>{section.citesRules ? <Cited text={listing} isTabStop={false} /> : listing}</pre>}
    </section>
  );
}

export function Sections({ sections }: { sections: readonly PageSection[] }): VNode {
  const headings = sections.map(headingsIn);
  // Sections with the same headings, such as one for each matchup, are told apart only by their titles.
  const isTitleNeeded = (own: readonly string[]): boolean =>
    own.length === 0 ||
    headings.some((other) => other !== own && other.some((heading) => own.includes(heading)));
  return (
    <>
      {sections.map((section, at) => (
        <SectionBlock key={section.title} section={section} isTitleNeeded={isTitleNeeded(headings[at])} />
      ))}
    </>
  );
}

import { headingOf } from '../charts/chart.ts';
import { counted, formatCount } from '../format.ts';
import type { PlainTable } from '../plain-table.ts';
import type { Chart, Link } from '../report.ts';
import type { PageSection } from './content.ts';
import { html, type Markup } from './markup.ts';

/** A table of up to this many rows is shown whole. A longer one starts with `FIRST_ROWS`, and gets a filter. */
const WHOLE_ROWS = 64;
const FIRST_ROWS = 12;
const SHORT_ROWS = 8;
const LONG_TEXT = 24;

export function firstRows({ rows }: PlainTable): number {
  return rows.length <= WHOLE_ROWS ? rows.length : FIRST_ROWS;
}

/** An estimate, with its interval set apart. */
export function numberMarkup(text: string): Markup {
  const [, value, interval] = /^(\S+) (\([-+\d].*\))$/.exec(text) ?? [];
  return interval ? html`${value} <small>${interval}</small>` : html`${text}`;
}

function linkCell({ matchup, duel }: Link): Markup {
  return duel === undefined
    ? html`<td class="action"><button data-matchup="${matchup}">Open</button></td>`
    : html`<td class="action"><button class="needs-game" data-matchup="${matchup}" data-duel="${duel}">Step through</button></td>`;
}

/** The table's rows with the given indices. */
export function rowsMarkup({ columns, rows, links }: PlainTable, shown: readonly number[]): Markup {
  const cell = (text: string, at: number): Markup =>
    columns[at].unit === 'text'
      ? html`<td${text.length > LONG_TEXT && html` class="long"`}>${text}</td>`
      : html`<td class="number">${numberMarkup(text)}</td>`;
  return html`${shown.map((row) => html`<tr>${rows[row].map(cell)}${links && linkCell(links[row])}</tr>\n`)}`;
}

export function tallyOfRows(shown: number, all: number): string {
  return `${formatCount(shown)} of ${counted(all, 'row')}`;
}

function tableMarkup(table: PlainTable, isFolded: boolean): Markup {
  const { name, title, columns, rows, links } = table;
  const shown = [...Array(firstRows(table)).keys()];
  const isCut = shown.length < rows.length;
  const headers = columns.map(
    ({ label, unit }) =>
      html`<th scope="col" class="${unit === 'text' ? 'text' : 'number'}"><button>${label}</button></th>`,
  );
  return html`<details class="table" data-name="${name}"${!isFolded && ' open'}>
<summary><h3>${title}</h3></summary>${isCut && html`<input type="search" placeholder="Filter by name" aria-label="Filter: ${title}">`}
<div class="scroll" tabindex="0" role="region" aria-label="${title}"><table>
<thead><tr>${headers}${links && html`<td class="action"></td>`}</tr></thead>
<tbody>${rowsMarkup(table, shown)}</tbody></table></div>
${isCut && html`<p class="more"><span role="status">${tallyOfRows(shown.length, rows.length)}</span> <button>Show more</button></p>`}</details>\n`;
}

/** The heading is the page's own text, so that it wraps on a narrow screen. */
function chartMarkup(chart: Chart): Markup {
  const { title, subtitle } = headingOf(chart);
  return html`<figure data-name="${chart.name}"><figcaption><h3>${title}</h3><p>${subtitle}</p></figcaption><div class="chart scroll"></div></figure>\n`;
}

export function findingsMarkup(findings: readonly string[]): Markup {
  return html`${findings.length > 0 && html`<ul class="findings">${findings.map((text) => html`<li>${text}</li>\n`)}</ul>`}`;
}

/** A long table under a chart starts folded. The first of the page is its main one, and may be longer. */
function sectionMarkup(
  { title, note, charts = [], tables, listing }: PageSection,
  index: number,
  id: string,
): Markup {
  const isFolded = ({ rows }: PlainTable, at: number): boolean =>
    charts.length > 0 && rows.length > (index + at === 0 ? 3 * SHORT_ROWS : SHORT_ROWS);
  return html`<section class="part" id="${id}-${index + 1}"><h2>${title}</h2>
${note !== undefined && html`<p class="note">${note}</p>`}
${charts.length > 0 && html`<div class="charts">${charts.map(chartMarkup)}</div>`}
${tables.map((table, at) => tableMarkup(table, isFolded(table, at)))}${listing && html`<pre tabindex="0">${listing}</pre>`}</section>\n`;
}

/** The sections get the ids `ID-1`, `ID-2` and so on. */
export function sectionsMarkup(sections: readonly PageSection[], id: string): Markup[] {
  return sections.map((section, index) => sectionMarkup(section, index, id));
}

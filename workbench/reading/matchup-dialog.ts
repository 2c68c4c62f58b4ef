import { type PageContent, pageSections } from '../../reports/page/content.ts';
import { html } from '../../reports/page/markup.ts';
import { findingsMarkup, sectionsMarkup } from '../../reports/page/sections.ts';
import { presentMatchup } from '../../reports/presenters/run.ts';
import { fill, find, make } from '../dom.ts';
import type { PageGame } from '../playing/game.ts';
import { drawCharts } from './charts.ts';
import { enlivenTables } from './tables.ts';

/** Shows one matchup of a run in full, over the page. */
export async function openMatchup(
  { head, source, matchups }: PageContent,
  index: number,
  game: PageGame | undefined,
): Promise<void> {
  const carried = matchups?.[index];
  if (carried === undefined || !head) return;
  const dialog = make<HTMLDialogElement>(
    html`<dialog aria-label="Matchup"><form method="dialog"><button>Close</button></form><article><p role="status">Playing this matchup again…</p></article></dialog>`,
  );
  const closing = new AbortController();
  dialog.onclose = () => {
    closing.abort();
    dialog.remove();
  };
  dialog.onclick = ({ target }) => target === dialog && dialog.close();
  document.body.append(dialog);
  dialog.showModal();
  const article = find('article', dialog);
  try {
    const matchup =
      typeof carried === 'number' ? await game?.playAgain(index, carried, closing.signal) : carried;
    if (!matchup) throw new Error('its ruleset did not load');
    const { title, subtitle, findings, sections: all } = presentMatchup(head, matchup, index, source);
    const sections = pageSections(all);
    fill(
      article,
      html`<h1>${title}</h1><p class="note">${subtitle}</p>${findingsMarkup(findings)}${sectionsMarkup(sections, 'matchup')}`,
    );
    enlivenTables(
      article,
      sections.flatMap(({ tables }) => tables),
    );
    const discard = await drawCharts(
      article,
      sections.flatMap(({ charts = [] }) => charts),
    );
    if (closing.signal.aborted) discard();
    closing.signal.onabort = discard;
  } catch (error) {
    article.textContent = `This matchup cannot be shown: ${(error as Error).message}`;
  }
}

// The script of report.html.
import type { PageContent } from '../reports/page/content.ts';
import { mountWorkbench } from './bench.ts';
import { find } from './dom.ts';
import { PageGame } from './playing/game.ts';
import { drawCharts } from './reading/charts.ts';
import { openMatchup } from './reading/matchup-dialog.ts';
import { offerShades } from './reading/shade.ts';
import { enlivenTables } from './reading/tables.ts';
import type { Stepper } from './stepping/stepper.ts';

function textOf(id: string): string | undefined {
  return document.getElementById(id)?.textContent ?? undefined;
}

function unpack(base64: string): Promise<PageContent> {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
}

async function start(): Promise<void> {
  const content = await unpack(textOf('content') as string);
  const main = find('main');
  let game: PageGame | undefined;
  let stepper: Stepper | undefined;
  const open = (matchup: number): Promise<void> => openMatchup(content, matchup, game);
  document.addEventListener('click', ({ target }) => {
    const { matchup, duel } = (target as HTMLElement).dataset ?? {};
    if (matchup === undefined) return;
    if (duel === undefined) return void open(Number(matchup));
    document.querySelector('dialog')?.close();
    stepper?.show({ matchup: Number(matchup), duel: Number(duel) });
    stepper?.element.scrollIntoView();
    stepper?.element.querySelector<HTMLElement>('[type=range]')?.focus({ preventScroll: true });
  });
  offerShades();
  enlivenTables(
    main,
    content.sections.flatMap(({ tables }) => tables),
  );
  document.body.classList.add('live');
  await drawCharts(
    main,
    content.sections.flatMap(({ charts = [] }) => charts),
    content.matchups && open,
  );

  const code = textOf('ruleset');
  try {
    if (code !== undefined && content.head) {
      game = new PageGame(content.head, JSON.parse(code), textOf('worker') as string);
      stepper = mountWorkbench(find('#workbench'), game);
      if (content.duel) stepper.show(content.duel);
      document.body.classList.add('has-game');
    }
  } catch (error) {
    find('#workbench .note').textContent =
      `The workbench cannot play this scenario: ${(error as Error).message}`;
  }
  document.body.classList.add('ready');
}

start();

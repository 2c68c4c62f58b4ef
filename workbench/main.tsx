// The script of report.html.
import { render } from 'preact';
import type { PageContent } from '../reports/page/content.ts';
import { App, type AppProps } from './app.tsx';
import { PublishedGame } from './playing/game.ts';
import { evaluateRuleset } from './playing/ruleset.ts';
import { WorkerPool } from './playing/worker-pool.ts';
import { Store } from './store.ts';
import { followTips } from './tips.ts';

const textOf = (id: string): string => document.getElementById(id)?.textContent ?? '';

function unpack(base64: string): Promise<PageContent> {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
}

function loadGame({ published, ruleset }: PageContent): Pick<AppProps, 'player' | 'whyNoPlayer'> {
  if (!published || !ruleset) return {};
  if ('absent' in ruleset) return { whyNoPlayer: ruleset.absent };
  try {
    const game = new PublishedGame(published, evaluateRuleset(ruleset.code));
    return { player: { game, pool: new WorkerPool(textOf('worker'), ruleset.code) } };
  } catch (error) {
    return {
      whyNoPlayer: `This page has no editor and no replay, because it cannot play its scenario: ${(error as Error).message}`,
    };
  }
}

async function start(): Promise<void> {
  const content = await unpack(textOf('content'));
  const root = document.body.appendChild(document.createElement('div'));
  root.id = 'app';
  render(<App content={content} store={new Store()} {...loadGame(content)} />, root);
  document.getElementById('static')?.remove();
  followTips();
}

start().catch((error: unknown) => {
  // Shows the plain report again.
  document.documentElement.className = '';
  reportError(error);
});

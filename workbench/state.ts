// Everything that a reader can choose on the page. It lives in the address, so it survives a reload and can be sent.
import { VIEWS, type ViewName } from '../reports/report.ts';

/** The report's own views, the two that edits add, and one matchup in full. */
export type PageView = ViewName | 'changed' | 'keep' | 'matchup';

/** A key that is left out has its default, which depends on the report. */
export interface PageState {
  readonly view?: PageView | undefined;
  /** Each is `path=value`, as `--set` takes it. One that is not valid stays, so that it can be corrected. */
  readonly edits?: readonly string[] | undefined;
  /** An index into the scenario's matchups, for the matchup view and the replay. */
  readonly matchup?: number | undefined;
  readonly duel?: number | undefined;
  readonly step?: number | undefined;
  readonly replay?: 'before' | undefined;
  /** What is typed in a table's filter, after that table's name and a colon. */
  readonly find?: string | undefined;
  /** The path of what the editor shows, such as `weapons.rapier`. */
  readonly entry?: string | undefined;
  readonly editor?: 'open' | 'closed' | undefined;
  readonly theme?: 'light' | 'dark' | undefined;
}

export function formatState({ edits, ...others }: PageState): string {
  const params = new URLSearchParams();
  for (const [key, value] of Object.entries(others)) if (value !== undefined) params.set(key, String(value));
  // A blank one stands for no edits, on a page that starts with some.
  for (const edit of edits?.length === 0 ? [''] : (edits ?? [])) params.append('set', edit);
  return `#${params}`;
}

export function parseState(hash: string): PageState {
  const params = new URLSearchParams(hash.slice(1));
  const word = <Word extends string>(key: string, words: readonly Word[]): Word | undefined =>
    words.find((one) => one === params.get(key));
  const index = (key: string): number | undefined =>
    /^\d{1,10}$/.test(params.get(key) ?? '') ? Number(params.get(key)) : undefined;
  return {
    view: word('view', [...(Object.keys(VIEWS) as ViewName[]), 'changed', 'keep', 'matchup']),
    matchup: index('matchup'),
    duel: index('duel'),
    step: index('step'),
    replay: word('replay', ['before']),
    find: params.get('find') ?? undefined,
    entry: params.get('entry') ?? undefined,
    editor: word('editor', ['open', 'closed']),
    theme: word('theme', ['light', 'dark']),
    edits: params.has('set') ? params.getAll('set').filter(Boolean) : undefined,
  };
}

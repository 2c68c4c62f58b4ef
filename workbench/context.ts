import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { PageContent } from '../reports/page/content.ts';
import type { Edited } from './edits/edits.ts';
import type { PublishedGame } from './playing/game.ts';
import type { WorkerPool } from './playing/worker-pool.ts';
import type { PageState } from './state.ts';
import type { Store } from './store.ts';

/** What a page has if it can play its game. */
export interface Editing extends Edited {
  readonly game: PublishedGame;
  readonly pool: WorkerPool;
  /** All the edits, valid or not. */
  readonly edits: readonly string[];
  /** The valid edits as one text, for use as the key of work that depends on them. */
  readonly key: string;
  /** Each is `path=value`. */
  add(...edits: string[]): void;
  replace(edits: readonly string[]): void;
}

export interface Page {
  readonly content: PageContent;
  readonly store: Store;
  readonly state: PageState;
  readonly editing: Editing | undefined;
  /** The report is being laid out for paper, where nothing can be clicked or scrolled. */
  readonly isPrinting: boolean;
}

export const PageContext = createContext<Page>(undefined as never);

export const usePage = (): Page => useContext(PageContext);

/** For the parts that are shown only on a page that can play. */
export const useEditing = (): Editing => usePage().editing as Editing;

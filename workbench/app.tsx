import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { PageContent } from '../reports/page/content.ts';
import { VIEWS, type ViewName } from '../reports/report.ts';
import { type Editing, type Page, PageContext } from './context.ts';
import { EditStatus } from './editor/edit-status.tsx';
import { Editor } from './editor/editor.tsx';
import { applyValid, withEdit } from './edits/edits.ts';
import { type EditedReport, editedReport } from './playing/edited-report.ts';
import type { PublishedGame } from './playing/game.ts';
import { MemoryJournal } from './playing/memory-journal.ts';
import { playEdits } from './playing/play-edits.ts';
import { type Task, useTask } from './playing/use-task.ts';
import type { WorkerPool } from './playing/worker-pool.ts';
import { usePrinting } from './report/printout.tsx';
import type { PageState, PageView } from './state.ts';
import type { Store } from './store.ts';
import { ViewLink } from './view-link.tsx';
import { CurrentView, type Shown } from './views.tsx';

export interface AppProps {
  readonly content: PageContent;
  readonly store: Store;
  readonly player?: { readonly game: PublishedGame; readonly pool: WorkerPool };
  readonly whyNoPlayer?: string;
}

/** On a window at least this wide, the editor is beside the report and starts open. The style sheet has the same figure. */
const WIDE = '(min-width: 1000px)';

function useMedia(query: string): boolean {
  const [list] = useState(() => matchMedia(query));
  const [matches, setMatches] = useState(list.matches);
  list.onchange = () => setMatches(list.matches);
  return matches;
}

function useEditingOf({ player, store }: AppProps, state: PageState): Editing | undefined {
  return useMemo(() => {
    if (!player) return undefined;
    const { base, ownEdits, study } = player.game;
    const { edits = ownEdits } = state;
    const edited = applyValid(base, edits);
    const replace = (next: readonly string[]): void => {
      const change = { edits: next.join('\n') === ownEdits.join('\n') ? undefined : next };
      // If the page cannot repeat the report's own study, the first edit switches to the view of what changed.
      const isFirst =
        !study && store.state.edits === undefined && change.edits && store.state.view !== 'replay';
      if (isFirst) store.visit({ ...change, view: 'changed' });
      else store.update(change);
    };
    const add = (...more: string[]): void =>
      replace(more.reduce((list, edit) => withEdit(base, list, edit), store.state.edits ?? ownEdits));
    return { ...player, ...edited, edits, key: edited.valid.join('\n'), add, replace };
  }, [player, store, state.edits]);
}

function usePlayedEdits({ report }: PageContent, editing: Editing | undefined): Task<EditedReport> {
  const [journal] = useState(() => new MemoryJournal());
  const isEdited = editing !== undefined && editing.key !== editing.game.ownEdits.join('\n');
  return useTask(isEdited ? editing.key : undefined, ({ signal, onProgress, show }) => {
    const { game, pool, draft } = editing as Editing;
    journal.age();
    return playEdits(
      game,
      draft,
      pool.backend(signal),
      { signal, onProgress, journal, game: draft.ruleset },
      async (played) => show(await editedReport(report, played, game.published.source)),
    );
  });
}

/** While new edits are being played, the figures of the last ones stay up, dimmed. */
function shownOf({ report }: PageContent, task: Task<EditedReport>): Shown {
  if (task.status === 'idle') return { report, stale: new Set() };
  const latest = task.status === 'working' ? task.lastValue : task.value;
  return latest ?? { report, stale: new Set(task.status === 'working' ? [] : report.sections) };
}

export function App(props: AppProps): VNode {
  const { content, store, whyNoPlayer } = props;
  const [state, setState] = useState(store.state);
  store.onChange = setState;
  const editing = useEditingOf(props, state);
  const task = usePlayedEdits(content, editing);
  const shown = shownOf(content, task);
  const page: Page = { content, store, state, editing, isPrinting: false };
  usePrinting(page, shown, task.status !== 'working');

  const systemTheme = useMedia('(prefers-color-scheme: dark)') ? 'dark' : 'light';
  const theme = state.theme ?? systemTheme;
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  const isWide = useMedia(WIDE);
  const isEditorOpen = editing !== undefined && (state.editor ? state.editor === 'open' : isWide);

  const hasView = (name: ViewName): boolean =>
    name === 'answer' ||
    (name === 'replay' && editing !== undefined) ||
    shown.report.sections.some(({ view }) => view === name);
  const tabs: [PageView, string][] = (Object.entries(VIEWS) as [ViewName, string][]).filter(([name]) =>
    hasView(name),
  );
  // The page of a comparison already says what its edits change.
  if (task.status !== 'idle' && editing?.game.study?.command !== 'compare')
    tabs.push(['changed', 'What changed']);
  if (editing && (editing.valid.length > 0 || task.status !== 'idle')) tabs.push(['keep', 'Keep edits']);
  const isOffered =
    tabs.some(([name]) => name === state.view) || (state.view === 'matchup' && content.published);
  const view = isOffered ? (state.view as PageView) : 'answer';
  useEffect(() => {
    document.querySelector('nav [aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [view]);

  return (
    <PageContext.Provider value={page}>
      <div class={isEditorOpen ? 'layout with-editor' : 'layout'}>
        <header>
          <div>
            <h1>{shown.report.title}</h1>
            <p class="note">
              Pommel {content.published?.head.command ?? 'dice'} · {shown.report.subtitle}
            </p>
          </div>
          <button type="button" onClick={() => store.update({ theme: theme === 'dark' ? 'light' : 'dark' })}>
            {theme === 'dark' ? 'Light' : 'Dark'}
          </button>
        </header>
        <div class="top-bar">
          <div class="tabs">
            <nav aria-label="Views">
              {tabs.map(([name, title]) => (
                <ViewLink
                  key={name}
                  to={{ view: name }}
                  isCurrent={name === (view === 'matchup' ? 'matchups' : view)}
                >
                  {title}
                </ViewLink>
              ))}
            </nav>
            {editing && !isEditorOpen && (
              <button type="button" class="primary" onClick={() => store.update({ editor: 'open' })}>
                {isWide ? 'Try a change' : 'Edit'}
              </button>
            )}
          </div>
          {editing && <EditStatus task={task} />}
        </div>
        <main
          data-view={view}
          aria-busy={task.status === 'working'}
          class={task.status === 'working' && !task.value ? 'outdated' : ''}
        >
          <CurrentView view={view} shown={shown} isSettled={task.status !== 'working'} />
          {whyNoPlayer && <p class="note">{whyNoPlayer}</p>}
        </main>
        {isEditorOpen && <Editor />}
      </div>
    </PageContext.Provider>
  );
}

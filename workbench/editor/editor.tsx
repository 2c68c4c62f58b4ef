import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { useEditing, usePage } from '../context.ts';
import { splitEdit } from '../edits/edits.ts';
import { EditList } from './edit-list.tsx';
import { entryGroups } from './entries.ts';
import { Form } from './form.tsx';

/** The panel beside the report. */
export function Editor(): VNode {
  const { content, state, store } = usePage();
  const { game, draft } = useEditing();
  const groups = useMemo(() => entryGroups(draft), [draft]);
  // It starts on what the report's own change is to, or else on what the report suggests changing.
  const suggested = useMemo(() => {
    const action = content.report.highlights?.find((highlight) => highlight.action)?.action;
    const [edit] = action?.kind === 'try' ? action.set : game.ownEdits;
    if (edit) return splitEdit(game.base, edit).path.slice(0, 2).join('.');
    return action?.kind === 'edit'
      ? `${action.section}.${action.name}`
      : `fighters.${action?.kind === 'help' && action.fighter}`;
  }, [content, game]);
  const all = groups.flatMap(({ entries }) => entries);
  const entry = all.find(({ key }) => key === (state.entry ?? suggested)) ?? all[0];
  return (
    <aside class="editor" aria-labelledby="editor-title">
      <div class="editor-head">
        <h2 id="editor-title">Try a change</h2>
        <button
          type="button"
          class="icon"
          aria-label="Close the editor"
          onClick={() => store.update({ editor: 'closed' })}
        >
          ×
        </button>
        <select
          id="entry"
          aria-label="What to edit"
          value={entry.key}
          onChange={({ currentTarget }) => store.update({ entry: currentTarget.value })}
        >
          {groups.map(({ title, entries }) => (
            <optgroup key={title} label={title}>
              {entries.map(({ key, label }) => (
                <option key={key} value={key}>
                  {label}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </div>
      <div class="editor-body">
        <Form key={entry.key} entry={entry.path} />
        <p class="note">This page plays your edits itself, on the same dice. Nothing leaves your computer.</p>
      </div>
      <EditList />
    </aside>
  );
}

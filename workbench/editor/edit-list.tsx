import type { VNode } from 'preact';
import { useEditing, usePage } from '../context.ts';
import { ViewLink } from '../view-link.tsx';

/** The edits so far, with ways to take them back and to add one by its path. */
export function EditList(): VNode {
  const { store, state } = usePage();
  const { edits, problems, add, replace } = useEditing();
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    add((form.elements[0] as HTMLInputElement).value.trim());
    form.reset();
  };
  return (
    <div class="edit-list">
      {edits.length > 0 && (
        <ul aria-label="Your edits">
          {edits.map((edit) => (
            <li key={edit}>
              <code>{edit}</code>
              <button
                type="button"
                class="icon"
                aria-label={`Take back ${edit}`}
                onClick={() => replace(edits.filter((other) => other !== edit))}
              >
                ×
              </button>
              {problems.has(edit) && <p class="problem">Left out: {problems.get(edit)}</p>}
            </li>
          ))}
        </ul>
      )}
      <form class="add" onSubmit={submit}>
        <input
          type="text"
          required
          placeholder="Or type path=value"
          aria-label="Any edit, as path=value"
          spellcheck={false}
          autocapitalize="off"
        />
        <button type="submit">Add</button>
      </form>
      {(edits.length > 0 || state.edits) && (
        <p class="toolbar">
          <ViewLink to={{ view: 'keep' }}>Keep or send these</ViewLink>
          {state.edits && (
            <button type="button" onClick={() => store.startOver({ edits: undefined })}>
              Reset
            </button>
          )}
        </p>
      )}
    </div>
  );
}

import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { cached } from '../../engine/collections.ts';
import { formatPath } from '../../engine/scenario/path.ts';
import { valueAt } from '../../engine/scenario/places.ts';
import { resolve } from '../../engine/scenario/resolve.ts';
import type { Path } from '../../engine/scenario/ruleset.ts';
import { typed } from '../../reports/typed.ts';
import { useEditing } from '../context.ts';
import { Control } from './control.tsx';
import { describePath, type FormField, fieldsOf } from './fields.ts';

const singular = (path: Path): string =>
  String(path.findLast((key) => typeof key === 'string'))
    .replace(/s$/, '')
    .replaceAll('_', ' ');

/** Adds a named value, such as a skill. */
function AddName({ path }: FormField): VNode {
  const { add } = useEditing();
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const [name, value] = [...form.querySelectorAll('input')].map((input) => input.value.trim());
    add(`${formatPath(path)}.${name}=${value}`);
    form.reset();
  };
  return (
    <form class="add" data-name={formatPath(path)} onSubmit={submit}>
      <input
        type="text"
        required
        placeholder={`New ${singular(path)}`}
        aria-label={`Name of a new ${singular(path)}`}
        autocapitalize="off"
      />
      <input
        type="text"
        required
        placeholder="Value"
        aria-label={`Value of the new ${singular(path)}`}
        autocapitalize="off"
      />
      <button type="submit">Add</button>
    </form>
  );
}

/**
 * A button that lengthens or shortens a list. Its edit sets the whole list, so that it does not depend on
 * earlier edits.
 */
function ListButton({ path, kind }: FormField): VNode {
  const { draft, add } = useEditing();
  const listPath = kind === 'add-item' ? path : path.slice(0, -1);
  const list = valueAt(resolve(draft), listPath) as unknown[];
  const next = kind === 'add-item' ? [...list, list.at(-1)] : list.toSpliced(path.at(-1) as number, 1);
  return (
    <button type="button" class="link" onClick={() => add(`${formatPath(listPath)}=${typed(next)}`)}>
      {kind === 'add-item'
        ? `Add another ${singular(path)}`
        : `Remove ${describePath(path.slice(-2)).toLowerCase()}`}
    </button>
  );
}

/** The fields, under a heading for each map or list item that holds some. */
function Groups({ fields, depth }: { fields: readonly FormField[]; depth: number }): VNode {
  const groups = new Map<string, FormField[]>([['', []]]);
  for (const field of fields) {
    const { path, kind } = field;
    const holder = kind === 'add-name' || kind === 'remove-item' ? path : path.slice(0, -1);
    const title = describePath(holder.slice(depth));
    cached(groups, title, () => []).push(field);
  }
  const control = (field: FormField): VNode => {
    const key = `${field.kind} ${formatPath(field.path)}`;
    if (field.kind === 'add-name') return <AddName key={key} {...field} />;
    if (field.kind === 'add-item' || field.kind === 'remove-item') return <ListButton key={key} {...field} />;
    return <Control key={key} field={field} label={describePath(field.path.slice(-1))} />;
  };
  return (
    <>
      {[...groups].map(([title, members]) =>
        title === '' ? (
          members.map(control)
        ) : (
          <fieldset key={title}>
            <legend>{title}</legend>
            {members.map(control)}
          </fieldset>
        ),
      )}
    </>
  );
}

/** The controls of one entry. Those of values that it does not set are folded away. */
export function Form({ entry }: { entry: Path }): VNode {
  const { draft } = useEditing();
  const fields = useMemo(() => fieldsOf(draft, entry), [draft, entry]);
  // Decided once for each field, so that a control does not move while it is being typed in.
  const [folded] = useState(() => new Map<string, boolean>());
  const isFolded = ({ path, kind }: FormField): boolean => {
    const key = `${kind} ${formatPath(path)}`;
    const value = valueAt(resolve(draft), path);
    const isEmpty =
      value === undefined ||
      (kind === 'add-name' && Object.keys(value as object).length === 0 && path.at(-1) !== 'skills');
    if (!folded.has(key)) folded.set(key, kind === 'add-item' || (isEmpty && entry.length > 0));
    return folded.get(key) as boolean;
  };
  const more = fields.filter(isFolded);
  return (
    <>
      <Groups fields={fields.filter((field) => !isFolded(field))} depth={entry.length} />
      {more.length > 0 && (
        <details class="more">
          <summary>Values that are not set</summary>
          <Groups fields={more} depth={entry.length} />
        </details>
      )}
    </>
  );
}

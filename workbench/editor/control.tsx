import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { formatPath } from '../../engine/scenario/path.ts';
import { isMap, valueAt } from '../../engine/scenario/places.ts';
import { resolve } from '../../engine/scenario/resolve.ts';
import { scaleAt } from '../../engine/studies/scale.ts';
import { isAmount } from '../../engine/studies/stat-steps.ts';
import { typed } from '../../reports/typed.ts';
import { useEditing, usePage } from '../context.ts';
import { splitEdit, withoutEditsAt } from '../edits/edits.ts';
import { About } from '../explain.tsx';
import type { FormField } from './fields.ts';
import { TextBox } from './text-box.tsx';

const LONG_TEXT = 18;
/** Such as a reach of 1-2, which only looks like an amount with a bonus. */
const SPAN = /^\w-\d+\W?$/;

const optionLabel = (option: unknown): string =>
  typeof option === 'boolean' ? (option ? 'yes' : 'no') : String(option);

/** The label, input and message of one value. What it shows is always the value in force, or an edit that is refused. */
export function Control({ field, label }: { field: FormField; label: string }): VNode {
  const { store } = usePage();
  const { game, draft, edits, problems, add, replace } = useEditing();
  const { path, kind, options = [], catalog, hint } = field;
  const id = useId();
  const name = formatPath(path);
  const [was, value] = [game.base, draft].map((one) => valueAt(resolve(one), path));
  const own = edits.findLast((edit) => formatPath(splitEdit(game.base, edit).path) === name);
  const problem = own === undefined ? undefined : problems.get(own);
  const refused = problem === undefined ? undefined : splitEdit(game.base, own as string).text;
  const text = refused === 'null' ? '' : (refused ?? typed(value));
  const [isLong] = useState(kind === 'choices' || (kind === 'text' && text.length > LONG_TEXT));
  const set = (written: string): void => add(`${name}=${written || 'null'}`);
  const attributes = {
    id,
    name,
    'aria-invalid': problem !== undefined,
    'aria-describedby': problem && `${id}-problem`,
  };

  const stepped = (by: number) =>
    kind === 'text' && !problem && (isAmount(value) || isAmount(was)) && !SPAN.test(text)
      ? scaleAt(draft.ruleset, path, value).after(by)
      : undefined;
  const step = stepped(1) === undefined ? undefined : (by: number): void => set(typed(stepped(by)));

  const boxes = (): VNode => {
    const ticked: unknown[] = [value ?? []].flat();
    const toggle = (option: unknown): void => {
      const next = ticked.includes(option) ? ticked.filter((one) => one !== option) : [...ticked, option];
      // In the published order, so that ticking a box twice is no change.
      const list = [...new Set([...[was ?? []].flat(), ...next])].filter((one) => next.includes(one));
      if (list.length === 0 && was === undefined) replace(withoutEditsAt(game.base, edits, path));
      else set(typed(list));
    };
    return (
      <fieldset class="boxes" aria-labelledby={`${id}-label`} data-name={name}>
        {options.map((option) => (
          <label>
            <input
              type="checkbox"
              value={String(option)}
              checked={ticked.includes(option)}
              onChange={() => toggle(option)}
            />
            {String(option).replaceAll('_', ' ')}
          </label>
        ))}
      </fieldset>
    );
  };

  const select = (): VNode => {
    const chosen = catalog && text === '' ? 'none' : text;
    const isListed = options.some((option) => typed(option) === chosen);
    return (
      <select {...attributes} value={chosen} onChange={({ currentTarget }) => set(currentTarget.value)}>
        {!catalog && (was === undefined || value === undefined || typeof was !== 'boolean') && (
          <option value="">{value === undefined ? 'not set' : 'default'}</option>
        )}
        {!isListed && chosen !== '' && <option value={chosen}>{isMap(value) ? 'its own' : chosen}</option>}
        {options.map((option) => (
          <option value={typed(option)}>{optionLabel(option)}</option>
        ))}
      </select>
    );
  };

  const isChanged = typed(was) !== typed(value);
  return (
    <div class={`control${isLong ? ' long' : ''}${isChanged ? ' changed' : ''}`}>
      <span class="label">
        <label id={`${id}-label`} for={kind === 'choices' ? undefined : id}>
          {label}
        </label>
        {hint && <About subject={label} text={hint} />}
        {isChanged && !isLong && typed(was).length <= LONG_TEXT && (
          <small>was {typed(was) || 'not set'}</small>
        )}
      </span>
      <span class="input">
        {kind === 'choices' && boxes()}
        {kind === 'choice' && select()}
        {kind === 'text' && (
          <TextBox value={text} isLong={isLong} attributes={attributes} onValue={set} onStep={step} />
        )}
        {step &&
          [-1, 1].map((by) => (
            <button
              type="button"
              class="icon"
              tabIndex={-1}
              aria-label={`${by > 0 ? 'Raise' : 'Lower'} ${label}`}
              onClick={() => step(by)}
            >
              {by > 0 ? '+' : '−'}
            </button>
          ))}
        {catalog && typeof value === 'string' && (
          <button
            type="button"
            class="icon"
            aria-label={`Edit ${value}`}
            data-tip={`Edit ${value}`}
            onClick={() => store.update({ entry: `${catalog}.${value}` })}
          >
            ›
          </button>
        )}
      </span>
      {problem && (
        <p class="problem" id={`${id}-problem`} role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

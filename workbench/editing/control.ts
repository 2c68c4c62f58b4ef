import { formatPath } from '../../engine/scenario/path.ts';
import { valueAt } from '../../engine/scenario/places.ts';
import { resolve } from '../../engine/scenario/resolve.ts';
import { sentenceCase } from '../../reports/format.ts';
import { html, type Markup } from '../../reports/page/markup.ts';
import { typed } from '../../reports/typed.ts';
import { find, make } from '../dom.ts';
import { type Changes, keyOf } from './changes.ts';
import type { Field } from './fields.ts';

/** Text is half-typed most of the time, so it waits for a pause. */
const TYPING_MILLISECONDS = 120;
const LONG_TEXT = 28;

let made = 0;

function inputMarkup({ kind, options, path }: Field, id: string, published: string): Markup {
  const common = html`id="${id}" name="${formatPath(path)}" aria-describedby="${id}-problem"`;
  if (kind === 'choices') {
    const boxes = options.map(
      (option) => html`<label><input type="checkbox" value="${typed(option)}"> ${String(option)}</label>`,
    );
    return html`<span class="boxes" role="group" aria-labelledby="${id}-label" ${common}>${boxes}</span>`;
  }
  if (kind === 'choice') {
    const choices = options.map(
      (option) => html`<option value="${typed(option)}">${String(option)}</option>`,
    );
    return html`<select ${common}>${published === '' && html`<option value="">–</option>`}${choices}</select>`;
  }
  if (kind !== 'text')
    return html`<input type="number" step="${kind === 'integer' ? 1 : 'any'}" placeholder="–" ${common}>`;
  return published.length > LONG_TEXT
    ? html`<textarea rows="${Math.min(8, Math.ceil(published.length / 40))}" spellcheck="false" ${common}></textarea>`
    : html`<input type="text" placeholder="–" spellcheck="false" autocapitalize="off" ${common}>`;
}

/** A field's label, input and message. */
export class Control {
  readonly element: HTMLElement;
  private readonly field: Field;
  private readonly changes: Changes;
  private readonly input: HTMLInputElement;
  private readonly boxes: HTMLInputElement[];

  /** `depth` is how much of the path the heading above it has said. */
  constructor(field: Field, depth: number, published: unknown, changes: Changes, onChange: () => void) {
    const id = `control-${++made}`;
    const name = field.path
      .slice(depth)
      .map((key) => (typeof key === 'number' ? `#${key + 1}` : sentenceCase(key)));
    const isWide = field.kind === 'choices' || typed(published).length > LONG_TEXT;
    this.field = field;
    this.changes = changes;
    this.element = make(html`<div class="control${isWide && ' wide'}" title="${field.hint}">
<label id="${id}-label" for="${id}">${name.join(' › ')}<small class="was">was ${isWide ? 'different' : typed(published) || 'unset'}</small></label>
${inputMarkup(field, id, typed(published))}<p class="problem" id="${id}-problem" role="alert"></p></div>`);
    this.input = find(`#${id}`, this.element);
    this.boxes = [...this.element.querySelectorAll<HTMLInputElement>('[type=checkbox]')];
    let pause: ReturnType<typeof setTimeout> | undefined;
    const commit = (): void => {
      pause = undefined;
      changes.set(field.path, this.read());
      onChange();
    };
    this.element.oninput = () => {
      clearTimeout(pause);
      pause = setTimeout(commit, field.kind === 'text' ? TYPING_MILLISECONDS : 0);
    };
    this.input.onblur = () => {
      clearTimeout(pause);
      if (pause !== undefined) commit();
      this.refresh();
    };
    this.refresh();
  }

  /** Shows the value in force, which may be inherited from one that changed, and any problem with it. */
  refresh(): void {
    const { changes, field, input } = this;
    const own = changes.textAt(field.path);
    const problem = changes.problems.get(keyOf(field.path));
    const value = valueAt(resolve(changes.draft), field.path);
    this.element.classList.toggle('changed', own !== undefined);
    find('.problem', this.element).textContent = problem ?? '';
    input.setAttribute('aria-invalid', String(problem !== undefined));
    if (field.kind === 'choices') {
      if (own === undefined)
        for (const box of this.boxes) box.checked = [value ?? []].flat().map(typed).includes(box.value);
    } else if (document.activeElement !== input && !(problem && input.validity.badInput)) {
      input.value = own ?? typed(value);
    }
  }

  private read(): string {
    if (this.field.kind !== 'choices')
      return this.input.validity.badInput ? 'not a number' : this.input.value;
    // In the published order, so that ticking a box twice is no change.
    const ticked = this.boxes.filter(({ checked }) => checked).map(({ value }) => value);
    const published = [valueAt(resolve(this.changes.published), this.field.path) ?? []].flat().map(typed);
    return `[${[...new Set([...published, ...ticked])].filter((word) => ticked.includes(word)).join(', ')}]`;
  }
}

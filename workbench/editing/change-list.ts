import { formatProblem, InputError } from '../../engine/errors.ts';
import { sectionsOf } from '../../engine/scenario/draft.ts';
import { parseEdit } from '../../engine/scenario/edit.ts';
import { formatPath } from '../../engine/scenario/path.ts';
import { html } from '../../reports/page/markup.ts';
import { typed } from '../../reports/typed.ts';
import { fill, find, make } from '../dom.ts';
import { type Changes, keyOf } from './changes.ts';

/** The changes so far, with ways to add one by its path, to take them back and to copy them out. */
export class ChangeList {
  readonly element = make(html`<div class="changes">
<ul aria-label="Your changes"></ul>
<form><input type="text" aria-label="Any change, as path=value" placeholder="Any change, as path=value" spellcheck="false" autocapitalize="off" aria-describedby="path-problem"> <button>Add</button>
<p class="problem" id="path-problem" role="alert"></p></form>
<p class="buttons"><button id="copy-flags">Copy as --set flags</button> <button id="copy-yaml">Copy as YAML</button> <button id="reset">Reset</button> <span role="status"></span></p>
<pre tabindex="0" hidden></pre></div>`);
  private readonly changes: Changes;

  constructor(changes: Changes, onChange: () => void) {
    const { element } = this;
    this.changes = changes;
    find('#copy-flags', element).onclick = () => this.copy(changes.asFlags());
    find('#copy-yaml', element).onclick = () => this.copy(changes.asYaml());
    find('#reset', element).onclick = () => {
      changes.clear();
      onChange();
    };
    find('ul', element).onclick = ({ target }) => {
      const key = (target as HTMLElement).dataset.path;
      if (key === undefined) return;
      changes.set(JSON.parse(key), '');
      onChange();
    };
    find('form', element).onsubmit = (event) => {
      event.preventDefault();
      if (this.add(find('form input', element))) onChange();
    };
  }

  refresh(): void {
    const { changes, element } = this;
    const items = changes.paths.map((path) => {
      const problem = changes.problems.get(keyOf(path));
      return html`<li><code>${formatPath(path)} = ${changes.textAt(path)}</code><button data-path="${keyOf(path)}" aria-label="Take back ${formatPath(path)}">×</button>${problem && html`<p class="problem">${problem}</p>`}</li>`;
    });
    fill(find('ul', element), html`${items}`);
    find('.buttons', element).hidden = items.length === 0;
    for (const id of ['#copy-flags', '#copy-yaml'])
      find<HTMLButtonElement>(id, element).disabled = changes.problems.size > 0;
    find('pre', element).hidden = true;
    for (const message of ['[role=status]', '#path-problem']) find(message, element).textContent = '';
  }

  private add(input: HTMLInputElement): boolean {
    const { published } = this.changes;
    try {
      const { path, value } = parseEdit(input.value, published);
      // Another seed or cast would leave nothing published to pair the duels with.
      const open = [...sectionsOf(published.ruleset), 'rules', 'arena', 'max_rounds', 'duels', 'precision'];
      if (!open.includes(String(path[0])))
        throw new InputError({
          message: 'this cannot be changed here',
          fix: `Start the path with one of: ${open.join(', ')}.`,
        });
      this.changes.set(path, typed(value));
      input.value = '';
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      find('#path-problem', this.element).textContent = formatProblem({
        ...error.problems[0],
        place: undefined,
      });
      return false;
    }
  }

  /** Shown as well, since a browser may keep a local file from the clipboard. */
  private async copy(text: string): Promise<void> {
    const listing = find('pre', this.element);
    listing.textContent = text;
    listing.hidden = false;
    const isCopied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    if (!isCopied) getSelection()?.selectAllChildren(listing);
    find('[role=status]', this.element).textContent = isCopied ? 'Copied.' : 'Selected below, ready to copy.';
  }
}

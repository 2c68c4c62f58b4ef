// The one owner of the page's state. It keeps the address and the browser's history in step with it.
import { formatState, type PageState, parseState } from './state.ts';

/** Browsers limit how often a page may rewrite its address, and a dragged slider or a held key would pass that. */
const WRITE_MILLISECONDS = 300;
const WRITTEN_LATER = ['step', 'find'];

export class Store {
  state: PageState = parseState(location.hash);
  onChange: (state: PageState) => void = () => {};
  /**
   * History entries with the same mark share one set of edits, so that going back to an earlier view does not
   * undo any.
   */
  private mark: number = history.state?.mark ?? Math.random();
  private pendingWrite: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    this.write();
    addEventListener('popstate', () => {
      const { edits, entry, editor, theme } = this.state;
      const isOurs = history.state?.mark === this.mark;
      this.mark = history.state?.mark ?? Math.random();
      this.update({ ...parseState(location.hash), ...(isOurs && { edits, entry, editor, theme }) });
    });
  }

  /** Changes the state in place. */
  update(change: PageState): void {
    this.state = { ...this.state, ...change };
    clearTimeout(this.pendingWrite);
    if (WRITTEN_LATER.includes(Object.keys(change).join()))
      this.pendingWrite = setTimeout(() => this.write(), WRITE_MILLISECONDS);
    else this.write();
    this.onChange(this.state);
  }

  /** Goes to another view, which the browser's Back button leaves again. */
  visit(change: PageState): void {
    this.write();
    history.pushState(null, '');
    this.update(change);
    scrollTo(0, 0);
  }

  /** Replaces all the edits, in a way that the browser's Back button undoes. */
  startOver(change: PageState): void {
    this.write();
    this.mark = Math.random();
    history.pushState(null, '');
    this.update(change);
  }

  linkTo(change: PageState): string {
    return formatState({ ...this.state, ...change });
  }

  private write(): void {
    const hash = formatState(this.state);
    // Under an address that ends in a bare #, Vega cannot find a legend's gradient.
    history.replaceState({ mark: this.mark }, '', hash === '#' ? location.href.split('#')[0] : hash);
  }
}

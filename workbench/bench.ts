import { STRIDE } from '../engine/duel/blocks.ts';
import { VERSION } from '../engine/results/result.ts';
import { remarksOn, resolve } from '../engine/scenario/resolve.ts';
import { html } from '../reports/page/markup.ts';
import { find, make } from './dom.ts';
import { ChangeList } from './editing/change-list.ts';
import { Changes } from './editing/changes.ts';
import { Form } from './editing/form.ts';
import type { PageGame } from './playing/game.ts';
import { Outcome } from './playing/outcome.ts';
import { Stepper } from './stepping/stepper.ts';

/** Fills the workbench's section, and gives its stepper. */
export function mountWorkbench(section: HTMLElement, game: PageGame): Stepper {
  const changes = new Changes(game.published);
  const outcome = new Outcome(game);
  const stepper = new Stepper(game, () => resolve(changes.draft));
  const remarks = make(html`<div class="remarks"></div>`);
  const update = (): void => {
    const notes = changes.problems.size > 0 ? [] : remarksOn(changes.draft);
    remarks.replaceChildren(...notes.map(({ message }) => make(html`<p class="note">${message}.</p>`)));
    if (changes.problems.size > 0) outcome.rest('A change is not valid. Mend it, or take it back.');
    else if (changes.paths.length === 0) outcome.rest('No changes yet. Try one more point of a stat.');
    else outcome.play(changes.draft).catch((error: Error) => outcome.rest(error.message));
    form.refresh();
    list.refresh();
    stepper.refresh();
  };
  const form = new Form(changes, update);
  const list = new ChangeList(changes, update);
  const layout = make(html`<div class="bench"><div class="answer"></div></div>`);
  layout.prepend(form.element);
  find('.answer', layout).append(outcome.element, remarks, list.element);
  if (game.head.version !== VERSION) {
    const note = `This page plays with Pommel ${VERSION}, so its "before" may differ from what ${game.head.version} published.`;
    section.append(make(html`<p class="note">${note}</p>`));
  }
  section.append(layout, stepper.element);
  // Starts and warms one worker, so that the first estimate does not wait for it. A fault will show on an edit.
  game.playAgain(0, STRIDE).catch(() => {});
  update();
  return stepper;
}

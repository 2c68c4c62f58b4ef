import { EXACT } from '../../engine/duel/tally.ts';
import { Runner } from '../../engine/runner/runner.ts';
import type { Trial } from '../../engine/runner/trial.ts';
import { untilWinRateChanges } from '../../engine/runner/until.ts';
import type { Draft } from '../../engine/scenario/draft.ts';
import { resolve } from '../../engine/scenario/resolve.ts';
import { sideName } from '../../engine/scenario/scenario.ts';
import { fieldOf, type Meeting } from '../../engine/statistics/strength.ts';
import { planVariants, touchedTrials } from '../../engine/studies/plan.ts';
import { counted, formatCount } from '../../reports/format.ts';
import { type Labeler, labeler, pairLabel } from '../../reports/names.ts';
import { html } from '../../reports/page/markup.ts';
import { fill, find, make } from '../dom.ts';
import { metricsMarkup, strengthsMarkup, winsMarkup } from './change-view.ts';
import type { PageGame } from './game.ts';
import { sharpen } from './sharpen.ts';

/** Numbers move most at first, so the time between redraws doubles from the least to the most. */
const REDRAW_MILLISECONDS = { least: 80, most: 600 };

type State = 'idle' | 'playing' | 'done' | 'stopped';

/** What an edit changes, as it sharpens. */
export class Outcome {
  readonly element = make(html`<div class="outcome">
<p class="status"><span role="status"></span> <span class="count"></span> <button hidden>Stop</button></p>
<div class="wins scroll"></div>
<details hidden><summary>Every metric</summary><select aria-label="Matchup"></select><div class="metrics scroll"></div></details></div>`);
  private readonly game: PageGame;
  private readonly label: Labeler;
  private readonly picker = find<HTMLSelectElement>('select', this.element);
  private readonly field: ReadonlyMap<string, readonly Meeting[]>;
  /** One for each of the scenario's matchups, and those of them that the edit touches. */
  private all: readonly Trial[] = [];
  private trials: readonly Trial[] = [];
  private playing = new AbortController();

  constructor(game: PageGame) {
    this.game = game;
    this.label = labeler(game.head);
    this.field = fieldOf(game.head.scenario.matchups.map(([a, b]) => ({ a: sideName(a), b: sideName(b) })));
    this.picker.onchange = () => this.draw();
    find('button', this.element).onclick = () => {
      this.playing.abort();
      this.draw();
      this.say('stopped', 'Stopped.');
    };
  }

  /** Drops what was being played, and shows only a message. */
  rest(message: string): void {
    this.playing.abort();
    this.show([]);
    this.say('idle', message);
  }

  async play(edited: Draft): Promise<void> {
    const plan = planVariants(this.game.published, [edited]);
    const trials = touchedTrials(plan);
    if (trials.length === 0) return this.rest('These changes touch no matchup.');
    this.playing.abort();
    this.playing = new AbortController();
    const { signal } = this.playing;
    this.show(trials);
    this.all = plan.trials;
    this.say('playing', `Playing ${counted(trials.length, 'matchup')}…`);
    let [due, pause] = [0, REDRAW_MILLISECONDS.least];
    const onProgress = (): void => {
      const now = performance.now();
      if (now < due || !trials.some(({ duels }) => duels > 0)) return;
      this.draw();
      // Thousands of matchups are slow to sum up, and must not take the time from the duels.
      due = now + Math.max(pause, 10 * (performance.now() - now));
      pause = Math.min(2 * pause, REDRAW_MILLISECONDS.most);
    };
    const until = untilWinRateChanges(resolve(edited));
    const [runner, started] = [new Runner(this.game.backend, { signal, onProgress }), performance.now()];
    try {
      await sharpen(runner, trials, until);
      signal.throwIfAborted();
    } catch (error) {
      if (!signal.aborted) this.rest(`The duels could not be played: ${(error as Error).message}`);
      return;
    }
    this.draw();
    const pace = Number(((runner.played * 1000) / (performance.now() - started)).toPrecision(3));
    this.say('done', pace === 0 ? 'Done.' : `Done, at ${formatCount(Math.round(pace))} duels a second.`);
  }

  private say(state: State, message: string): void {
    this.element.dataset.state = state;
    find('[role=status]', this.element).textContent = message;
    find('button', this.element).hidden = state !== 'playing';
  }

  private show(trials: readonly Trial[]): void {
    const [chosen] = this.picker.selectedOptions;
    const options = trials.map((trial, at) => {
      const text = pairLabel(this.label, trial);
      return html`<option value="${at}"${text === chosen?.textContent && ' selected'}>${text}</option>`;
    });
    fill(this.picker, html`${options}`);
    this.picker.hidden = trials.length < 2;
    this.trials = trials;
    find('details', this.element).hidden = trials.length === 0;
    // Keeps its height until the first estimate is in, so that what is below does not jump.
    const wins = find('.wins', this.element);
    wins.style.minHeight = trials.length > 0 ? `${wins.offsetHeight}px` : '';
    for (const part of ['.count', '.wins', '.metrics']) find(part, this.element).replaceChildren();
  }

  private draw(): void {
    const { trials, label, element } = this;
    const { ruleset } = this.game;
    const duels = trials.reduce((sum, trial) => sum + trial.duels, 0);
    find('.count', element).textContent =
      duels === EXACT
        ? 'Solved exactly, before and after.'
        : `${counted(duels, 'duel')}, each before and after.`;
    fill(
      find('.wins', element),
      html`${strengthsMarkup(label, this.all, this.field)}${winsMarkup(ruleset, label, trials)}`,
    );
    find('.wins', element).style.minHeight = '';
    const chosen = trials[this.picker.selectedIndex];
    fill(find('.metrics', element), chosen.duels > 0 ? metricsMarkup(ruleset, label, chosen) : html``);
  }
}

import { matchupKey } from '../../engine/dice/key.ts';
import { type DuelEvent, type DuelRecord, replayDuel } from '../../engine/duel/replay.ts';
import type { Obstacle } from '../../engine/duel/types.ts';
import { LIMITS } from '../../engine/limits.ts';
import { child } from '../../engine/scenario/places.ts';
import { resolve } from '../../engine/scenario/resolve.ts';
import { type Entry, type Scenario, sideName } from '../../engine/scenario/scenario.ts';
import { setupOf } from '../../engine/scenario/setup.ts';
import { formatCount } from '../../reports/format.ts';
import { labeler, sideLabels } from '../../reports/names.ts';
import { html, type Markup } from '../../reports/page/markup.ts';
import { tellEnding, workings } from '../../reports/presenters/replay.ts';
import type { Link } from '../../reports/report.ts';
import { fill, find, make } from '../dom.ts';
import type { PageGame } from '../playing/game.ts';
import { fieldMarkup, frameOf, healthMarkup } from './field.ts';
import { MatchupPicker } from './matchup-picker.ts';

const STEPS_SHOWN = 5;

function eventMarkup(event: DuelEvent): Markup {
  return html`<li><span class="rule">${event.rule}</span><span>${event.text}<small>${workings(event).join(' · ')}</small></span></li>`;
}

/** Any duel of any matchup, a step at a time. */
export class Stepper {
  readonly element = make(html`<div class="stepper" id="stepper"><h3>Step through a duel</h3>
<p class="choose"><label>Duel <input type="number" id="duel" min="0" value="0"></label> <label hidden><input type="checkbox" checked> with my changes</label></p>
<p class="problem" role="alert"></p><p class="ending"></p>
<p class="transport"><button data-by="-1">Back</button><button data-by="1">Next</button><input type="range" min="0" value="0" aria-label="Step"><span class="place"></span></p>
<div class="stage"><div class="scene"></div><ol class="steps" aria-live="polite"></ol></div></div>`);
  private readonly game: PageGame;
  private readonly edited: () => Scenario;
  private readonly picker: MatchupPicker;
  private readonly index = find<HTMLInputElement>('#duel', this.element);
  private readonly withChanges = find<HTMLInputElement>('[type=checkbox]', this.element);
  private readonly slider = find<HTMLInputElement>('[type=range]', this.element);
  private duel: { readonly record: DuelRecord; readonly frame: Obstacle } | undefined;

  constructor(game: PageGame, edited: () => Scenario) {
    this.game = game;
    this.edited = edited;
    this.picker = new MatchupPicker(game.head, () => this.refresh());
    find('.choose', this.element).prepend(this.picker.element);
    this.index.oninput = () => this.refresh();
    this.withChanges.onchange = () => this.refresh();
    this.slider.oninput = () => this.draw();
    for (const button of this.element.querySelectorAll<HTMLElement>('[data-by]')) {
      button.onclick = () => {
        this.slider.stepUp(Number(button.dataset.by));
        this.draw();
      };
    }
  }

  /** Goes to a duel that the report names, as it was published. */
  show({ matchup, duel = 0 }: Link): void {
    this.picker.matchup = matchup;
    this.index.value = String(duel);
    this.withChanges.checked = this.edited() === resolve(this.game.published);
    this.refresh();
  }

  /** Plays the chosen duel, and goes to its start. */
  refresh(): void {
    const { ruleset, head, published } = this.game;
    (this.withChanges.parentElement as HTMLElement).hidden = this.edited() === resolve(published);
    const scenario = this.withChanges.checked ? this.edited() : resolve(published);
    const pairing = head.scenario.matchups[this.picker.matchup];
    const [a, b] = pairing.map(sideName);
    const index = this.index.valueAsNumber;
    const problem = find('.problem', this.element);
    try {
      if (!Number.isInteger(index) || index < 0 || index >= LIMITS.duels)
        throw new Error(`Give a whole number from 0 to ${formatCount(LIMITS.duels - 1)}.`);
      const record = replayDuel(
        ruleset,
        setupOf(ruleset, scenario, pairing),
        matchupKey(scenario.seed, a, b),
        index,
      );
      this.duel = { record, frame: frameOf([...record.events, record].flatMap(({ view }) => view ?? [])) };
      find('.ending', this.element).textContent = tellEnding(
        record,
        sideLabels(labeler(head), { a, b }),
        head.definitions.ways,
      );
      problem.textContent = '';
      this.slider.max = String(record.events.length);
      this.slider.value = '0';
      this.draw();
    } catch (error) {
      problem.textContent = (error as Error).message;
    }
  }

  /** The slider's last place is past every event: the field as the duel left it. */
  private draw(): void {
    if (!this.duel) return;
    const { record, frame } = this.duel;
    const { events } = record;
    const at = this.slider.valueAsNumber;
    const { view } = events[at] ?? record;
    const nameOf = (name: string): string =>
      (child(this.game.head.scenario.fighters, name) as Entry | undefined)?.label || name;
    const round = events[at]?.round ? `Round ${events[at].round}` : 'The start';
    find('.place', this.element).textContent =
      at < events.length ? `${round}, step ${at + 1} of ${events.length}` : 'The end';
    fill(
      find('.scene', this.element),
      html`${view && [fieldMarkup(view, frame), healthMarkup(view, nameOf)]}`,
    );
    fill(
      find('.steps', this.element),
      html`${events.slice(Math.max(0, at + 1 - STEPS_SHOWN), at + 1).map(eventMarkup)}`,
    );
  }
}

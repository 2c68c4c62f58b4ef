import type { ResultHead } from '../../engine/results/result.ts';
import { sideName } from '../../engine/scenario/scenario.ts';
import { labeler } from '../../reports/names.ts';
import { html } from '../../reports/page/markup.ts';
import { fill, make } from '../dom.ts';

/** A side and then its opponent, because one list of every matchup could run to thousands. */
export class MatchupPicker {
  readonly element = make(
    html`<span class="picker"><select aria-label="Fighter"></select> vs <select aria-label="Opponent"></select></span>`,
  );
  private readonly first = this.element.children[0] as HTMLSelectElement;
  private readonly second = this.element.children[1] as HTMLSelectElement;
  private readonly pairs: readonly (readonly string[])[];
  private readonly label: (side: string) => string;

  constructor(head: ResultHead, onPick: () => void) {
    this.pairs = head.scenario.matchups.map((pairing) => pairing.map(sideName));
    this.label = labeler(head);
    this.element.hidden = this.pairs.length < 2;
    fill(
      this.first,
      html`${[...new Set(this.pairs.flat())].map((name) => html`<option value="${name}">${this.label(name)}</option>`)}`,
    );
    this.first.onchange = () => {
      this.listOpponents();
      onPick();
    };
    this.second.onchange = onPick;
    this.listOpponents();
  }

  /** An index into the scenario's matchups. */
  get matchup(): number {
    return Number(this.second.value);
  }

  set matchup(index: number) {
    this.first.value = this.pairs[index][0];
    this.listOpponents();
    this.second.value = String(index);
  }

  private listOpponents(): void {
    const { value: name } = this.first;
    const options = this.pairs.map(
      ([a, b], index) =>
        (a === name || b === name) &&
        html`<option value="${index}">${this.label(a === name ? b : a)}</option>`,
    );
    fill(this.second, html`${options}`);
  }
}

import type { Fighter } from '../fighter.ts';
import { Held, type Kit } from '../kit.ts';
import { Count } from '../metrics.ts';
import { Action, Buy, Rule } from '../options.ts';
import { firstOf } from '../sets.ts';

/** Counts, for an attacker, points won by whichever side a margin favors. */
export function countPoints(counts: Float64Array, margin: number, points: number): void {
  counts[Count.Points + (margin >> 31)] += points;
}

/** Exchanges won, by margin, in a row for each fighter and kit. One table, so that no branch picks the winner's. */
export class Margins {
  /** The last place in a row, which takes every margin that pays for anything. */
  readonly most: number;
  readonly tallies: Float64Array;

  constructor(kits: readonly (readonly Kit[])[]) {
    this.most = Math.max(...kits.flat().map(({ dearest }) => dearest));
    this.tallies = new Float64Array(this.rowOf(kits.length, Held.Nothing));
  }

  rowOf(id: number, held: Held): number {
    return (id * (Held.Both + 1) + held) * (this.most + 1);
  }

  /** Counts a contest that an attacker ended with this margin. The rows are its own and its target's. */
  count(actor: Fighter, actorRow: number, targetRow: number, margin: number): void {
    // Arithmetic in place of branches: `lost` is -1 if the attacker lost, and otherwise 0.
    const lost = margin >> 31;
    const points = (margin ^ lost) - lost;
    const beyond = points - this.most;
    actor.counts[Count.Tied + (lost | ((0 - margin) >>> 31))]++;
    countPoints(actor.counts, margin, points);
    this.tallies[((actorRow & ~lost) | (targetRow & lost)) + this.most + (beyond & (beyond >> 31))]++;
  }
}

/**
 * How often one fighter's options were open, and used. An action is open at each choice of an action where it is
 * legal. A combat rule is open in each exchange won by enough to pay for it, and used in each in which it is bought.
 * Situations are tallied whole, and taken apart in `flush`.
 */
export class Usage {
  /** Activations that began with an attack and nothing else open. */
  routineAttacks = 0;
  /** Exchanges in which Strike was bought, and Step. */
  strikes = 0;
  steps = 0;
  readonly margins: Margins;
  private readonly useful: number;
  private readonly open: Float64Array;
  private readonly used: Float64Array;

  /** `useful` is the purchases that could change something about any enemy. */
  constructor(margins: Margins, useful: number, open: Float64Array, used: Float64Array) {
    this.margins = margins;
    this.useful = useful;
    this.open = open;
    this.used = used;
  }

  bought(rule: Rule, times: number): void {
    this.used[rule] += times;
  }

  couldDo(actions: number): void {
    addTo(this.open, actions << Rule.Count, 1);
  }

  did(action: Action): void {
    this.used[Rule.Count + action]++;
  }

  flush(id: number, kits: readonly Kit[]): void {
    const { margins, open, used } = this;
    for (const { held, dearest, affordable } of kits) {
      const row = margins.rowOf(id, held);
      for (let margin = 1; margin <= margins.most; margin++) {
        if (margins.tallies[row + margin] === 0) continue;
        const purchases = affordable[Math.min(margin, dearest)] & this.useful;
        addTo(open, (purchases | (purchases >> Rule.Count)) & Buy.FirstHand, margins.tallies[row + margin]);
        margins.tallies[row + margin] = 0;
      }
    }
    open[Rule.Count + Action.Attack] += this.routineAttacks;
    used[Rule.Count + Action.Attack] += this.routineAttacks;
    used[Rule.Strike] += this.strikes;
    used[Rule.Step] += this.steps;
    this.routineAttacks = this.strikes = this.steps = 0;
  }
}

function addTo(tallies: Float64Array, options: number, amount: number): void {
  for (let rest = options; rest !== 0; rest &= rest - 1) tallies[firstOf(rest)] += amount;
}

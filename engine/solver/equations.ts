// Solves equations in which each unknown is a weighted sum of others, or the highest or lowest of them: the value of a
// roll, or of a decision of side a or side b. Values are side a's expected score less a half.
import type { Side } from '../duel/types.ts';
import { Unsolvable } from './model.ts';

export enum Term {
  Sum = 0,
  Highest = 1,
  Lowest = 2,
}

/** A sweep that changes no value by more than this has converged. */
const SETTLED = 1e-13;
/** A decision is changed only for a gain larger than rounding error. */
const GAIN = 1e-11;
/** No duel has more rounds. */
const MOST_SWEEPS = 100_000;
const MOST_UNSORTED = 200;
const MOST_TERMS = 40e6;

function grown<Numbers extends Int32Array | Float64Array>(old: Numbers, fresh: Numbers): Numbers {
  fresh.set(old);
  return fresh;
}

export class Equations {
  size = 0;
  values = new Float64Array(0);
  /** For a decision: which of its terms is taken. */
  picks = new Int32Array(0);
  private kinds = new Uint8Array(0);
  private constants = new Float64Array(0);
  /** Whether the unknown can lead out of its turn or out of this system of equations, and whose turn it is. */
  private leavesTurn = new Uint8Array(0);
  private movers = new Uint8Array(0);
  /** Both sides' health together. Most steps lead to less. */
  private healths = new Int32Array(0);
  /** Where each equation's terms start. */
  private starts = new Int32Array(1);
  private unknowns = new Int32Array(256);
  private weights = new Float64Array(256);
  private terms = 0;
  private order = new Int32Array(0);
  private flags = new Uint8Array(0);
  private work = 0;
  private nextBeat = 0;
  private readonly mostWork: number;
  private readonly beat: () => void;

  constructor(mostWork: number, beat: () => void) {
    this.mostWork = mostWork;
    this.beat = beat;
  }

  /** Starts a new system of `size` equations. */
  clear(size: number): void {
    this.size = this.terms = 0;
    if (size <= this.values.length) return;
    const room = Math.ceil(size * 1.5);
    [this.values, this.constants] = [0, 1].map(() => new Float64Array(room));
    [this.picks, this.order, this.starts, this.healths] = [0, 1, 2, 3].map(() => new Int32Array(room + 1));
    [this.kinds, this.leavesTurn, this.movers, this.flags] = [0, 1, 2, 3].map(() => new Uint8Array(room));
  }

  /** Adds a term to the equation that `add` will end. */
  addTerm(unknown: number, weight: number): void {
    if (this.terms === this.unknowns.length) {
      if (this.terms > MOST_TERMS)
        throw new Unsolvable(
          'too many of its states lead round to each other, as healing without end makes them',
        );
      this.unknowns = grown(this.unknowns, new Int32Array(2 * this.terms));
      this.weights = grown(this.weights, new Float64Array(2 * this.terms));
    }
    this.unknowns[this.terms] = unknown;
    this.weights[this.terms++] = weight;
  }

  add(kind: Term, constant: number, leavesTurn: boolean, mover: Side, health: number): void {
    const at = this.size++;
    this.kinds[at] = kind;
    this.constants[at] = constant;
    this.leavesTurn[at] = leavesTurn ? 1 : 0;
    this.movers[at] = mover;
    this.healths[at] = health;
    this.values[at] = this.picks[at] = 0;
    this.starts[at + 1] = this.terms;
  }

  /**
   * Value iteration is fast, and is correct unless a side can delay the end for ever. In that case it stalls, or
   * leaves a turn that loops, and strategy iteration continues from the decisions that it has reached.
   */
  solve(root: number): void {
    const isCyclic = this.sort(root);
    let change = this.sweep(true);
    if (!isCyclic) return;
    for (let sweeps = 1, before = 1; change > SETTLED && sweeps < MOST_SWEEPS; sweeps++) {
      change = this.sweep(true);
      if (sweeps % 32 !== 0) continue;
      if (change > 0.9999 * before) break;
      before = change;
    }
    if (change <= SETTLED && this.findEndlessTurns() === 0) return;
    do {
      do this.evaluate();
      while (this.improve(Term.Lowest));
    } while (this.improve(Term.Highest));
  }

  /** Sorts the unknowns topologically, as far as cycles allow. Returns whether there is a cycle. */
  private sort(root: number): boolean {
    const { starts, unknowns, order, flags, picks: cursors } = this;
    flags.fill(0, 0, this.size);
    const path = [root];
    let [sorted, isCyclic] = [0, false];
    flags[root] = 1;
    while (path.length > 0) {
      const at = path[path.length - 1];
      if (starts[at] + cursors[at] === starts[at + 1]) {
        order[sorted++] = path.pop() as number;
        flags[at] = 2;
        continue;
      }
      const other = unknowns[starts[at] + cursors[at]++];
      isCyclic ||= flags[other] === 1;
      if (flags[other] !== 0) continue;
      flags[other] = 1;
      path.push(other);
    }
    const { healths } = this;
    if (this.size > MOST_UNSORTED)
      order.set(Array.from(order.subarray(0, this.size)).sort((x, y) => healths[x] - healths[y]));
    return isCyclic;
  }

  /** Recomputes each value from the others, and returns the largest change. */
  private sweep(mayChoose: boolean): number {
    const { size, order, kinds, constants, starts, unknowns, weights, values, picks } = this;
    let change = 0;
    for (let place = 0; place < size; place++) {
      const at = order[place];
      const from = starts[at];
      const to = starts[at + 1];
      let value = constants[at];
      if (kinds[at] === Term.Sum)
        for (let term = from; term < to; term++) value += weights[term] * values[unknowns[term]];
      else {
        if (mayChoose) picks[at] = this.bestTerm(at) - from;
        value = values[unknowns[from + picks[at]]];
      }
      change = Math.max(change, Math.abs(value - values[at]));
      values[at] = value;
    }
    this.work += this.terms + size;
    if (this.work > this.nextBeat) this.checkWork();
    return change;
  }

  private checkWork(): void {
    if (this.work > this.mostWork)
      throw new Unsolvable('its duels can go on so long that solving them would take too long');
    this.nextBeat = this.work + 1e6;
    this.beat();
  }

  private bestTerm(at: number): number {
    const { unknowns, values, starts } = this;
    const sign = this.kinds[at] === Term.Highest ? 1 : -1;
    let best = starts[at];
    for (let term = best + 1; term < starts[at + 1]; term++)
      if (sign * values[unknowns[term]] > sign * values[unknowns[best]]) best = term;
    return best;
  }

  /** Leaves `flags` at 0 for the unknowns whose turn never ends under the present picks, and gives their count. */
  private findEndlessTurns(): number {
    const { size, order, kinds, starts, unknowns, picks, flags, leavesTurn } = this;
    flags.fill(0, 0, size);
    let endless = size;
    for (let before = size + 1; endless > 0 && endless < before; ) {
      before = endless;
      for (let place = 0; place < size; place++) {
        const at = order[place];
        if (flags[at] !== 0) continue;
        flags[at] = kinds[at] === Term.Sum ? leavesTurn[at] : flags[unknowns[starts[at] + picks[at]]];
        for (let term = starts[at]; kinds[at] === Term.Sum && term < starts[at + 1]; term++)
          flags[at] |= flags[unknowns[term]];
        endless -= flags[at];
      }
    }
    return endless;
  }

  /** The values under the present picks. A duel that never ends is even, and a turn that never ends loses. */
  private evaluate(): void {
    this.findEndlessTurns();
    for (let at = 0; at < this.size; at++) this.values[at] = this.flags[at] !== 0 ? 0 : this.movers[at] - 0.5;
    for (let sweeps = 0; sweeps < MOST_SWEEPS && this.sweep(false) > SETTLED / 10; ) sweeps++;
  }

  /** Switches each decision of this kind to its best term. Returns whether any changed. */
  private improve(kind: Term): boolean {
    const { values, unknowns, starts, picks } = this;
    let hasChanged = false;
    for (let at = 0; at < this.size; at++) {
      if (this.kinds[at] !== kind) continue;
      const best = this.bestTerm(at);
      if (Math.abs(values[unknowns[best]] - values[unknowns[starts[at] + picks[at]]]) <= GAIN) continue;
      picks[at] = best - starts[at];
      hasChanged = true;
    }
    return hasChanged;
  }
}

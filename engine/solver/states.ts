import type { Side } from '../duel/types.ts';
import { type Budget, Next } from './model.ts';
import type { StepTree } from './step-tree.ts';
import type { Steps } from './steps.ts';

/** Where a step leads when it ends the duel. A timeout scores as a draw does. */
export enum End {
  AWins = -1,
  BWins = -2,
  Even = -3,
}

/** Where a duel starts. */
export interface Opening {
  readonly first: Side;
  readonly situation: number;
  readonly a: number;
  readonly b: number;
}

/** Allocates a quarter more than is needed, so that gradual growth seldom copies. */
const withRoom = (needed: number): number => Math.ceil(needed * 1.25);

/**
 * The states that a duel can reach, numbered by situation, round and the two healths. The round is part of the
 * state only if `best` takes the round limit into account. There is then a layer for each round and each first
 * mover.
 */
export class States {
  readonly steps: Steps;
  /** The round limit, or 0. */
  readonly rounds: number;
  readonly trees: StepTree[] = [];
  /** By state: its tree's place in `trees`, plus 1. It is 0 for a state that is not reached. */
  treeAt = new Int32Array(0);
  /** By state, for the solver: side a's expected score less a half, and a mark. */
  values = new Float64Array(0);
  marks = new Int32Array(0);
  /** The parts of the state last given to `read`. */
  situation = 0;
  layer = 0;
  a = 0;
  b = 0;
  private readonly layers: number;
  private readonly budget: Budget;
  private readonly beat: () => void;
  /** The highest health seen for each side, and the dimensions allocated. */
  private readonly most = [0, 0];
  private height = 0;
  private width = 0;
  private room = 0;
  private pending: number[] = [];

  constructor(steps: Steps, rounds: number, budget: Budget, beat: () => void) {
    this.steps = steps;
    this.rounds = rounds;
    this.layers = Math.max(1, 2 * rounds);
    this.budget = budget;
    this.beat = beat;
  }

  /** How many states there could be, reached or not. */
  get bound(): number {
    return this.steps.situations.size * this.layers * this.most[0] * this.most[1];
  }

  numberOf(situation: number, layer: number, a: number, b: number): number {
    return ((situation * this.layers + layer) * this.height + a - 1) * this.width + b - 1;
  }

  openingOf({ first, situation, a, b }: Opening): number {
    return this.numberOf(situation, first * this.rounds, a, b);
  }

  read(state: number): void {
    const row = (state / this.width) | 0;
    const plane = (row / this.height) | 0;
    this.b = state - row * this.width + 1;
    this.a = row - plane * this.height + 1;
    this.situation = (plane / this.layers) | 0;
    this.layer = plane - this.situation * this.layers;
  }

  treeOf(state: number): StepTree {
    return this.trees[this.treeAt[state] - 1];
  }

  setTree(state: number, tree: StepTree): void {
    if (this.trees[tree.number] !== tree) tree.number = this.trees.push(tree) - 1;
    this.treeAt[state] = tree.number + 1;
  }

  /** Writes the state or the `End` that each of a tree's outcomes leads to, from `into[from]` on. */
  successors(state: number, { outcomes }: StepTree, into: Int32Array, from: number): void {
    this.read(state);
    const { rounds, layer } = this;
    const newRound = rounds === 0 ? 0 : layer < rounds ? Next.RoundIfA : Next.RoundIfB;
    for (let at = 0; at < outcomes.length; at++) {
      const { situation, changeA, changeB, next } = outcomes[at];
      const a = this.a + changeA;
      const b = this.b + changeB;
      const later = (next & newRound) === 0 ? layer : layer + 1;
      if (a <= 0 || b <= 0) into[from + at] = a > 0 ? End.AWins : b > 0 ? End.BWins : End.Even;
      else
        into[from + at] =
          later !== layer && later % rounds === 0 ? End.Even : this.numberOf(situation, later, a, b);
    }
  }

  /** Finds every state that can follow. Depth first, so that a field that grows without end is detected early. */
  reach(opening: Opening): void {
    this.makeRoom(opening.a, opening.b);
    this.pending = [this.openingOf(opening)];
    let targets = new Int32Array(64);
    for (let count = 0; this.pending.length > 0; count++) {
      const top = this.pending[this.pending.length - 1];
      if (this.treeAt[top] > 0) {
        this.pending.pop();
        continue;
      }
      if ((count & 15) === 0) this.beat();
      this.read(top);
      const { a, b } = this;
      const tree = this.steps.treeAt(this.situation, a, b);
      let [mostA, mostB] = [a, b];
      for (const { changeA, changeB } of tree.outcomes) {
        mostA = Math.max(mostA, a + changeA);
        mostB = Math.max(mostB, b + changeB);
      }
      this.makeRoom(mostA, mostB);
      const state = this.pending.pop() as number;
      this.setTree(state, tree);
      if (targets.length < tree.outcomes.length) targets = new Int32Array(2 * tree.outcomes.length);
      this.successors(state, tree, targets, 0);
      for (let at = 0; at < tree.outcomes.length; at++) {
        const target = targets[at];
        if (target < 0 || this.treeAt[target] !== 0) continue;
        this.treeAt[target] = -1;
        this.pending.push(target);
      }
    }
  }

  /** Marks these situations' states as not reached. */
  clear(situations: Iterable<number>): void {
    const size = this.layers * this.height * this.width;
    for (const situation of situations)
      for (const numbers of [this.treeAt, this.marks])
        numbers.fill(0, situation * size, (situation + 1) * size);
  }

  private makeRoom(a: number, b: number): void {
    const { most, height, width, room, layers } = this;
    const { situations } = this.steps;
    most[0] = Math.max(most[0], a);
    most[1] = Math.max(most[1], b);
    if (this.bound > this.budget.states)
      throw situations.tooMany([
        ["side a's hp", most[0]],
        ["side b's hp", most[1]],
      ]);
    if (a <= height && b <= width && situations.size <= room) return;
    const grown = (has: number, needs: number): number =>
      needs <= has ? has : has === 0 ? needs : withRoom(needs);
    const [newHeight, newWidth] = [grown(height, a), grown(width, b)];
    if (situations.size > room) this.room = withRoom(situations.size) + 4;
    const moved = (state: number): number => {
      const row = (state / width) | 0;
      return (((row / height) | 0) * newHeight + (row % height)) * newWidth + (state % width);
    };
    const copy = <Numbers extends Int32Array | Float64Array>(old: Numbers, fresh: Numbers): Numbers => {
      if (newHeight === height && newWidth === width) fresh.set(old);
      else for (let at = 0; at < old.length; at += width) fresh.set(old.subarray(at, at + width), moved(at));
      return fresh;
    };
    const size = this.room * layers * newHeight * newWidth;
    this.treeAt = copy(this.treeAt, new Int32Array(size));
    if (this.marks.length > 0) {
      this.values = copy(this.values, new Float64Array(size));
      this.marks = copy(this.marks, new Int32Array(size));
    }
    this.pending = this.pending.map(moved);
    [this.height, this.width] = [newHeight, newWidth];
  }
}

// Everything that one step can do from one situation: its rolls and decisions, down to the outcomes. Consecutive
// rolls are merged into one, and so are identical branches.
import type { Side } from '../duel/types.ts';
import { Hasher } from '../hash.ts';
import { Answer } from '../tactics/decider.ts';
import type { Next } from './model.ts';
import { NO_DAMAGE, type StepDamage, Ways } from './step-damage.ts';

/** What a step adds to an array of counts, as pairs of index and amount. */
export interface Counts {
  readonly hash: number;
  readonly pairs: readonly number[];
}

export interface StepOutcome {
  /** The same in any thread. */
  readonly hash: number;
  /** The number of the situation that follows. */
  readonly situation: number;
  readonly changeA: number;
  readonly changeB: number;
  readonly next: Next;
  /** The way that each side would have won by. */
  readonly ways: readonly [number, number];
  readonly counters: Counts;
  readonly usage: Counts;
  /** Of this one way to the outcome. It is not in `hash`, so in a tree read a node's `damages`. */
  readonly damage: StepDamage;
}

export enum Fork {
  Chance = 0,
  /** A decision for the solver to make. */
  Best = 1,
  /** A decision of a tactic that has to be asked at each health. */
  Tactic = 2,
}

/** A roll or a decision as the game played it, with what came after each of its results. */
export interface PlayedFork {
  readonly kind: Fork;
  readonly side: Side;
  /** For a roll. */
  readonly chances: readonly number[];
  /** For a decision: how many of its branches `best` or `random` may take. */
  readonly offered: number;
  /** For a tactic's decision: the branches that lead to it, and a hash of what the tactic can see there. */
  readonly path: readonly number[];
  readonly view: number;
  readonly branches: (PlayedFork | StepOutcome)[];
  /** A decision's number within the step. Decisions that are alike in all that follows share one. */
  slot: number;
}

export interface TreeNode {
  readonly kind: Fork;
  readonly side: Side;
  readonly slot: number;
  readonly offered: number;
  readonly path: readonly number[];
  /** An earlier node's index, or below 0 the complement of an outcome's. A decision's are all nodes. */
  readonly children: readonly number[];
  readonly chances: readonly number[];
  /** For a roll: by child. */
  readonly damages: readonly StepDamage[];
}

/** For a decision that is not settled, or cannot be reached. */
export const UNSETTLED = -3;
const NONE: readonly never[] = [];

export const isFork = (branch: PlayedFork | StepOutcome): branch is PlayedFork => 'branches' in branch;

class TreeBuilder {
  readonly nodes: TreeNode[] = [];
  readonly outcomes: StepOutcome[] = [];
  private readonly hashes: number[] = [];
  private readonly known = new Map<number, number>();
  private readonly hasher = new Hasher();

  get hash(): number {
    return this.hashes[this.hashes.length - 1];
  }

  outcome(outcome: StepOutcome): number {
    let child = this.known.get(outcome.hash);
    if (child === undefined) {
      child = ~(this.outcomes.push(outcome) - 1);
      this.known.set(outcome.hash, child);
    }
    return child;
  }

  /** A lone decision needs no roll before it. */
  roll(byChild: Map<number, Ways>): number {
    const children = [...byChild.keys()];
    if (children.length === 1 && children[0] >= 0) return children[0];
    const node = { kind: Fork.Chance, side: 0 as Side, slot: -1, offered: 0, path: NONE };
    const ways = [...byChild.values()];
    const [chances, damages] = [ways.map(({ chance }) => chance), ways.map((one) => one.meanDamage())];
    return this.node({ ...node, children, chances, damages }, 0);
  }

  node(node: TreeNode, view: number): number {
    const { hasher } = this;
    hasher.add(node.kind).add(node.side).add(node.offered).add(node.slot).addFloat(view);
    for (const child of node.children)
      hasher.addFloat(child < 0 ? this.outcomes[~child].hash : this.hashes[child]);
    for (const chance of node.chances) hasher.addFloat(chance);
    for (const { hash } of node.damages) hasher.addFloat(hash);
    const hash = hasher.take();
    let index = this.known.get(hash);
    if (index === undefined) {
      index = this.nodes.push(node) - 1;
      this.hashes.push(hash);
      this.known.set(hash, index);
    }
    return index;
  }
}

function addChance(byChild: Map<number, Ways>, child: number, chance: number, damage = NO_DAMAGE): void {
  let ways = byChild.get(child);
  if (ways === undefined) {
    ways = new Ways(damage);
    byChild.set(child, ways);
  }
  ways.add(chance, damage);
}

export class StepTree {
  /** Children come before their parents, so the last is the root. */
  readonly nodes: readonly TreeNode[];
  readonly outcomes: readonly StepOutcome[];
  readonly hash: number;
  readonly mover: Side;
  /** How each decision of the step as it was played has been settled, by slot: a branch or an `Answer`. */
  readonly picks: readonly number[];
  readonly asksTactic: boolean;
  /** Its number among the trees of a set of states, or 0 if it has none yet. */
  number = 0;
  private settled: Map<string | number, StepTree> | undefined = undefined;

  private constructor({ nodes, outcomes, hash }: TreeBuilder, mover: Side, picks: readonly number[]) {
    this.nodes = nodes;
    this.outcomes = outcomes;
    this.hash = hash;
    this.mover = mover;
    this.picks = picks;
    this.asksTactic = nodes.some(({ kind }) => kind === Fork.Tactic);
  }

  /** Also gives each of the played decisions its `slot`. */
  static of(root: PlayedFork | StepOutcome, mover: Side): StepTree {
    const builder = new TreeBuilder();
    const gather = (branch: PlayedFork | StepOutcome, chance: number, into: Map<number, Ways>): void => {
      if (!isFork(branch)) addChance(into, builder.outcome(branch), chance, branch.damage);
      else if (branch.kind === Fork.Chance)
        for (let at = 0; at < branch.branches.length; at++)
          gather(branch.branches[at], chance * branch.chances[at], into);
      else {
        const { kind, side, offered, path, view } = branch;
        const children = branch.branches.map(nodeOf);
        branch.slot = builder.node(
          { kind, side, slot: -1, offered, path, children, chances: NONE, damages: NONE },
          view,
        );
        addChance(into, branch.slot, chance);
      }
    };
    const nodeOf = (branch: PlayedFork | StepOutcome): number => {
      const byChild = new Map<number, Ways>();
      gather(branch, 1, byChild);
      return builder.roll(byChild);
    };
    nodeOf(root);
    builder.nodes.forEach((node, slot) => {
      if (node.kind !== Fork.Chance) builder.nodes[slot] = { ...node, slot };
    });
    return new StepTree(builder, mover, new Array(builder.nodes.length).fill(UNSETTLED));
  }

  /** The tree that is left once the decisions of one kind are made. `pickAt` is asked only of those that are reached. */
  settle(kind: Fork, pickAt: (node: TreeNode, index: number) => number): StepTree {
    const { nodes } = this;
    const picks = new Array<number>(nodes.length).fill(UNSETTLED);
    const isReached = new Array<boolean>(nodes.length).fill(false);
    isReached[nodes.length - 1] = true;
    let key: string | number | undefined;
    for (let index = nodes.length - 1; index >= 0; index--) {
      if (!isReached[index]) continue;
      const node = nodes[index];
      if (node.kind === kind) {
        picks[index] = pickAt(node, index);
        key = key === undefined ? picks[index] : `${key},${picks[index]}`;
      }
      if (picks[index] >= 0) isReached[node.children[picks[index]]] = true;
      else for (const child of node.children) if (child >= 0) isReached[child] = true;
    }
    if (key === undefined) return this;
    this.settled ??= new Map();
    let tree = this.settled.get(key);
    if (!tree) {
      tree = this.without(picks);
      this.settled.set(key, tree);
    }
    return tree;
  }

  private without(picks: readonly number[]): StepTree {
    const builder = new TreeBuilder();
    const bySlot = [...this.picks];
    const gather = (child: number, chance: number, into: Map<number, Ways>, damage = NO_DAMAGE): void => {
      if (child < 0) {
        addChance(into, builder.outcome(this.outcomes[~child]), chance, damage);
        return;
      }
      const node = this.nodes[child];
      const { kind, children, offered } = node;
      const pick = picks[child];
      if (pick !== UNSETTLED) bySlot[node.slot] = pick;
      if (kind === Fork.Chance)
        for (const [at, one] of children.entries())
          gather(one, chance * node.chances[at], into, node.damages[at]);
      else if (pick >= 0) gather(children[pick], chance, into);
      else if (pick === Answer.Random)
        for (const one of children.slice(0, offered)) gather(one, chance / offered, into);
      else {
        const open = children.slice(0, offered).map(nodeOf);
        addChance(into, builder.node({ ...node, kind: Fork.Best, children: open }, 0), chance);
      }
    };
    const nodeOf = (child: number): number => {
      const byChild = new Map<number, Ways>();
      gather(child, 1, byChild);
      return builder.roll(byChild);
    };
    nodeOf(this.nodes.length - 1);
    return new StepTree(builder, this.mover, bySlot);
  }
}

// Solves the states so that every successor of a state is solved before it. States that form a cycle, such as two
// misses in a row, are one strongly connected component and are solved together. Tarjan's algorithm finds these.
import type { Component } from './component.ts';
import type { Opening, States } from './states.ts';

/** A state's mark once it is solved. Before that it is 0, or its Tarjan index. */
const SOLVED = -1;

/** Leaves each state that follows the opening with a tree in which `best` has made its decisions. */
export function solveValues(states: States, opening: Opening, component: Component): void {
  if (states.marks.length === 0) {
    states.marks = new Int32Array(states.treeAt.length);
    states.values = new Float64Array(states.treeAt.length);
  }
  const { marks } = states;
  const unsolved: number[] = [];
  // An explicit stack: each state, its low link, and where its successors begin in `targets`.
  const [path, lowest, starts]: number[][] = [[], [], []];
  let targets = new Int32Array(1024);
  let top = 0;
  let met = 0;
  const enter = (state: number): void => {
    const tree = states.treeOf(state);
    if (top + tree.outcomes.length > targets.length) {
      const old = targets;
      targets = new Int32Array(2 * (top + tree.outcomes.length));
      targets.set(old);
    }
    states.successors(state, tree, targets, top);
    marks[state] = ++met;
    unsolved.push(state);
    path.push(state);
    lowest.push(met);
    starts.push(top);
    top += tree.outcomes.length;
  };
  if (marks[states.openingOf(opening)] === 0) enter(states.openingOf(opening));
  while (path.length > 0) {
    const depth = path.length - 1;
    if (top > starts[depth]) {
      const target = targets[--top];
      if (target < 0 || marks[target] === SOLVED) continue;
      if (marks[target] === 0) enter(target);
      else if (marks[target] < lowest[depth]) lowest[depth] = marks[target];
      continue;
    }
    const [state, low] = [path.pop() as number, lowest.pop() as number];
    starts.pop();
    if (low < marks[state]) {
      lowest[depth - 1] = Math.min(lowest[depth - 1], low);
      continue;
    }
    const members = unsolved.splice(unsolved.lastIndexOf(state));
    component.solve(states, members);
    for (const member of members) marks[member] = SOLVED;
  }
}

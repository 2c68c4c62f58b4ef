// Turns a strongly connected component of states into equations, and their solution into `best`'s decisions.
import { Equations, Term } from './equations.ts';
import { Next } from './model.ts';
import { End, type States } from './states.ts';
import { Fork } from './step-tree.ts';

/**
 * The discount per turn. Without it, a fighter who cannot lose would find waiting as good as winning, and might
 * wait for ever. It only breaks ties: the reported answers are computed from the decisions, with no discount.
 */
const DISCOUNT = 1 - 1e-8;

export class Component {
  private readonly equations: Equations;
  private targets = new Int32Array(256);

  constructor(mostWork: number, beat: () => void) {
    this.equations = new Equations(mostWork, beat);
  }

  /** Every state outside the component that a member leads to must already be solved. */
  solve(states: States, members: readonly number[]): void {
    const { equations } = this;
    const { marks, values } = states;
    // Each node of each member's tree is an unknown. During the solve, a member's mark encodes the index of its
    // root's unknown.
    let unknowns = 0;
    for (const member of members) {
      unknowns += states.treeOf(member).nodes.length;
      marks[member] = -1 - unknowns;
    }
    const rootOf = (member: number): number => -2 - marks[member];
    equations.clear(unknowns);
    for (const member of members) this.addEquations(states, member);
    equations.solve(rootOf(members.length === 1 ? members[0] : this.firstOf(states, members)));
    for (const member of members) {
      const tree = states.treeOf(member);
      const base = rootOf(member) - tree.nodes.length + 1;
      values[member] = equations.values[rootOf(member)];
      if (tree.nodes.length > 1)
        states.setTree(
          member,
          tree.settle(Fork.Best, (_, at) => equations.picks[base + at]),
        );
    }
  }

  private addEquations(states: States, member: number): void {
    const { equations } = this;
    const { marks, values } = states;
    const tree = states.treeOf(member);
    if (this.targets.length < tree.outcomes.length) this.targets = new Int32Array(2 * tree.outcomes.length);
    const { targets } = this;
    states.successors(member, tree, targets, 0);
    const base = equations.size;
    for (const { kind, side, children, chances } of tree.nodes) {
      let known = 0;
      let leavesTurn = false;
      for (let at = 0; at < children.length; at++) {
        const child = children[at];
        if (child >= 0) {
          equations.addTerm(base + child, kind === Fork.Chance ? chances[at] : 1);
          continue;
        }
        const target = targets[~child];
        const sameTurn = tree.outcomes[~child].next === Next.SameTurn;
        const weight = sameTurn ? chances[at] : chances[at] * DISCOUNT;
        const isInside = target >= 0 && marks[target] < -1;
        leavesTurn ||= !sameTurn || !isInside;
        if (isInside) equations.addTerm(-2 - marks[target], weight);
        else if (target >= 0) known += weight * values[target];
        else if (target !== End.Even) known += chances[at] * (target === End.AWins ? 0.5 : -0.5);
      }
      equations.add(
        kind === Fork.Chance ? Term.Sum : side === 0 ? Term.Highest : Term.Lowest,
        known,
        leavesTurn,
        tree.mover,
        states.a + states.b,
      );
    }
  }

  /**
   * Picks the same member whichever way the search entered the component, so that rounding and ties are
   * reproducible.
   */
  private firstOf(states: States, members: readonly number[]): number {
    const { hashes } = states.steps.situations;
    let [first, a, b, hash] = [0, 0, 0, 0];
    for (const member of members) {
      states.read(member);
      const lead = states.a - a || states.b - b || hashes[states.situation] - hash;
      if (lead > 0) [first, a, b, hash] = [member, states.a, states.b, hashes[states.situation]];
    }
    return first;
  }
}

// Plays sample duels in which `best` gives the value of each choice, and the caller picks one.

import { cached } from '../collections.ts';
import type { KeyedDice } from '../dice/keyed-dice.ts';
import { DuelLoop } from '../duel/duel-loop.ts';
import { createTable } from '../duel/table.ts';
import type { Game } from '../duel/types.ts';
import { MOST_ROUNDS } from '../learner/learn.ts';
import { type Policy, PolicyPlayer } from '../learner/policy.ts';
import { type BuildModel, Explorer, type HealthSpan } from '../solver/explorer.ts';
import type { Solution } from '../solver/solver.ts';
import type { Opening, States } from '../solver/states.ts';
import { End } from '../solver/states.ts';
import { Fork, isFork, type PlayedFork, type StepOutcome, StepTree } from '../solver/step-tree.ts';
import { Answer, type Decider } from '../tactics/decider.ts';
import type { Menu } from '../tactics/menu.ts';
import type { Decisions } from '../tactics/prepare.ts';

/**
 * Called for each decision that is left to `best`, with each choice's value to the decider. Returns the index of
 * the choice to make.
 */
export type PickChoice = <State, Choice>(
  decider: Decider<State, Choice>,
  menu: Menu<State, Choice>,
  state: State,
  values: readonly number[],
) => number;

export interface Valuer {
  /** Counts up with the steps or rounds that it has played. */
  readonly work: number;
  play(duel: number, pick: PickChoice): void;
}

/** Its values are the learner's scores, in log-odds of winning. */
export class LearnedValuer extends PolicyPlayer implements Valuer {
  work = 0;
  private readonly loop: DuelLoop;
  private pick!: PickChoice;

  constructor(game: Game, { build }: Decisions, policy: Policy, maxRounds: number, dice: KeyedDice) {
    super(policy);
    this.duel = build(createTable(game, dice), this);
    this.loop = new DuelLoop(this.duel, dice, Math.min(maxRounds, MOST_ROUNDS));
  }

  play(duel: number, pick: PickChoice): void {
    this.pick = pick;
    this.loop.play(duel);
    this.work += this.loop.rounds;
  }

  override choose<State, Choice>(
    decider: Decider<State, Choice>,
    menu: Menu<State, Choice>,
    state: State,
  ): number {
    return this.pick(decider, menu, state, this.scoresOf(decider, menu, state));
  }
}

/** An explorer that passes one decision of a step to `look` while it replays that step. */
class DecisionWatcher extends Explorer {
  /** How many decisions of `best` to skip before that one. */
  toSkip = -1;
  look!: <State, Choice>(decider: Decider<State, Choice>, menu: Menu<State, Choice>, state: State) => void;

  override choose<State, Choice>(
    decider: Decider<State, Choice>,
    menu: Menu<State, Choice>,
    state?: State,
  ): number {
    if (this.toSkip-- === 0) this.look(decider, menu, state as State);
    return super.choose(decider, menu);
  }
}

const MOST_STEPS = 2000;
/** The most outcomes to keep over all cached steps, which bounds the memory. */
const MOST_REMEMBERED = 500_000;
const END_VALUES = { [End.AWins]: 0.5, [End.BWins]: -0.5, [End.Even]: 0 };

/** Its values are the solver's: the score that follows a choice, with best play after it. */
export class SolvedValuer implements Valuer {
  private readonly states: States;
  private readonly openings: readonly Opening[];
  private readonly dice: KeyedDice;
  private readonly watcher: DecisionWatcher;
  private readonly steps = new Map<number, { span: HealthSpan; root: PlayedFork | StepOutcome }[]>();
  private remembered = 0;

  constructor(game: Game, { build }: Decisions, { states, openings }: Solution, dice: KeyedDice) {
    this.states = states;
    this.openings = openings;
    this.dice = dice;
    this.watcher = new DecisionWatcher(game, build as BuildModel);
  }

  get work(): number {
    return this.watcher.plays / 10;
  }

  play(duel: number, pick: PickChoice): void {
    this.dice.startDuel(duel);
    let state = this.states.openingOf(this.openings[duel & 1]);
    for (let steps = 0; state >= 0 && steps < MOST_STEPS; steps++) state = this.step(state, pick);
  }

  /** Plays one step from a state, and returns the state or the `End` that follows. */
  private step(state: number, pick: PickChoice): number {
    const { states, watcher } = this;
    states.read(state);
    const { situation, a, b } = states;
    const tree = states.steps.treeAt(situation, a, b);
    const targets = new Int32Array(tree.outcomes.length);
    states.successors(state, tree, targets, 0);
    const values = this.nodeValues(tree, targets);
    const path: number[] = [];
    let [at, decisions] = [this.rootOf(situation, a, b), 0];
    while (isFork(at)) {
      const { kind, slot, side, chances, offered } = at;
      let branch = kind === Fork.Chance ? this.draw(chances) : tree.picks[slot];
      if (branch === Answer.Random) branch = this.dice.die(offered) - 1;
      else if (branch < 0) {
        const node = tree.nodes.find((one) => one.slot === slot && one.kind === Fork.Best);
        const own = (node?.children ?? []).map((child) => (side === 0 ? values[child] : -values[child]));
        branch = own.indexOf(Math.max(...own));
        // Only the decisions of a fighter that plays `best` outright reach the watcher. One that a priority list
        // leaves to `best` takes the best branch.
        if (kind === Fork.Best) {
          watcher.toSkip = decisions++;
          watcher.look = (decider, menu, seen) => {
            branch = pick(decider, menu, seen, own);
          };
          watcher.askTactic(states.steps.situations.at(situation), a, b, path);
        }
      }
      path.push(branch);
      at = at.branches[branch];
    }
    const { hash } = at;
    return targets[tree.outcomes.findIndex((outcome) => outcome.hash === hash)];
  }

  /** For each node of the tree: side a's expected score minus a half. */
  private nodeValues({ nodes }: StepTree, targets: Int32Array): number[] {
    const values: number[] = [];
    const childValue = (child: number): number => {
      const target = targets[~child];
      return child >= 0
        ? values[child]
        : target >= 0
          ? this.states.values[target]
          : END_VALUES[target as End];
    };
    for (const { kind, side, children, chances } of nodes)
      values.push(
        kind === Fork.Chance
          ? children.reduce((sum, child, at) => sum + chances[at] * childValue(child), 0)
          : (side === 0 ? Math.max : Math.min)(...children.map(childValue)),
      );
    return values;
  }

  private rootOf(situation: number, a: number, b: number): PlayedFork | StepOutcome {
    const { watcher, steps } = this;
    const { situations } = this.states.steps;
    const known = steps
      .get(situation)
      ?.find(({ span }) => a >= span[0] && a <= span[1] && b >= span[2] && b <= span[3]);
    if (known) return known.root;
    if (this.remembered > MOST_REMEMBERED) {
      steps.clear();
      this.remembered = 0;
    }
    const before = watcher.plays;
    const { root, mover, span } = watcher.explore(situations, situations.at(situation), a, b);
    // Called for its side effect, which numbers the decisions in the same way as the solver's tree.
    StepTree.of(root, mover);
    this.remembered += watcher.plays - before;
    cached(steps, situation, () => []).push({ span, root });
    return root;
  }

  private draw(chances: readonly number[]): number {
    let left = this.dice.word() / 0x1_0000_0000;
    for (let branch = 0; branch < chances.length - 1; branch++) {
      left -= chances[branch];
      if (left < 0) return branch;
    }
    return chances.length - 1;
  }
}

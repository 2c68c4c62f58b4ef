import type { Game, Side } from '../duel/types.ts';
import { Component } from './component.ts';
import { type BuildModel, Explorer } from './explorer.ts';
import type { Budget } from './model.ts';
import { type Opening, States } from './states.ts';
import { Steps } from './steps.ts';
import { TransitionTable } from './transitions.ts';
import { solveValues } from './values.ts';

/** `best` takes the round limit into account only if states times rounds stays within this. */
const MOST_TIMED_STATES = 4e6;

export interface Problem {
  readonly game: Game;
  readonly build: BuildModel;
  /** Whether any decision is left to `best`. */
  readonly hasBest: boolean;
  /** The scenario's own `max_rounds`, if it states one. */
  readonly limit: number | undefined;
  readonly budget: Budget;
  readonly beat: () => void;
}

/** The value of every state that can be reached, by any choices of `best`. */
export interface Solution {
  readonly states: States;
  readonly openings: readonly Opening[];
}

/**
 * Solves a matchup, and then others that differ from it only in full health, reusing every state that is still
 * valid.
 */
export class Solver {
  /** Set by `solve`. */
  solution!: Solution;
  private readonly states: States;
  private readonly component: Component;
  private explorer: Explorer;
  private problem: Problem;
  private fullHealth: readonly number[] = [];

  constructor(problem: Problem) {
    const { game, build, budget } = problem;
    const beat = (): void => this.problem.beat();
    this.problem = problem;
    this.explorer = new Explorer(game, build);
    this.states = new States(new Steps(this.explorer, budget), 0, budget, beat);
    this.component = new Component(budget.work, beat);
  }

  /** A measure of the time that the last solution took, in states. */
  get work(): number {
    return this.solution.states.treeAt.reduce(
      (count, tree) => count + Math.sign(tree),
      this.explorer.plays / 4,
    );
  }

  /** Switches to a matchup that differs from the last only in full health. */
  turnTo(problem: Problem): this {
    this.problem = problem;
    this.explorer = new Explorer(problem.game, problem.build);
    const { model } = this.explorer;
    model.start(0);
    const changed = ([0, 1] as Side[]).filter((side) => model.points(side) !== this.fullHealth[side]);
    this.states.clear(this.states.steps.changeFullHealth(this.explorer, changed));
    return this;
  }

  /** May throw `Unsolvable`, after which this solver cannot be used. */
  solve(): TransitionTable {
    const { explorer, problem } = this;
    const { hasBest, limit, budget, beat } = problem;
    const { model } = explorer;
    const openings = [0, 1].map((index): Opening => {
      const first = model.start(index);
      const situation = explorer.situationIn(this.states.steps.situations);
      return { first, situation, a: model.points(0), b: model.points(1) };
    });
    this.fullHealth = [openings[0].a, openings[0].b];
    let { states } = this;
    for (const opening of openings) states.reach(opening);
    if (hasBest && limit !== undefined && 2 * limit * states.bound <= MOST_TIMED_STATES) {
      states = new States(states.steps, limit, budget, beat);
      for (const opening of openings) states.reach(opening);
    }
    if (hasBest) for (const opening of openings) solveValues(states, opening, this.component);
    this.solution = { states, openings };
    return new TransitionTable(states, openings, model, beat);
  }
}

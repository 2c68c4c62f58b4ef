// What the solver needs of a game. A state is a situation plus each side's health, an integer. Most steps do the
// same at any health and only lower it, so the solver computes a step once for a whole range of healths.
import type { Dice, Tabulated } from '../dice/dice.ts';
import type { Duel, Side } from '../duel/types.ts';

/** What follows a step. */
export enum Next {
  SameTurn = 0,
  NewTurn = 1,
  /** With `NewTurn`: it begins a round if side a moved first, or if side b did. */
  RoundIfA = 2,
  RoundIfB = 4,
  NewRound = 7,
}

/** A duel that can be stopped after any step, saved and restored. `start` may depend only on `index % 2`. */
export interface Model extends Duel {
  /** The names of the numbers that make up a situation, as a user would know them. */
  readonly fields: readonly string[];
  /** What one of its steps costs against `Budget.steps`. Default: 1. */
  readonly stepCost?: number;
  /** Whose turn the coming step belongs to. */
  mover(): Side;
  /** A side's health. After a step, a side with 0 or less is out. */
  points(side: Side): number;
  save(situation: Int32Array): void;
  load(situation: Int32Array, pointsA: number, pointsB: number): void;
  /** `best` treats choices whose values differ by less than this as tied, and takes the first. Default: 0. */
  readonly tolerance?: number;
  /** Plays one step. The situation that it leaves must not depend on whether a side is then out. */
  step(): Next;
}

/** A roll that a step stops at. */
export interface Roll {
  readonly table: Tabulated<never>;
  readonly dice: Dice;
  /**
   * Turns the table's number into the result, which must show whether a side is out. It may lower health, but
   * must change nothing else that a step reads. It keeps its own counts until the model's `tally`.
   */
  readonly effect?: { apply(rolled: number): number };
  /** The bounds of the result. With an effect, the least is 0. */
  readonly least: number;
  readonly most: number;
}

/**
 * A model whose steps have at most one roll, and which can be saved just before that roll. `StepCache` plays it.
 * Its `playRound` can continue from any step, and its `health` depends only on `points`.
 */
export interface RollingModel extends Model {
  /**
   * The number of fields that a step depends on. Later fields are used only by rolls, for counting. `save` and
   * `load` skip those if the array is too short for them.
   */
  readonly stepFields: number;
  /** Plays a step up to its roll, and returns whether it has one. */
  beginStep(): boolean;
  /** The next roll. It must be the same whenever this situation recurs. */
  nextRoll(): Roll;
  /** The rest of the step, which depends on health only through the result. Between steps it does nothing. */
  endStep(result: number): Next;
  setPoints(a: number, b: number): void;
}

/**
 * A model calls this to report how a step depends on health. It need not report a tactic's facts that have
 * `reads`.
 */
export interface HealthReads {
  /** The step goes this way only if the side began it with health from `least` to `most`. */
  within(side: Side, least: number, most: number): void;
  /** It depends on the health that the side began the duel with. */
  full(side: Side): void;
}

/** The game cannot be solved. The message says why, as a clause that a user can act on. */
export class Unsolvable extends Error {}

/** How much work a solution may take. Each is a count, so the same setup is solved on any machine or on none. */
export interface Budget {
  /** Steps played while exploring. */
  readonly steps: number;
  readonly situations: number;
  /** The number of situations, times side a's health, times side b's. */
  readonly states: number;
  /** Multiplications while solving. */
  readonly work: number;
}

/** For `best` and for exact answers. docs/limits.md states these. */
export const FULL_BUDGET: Budget = { steps: 12e6, situations: 200_000, states: 12e6, work: 6e9 };

/** For a table that only makes sampled duels faster, and so must be quick to build. */
export const SMALL_BUDGET: Budget = { steps: 200_000, situations: 20_000, states: 1e6, work: 0 };

import type { DiceSet } from './dice-set.ts';

/** The only source of chance that a game may use. */
export interface Dice {
  /** The total of a set, bonus included. */
  roll(set: DiceSet): number;
  roll3d6(): number;
  die(faces: number): number;
  /**
   * Call between turns. Two variants of a matchup then see the same dice in the next turn, however
   * many each used in this one. The engine calls it before each round.
   */
  nextTurn(): void;
}

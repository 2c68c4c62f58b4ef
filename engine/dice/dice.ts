import type { DiceSet } from './dice-set.ts';
import type { Tabulated } from './tabulated.ts';

/** The only source of chance that a game may use. */
export interface Dice {
  /** The total of a set, bonus included. */
  roll(set: DiceSet): number;
  roll3d6(): number;
  die(faces: number): number;
  /** A tabulated rule's result. A batch looks it up; a replay or a test plays the rule, and hands it `voice`. */
  decide<Voice>(rule: Tabulated<Voice>, voice?: Voice): number;
  /**
   * Call between turns. Two variants of a matchup then see the same dice in the next turn, however
   * many each used in this one. The engine calls it before each round.
   */
  nextTurn(): void;
}

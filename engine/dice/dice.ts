import { quote } from '../typed-text.ts';
import type { DiceSet } from './dice-set.ts';
import type { Tabulated } from './tabulated.ts';

/** The only source of chance that a game may use. */
export interface Dice {
  /** The total of a set, bonus included. */
  roll(set: DiceSet): number;
  roll3d6(): number;
  /** From 1 to `faces`, which is a whole number up to 2^32. */
  die(faces: number): number;
  /** From 0 up to, but not including, 1. It stands in for `Math.random` in code that was written for that. */
  random(): number;
  /** A tabulated rule's result. A batch looks it up; a replay or a test plays the rule, and hands it `voice`. */
  decide<Voice>(rule: Tabulated<Voice>, voice?: Voice): number;
  /**
   * Call between turns. Two variants of a matchup then see the same dice in the next turn, however
   * many each used in this one. The engine calls it before each round.
   */
  nextTurn(): void;
}

/** Up to this, 53 random bits give no face a chance that is off by one in a million of itself. */
const MOST_FACES = 0x1_0000_0000;

/** Throws unless `die` can be rolled with this many faces. */
export function checkFaces(faces: number): void {
  if (Number.isInteger(faces) && faces >= 1 && faces <= MOST_FACES) return;
  throw new Error(
    `dice.die(${quote(faces)}) names no real die. Give a whole number of faces from 1 to ${MOST_FACES}, or use dice.random().`,
  );
}

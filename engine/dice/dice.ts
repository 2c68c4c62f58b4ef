import { quote } from '../typed-text.ts';
import type { DiceSet } from './dice-set.ts';
import type { Odds } from './distribution.ts';

/** A rule, with the odds of its results worked out, so that one random word can stand for all its rolls. */
export interface Tabulated<Voice = never> {
  readonly play: (dice: Dice, voice?: Voice) => number;
  /** Missing if the rule has too many outcomes, or too rare a one. It is then played roll by roll. */
  readonly odds: Odds | undefined;
  /** The result, by a word's top bits. */
  readonly guide: Int16Array;
  /**
   * The cumulative distribution, as pairs of an exclusive upper bound on the word and a result. Results ascend, so
   * the same word gives similar results in two variants of a rule.
   */
  readonly steps: Float64Array;
  /** Names the rule and its terms, so that a table can be a term of another rule. */
  toString(): string;
}

/** The only source of chance that a game may use. */
export interface Dice {
  /** The total of a set, bonus included. */
  roll(set: DiceSet): number;
  roll3d6(): number;
  /** From 1 to `faces`, which is a whole number up to 2^32. */
  die(faces: number): number;
  /** From 0 up to, but not including, 1. It stands in for `Math.random` in code that was written for that. */
  random(): number;
  /**
   * A tabulated rule's result. A batch looks it up. A replay or a test runs the rule and passes it `voice`, to
   * narrate with.
   */
  decide<Voice>(rule: Tabulated<Voice>, voice?: Voice): number;
  /**
   * Call between turns. Two variants of a matchup then see the same dice in the next turn, however
   * many each used in this one. The engine calls it before each round.
   */
  nextTurn(): void;
  /** 32 random bits that are no roll of the game's, so that a replay does not show them. Only random dice have them. */
  word?(): number;
  /** Only dice that are random have streams. Call `streamOf`. */
  stream?(number: number): Dice;
}

/**
 * The dice for one side's rolls of one purpose, such as its hit rolls. Purposes count from 0. A stream takes no notice
 * of turns, so its third roll is the same in two variants, or for the other side in the other duel of a pair, however
 * else those duels differ. Get it once, when the duel is built.
 */
export function streamOf(dice: Dice, side: 0 | 1, purpose: number): Dice {
  return dice.stream?.(2 * purpose + side) ?? dice;
}

/** With up to this many faces, 53 random bits give each face its chance to within one part in a million. */
const MOST_FACES = 0x1_0000_0000;

/** Throws unless `die` can be rolled with this many faces. */
export function checkFaces(faces: number): void {
  if (Number.isInteger(faces) && faces >= 1 && faces <= MOST_FACES) return;
  throw new Error(
    `dice.die(${quote(faces)}) names no real die. Give a whole number of faces from 1 to ${MOST_FACES}, or use dice.random().`,
  );
}

import { indexOfHighest } from '../collections.ts';
import type { Dice } from '../dice/dice.ts';

/** Chances are counted in so many bits, which keeps them small whole numbers. */
const BITS = 24;

/**
 * A mixed strategy: choices of which one is drawn at random. A built-in tactic may give one in place of a choice, in
 * a game that is never solved.
 */
export class Mixed<Choice> {
  readonly choices: readonly Choice[];
  /** Where each choice's share of the draws ends. */
  private readonly ends: readonly number[];
  private readonly likeliest: number;

  constructor(choices: readonly Choice[], weights: readonly number[]) {
    let sum = 0;
    const sums = weights.map((weight) => (sum += weight));
    this.choices = choices;
    this.ends = sums.map((one) => Math.round((one / sum) * 2 ** BITS) | 0);
    this.likeliest = indexOfHighest(weights);
  }

  /** The index of a choice. Dice that are not random, such as a test's, give the likeliest. */
  draw(dice: Dice): number {
    if (dice.word === undefined) return this.likeliest;
    const drawn = dice.word() >>> (32 - BITS);
    let at = 0;
    while (drawn >= this.ends[at]) at++;
    return at;
  }
}

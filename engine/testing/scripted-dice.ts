import type { Tabulated } from '../dice/dice.ts';
import { checkFaces, type Dice } from '../dice/dice.ts';
import { type DiceSet, diceSet } from '../dice/dice-set.ts';

/**
 * Dice that give the rolls that a test lists. Each number is one roll's total before its flat bonus: 7 gives 8
 * for `2d6+1`, and 14 gives 14 for `2*(1d8+3)`.
 */
export class ScriptedDice implements Dice {
  private readonly script: number[];
  private rolled = 0;

  constructor(script: readonly number[] = []) {
    this.script = [...script];
  }

  add(script: readonly number[]): void {
    this.script.push(...script);
  }

  roll(set: DiceSet): number {
    const { bonus, expression, odds } = set;
    if (expression.terms.length === 0) return bonus;
    return this.next(`${set.plus(-bonus)}`, (total) => odds.results.includes(total + bonus)) + bonus;
  }

  roll3d6(): number {
    return this.roll(diceSet('3d6'));
  }

  die(faces: number): number {
    checkFaces(faces);
    return this.next(`1d${faces}`, (face) => Number.isInteger(face) && face >= 1 && face <= faces);
  }

  random(): number {
    return this.next('random', (number) => number >= 0 && number < 1);
  }

  decide<Voice>(rule: Tabulated<Voice>, voice?: Voice): number {
    return rule.play(this, voice);
  }

  nextTurn(): void {
    // A script runs on from turn to turn.
  }

  /** Throws if any roll is left over. */
  finish(): void {
    const left = this.script.slice(this.rolled);
    if (left.length > 0) throw new Error(`Scripted rolls were left over: ${left.join(', ')}`);
  }

  private next(dice: string, isPossible: (total: number) => boolean): number {
    const total: number | undefined = this.script[this.rolled++];
    const roll = `roll ${this.rolled} (${dice})`;
    if (total === undefined) throw new Error(`The scripted dice ran out at ${roll}`);
    if (!isPossible(total)) throw new Error(`Scripted ${roll} cannot come up ${total}`);
    return total;
  }
}

import type { Dice } from '../dice/dice.ts';
import type { DiceSet } from '../dice/dice-set.ts';
import type { Tabulated } from '../dice/tabulated.ts';

/** Dice that fall as a test says. Each scripted number is what one roll's dice add up to, before any bonus. */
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
    return (set.count === 0 ? 0 : this.next(set.count, set.faces)) + set.bonus;
  }

  roll3d6(): number {
    return this.next(3, 6);
  }

  die(faces: number): number {
    return this.next(1, faces);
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

  private next(count: number, faces: number): number {
    const total: number | undefined = this.script[this.rolled++];
    const roll = `roll ${this.rolled} (${count}d${faces})`;
    if (total === undefined) throw new Error(`The scripted dice ran out at ${roll}`);
    if (total < count || total > count * faces) throw new Error(`Scripted ${roll} cannot come up ${total}`);
    return total;
  }
}

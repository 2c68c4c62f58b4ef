import type { Dice } from '../engine/dice/dice.ts';

/** Random choices for making up fighters. */
export class Draws {
  private readonly dice: Dice;

  constructor(dice: Dice) {
    this.dice = dice;
  }

  sometimes(percent: number): boolean {
    return this.dice.die(100) <= percent;
  }

  between(least: number, most: number): number {
    return least - 1 + this.dice.die(most - least + 1);
  }

  /** Likeliest in the middle. */
  around(middle: number, spread: number): number {
    return middle + this.dice.die(spread + 1) - this.dice.die(spread + 1);
  }

  among<Item>(items: readonly Item[]): Item {
    return items[this.dice.die(items.length) - 1];
  }
}

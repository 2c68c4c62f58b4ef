import { checkFaces, type Dice, type Tabulated } from './dice.ts';
import type { DiceSet } from './dice-set.ts';
import { outcomesOf } from './outcomes.ts';
import { Guide } from './tabulated.ts';

const TOTALS_3D6: Uint16Array = outcomesOf(3, 6).totals;

/** Makes every kind of roll from random words. */
export abstract class WordDice implements Dice {
  /**
   * 32 random bits. Looked up in a table of 1296 outcomes, they give each its chance to within 3.1 parts in ten
   * million.
   */
  abstract word(): number;

  nextTurn(): void {}

  roll(set: DiceSet): number {
    const word = this.word();
    const total = set.totals[(word * set.scale) | 0] + set.bonus;
    if (set.isOneGroup === true) return total;
    return set.rest === undefined ? set.totalAt(word) : total + this.roll(set.rest);
  }

  roll3d6(): number {
    return TOTALS_3D6[(this.word() * (216 / 0x1_0000_0000)) | 0];
  }

  die(faces: number): number {
    // For a whole number of faces from 1 to 4096, one word is fair to within one part in a million.
    if (((faces - 1) & 0xfff) === faces - 1) return ((this.word() * (faces / 0x1_0000_0000)) | 0) + 1;
    checkFaces(faces);
    return Math.floor(this.random() * faces) + 1;
  }

  /** 53 bits, from two words. */
  random(): number {
    return (this.word() * 0x20_0000 + (this.word() >>> 11)) / 0x20_0000_0000_0000;
  }

  decide<Voice>(rule: Tabulated<Voice>): number {
    const word = this.word();
    const result = rule.guide[word >>> Guide.Shift];
    if (result > Guide.Unsure) return result;
    // The search is written inline, because a call here, however rare, would slow the loops that this method is
    // inlined into.
    const steps = rule.steps;
    if (steps.length === 0) return rule.play(this) | 0;
    let at = Guide.Unsure - result;
    while (word >= steps[at]) at += 2;
    return steps[at + 1] | 0;
  }
}

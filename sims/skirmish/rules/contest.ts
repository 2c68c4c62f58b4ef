import type { Dice, DiceSet, Table, Trace } from '../../../engine/game.ts';
import type { Fighter } from '../fighter.ts';
import * as narrate from '../narration.ts';

/** The Weapon Skill check (A1) and its modifiers (S6 to S9). */
export class Contest {
  private readonly dice: Dice;
  private readonly trace: Trace | undefined;
  private readonly checkDice: DiceSet;

  constructor({ dice, trace }: Table, checkDice: DiceSet) {
    this.dice = dice;
    this.trace = trace;
    this.checkDice = checkDice;
  }

  /** `offGuard` is 0 or 1. */
  check(fighter: Fighter, offGuard: number): number {
    let rolled = this.dice.roll(this.checkDice);
    // A2: one of each cancels.
    if (fighter.advantage !== offGuard) rolled = this.rollAgain(rolled, offGuard);
    const result = Math.max(0, rolled + fighter.skill - fighter.combats) >> fighter.prone;
    this.trace?.(narrate.check(fighter, offGuard, rolled, result));
    fighter.combats++;
    return result;
  }

  /** A2: the better of two rolls, or the worse. */
  private rollAgain(first: number, worse: number): number {
    const second = this.dice.roll(this.checkDice);
    const lead = Math.max(0, second - first);
    return worse ? second - lead : first + lead;
  }
}

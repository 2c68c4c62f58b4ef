import { type Dice, type DiceSet, type Tabulated, tabulate } from '../../../engine/game.ts';
import { Save } from '../setup.ts';
import { luckByResult } from './luck.ts';

/** How a replay hears of the rolls of a set of damage. */
export interface BlowVoice {
  save(needed: number, byShield: boolean, saved: boolean): void;
  shreds(total: number): void;
}

/** The rolls of one set of damage. */
export interface Blow {
  /** `SAVED`, or how far its dice come above their least. */
  readonly table: Tabulated<BlowVoice>;
  /** What to add to that, to get the damage. */
  readonly bonus: number;
  /** By the table's result, from `SAVED` up. */
  readonly luck: Float64Array;
}

export const SAVED = -1;

/** It has no branch that the processor could not predict: `x >> 31` is all ones if x is below 0. */
export function damageOf(shown: number, bonus: number): number {
  const damage = (shown + bonus) | 0;
  return damage & ~((damage | shown) >> 31);
}

function saves(dice: Dice, needed: number, byShield: boolean, voice?: BlowVoice): boolean {
  if (needed === Save.None) return false;
  const saved = dice.die(6) >= needed;
  voice?.save(needed, byShield, saved);
  return saved;
}

/** A8: the armor's save, then the shield's, then the dice. */
const setTable = tabulate((dice, [set, armor, shield]: [DiceSet, number, number], voice?: BlowVoice) =>
  saves(dice, armor, false, voice) || saves(dice, shield, true, voice) ? SAVED : dice.roll(set) - set.least,
);

const rollTable = tabulate((dice, [set]: [DiceSet]) => dice.roll(set));
const sumTable = tabulate(
  (dice, [one, other]: [Tabulated, Tabulated]) => dice.decide(one) + dice.decide(other),
);

/** S16: the dice of so many Shreds. They are added up by halves, so that many have no more ways to fall than a few. */
function shredsTable(set: DiceSet, count: number): Tabulated {
  if (count === 1) return rollTable(set);
  const half = shredsTable(set, count >> 1);
  return sumTable(half, count & 1 ? sumTable(half, rollTable(set)) : half);
}

const shreddedTable = tabulate(
  (dice, [table, shreds, least]: [Tabulated<BlowVoice>, Tabulated, number], voice?: BlowVoice) => {
    const shown = dice.decide(table, voice);
    if (shown === SAVED) return SAVED;
    const shredded = dice.decide(shreds);
    voice?.shreds(shredded);
    return shown + shredded - least;
  },
);

export function blowOf(
  set: DiceSet,
  armorSave: number,
  shieldSave: number,
  shredDice: DiceSet,
  shreds: number,
): Blow {
  const alone = setTable(set, armorSave, shieldSave);
  const least = shreds * shredDice.least;
  const table = shreds === 0 ? alone : shreddedTable(alone, shredsTable(shredDice, shreds), least);
  const bonus = set.least + least;
  return { table, bonus, luck: luckByResult(table, SAVED, (shown) => damageOf(shown, bonus)) };
}

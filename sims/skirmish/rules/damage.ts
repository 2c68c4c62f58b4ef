import { type Dice, DiceSet, type Table, type Trace } from '../../../engine/game.ts';
import type { Field } from '../field/field.ts';
import type { Fighter } from '../fighter.ts';
import { Count } from '../metrics.ts';
import * as narrate from '../narration.ts';
import { Save } from '../setup.ts';

const D3 = new DiceSet(1, 3);

/** `Math.max` would be a branch, and one that the processor cannot predict. */
function atLeastZero(value: number): number {
  return value & ~(value >> 31);
}

/** A8: a set of damage, from the saves to the wounds. */
export class Damage {
  private readonly dice: Dice;
  private readonly trace: Trace | undefined;
  private readonly field: Field;
  /** All ones if Armor Points are used up by what they soak. */
  private readonly wear: number;

  constructor({ dice, trace }: Table, field: Field, pool: boolean) {
    this.dice = dice;
    this.trace = trace;
    this.field = field;
    this.wear = pool ? -1 : 0;
  }

  /** Returns the wounds dealt. An Armor Gap (S11) makes `armorSave` none, and each Shred (S16) adds a D3. */
  deal(victim: Fighter, set: DiceSet, armorSave: number, shreds: number): number {
    if (this.saves(victim, armorSave, false) || this.saves(victim, victim.shieldSave, true)) {
      victim.counts[Count.Saved]++;
      return 0;
    }
    const rolled = this.dice.roll(set);
    const shredded = shreds === 0 ? 0 : this.rollShreds(shreds);
    const damage = atLeastZero(rolled + shredded);
    const wounds = atLeastZero(damage - victim.armorPoints);
    const soaked = damage - wounds;
    victim.armorPoints -= soaked & this.wear;
    victim.wounds -= wounds;
    victim.counts[Count.Unsaved]++;
    victim.counts[Count.WoundsTaken] += wounds;
    this.trace?.(narrate.damage(victim, rolled, shredded, soaked));
    if (victim.wounds <= 0) this.field.remove(victim);
    return wounds;
  }

  private saves(victim: Fighter, needed: number, byShield: boolean): boolean {
    if (needed === Save.None) return false;
    const saved = this.dice.die(6) >= needed;
    this.trace?.(narrate.save(victim, needed, byShield, saved));
    return saved;
  }

  private rollShreds(shreds: number): number {
    let total = 0;
    for (let shred = 0; shred < shreds; shred++) total += this.dice.roll(D3);
    return total;
  }
}

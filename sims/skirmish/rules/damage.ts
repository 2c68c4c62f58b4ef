import { type Dice, DiceSet, type Table, type Trace } from '../../../engine/game.ts';
import type { Field } from '../field/field.ts';
import type { Fighter } from '../fighter.ts';
import * as narrate from '../narration.ts';
import type { BlowTable, SaveVoice } from './blow.ts';

const D3 = new DiceSet(1, 3);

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

  /** Returns the wounds dealt. Each Shred (S16) adds a D3. */
  deal(victim: Fighter, table: BlowTable, bonus: number, shreds: number): number {
    const shown = this.dice.decide(table, this.trace && this.voiceOf(victim));
    const shredded = shreds === 0 || shown < 0 ? 0 : this.rollShreds(shreds);
    // Masks in place of branches, which the processor could not predict: `x >> 31` is all ones if x is below 0.
    const total = (shown + bonus + shredded) | 0;
    const damage = total & ~((total | shown) >> 31);
    const excess = (damage - victim.armorPoints) | 0;
    const wounds = excess & ~(excess >> 31);
    const soaked = (damage - wounds) | 0;
    victim.armorPoints = (victim.armorPoints - (soaked & this.wear)) | 0;
    victim.wounds = (victim.wounds - wounds) | 0;
    victim.setsTaken++;
    victim.setsSaved -= shown >> 31;
    victim.woundsTaken += wounds;
    if (this.trace && shown >= 0) this.trace(narrate.damage(victim, shown + bonus, shredded, soaked));
    if (victim.wounds <= 0) this.field.remove(victim);
    return wounds;
  }

  private voiceOf(victim: Fighter): SaveVoice {
    return (needed, byShield, saved) => this.trace?.(narrate.save(victim, needed, byShield, saved));
  }

  private rollShreds(shreds: number): number {
    let total = 0;
    for (let shred = 0; shred < shreds; shred++) total += this.dice.roll(D3);
    return total;
  }
}

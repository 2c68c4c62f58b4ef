import { type Dice, DiceSet, type Table, type Trace } from '../../../engine/game.ts';
import type { Field } from '../field/field.ts';
import type { Fighter } from '../fighter.ts';
import * as narrate from '../narration.ts';
import type { Blow, SaveVoice } from './blow.ts';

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

  /**
   * Deals a set for every `cost` in `points`, but at least one, until the victim is out. Returns the wounds dealt.
   * Each Shred (S16) adds a D3. `announce` is called before each set, in a replay.
   */
  deal(
    victim: Fighter,
    blow: Blow,
    armorSave: number,
    shreds: number,
    points: number,
    cost: number,
    announce: (() => void) | undefined,
  ): number {
    const { dice, wear } = this;
    const table = blow.against(armorSave, victim.shieldSave);
    const bonus = blow.bonus;
    const before = victim.wounds;
    let { wounds, armorPoints, setsTaken, setsSaved } = victim;
    let left = points;
    do {
      const shown = dice.decide(table, announce === undefined ? undefined : this.open(victim, announce));
      const shredded = shreds === 0 || shown < 0 ? 0 : this.rollShreds(shreds);
      // Masks in place of branches, which the processor could not predict: `x >> 31` is all ones if x is below 0.
      const total = (shown + bonus + shredded) | 0;
      const damage = total & ~((total | shown) >> 31);
      const excess = (damage - armorPoints) | 0;
      const soaked = (armorPoints + (excess & (excess >> 31))) | 0;
      victim.armorPoints = armorPoints = (armorPoints - (soaked & wear)) | 0;
      victim.wounds = wounds = (wounds - damage + soaked) | 0;
      setsTaken++;
      setsSaved -= shown >> 31;
      if (announce !== undefined && shown >= 0)
        this.trace?.(narrate.damage(victim, shown + bonus, shredded, soaked));
      left = (left - cost) | 0;
    } while (left >= cost && wounds > 0);
    victim.setsTaken = setsTaken;
    victim.setsSaved = setsSaved;
    victim.woundsTaken += before - wounds;
    if (wounds <= 0) this.field.remove(victim);
    return (before - wounds) | 0;
  }

  /** Begins a set in a replay, and gives the voice of its saves. */
  private open(victim: Fighter, announce: () => void): SaveVoice {
    announce();
    return (needed, byShield, saved) => this.trace?.(narrate.save(victim, needed, byShield, saved));
  }

  private rollShreds(shreds: number): number {
    let total = 0;
    for (let shred = 0; shred < shreds; shred++) total += this.dice.roll(D3);
    return total;
  }
}

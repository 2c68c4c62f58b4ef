import type { Dice, DiceSet, Table, Trace } from '../../../engine/game.ts';
import type { Fighter } from '../fighter.ts';
import type { Matchup } from '../matchup.ts';
import * as narrate from '../narration.ts';
import type { Blow, BlowTable, SaveVoice } from './blow.ts';
import type { Body } from './body.ts';

/** How a replay tells of a set of damage. */
interface Teller {
  /** Begins a set, and gives the voice of its saves. */
  open(): SaveVoice;
  close(rolled: number, shredded: number, soaked: number): void;
}

/** A8: sets of damage, from the saves to the wounds. */
export class Damage {
  private readonly dice: Dice;
  private readonly trace: Trace | undefined;
  /** All ones if Armor Points are used up by what they soak. */
  private readonly wear: number;
  private readonly shredDice: DiceSet;

  constructor({ dice, trace }: Table, { pool, shredDice }: Matchup) {
    this.dice = dice;
    this.trace = trace;
    this.shredDice = shredDice;
    this.wear = pool ? -1 : 0;
  }

  /** Returns the wounds dealt. `announce` is called before each set, in a replay. */
  deal(
    victim: Fighter,
    blow: Blow,
    armorSave: number,
    shreds: number,
    sets: number,
    announce: (() => void) | undefined,
  ): number {
    const teller = announce === undefined ? undefined : this.tellerOf(victim, announce);
    return this.roll(victim, blow.against(armorSave, victim.shieldSave), blow.bonus, shreds, sets, teller);
  }

  /** One set or more, until the victim is out. Each Shred (S16) adds its dice. Returns the wounds dealt. */
  roll(victim: Body, table: BlowTable, bonus: number, shreds: number, sets: number, teller?: Teller): number {
    const { dice, wear } = this;
    const before = victim.wounds;
    let { wounds, armorPoints, setsSaved } = victim;
    let dealt = 0;
    do {
      const shown = dice.decide(table, teller?.open());
      const shredded = shreds === 0 || shown < 0 ? 0 : this.rollShreds(shreds);
      // Masks in place of branches, which the processor could not predict: `x >> 31` is all ones if x is below 0.
      const total = (shown + bonus + shredded) | 0;
      const damage = total & ~((total | shown) >> 31);
      const excess = (damage - armorPoints) | 0;
      const soaked = (armorPoints + (excess & (excess >> 31))) | 0;
      victim.armorPoints = armorPoints = (armorPoints - (soaked & wear)) | 0;
      victim.wounds = wounds = (wounds - damage + soaked) | 0;
      setsSaved = (setsSaved - (shown >> 31)) | 0;
      if (teller !== undefined && shown >= 0) teller.close(shown + bonus, shredded, soaked);
      dealt = (dealt + 1) | 0;
    } while (dealt < sets && wounds > 0);
    victim.setsTaken += dealt;
    victim.setsSaved = setsSaved;
    victim.woundsTaken += before - wounds;
    return (before - wounds) | 0;
  }

  private tellerOf(victim: Fighter, announce: () => void): Teller {
    return {
      open: () => {
        announce();
        return (needed, byShield, saved) => this.trace?.(narrate.save(victim, needed, byShield, saved));
      },
      close: (rolled, shredded, soaked) => this.trace?.(narrate.damage(victim, rolled, shredded, soaked)),
    };
  }

  private rollShreds(shreds: number): number {
    let total = 0;
    for (let shred = 0; shred < shreds; shred++) total += this.dice.roll(this.shredDice);
    return total;
  }
}

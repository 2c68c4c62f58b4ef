import { type Dice, type DiceSet, diceSet, type Tabulated, tabulate } from '../../../engine/game.ts';
import { Save } from '../setup.ts';

export type SaveVoice = (needed: number, byShield: boolean, saved: boolean) => void;
/** -1 if a set of damage is saved, and otherwise how far its dice come above their least. */
export type BlowTable = Tabulated<SaveVoice>;

function saves(dice: Dice, needed: number, byShield: boolean, voice?: SaveVoice): boolean {
  if (needed === Save.None) return false;
  const saved = dice.die(6) >= needed;
  voice?.(needed, byShield, saved);
  return saved;
}

/** A8: the armor's save, then the shield's, then the dice. */
const blowTable = tabulate((dice, [set, armor, shield]: [DiceSet, number, number], voice?: SaveVoice) =>
  saves(dice, armor, false, voice) || saves(dice, shield, true, voice) ? -1 : dice.roll(set) - set.least,
);

const NO_BLOW = blowTable(diceSet('0'), Save.None, Save.None);

/** The dice of a set of damage, with their table against each pair of saves that they have met. */
export class Blow {
  readonly set: DiceSet;
  /** What to add to a table's result, to get the damage. */
  readonly bonus: number;
  private readonly tables: (BlowTable | undefined)[] = [];
  /** The last pair of saves, which is nearly always the next. */
  private saves = 0;
  private table = NO_BLOW;

  constructor(set: DiceSet) {
    this.set = set;
    this.bonus = set.least;
  }

  against(armorSave: number, shieldSave: number): BlowTable {
    const saves = (armorSave << 3) | shieldSave;
    if (saves !== this.saves) this.meet(saves);
    return this.table;
  }

  private meet(saves: number): void {
    const table = this.tables[saves] ?? blowTable(this.set, saves >> 3, saves & 7);
    this.saves = saves;
    this.table = this.tables[saves] = table;
  }
}

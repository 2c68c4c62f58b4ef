import type { Named } from '../../../engine/game.ts';
import { parseReach } from '../notation/reach.ts';
import { skillName } from '../notation/skill-name.ts';
import type { WeaponEntry } from '../schema/weapon.ts';
import type { FighterEntry, WeaponField } from '../setup.ts';
import { Shift } from '../state/status.ts';
import type { Ability, Training } from './training.ts';

export const skillOf = (weapon: Named<WeaponEntry>): string => weapon.skill ?? skillName(weapon.name);

const BREAK_CHANCES = { cheap: 4, good: 2, fine: 1, very_fine: 0 };

/** A weapon's figures in one fighter's hands. */
export class WeaponStats {
  readonly entry: Named<WeaponEntry>;
  readonly name: string;
  readonly field: WeaponField;
  /** Where its hand's `WeaponState` bits are in `Gear`. */
  readonly hand: Shift.MainHand | Shift.OffHand;
  readonly twoHanded: boolean;
  readonly skillName: string;
  readonly skill: Ability;
  readonly parries: boolean;
  /** It parries at two thirds of skill, twice a round (B2). */
  readonly fences: boolean;
  /** Its parry is this many sixths of skill, plus the bonus. */
  readonly parrySixths: 3 | 4;
  readonly parryBonus: number;
  readonly readyAfterParry: number;
  /** A fall or a stun unreadies it (B3). */
  readonly unbalanced: boolean;
  /** In six (B2). */
  readonly breakChance: number;
  /** The penalty to strike at it (B6). */
  readonly sizePenalty: number;
  readonly ammo: number;
  private readonly st: number;

  constructor(fighter: FighterEntry, field: WeaponField, training: Training, lightLoad: boolean) {
    const entry = fighter[field] as Named<WeaponEntry>;
    const melee = entry.attacks.filter(({ ranged }) => !ranged);
    const reach = Math.max(0, ...melee.map((attack) => parseReach(attack.reach ?? '1').most));
    this.entry = entry;
    this.st = fighter.st;
    this.name = entry.name;
    this.field = field;
    this.hand = field === 'off_hand' ? Shift.OffHand : Shift.MainHand;
    this.twoHanded = entry.hands === 2;
    this.skillName = skillOf(entry);
    this.skill = training.skill(this.skillName);
    this.parries = melee.length > 0;
    this.fences = this.skillName === 'fencing' && lightLoad && (fighter.shield?.pd ?? 0) <= 2;
    this.parrySixths = this.fences || this.skillName === 'staff' ? 4 : 3;
    this.parryBonus = (entry.parry ?? 0) - (this.skillName === 'knife' ? 1 : 0);
    this.readyAfterParry = this.turnsToReady(entry.ready ?? 0);
    this.unbalanced = melee.some((attack) => (attack.ready ?? entry.ready ?? 0) > 0);
    this.breakChance = BREAK_CHANCES[entry.quality ?? 'good'];
    this.sizePenalty = this.twoHanded || reach > 1 ? 3 : this.skillName === 'knife' || reach === 0 ? 5 : 4;
    this.ammo = entry.ammo ?? (entry.attacks.some(({ ranged }) => ranged === 'missile') ? 20 : 1);
  }

  /** B3: 5 ST over the minimum saves a turn, and 10 saves them all. */
  turnsToReady(stated: number): number {
    const spare = this.entry.min_st === undefined ? 0 : this.st - this.entry.min_st;
    return spare >= 10 ? 0 : Math.max(0, stated - (spare >= 5 ? 1 : 0));
  }
}

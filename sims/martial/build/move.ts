import { cached, type DiceSet, diceSet, type Term } from '../../../engine/game.ts';
import { Limb } from '../base/body.ts';
import { damageAt } from '../base/strength.ts';
import type { Damage } from '../notation/damage.ts';
import { Act } from '../options.ts';
import { Harm } from './protection.ts';
import { WeaponStats } from './weapon.ts';

/** Up to `Grapple`, a hit roll and a defense roll decide a move (M1, A19). The rest are contests (M11). */
export enum Kind {
  Strike = 0,
  Shot = 1,
  Sweep = 2,
  Throw = 3,
  Grapple = 4,
  Takedown = 5,
  Pin = 6,
  Choke = 7,
  Slam = 8,
  Disarm = 9,
  Feint = 10,
}

/** What sets a move apart from an ordinary melee strike, so that one test passes over it all. */
export enum MoveFlag {
  /** Something happens to the fighter or its weapon each time. */
  Commits = 1,
  /** It is a contest, or needs a Will roll first. */
  Indirect = 2,
  /** Landing is more, or other, than the usual damage. */
  Lands = 4,
  FallsOnMiss = 8,
  /** Below some target number it takes a further penalty (M18). */
  SnapShot = 16,
}

const NO_DICE = diceSet('0');

/** A move (動作) that one fighter knows: a weapon's attack, a technique, a grapple, a feint. */
export class Move {
  /** Its place among the fighter's moves. */
  index = 0;
  /** The `MoveFlag` bits that follow from the rest. */
  flags = 0;
  /** What a tactic may call it. */
  names: readonly string[] = [];
  label = '';
  kind = Kind.Strike;
  option = Act.Attack;
  weapon: Weapon | undefined = undefined;
  /** For a move with no weapon: `Arms` for a free hand, `Legs`, or `None` for the whole body. */
  limb = Limb.None;
  /** The skill, and the modifiers that never change. */
  terms: readonly Term[] = [];
  level = 0;
  /** It is rolled against a combat skill, and not a bare attribute. */
  skilled = false;
  least = 0;
  most = 0;
  fixedGrip = false;
  /** The least margin at which it can be a counter, if over the usual one (A3). */
  count = 1;

  damage: Damage | undefined = undefined;
  maxDamage: DiceSet | undefined = undefined;
  damageBonus = 0;
  armorDivisor = 1;
  /** A technique's own bonuses. With `focus`, they need a Will roll (A12). */
  extraSt = 0;
  extraDamage = 0;
  dice = NO_DICE;
  harm = Harm.Crushing;
  swung = false;
  /** Added to the foe's active defense (M28). */
  defense = 0;
  touch = false;
  karate = false;
  sticks = false;
  fallsOnMiss = false;
  jumping = false;
  /** Turns to ready the weapon after it. */
  ready = 0;
  focus = 0;

  thrown = false;
  accuracy = 0;
  snapShot = 0;
  halfRange = 0;
  /** By bonus and ST. A tactic asks for the same few again and again. */
  private readonly knownDice = new Map<number, DiceSet>();

  get isLastThrow(): boolean {
    return this.thrown && this.weapon?.ammo === 1;
  }

  /** What is left of a DR that it meets. The margin keeps 3 / 0.1 from rounding down to 29. */
  drAfterDivisor(dr: number): number {
    return Math.floor(dr / this.armorDivisor + 1e-9) | 0;
  }

  /** Its damage when made with this much ST (M6). */
  diceAt(st: number, bonus = 0, extras = this.focus === 0): DiceSet {
    if (!this.damage) return NO_DICE;
    const { damage } = this;
    const used = st + (extras ? this.extraSt : 0);
    const added = this.damageBonus + bonus + (extras ? this.extraDamage : 0);
    return cached(this.knownDice, added * 0x1_0000 + used, () =>
      damageAt(damage, used, this.maxDamage).plus(added),
    );
  }
}

/** A weapon as one fighter carries it. */
export class Weapon extends WeaponStats {
  /** Its attacks, in order. */
  readonly attacks: Move[] = [];
}

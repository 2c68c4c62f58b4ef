import type { DamageCounts, DamageKind, Dice, Side, Tabulated, Trace } from '../../../engine/game.ts';
import type { Fighter } from '../fighter.ts';
import * as narrate from '../narration.ts';
import { type Blow, type BlowVoice, damageOf, SAVED } from './blow.ts';

/** Counts the exchanges in which a side wounds, as attacker or as defender. Each counts once, whatever its sets. */
export class WoundingHits {
  /** Since the last `tally`. */
  count = 0;
  /** 1 if a set of the present exchange has wounded. It is stale until the first is dealt. */
  hasWounded = 0;
  /** Where the damage of each such exchange is recorded, with all its sets as one blow. */
  readonly damage: DamageCounts;
  readonly histogram: number;

  constructor(damage: DamageCounts, kind: DamageKind, side: Side) {
    this.damage = damage;
    this.histogram = kind + side;
  }
}

/**
 * A8: a set of damage that has been bought, from its rolls to the wounds. It uses masks in place of branches, which the
 * processor could not predict: `x >> 31` is all ones if x is below 0.
 */
export class DamageSet {
  readonly table: Tabulated<BlowVoice>;
  readonly victim: Fighter;
  /** The blow's, with the victim's reduction taken off. */
  readonly bonus: number;
  private readonly blow: Blow;
  private readonly luck: Float64Array;
  private readonly hits: WoundingHits;
  /** 0 for the first set of an exchange, and otherwise 1. */
  private readonly follows: number;

  constructor(victim: Fighter, blow: Blow, hits: WoundingHits, isFirst: boolean) {
    this.table = blow.table;
    this.victim = victim;
    this.blow = blow;
    this.luck = blow.luck;
    this.bonus = blow.bonus - victim.reduction;
    this.hits = hits;
    this.follows = isFirst ? 0 : 1;
  }

  /** What it takes off the victim's health, if its table gives `shown`. */
  damageOf(shown: number): number {
    return damageOf(shown, this.bonus);
  }

  /** Takes it off the victim's pool of Armor Points, and then off its wounds. Gives 1 if the victim is out. */
  apply(shown: number): number {
    const { victim, hits, follows } = this;
    const damage = this.damageOf(shown);
    hits.damage.recordPart(hits.histogram, damage, follows);
    const health = (victim.health - damage) | 0;
    const lost = (victim.wounds - health) | 0;
    const wounds = (0 - lost) >>> 31;
    const hadWounded = hits.hasWounded & follows;
    victim.health = health;
    victim.damageLuck += this.luck[(shown + 1) | 0] ?? 0;
    victim.setsSaved = (victim.setsSaved - (shown >> 31)) | 0;
    victim.woundsTaken = (victim.woundsTaken + (lost & ~(lost >> 31))) | 0;
    hits.hasWounded = hadWounded | wounds;
    hits.count = (hits.count + (wounds & ~hadWounded)) | 0;
    // Here a branch is better: the processor goes on to the next roll without waiting for this one.
    if (health > 0) return 0;
    return 1;
  }

  /** Rolls it and applies it. */
  deal(dice: Dice, trace: Trace | undefined): number {
    return trace === undefined ? this.apply(dice.decide(this.table)) : this.tell(dice, trace);
  }

  private tell(dice: Dice, trace: Trace): number {
    const { victim, blow } = this;
    let shredded = 0;
    const shown = dice.decide(blow.table, {
      save: (needed, byShield, saved) => trace(narrate.save(victim, needed, byShield, saved)),
      shreds: (total) => {
        shredded = total;
      },
    });
    const { wounds, armorPoints } = victim;
    const isOut = this.apply(shown);
    const rolled = shown + blow.bonus - shredded;
    if (shown !== SAVED) trace(narrate.damage(victim, rolled, shredded, wounds - victim.wounds, armorPoints));
    return isOut;
  }
}

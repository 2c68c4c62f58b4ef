import { type Kit, Price } from '../../kit.ts';
import { Rule } from '../../options.ts';
import type { Profile } from '../../profile.ts';
import { Save } from '../../setup.ts';
import { DamageOdds } from './odds.ts';
import { Purchase } from './purchase.ts';

/** A set of damage, with the Armor Gap and Shreds bought for it. */
export class Blow {
  /** The share of the loser's full health that it is expected to take. */
  gain = 0.5;
  /** The chance that the loser is still standing. */
  survival = 0.5;
  readonly purchase: Purchase;
  readonly odds: DamageOdds;

  constructor(purchase: Purchase, odds: DamageOdds) {
    this.purchase = purchase;
    this.odds = odds;
  }
}

/** The loser's state, as far as damage cares. */
export interface Mark {
  /** Wounds, and Armor Points that are a pool. */
  readonly health: number;
  readonly shield: boolean;
  /** Whether Armor Points that are a reduction still stand. */
  readonly reduced: boolean;
}

/** A kept boon is worth this much of one used at once: the duel may end first. */
const KEPT = 0.7;
const unsaved = (save: number): number => (save - 1) / 6;

/** Every way that one kit can hurt one enemy, and what each is worth. */
export class Blows {
  readonly fullHealth: number;
  /** By points: the share of the loser's health that the boons they buy will take in a later exchange (A7). */
  readonly kept: number[];
  /** From the cheapest. */
  private readonly all: Blow[] = [];
  private readonly loser: Profile;
  private readonly pool: boolean;
  private readonly meanShred: number;
  private readonly main: DamageOdds;
  /** The damage that the last set wastes, on average. Felling the loser now saves that much more. */
  private readonly overkill: number;

  constructor(
    kit: Kit,
    binds: number,
    loser: Profile,
    pool: boolean,
    mostPoints: number,
    boonsLast: boolean,
  ) {
    this.loser = loser;
    this.meanShred = kit.shredDice.mean;
    this.pool = pool;
    this.fullHealth = loser.wounds + (pool ? loser.armorPoints : 0);
    this.main = new DamageOdds(kit.main.damage);
    this.overkill = this.main.mean(this.fullHealth, 0) / 2;
    const gapCosts = kit.weapons.map((_, hand) => kit.costs[hand * Rule.Count + Rule.ArmorGap]);
    const gapCost = loser.armorSave === Save.None ? Price.Never : Math.min(...gapCosts);
    const shredCost = Math.min(...kit.weapons.map((_, hand) => kit.costs[hand * Rule.Count + Rule.Shred]));
    this.kept = Array.from({ length: mostPoints + 1 }, (_, points) => {
      if (!boonsLast) return 0;
      const hasGap = gapCost <= points;
      const lands = hasGap ? 1 : unsaved(loser.armorSave);
      const shreds = Math.floor((points - (hasGap ? gapCost : 0)) / shredCost);
      const gain =
        lands * this.main.mean(this.fullHealth, this.shredded(shreds)) -
        unsaved(loser.armorSave) * this.main.mean(this.fullHealth, 0);
      return (KEPT * gain) / (this.fullHealth + this.overkill);
    });
    kit.weapons.forEach(({ damage, prodDamage }, hand) => {
      const costOf = (rule: Rule): number =>
        binds & (1 << rule) ? Price.Never : kit.costs[hand * Rule.Count + rule];
      const whole = costOf(Rule.Sweep) < costOf(Rule.Strike) ? Rule.Sweep : Rule.Strike;
      for (const rule of [whole, Rule.Prod]) {
        if (costOf(rule) > mostPoints) continue;
        const odds = new DamageOdds(rule === Rule.Prod ? prodDamage : damage);
        const add = (cost: number, shreds: number, gapHand: number): void => {
          const purchase = new Purchase(kit, binds, rule, hand);
          purchase.cost = cost;
          purchase.shreds = shreds;
          purchase.gapHand = gapHand;
          purchase.yards = rule === Rule.Prod ? 1 : 0;
          this.all.push(new Blow(purchase, odds));
        };
        for (let shreds = 0, cost = costOf(rule); cost <= mostPoints; shreds++, cost += costOf(Rule.Shred)) {
          if (odds.fells(1, this.shredded(shreds)) === 0) continue;
          add(cost, shreds, -1);
          if (cost + gapCost <= mostPoints) add(cost + gapCost, shreds, gapCosts.indexOf(gapCost));
        }
      }
    });
    this.all.sort((one, other) => one.purchase.cost - other.purchase.cost);
  }

  /** What so many Shreds add, on average. It is whole, as the odds of damage are by whole totals. */
  private shredded(shreds: number): number {
    return Math.round(this.meanShred * shreds);
  }

  /** Every blow, with its `gain` and `survival` set. */
  aimedAt({ health, shield, reduced }: Mark): readonly Blow[] {
    const { loser, overkill } = this;
    for (const blow of this.all) {
      const { gapHand, shreds } = blow.purchase;
      const lands = (gapHand >= 0 ? 1 : unsaved(loser.armorSave)) * (shield ? unsaved(loser.shieldSave) : 1);
      const shift = this.shredded(shreds) - (reduced ? loser.armorPoints : 0);
      const fells = blow.odds.fells(health, shift);
      blow.gain = (lands * (blow.odds.mean(health, shift) + overkill * fells)) / (this.fullHealth + overkill);
      blow.survival = 1 - lands * fells;
    }
    return this.all;
  }

  /** The gain of a Cleave: the share of all the damage still to deal that the shield or armor would have stopped. */
  cleaving({ health, shield, reduced }: Mark, atArmor: boolean): number {
    const { loser, overkill, main } = this;
    const left = (health + overkill) / (this.fullHealth + overkill);
    if (!atArmor) return shield ? left * (1 - unsaved(loser.shieldSave)) : 0;
    if (this.pool) return Math.max(0, health - loser.wounds) / (this.fullHealth + overkill);
    const bare = main.mean(health, 0);
    return reduced && bare > 0 ? left * (1 - main.mean(health, -loser.armorPoints) / bare) : 0;
  }
}

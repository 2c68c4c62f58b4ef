import { type DiceSet, diceSet, type Named } from '../../engine/game.ts';
import type { Cost } from './cost.ts';
import { Buy, May, maskOf, RULE_NAMES, Rule } from './options.ts';
import { oneDieFewer } from './prod.ts';
import { type FighterSpec, type WeaponSpec, Yards } from './setup.ts';

/** Which weapons a fighter has in hand. */
export enum Held {
  Nothing = 0,
  Main = 1,
  OffHand = 2,
  Both = 3,
}

export enum Price {
  Never = 1 << 29,
}

export class Weapon {
  readonly name: string;
  /** 1 for a second weapon that differs from the first, whichever of them is in hand. Otherwise 0. */
  readonly slot: number;
  readonly reach: number;
  readonly damage: DiceSet;
  /** S15: one die fewer. */
  readonly prodDamage: DiceSet;
  /** The combat rules that it gives access to, as a set of `Rule`. */
  readonly rules: number;

  constructor(name: string, reach: number, damage: string, rules: readonly string[], slot = 0) {
    this.name = name;
    this.slot = slot;
    this.reach = reach;
    this.damage = diceSet(damage);
    this.prodDamage = oneDieFewer(this.damage);
    this.rules = maskOf(RULE_NAMES, rules);
  }
}

/** A9 */
const BARE_HANDS = new Weapon('bare hands', 0, '0', ['step', 'push']);

/** A weapon written in place has the name of its key. */
const nameOf = ({ name }: Named<WeaponSpec>): string =>
  name === 'off_hand' ? 'second weapon' : name.replaceAll('_', ' ');

function weaponOf(spec: Named<WeaponSpec>, slot: number): Weapon {
  const { reach, damage, rules } = spec;
  return new Weapon(nameOf(spec), reach, damage, ['strike', 'step', 'push', ...rules], slot);
}

/** S9. A weapon written in place goes by the name of its key, and pairs with any of the same numbers. */
export function hasPair({ weapon, off_hand }: FighterSpec): boolean {
  return (
    off_hand !== undefined &&
    (weapon.name === off_hand.name || weapon.name === 'weapon' || off_hand.name === 'off_hand') &&
    weapon.reach === off_hand.reach &&
    weapon.damage === off_hand.damage &&
    maskOf(RULE_NAMES, weapon.rules) === maskOf(RULE_NAMES, off_hand.rules)
  );
}

/** What a fighter can do with the weapons that it has in hand. */
export class Kit {
  readonly held: Held;
  /** One, or two that differ (S10). A purchase names its weapon by its index here, its `hand`. */
  readonly weapons: readonly Weapon[];
  readonly reach: number;
  /** 1 for two identical weapons (S9). */
  readonly advantage: number;
  /** 1 if it makes no check, and its result is 0 (A9). */
  readonly helpless: number;
  /** The actions that these weapons leave open. */
  readonly actions: number;
  /** Every purchase that the weapons grant. */
  readonly purchases: number;
  /** By purchase; `Price.Never` for one that it does not have. */
  readonly costs: Int32Array;
  /** S16 */
  readonly shredDice: DiceSet;
  readonly cheapest: number;
  readonly dearest: number;
  readonly main: Weapon;
  /** The purchases that so many points pay for, up to `dearest`. */
  readonly affordable: Int32Array;
  /** The purchases that can be made with the loser so many yards away (A4). */
  readonly usableAt = new Int32Array(Yards.Far + 1);

  constructor(held: Held, weapons: readonly Weapon[], pair: boolean, full: boolean, kitRules: KitRules) {
    this.held = held;
    this.weapons = weapons;
    this.reach = Math.max(...weapons.map(({ reach }) => reach));
    this.advantage = pair ? 1 : 0;
    this.helpless = held === Held.Nothing && kitRules.helpless ? 1 : 0;
    this.actions = May.Move | (full ? 0 : May.PickUp) | (held ? May.Attack | May.AttackTerrain : 0);
    this.costs = new Int32Array(weapons.length * Rule.Count).fill(Price.Never);
    let [purchases, dearest] = [0, 1];
    for (let purchase = 0; purchase < this.costs.length; purchase++) {
      const [rule, bit] = [purchase % Rule.Count, 1 << purchase];
      const { reach, rules } = weapons[purchase < Rule.Count ? 0 : 1];
      if (!(rules & (1 << rule))) continue;
      // A10: each rule at the Rch of the weapon that grants it.
      const { perYard, flat } = kitRules.costs[rule];
      this.costs[purchase] = Math.max(bit & Buy.NeverFree ? 1 : 0, perYard * reach + flat);
      purchases |= bit;
      dearest = Math.max(dearest, this.costs[purchase]);
      const farthest = bit & Buy.AtAnyDistance ? Yards.Far : reach;
      for (let yards = 0; yards <= farthest; yards++) this.usableAt[yards] |= bit;
    }
    this.purchases = purchases;
    this.shredDice = kitRules.shredDice;
    this.cheapest = Math.min(...this.costs);
    this.dearest = dearest;
    this.main = weapons[0];
    this.affordable = new Int32Array(dearest + 1);
    this.costs.forEach((cost, purchase) => {
      for (let points = cost; points <= dearest; points++) this.affordable[points] |= 1 << purchase;
    });
  }
}

export interface KitRules {
  /** By `Rule`. */
  readonly costs: readonly Cost[];
  readonly shredDice: DiceSet;
  /** A9 */
  readonly helpless: boolean;
}

/** A fighter's kits, indexed by `Held`. The last has all its weapons. */
export function kitsOf(spec: FighterSpec, kitRules: KitRules): Kit[] {
  const main = weaponOf(spec.weapon, 0);
  const disarmed = new Kit(Held.Nothing, [BARE_HANDS], false, false, kitRules);
  if (!spec.off_hand) return [disarmed, new Kit(Held.Main, [main], false, true, kitRules)];
  const pair = hasPair(spec);
  const other = pair ? main : weaponOf(spec.off_hand, 1);
  return [
    disarmed,
    new Kit(Held.Main, [main], false, false, kitRules),
    new Kit(Held.OffHand, [other], false, false, kitRules),
    new Kit(Held.Both, pair ? [main] : [main, other], pair, true, kitRules),
  ];
}

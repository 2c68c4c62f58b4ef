import type { Field } from '../field/field.ts';
import type { Fighter } from '../fighter.ts';
import { Price } from '../kit.ts';
import { Count } from '../metrics.ts';
import { Buy, Rule } from '../options.ts';
import { firstOf } from '../sets.ts';
import type { Activation } from './activation.ts';
import type { CombatRules } from './combat-rules.ts';

const NO_STEP = -1;

/** The winner of a contest spending its combat points (S1, A7): what it may buy, at what cost. */
export class Exchange {
  points = 0;
  readonly field: Field;
  readonly rules: CombatRules;
  /** The set of rules bought so far. */
  private bought = 0;
  /** The `Stride` of the last purchase, if that was a Step. */
  private lastStride = NO_STEP;

  constructor(field: Field, rules: CombatRules) {
    this.field = field;
    this.rules = rules;
  }

  /** `defending` is 1 if the winner is the one who was attacked. */
  spend(activation: Activation, winner: Fighter, loser: Fighter, margin: number, defending: number): void {
    this.points = margin;
    winner.tactic.spend(activation, winner, loser);
    if (this.bought !== 0) this.close(winner, defending);
  }

  /** Buys Strike with the main weapon up to `most` times. Returns whether it could. */
  strikes(winner: Fighter, loser: Fighter, most: number): boolean {
    const { strikeCost, main } = winner.kit;
    if (this.points < strikeCost || loser.wounds <= 0 || winner.yards[loser.id] > main.reach) return false;
    if (this.rules.hasBoonFor(winner, 0)) {
      // A boon adds to the first set alone.
      this.buy(winner, loser, Rule.Strike, 0, 0);
      if (most > 1) this.strikes(winner, loser, most - 1);
      return true;
    }
    const sets = Math.min(most, (this.points / strikeCost) | 0);
    const taken = loser.setsTaken;
    this.bought |= 1 << Rule.Strike;
    this.lastStride = NO_STEP;
    this.rules.hit(winner, loser, Rule.Strike, 0, main.blow, sets);
    this.points -= (loser.setsTaken - taken) * strikeCost;
    return true;
  }

  /** Buys a rule with the weapon in `hand`, if that is legal. Returns whether it was. */
  buy(winner: Fighter, loser: Fighter, rule: Rule, hand: number, choice: number): boolean {
    const purchase = hand * Rule.Count + rule;
    const cost = winner.kit.costs[purchase];
    if (cost > this.points) return false;
    // A7: a Step there and one straight back change nothing.
    if (rule === Rule.Step && this.lastStride === (choice ^ 1)) return false;
    const isOpen =
      ((1 << purchase) & Buy.Boon) === 0
        ? this.isOpen(winner, loser, 1 << purchase)
        : this.hasUseForBoon(winner, loser, rule, hand, this.points - cost);
    if (!isOpen) return false;
    if (!this.rules.apply(winner, loser, rule, hand, choice)) return false;
    this.points -= cost;
    this.lastStride = rule === Rule.Step ? choice : NO_STEP;
    this.note(winner, rule);
    return true;
  }

  /** Whether any of a set of purchases has been made in this exchange. */
  hasBought(purchases: number): boolean {
    return (this.bought & purchases) !== 0;
  }

  /** Whether the loser is near enough for a purchase (A4), and would be changed by it (A7). */
  private isOpen(winner: Fighter, loser: Fighter, bit: number): boolean {
    const kit = winner.kit;
    const exposed = loser.armorPoints > 0 ? loser.exposed | Buy.Cleave : loser.exposed;
    if ((bit & exposed & kit.usableAt[winner.yards[loser.id]]) !== 0) return true;
    return (kit.purchases & Buy.Sweep) !== 0 && (bit & this.openOnOthers(winner, loser)) !== 0;
  }

  /** A7: a boon changes nothing unless damage can follow, with the points that it leaves or, if it is kept, later. */
  private hasUseForBoon(winner: Fighter, loser: Fighter, rule: Rule, hand: number, left: number): boolean {
    const { field, rules } = this;
    if (rules.keepsBoons(loser)) {
      for (let rest = field.enemiesOf(winner); rest !== 0; rest &= rest - 1)
        if ((field.fighters[firstOf(rest)].exposed & (1 << rule)) !== 0) return true;
      return false;
    }
    if (!this.isOpen(winner, loser, 1 << (hand * Rule.Count + rule))) return false;
    // A Shred is for its own weapon, and an Armor Gap for either.
    if (this.damageCost(winner, loser, hand) <= left) return true;
    return (
      rule === Rule.ArmorGap &&
      winner.kit.weapons.length > 1 &&
      this.damageCost(winner, loser, hand ^ 1) <= left
    );
  }

  /** The fewest points that buy a set of damage with the weapon in `hand`, counting the Steps into reach. */
  private damageCost(winner: Fighter, loser: Fighter, hand: number): number {
    const { costs, weapons } = winner.kit;
    const at = hand * Rule.Count;
    const sweep = costs[at + Rule.Sweep];
    const steps = Math.max(0, winner.yards[loser.id] - weapons[hand].reach) * costs[at + Rule.Step];
    const onLoser = steps + Math.min(costs[at + Rule.Strike], costs[at + Rule.Prod], sweep);
    return Math.min(
      loser.wounds > 0 ? onLoser : Price.Never,
      this.rules.sweepable(winner, loser, hand) === 0 ? Price.Never : sweep,
    );
  }

  /** S13: a Sweep, and what adds to one, needs only some enemy in reach. */
  private openOnOthers(winner: Fighter, loser: Fighter): number {
    if ((winner.engaged & ~loser.bit) === 0) return 0;
    let open = 0;
    for (let hand = 0; hand < winner.kit.weapons.length; hand++) {
      const ownHand = Buy.FirstHand << (hand * Rule.Count);
      if ((winner.kit.purchases & Buy.Sweep & ownHand) === 0) continue;
      for (let rest = this.rules.sweepable(winner, loser, hand); rest !== 0; rest &= rest - 1) {
        open |=
          ((Buy.Sweep | Buy.Shred) & ownHand) | (this.field.fighters[firstOf(rest)].exposed & Buy.ArmorGap);
      }
    }
    return open;
  }

  /** A rule counts as used once in an exchange. Strike and Step, the commonest, are counted as it closes. */
  private note(winner: Fighter, rule: Rule): void {
    if (rule > Rule.Step) winner.usage.bought(rule, (~this.bought >> rule) & 1);
    this.bought |= 1 << rule;
  }

  /** Counts the hit, if there was one. */
  private close(winner: Fighter, defending: number): void {
    winner.usage.strikes += (this.bought >> Rule.Strike) & 1;
    winner.usage.steps += (this.bought >> Rule.Step) & 1;
    if ((this.bought & Buy.Damage) !== 0)
      countHits(winner.counts, defending, (0 - this.rules.wounds) >>> 31, 1);
    this.bought = 0;
    this.lastStride = NO_STEP;
    this.rules.lapse();
  }
}

/** Counts exchanges in which damage was bought. `wounded` is 1 if they dealt a wound. */
export function countHits(counts: Float64Array, defending: number, wounded: number, times: number): void {
  counts[(Count.Stopped + (Count.Wounded - Count.Stopped) * wounded + defending) | 0] += times;
}

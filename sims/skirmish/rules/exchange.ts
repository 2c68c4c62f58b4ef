import { DamageKind, Outcome, type Side, type Table, type Trace } from '../../../engine/game.ts';
import type { Field } from '../field/field.ts';
import type { Fighter } from '../fighter.ts';
import { Price } from '../kit.ts';
import { Count } from '../metrics.ts';
import * as narrate from '../narration.ts';
import { Buy, Cleft, type Purchase, Rule, Stride } from '../options.ts';
import { firstOf } from '../sets.ts';
import { Id, Save } from '../setup.ts';
import type { CombatRules } from './combat-rules.ts';
import { DamageSet, WoundingHits } from './damage.ts';

/** How the last purchase changed the gap. */
export enum LastShift {
  None = 0,
  StepToward = 1,
  StepAway = 2,
  /** A Push or a Bash. */
  DroveBack = 3,
}

function shiftOf({ rule, variant }: Purchase): LastShift {
  if (rule === Rule.Step) return variant === Stride.Away ? LastShift.StepAway : LastShift.StepToward;
  return rule === Rule.Push || rule === Rule.Bash ? LastShift.DroveBack : LastShift.None;
}

/** The winner of a contest spending its combat points (S1, A7): what it may buy, at what cost. */
export class Exchange {
  winner: Fighter;
  loser: Fighter;
  /** Whether the winner is the one who was attacked. */
  isCounter = false;
  points = 0;
  /** Whether any damage has been bought. */
  hasDealt = false;
  lastShift = LastShift.None;
  /** A purchase whose set of damage is yet to be rolled, and whom it is for. */
  pending: Purchase | undefined = undefined;
  victim: Fighter;
  /** The rule that dealt the last set of damage. */
  lastDamage: Rule = Rule.Strike;
  readonly rules: CombatRules;
  /** By side, as the attacker and then as the defender. */
  private readonly wounding: readonly WoundingHits[];
  private readonly field: Field;
  private readonly trace: Trace | undefined;

  constructor(field: Field, rules: CombatRules, { damage, trace }: Table) {
    this.wounding = ([0, 1] as const).flatMap((side) =>
      [DamageKind.Hit, DamageKind.Other].map((kind) => new WoundingHits(damage, kind, side)),
    );
    this.winner = this.loser = this.victim = field.fighters[0];
    this.field = field;
    this.rules = rules;
    this.trace = trace;
  }

  get woundingHits(): WoundingHits {
    return this.wounding[2 * this.winner.side + (this.isCounter ? 1 : 0)];
  }

  /** The set of damage that is pending. */
  damageSet(): DamageSet {
    const blow = this.rules.blowFor(this.winner, this.victim, this.pending as Purchase);
    return new DamageSet(this.victim, blow, this.woundingHits, !this.hasDealt);
  }

  /** Adds to the counts of a side. */
  tally(side: Side, counts: Float64Array): void {
    for (let role = 0; role < 2; role++) {
      const hits = this.wounding[2 * side + role];
      counts[Count.Stopped + role] -= hits.count;
      counts[Count.Wounded + role] += hits.count;
      hits.count = 0;
    }
  }

  begin(winner: Fighter, loser: Fighter, points: number, isCounter: boolean): void {
    this.winner = winner;
    this.loser = this.victim = loser;
    this.points = points;
    this.isCounter = isCounter;
  }

  /** The points and boons that are left lapse. */
  end(): void {
    if (this.trace !== undefined && this.points > 0 && this.field.outcome === Outcome.Ongoing)
      this.trace(narrate.lapse(this.winner, this.points));
    this.clear();
  }

  clear(): void {
    this.points = 0;
    this.hasDealt = false;
    this.lastShift = LastShift.None;
    this.pending = undefined;
    this.rules.lapsing.clear();
  }

  /** The set of purchases that the winner can pay for, is near enough for (A4), and that would change something (A7). */
  open(): number {
    const { winner, loser } = this;
    const { kit } = winner;
    const affordable = kit.affordable[Math.min(this.points, kit.dearest)];
    let open = loser.health > 0 ? loser.exposed & kit.usableAt[winner.yards[loser.id]] : 0;
    if ((kit.purchases & Buy.Sweep) !== 0) open |= this.openOnOthers();
    if ((affordable & Buy.Boon) !== 0) open = (open & ~Buy.Boon) | this.usefulBoons(open, affordable);
    open &= affordable;
    const cannotCleave =
      (open & Buy.Cleave) !== 0 && loser.shieldSave === Save.None && !loser.hasArmorPoints();
    return cannotCleave ? open & ~Buy.Cleave : open;
  }

  /** Whether a purchase that is `open` may be made in this variant. */
  allows({ rule, variant }: Purchase): boolean {
    // A7: a Step there and one straight back change nothing.
    if (rule === Rule.Step)
      return this.lastShift !== (variant === Stride.Away ? LastShift.StepToward : LastShift.StepAway);
    if (rule !== Rule.Cleave) return true;
    return variant === Cleft.Shield ? this.loser.shieldSave !== Save.None : this.loser.hasArmorPoints();
  }

  /** Makes a purchase that is legal. Returns false, with nothing done, if there is no room for it. */
  buy(purchase: Purchase, victim = this.loser): boolean {
    if (!this.rules.apply(this.winner, victim, purchase)) return false;
    this.points -= this.winner.kit.costs[purchase.index];
    this.lastShift = shiftOf(purchase);
    this.pending = ((1 << purchase.rule) & Buy.Damage) !== 0 ? purchase : undefined;
    this.victim = victim;
    return true;
  }

  /** Call once the pending set of damage is dealt. */
  settle(isOut: boolean): void {
    const { winner, victim } = this;
    const purchase = this.pending as Purchase;
    this.pending = undefined;
    this.lastDamage = purchase.rule;
    // Those that were saved, and the hits that wounded, are taken off these two as they are tallied.
    victim.counts[Count.Unsaved]++;
    if (!this.hasDealt) winner.counts[Count.Stopped + (this.isCounter ? 1 : 0)]++;
    this.hasDealt = true;
    if (isOut && victim.id !== Id.Terrain) this.field.remove(victim);
    this.rules.followBlow(winner, victim, purchase);
  }

  /** A7: a boon changes nothing unless damage can follow, with the points that it leaves or, if it is kept, later. */
  private usefulBoons(open: number, affordable: number): number {
    const { field, rules, winner, loser } = this;
    const boons = affordable & (rules.hasArmorGap(winner) ? Buy.Shred : Buy.Boon);
    let useful = 0;
    if (rules.keepsBoons(loser)) {
      for (let rest = field.enemiesOf(winner); rest !== 0; rest &= rest - 1)
        useful |= field.fighters[firstOf(rest)].exposed;
      return useful & boons;
    }
    for (let rest = open & boons; rest !== 0; rest &= rest - 1) {
      const left = this.points - winner.kit.costs[firstOf(rest)];
      const hand = firstOf(rest) < Rule.Count ? 0 : 1;
      // A Shred is for its own weapon, and an Armor Gap for either.
      const isForEither = (rest & -rest & Buy.ArmorGap) !== 0 && winner.kit.weapons.length > 1;
      if (this.damageCost(hand) <= left || (isForEither && this.damageCost(hand ^ 1) <= left))
        useful |= rest & -rest;
    }
    return useful;
  }

  /** The fewest points that buy a set of damage with the weapon in `hand`, counting the Steps into reach. */
  private damageCost(hand: number): number {
    const { winner, loser } = this;
    const { costs, weapons } = winner.kit;
    const at = hand * Rule.Count;
    const sweep = costs[at + Rule.Sweep];
    const steps = Math.max(0, winner.yards[loser.id] - weapons[hand].reach) * costs[at + Rule.Step];
    const onLoser = steps + Math.min(costs[at + Rule.Strike], costs[at + Rule.Prod], sweep);
    return Math.min(
      loser.health > 0 ? onLoser : Price.Never,
      sweep === Price.Never || this.rules.sweepable(winner, loser, hand) === 0 ? Price.Never : sweep,
    );
  }

  /** S13: a Sweep, and what adds to one, needs only some enemy in reach. */
  private openOnOthers(): number {
    const { winner, loser } = this;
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
}

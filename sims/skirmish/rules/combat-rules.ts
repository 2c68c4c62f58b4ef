import type { DiceSet, Trace } from '../../../engine/game.ts';
import { Boons } from '../boons.ts';
import { type Field, yardsBetween } from '../field/field.ts';
import { distanceBetween } from '../field/ray.ts';
import { Shift, Shifts } from '../field/shifts.ts';
import type { Sight } from '../field/sight.ts';
import type { Fighter } from '../fighter.ts';
import { Held } from '../kit.ts';
import type { Matchup } from '../matchup.ts';
import { Count } from '../metrics.ts';
import * as narrate from '../narration.ts';
import { Cleft, type Purchase, Rule, Stride } from '../options.ts';
import { firstOf } from '../sets.ts';
import { Id, Save } from '../setup.ts';
import { type Blow, blowOf } from './blow.ts';

/** A set of damage with more Shreds than this is too rare to be worth remembering. */
const MOST_KEPT_SHREDS = 15;

/** What each combat rule does (S3 to S5, S11 to S19). `Exchange` says when one may be bought. */
export class CombatRules {
  /** A7: the boons that lapse with this exchange. */
  readonly lapsing = new Boons();
  readonly shifts: Shifts;
  private readonly boonsLast: boolean;
  private readonly shredDice: DiceSet;
  private readonly field: Field;
  private readonly sight: Sight;
  private readonly trace: Trace | undefined;
  /** By the winner, the victim, and all else that `blowFor` reads. */
  private readonly blows = new Map<number, Blow>();
  /** For a replay: how the last purchase moved someone, and the distance between the two before it. */
  private shift = 0;
  private before = 0.5;

  constructor({ setup, shredDice }: Matchup, field: Field, sight: Sight, trace: Trace | undefined) {
    this.boonsLast = setup.rules.boons_last;
    this.shredDice = shredDice;
    this.field = field;
    this.sight = sight;
    this.shifts = new Shifts(field, sight);
    this.trace = trace;
  }

  /** A7: whether a boon outlasts the exchange. One won from terrain never does, or it could hurt a fighter (A12). */
  keepsBoons(loser: Fighter): boolean {
    return this.boonsLast && loser.id !== Id.Terrain;
  }

  /** Where a boon that is won from this loser waits. */
  boonsFor(winner: Fighter, loser: Fighter): Boons {
    return this.keepsBoons(loser) ? winner.boons : this.lapsing;
  }

  hasArmorGap(winner: Fighter): boolean {
    return this.lapsing.armorGap || winner.boons.armorGap;
  }

  /** S16: the Shreds that wait for the weapon in `hand`. */
  shredsOn(winner: Fighter, hand: number): number {
    const slot = winner.kit.weapons[hand].slot;
    return this.lapsing.shreds[slot] + winner.boons.shreds[slot];
  }

  /** S13: the enemies within reach of the weapon in `hand`. Points won from terrain reach none (A12). */
  sweepable(winner: Fighter, loser: Fighter, hand: number): number {
    if (loser.id === Id.Terrain) return 0;
    const reach = winner.kit.weapons[hand].reach;
    let set = 0;
    for (let rest = winner.engaged; rest !== 0; rest &= rest - 1) {
      if (winner.yards[firstOf(rest)] <= reach) set |= rest & -rest;
    }
    return set;
  }

  /**
   * All but the rolling of damage. Returns false, with nothing done, if there is no room for it to change anything
   * (A7). `loser` is the victim of a Sweep.
   */
  apply(winner: Fighter, loser: Fighter, purchase: Purchase): boolean {
    const { rule, hand, variant } = purchase;
    switch (rule) {
      case Rule.Step:
        if (!this.move(winner, loser, variant === Stride.Away)) return false;
        break;
      case Rule.Push:
        if (!this.move(loser, winner, true)) return false;
        break;
      case Rule.ArmorGap:
        this.boonsFor(winner, loser).armorGap = true;
        break;
      case Rule.Parry:
        if (!this.sight.circle(winner, loser, variant)) return false;
        break;
      case Rule.Disarm:
        this.disarm(winner, loser, purchase);
        return true;
      case Rule.Prod:
        if (this.isHarmlessProd(winner, hand) && !(this.shifts.plot(winner, loser, true) & Shift.Moved))
          return false;
        break;
      case Rule.Shred:
        this.boonsFor(winner, loser).shreds[winner.kit.weapons[hand].slot]++;
        break;
      case Rule.Bash:
        if (!this.bash(winner, loser)) return false;
        break;
      case Rule.Cleave:
        if (variant === Cleft.Shield) loser.destroyShield();
        else loser.destroyArmorPoints();
        break;
      case Rule.Cripple:
        this.knockDown(winner, loser);
    }
    this.trace?.(narrate.purchase(winner, loser, purchase, this.shift, this.before));
    return true;
  }

  isHarmlessProd(winner: Fighter, hand: number): boolean {
    return winner.kit.weapons[hand].prodDamage.most <= 0 && this.shredsOn(winner, hand) === 0;
  }

  /** S3, S13, S15: the rolls for the set of damage that a purchase deals. */
  blowFor(winner: Fighter, victim: Fighter, { rule, hand }: Purchase): Blow {
    const { slot, damage, prodDamage } = winner.kit.weapons[hand];
    const armorSave = this.hasArmorGap(winner) ? Save.None : victim.profile.armorSave;
    const shreds = this.shredsOn(winner, hand);
    const isProd = rule === Rule.Prod;
    const key =
      (shreds << 12) | (winner.id << 8) | (slot << 7) | (+isProd << 6) | (armorSave << 3) | victim.shieldSave;
    let blow = this.blows.get(key);
    if (blow === undefined) {
      blow = blowOf(isProd ? prodDamage : damage, armorSave, victim.shieldSave, this.shredDice, shreds);
      if (shreds <= MOST_KEPT_SHREDS) this.blows.set(key, blow);
    }
    return blow;
  }

  /** What follows that set: the boons are used up, and a Prod moves its buyer back. */
  followBlow(winner: Fighter, victim: Fighter, { rule, hand }: Purchase): void {
    const { slot } = winner.kit.weapons[hand];
    this.lapsing.useUp(slot);
    winner.boons.useUp(slot);
    if (rule !== Rule.Prod) return;
    this.move(winner, victim, true);
    this.trace?.(narrate.recoil(winner, victim, this.shift, this.before));
  }

  private move(mover: Fighter, other: Fighter, away: boolean): boolean {
    if (this.trace !== undefined) this.before = distanceBetween(mover, other);
    this.shift = this.shifts.shift(mover, other, away);
    if (other.id === Id.Terrain) mover.yards[Id.Terrain] = yardsBetween(mover, other);
    return (this.shift & Shift.Moved) !== 0;
  }

  /** S14, A9: a dual wielder drops its main weapon first. */
  private disarm(winner: Fighter, loser: Fighter, purchase: Purchase): void {
    const { main, held } = loser.kit;
    loser.hold(held === Held.Both ? Held.OffHand : Held.Nothing);
    this.field.survey(loser);
    this.trace?.(narrate.disarm(winner, loser, purchase, main.name));
  }

  /** S17: terrain anywhere short of the full yard fells the loser. Another base only stops it. */
  private bash(winner: Fighter, loser: Fighter): boolean {
    const moved = this.move(loser, winner, true);
    if ((this.shift & Shift.MetTerrain) === 0 || loser.prone) return moved;
    this.knockDown(winner, loser);
    this.shift |= Shift.Fell;
    return true;
  }

  /** S19, and the fall of S17. */
  private knockDown(winner: Fighter, loser: Fighter): void {
    loser.setProne(true);
    winner.counts[Count.Knockdowns]++;
  }
}

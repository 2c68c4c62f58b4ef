import type { Trace } from '../../../engine/game.ts';
import { type Field, Shift, yardsBetween } from '../field/field.ts';
import type { Sight } from '../field/sight.ts';
import type { Fighter } from '../fighter.ts';
import { Held } from '../kit.ts';
import { Count } from '../metrics.ts';
import * as narrate from '../narration.ts';
import { Rule } from '../options.ts';
import { firstOf } from '../sets.ts';
import { Id, Save } from '../setup.ts';
import type { Blow } from './blow.ts';
import { Boons } from './boons.ts';
import type { Damage } from './damage.ts';

/** The `choice` of a Step. A Parry's is a `Flank`, and a Sweep's is the id of its victim. */
export enum Stride {
  Toward = 0,
  Away = 1,
}

/** The `choice` of a Cleave. */
export enum Cleft {
  Shield = 0,
  Armor = 1,
}

/** What each combat rule does (S3 to S5, S11 to S19). `Exchange` says when one may be bought. */
export class CombatRules {
  /** Not 0 once a wound has been dealt in this exchange. */
  wounds = 0;
  /** The rule that last put a fighter out. */
  felledBy: Rule = Rule.Strike;
  /** A7: the boons that lapse with this exchange. */
  private readonly lapsing = new Boons();
  private readonly boonsLast: boolean;
  private readonly field: Field;
  private readonly sight: Sight;
  private readonly damage: Damage;
  private readonly trace: Trace | undefined;

  constructor(field: Field, sight: Sight, damage: Damage, boonsLast: boolean, trace: Trace | undefined) {
    this.boonsLast = boonsLast;
    this.field = field;
    this.sight = sight;
    this.damage = damage;
    this.trace = trace;
  }

  /** Ends the exchange. */
  lapse(): void {
    this.wounds = 0;
    this.lapsing.clear();
  }

  /** A7: whether a boon outlasts the exchange. One won from terrain never does, or it could hurt a fighter (A12). */
  keepsBoons(loser: Fighter): boolean {
    return this.boonsLast && loser.id !== Id.Terrain;
  }

  hasBoonFor(winner: Fighter, hand: number): boolean {
    return this.hasArmorGap(winner) || this.shredsOn(winner, hand) !== 0;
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
    for (let rest = winner.engaged & this.field.standing; rest !== 0; rest &= rest - 1) {
      if (winner.yards[firstOf(rest)] <= reach) set |= rest & -rest;
    }
    return set;
  }

  /** Returns false, with nothing done, if it would change nothing (A7). */
  apply(winner: Fighter, loser: Fighter, rule: Rule, hand: number, choice: number): boolean {
    switch (rule) {
      case Rule.Strike:
        this.hit(winner, loser, rule, hand, winner.kit.weapons[hand].blow);
        return true;
      case Rule.Step:
        if (!this.step(winner, loser, choice === Stride.Away)) return false;
        break;
      case Rule.Push:
        if ((this.field.shift(loser, winner, true) & Shift.Moved) === 0) return false;
        break;
      case Rule.ArmorGap:
        if (this.hasArmorGap(winner)) return false;
        this.boonsFor(winner, loser).armorGap = true;
        break;
      case Rule.Parry:
        if (!this.sight.circle(winner, loser, choice)) return false;
        break;
      case Rule.Sweep:
        return this.sweep(winner, loser, hand, choice);
      case Rule.Disarm:
        this.disarm(loser);
        break;
      case Rule.Prod:
        return this.prod(winner, loser, hand);
      case Rule.Shred:
        this.boonsFor(winner, loser).shreds[winner.kit.weapons[hand].slot]++;
        break;
      case Rule.Bash:
        return this.bash(winner, loser, hand);
      case Rule.Cleave:
        if (!this.cleave(loser, choice)) return false;
        break;
      default:
        this.knockDown(winner, loser);
    }
    this.trace?.(narrate.purchase(winner, loser, rule, hand, choice));
    return true;
  }

  /** S3, and the damage of S13 and S15. */
  hit(winner: Fighter, victim: Fighter, rule: Rule, hand: number, blow: Blow, sets = 1): void {
    const announce = this.trace === undefined ? undefined : this.announcer(winner, victim, rule, hand);
    const armorSave = this.hasArmorGap(winner) ? Save.None : victim.armorSave;
    const shreds = this.shredsOn(winner, hand);
    this.lapsing.useUp(winner.kit.weapons[hand]);
    if (this.boonsLast) winner.boons.useUp(winner.kit.weapons[hand]);
    this.wounds |= this.damage.deal(victim, blow, armorSave, shreds, sets, announce);
    if (victim.wounds > 0) return;
    this.felledBy = rule;
    this.field.remove(victim);
  }

  hasArmorGap(winner: Fighter): boolean {
    return this.lapsing.armorGap || winner.boons.armorGap;
  }

  /** Where a boon that is being bought waits. */
  private boonsFor(winner: Fighter, loser: Fighter): Boons {
    if (!this.keepsBoons(loser)) return this.lapsing;
    winner.expose();
    return winner.boons;
  }

  /** S4 */
  private step(winner: Fighter, loser: Fighter, away: boolean): boolean {
    const moved = (this.field.shift(winner, loser, away) & Shift.Moved) !== 0;
    if (loser.id === Id.Terrain) winner.yards[Id.Terrain] = yardsBetween(winner, loser);
    return moved;
  }

  /** S13 */
  private sweep(winner: Fighter, loser: Fighter, hand: number, victim: number): boolean {
    if ((this.sweepable(winner, loser, hand) & (1 << victim)) === 0) return false;
    this.hit(winner, this.field.fighters[victim], Rule.Sweep, hand, winner.kit.weapons[hand].blow);
    return true;
  }

  /** S14, A9: a dual wielder drops its main weapon first. */
  private disarm(loser: Fighter): void {
    loser.kit = loser.profile.kits[loser.kit.held === Held.Both ? Held.OffHand : Held.Nothing];
    loser.expose();
    this.field.survey(loser);
  }

  /** S15 */
  private prod(winner: Fighter, loser: Fighter, hand: number): boolean {
    const { prodDamage: set, prodBlow } = winner.kit.weapons[hand];
    const harmless = set.most <= 0 && this.shredsOn(winner, hand) === 0;
    if (harmless && (this.field.tryShift(winner, loser, true) & Shift.Moved) === 0) return false;
    this.hit(winner, loser, Rule.Prod, hand, prodBlow);
    if (this.step(winner, loser, true)) this.trace?.(narrate.recoil(winner));
    return true;
  }

  /** S17: terrain anywhere short of the full yard fells the loser. Another base only stops it. */
  private bash(winner: Fighter, loser: Fighter, hand: number): boolean {
    const shift = this.field.shift(loser, winner, true);
    const falls = (shift & Shift.MetTerrain) !== 0 && !loser.prone;
    if (falls) this.knockDown(winner, loser);
    else if ((shift & Shift.Moved) === 0) return false;
    this.trace?.(narrate.purchase(winner, loser, Rule.Bash, hand, +falls));
    return true;
  }

  /** S18 */
  private cleave(loser: Fighter, what: Cleft): boolean {
    if (what === Cleft.Shield ? loser.shieldSave === Save.None : loser.armorPoints === 0) return false;
    if (what === Cleft.Shield) loser.shieldSave = Save.None;
    else loser.armorPoints = 0;
    loser.expose();
    return true;
  }

  /** S19, and the fall of S17. */
  private knockDown(winner: Fighter, loser: Fighter): void {
    loser.prone = 1;
    loser.expose();
    winner.counts[Count.Knockdowns]++;
  }

  private announcer(winner: Fighter, victim: Fighter, rule: Rule, hand: number): () => void {
    return () => this.trace?.(narrate.purchase(winner, victim, rule, hand, 0));
  }
}

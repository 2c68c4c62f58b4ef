import { Outcome, type Trace } from '../../../engine/game.ts';
import type { Field } from '../field/field.ts';
import { type Point, Spot } from '../field/ray.ts';
import type { Sight } from '../field/sight.ts';
import type { Walker, Way } from '../field/walker.ts';
import type { Fighter } from '../fighter.ts';
import { Held } from '../kit.ts';
import { Count } from '../metrics.ts';
import * as narrate from '../narration.ts';
import { Action, May } from '../options.ts';
import type { Contest } from './contest.ts';
import type { Exchange } from './exchange.ts';
import type { Scenery } from './scenery.ts';
import type { Margins } from './usage.ts';

export interface ActivationParts {
  readonly field: Field;
  readonly sight: Sight;
  readonly walker: Walker;
  readonly contest: Contest;
  readonly margins: Margins;
  readonly exchange: Exchange;
  readonly scenery: Scenery;
  readonly trace: Trace | undefined;
}

/** A5: a fighter's turn, and the actions that it may take. Each returns false, with nothing done, if it is not legal. */
export class Activation {
  /** The index of the duel. */
  duel = 0;
  round = 0;
  /** The last round with a contest between fighters, or 0. */
  lastFight = 0;
  /** The side that activates first in every round. */
  first = 0;
  /** The fighters yet to activate this round, the active one aside. */
  waiting = 0;
  /** The id of the active fighter. */
  actor = 0;
  /** Actions left, counting the one being chosen or taken. */
  actions = 0;
  /** The actions that are open now. */
  open = 0;
  readonly allActions: number;
  readonly field: Field;
  readonly sight: Sight;
  readonly walker: Walker;
  readonly exchange: Exchange;
  private readonly contest: Contest;
  private readonly margins: Margins;
  private readonly scenery: Scenery;
  private readonly trace: Trace | undefined;
  private allowed = 0;
  /** Where the actor began, if it has moved since (S8). */
  private readonly origin = new Spot();
  private moved = false;

  constructor(parts: ActivationParts, actions: number) {
    this.allActions = actions;
    this.field = parts.field;
    this.sight = parts.sight;
    this.walker = parts.walker;
    this.exchange = parts.exchange;
    this.contest = parts.contest;
    this.margins = parts.margins;
    this.scenery = parts.scenery;
    this.trace = parts.trace;
  }

  play(actor: Fighter): void {
    this.actor = actor.id;
    this.actions = this.allActions;
    // Most activations offer no choice, before the attack or after it, so the tactic is not asked.
    const engaged = actor.engaged;
    if (
      actor.eager !== 0 &&
      engaged !== 0 &&
      (engaged & (engaged - 1)) === 0 &&
      !this.mayAttackTerrain(actor)
    ) {
      actor.usage.routineAttacks++;
      this.fight(actor, this.field.fighters[31 - Math.clz32(engaged)]);
      if (actor.eager === 0 || actor.engaged === 0) this.choose(actor, true);
    } else this.choose(actor, false);
  }

  stand(actor: Fighter): boolean {
    if ((this.open & May.Stand) === 0) return false;
    actor.prone = 0;
    actor.expose();
    actor.usage.did(Action.Stand);
    this.trace?.(narrate.stand(actor));
    return true;
  }

  /** S14: one weapon, the main one first. */
  pickUp(actor: Fighter): boolean {
    if ((this.open & May.PickUp) === 0) return false;
    actor.kit = actor.profile.kits[actor.kit.held === Held.Nothing ? Held.Main : Held.Both];
    actor.expose();
    this.field.survey(actor);
    actor.usage.did(Action.PickUp);
    this.trace?.(narrate.pickUp(actor));
    return true;
  }

  /** Up to `yards`, or a full move. The mover ends facing its target. For `end`, see `Walker`. */
  move(actor: Fighter, target: Fighter, way: Way, yards = actor.profile.move, end: Point = target): boolean {
    if ((this.open & May.Move) === 0) return false;
    if (!this.moved) {
      const origin = this.origin;
      origin.x = actor.x;
      origin.y = actor.y;
      origin.facingX = actor.facingX;
      origin.facingY = actor.facingY;
    }
    const quarry = this.walker.walk(actor, target, way, Math.min(yards, actor.profile.move), end);
    if (quarry === undefined) return false;
    // A sliver that closes with an enemy is free, or a fighter just off the line would lose an action to it.
    if (this.walker.isSliver) this.actions++;
    this.moved = true;
    actor.lastMove = this.round;
    this.sight.turn(actor, quarry);
    actor.usage.did(Action.Move);
    this.trace?.(
      this.walker.isSliver
        ? narrate.edge(actor, quarry)
        : narrate.move(actor, quarry, way, this.walker.walked),
    );
    return true;
  }

  /** S1 */
  attack(actor: Fighter, target: Fighter): boolean {
    if ((this.open & May.Attack) === 0 || (actor.engaged & target.bit) === 0) return false;
    this.allowed &= ~(May.Attack | May.AttackTerrain);
    actor.usage.did(Action.Attack);
    this.fight(actor, target);
    return true;
  }

  /** S2: the nearest piece in reach that has wounds, or failing that the nearest. Its result is 0. */
  attackTerrain(actor: Fighter): boolean {
    if ((this.open & May.AttackTerrain) === 0) return false;
    this.allowed &= ~(May.Attack | May.AttackTerrain);
    actor.usage.did(Action.AttackTerrain);
    const piece = this.scenery.cast(actor);
    this.sight.turn(actor, piece);
    this.trace?.(narrate.attack(actor, piece));
    this.settle(actor, piece, this.contest.alone(actor, 0));
    this.scenery.settle();
    return true;
  }

  /** Whether the active fighter has its one attack still to make. */
  mayAttack(): boolean {
    return (this.allowed & May.Attack) !== 0;
  }

  /** S8: whether `fighter` had no line of sight to `enemy` when this activation began. */
  isOffGuard(fighter: Fighter, enemy: Fighter): boolean {
    if (fighter.opposite === enemy.id) return false;
    if (!this.moved) return !this.sight.sees(fighter, enemy);
    return !(fighter.id === this.actor
      ? this.sight.sees(this.origin, enemy)
      : this.sight.sees(fighter, this.origin));
  }

  /** Lets the tactic take the actions that are left. */
  private choose(actor: Fighter, attacked: boolean): void {
    this.allowed = actor.profile.actions & (attacked ? ~(May.Attack | May.AttackTerrain) : -1);
    if (attacked) this.actions--;
    while (this.actions > 0 && this.offer(actor) && actor.tactic.act(this, actor)) this.actions--;
    if (this.actions === this.allActions && !this.moved) this.trace?.(narrate.wait(actor));
    this.moved = false;
  }

  /** S1: the contest. */
  private fight(actor: Fighter, target: Fighter): void {
    this.lastFight = this.round;
    const offGuard = actor.opposite === target.id ? 0 : this.confront(actor, target);
    this.trace?.(narrate.attack(actor, target));
    this.settle(actor, target, this.contest.between(actor, target, offGuard));
  }

  /** S1: whoever won spends the margin. */
  private settle(actor: Fighter, target: Fighter, margin: number): void {
    this.margins.count(actor, actor.marginRow, target.marginRow, margin);
    this.trace?.(narrate.win(actor, target, margin));
    if (margin === 0) return;
    const defending = margin >>> 31;
    const winner = defending === 0 ? actor : target;
    const loser = defending === 0 ? target : actor;
    this.exchange.spend(this, winner, loser, Math.abs(margin), defending);
  }

  private mayAttackTerrain(actor: Fighter): boolean {
    return (actor.profile.actions & May.AttackTerrain) !== 0 && this.scenery.inReachOf(actor) !== 0;
  }

  private offer(actor: Fighter): boolean {
    if (actor.wounds <= 0 || this.field.outcome !== Outcome.Ongoing) return false;
    // S1: only the engaged attack. A5: only the others move.
    let open =
      (actor.prone | actor.kit.actions) & this.allowed & (actor.engaged === 0 ? ~May.Attack : ~May.Move);
    if ((open & May.AttackTerrain) !== 0 && this.scenery.inReachOf(actor) === 0) open &= ~May.AttackTerrain;
    this.open = open;
    if (open === 0) return false;
    actor.usage.couldDo(open);
    return true;
  }

  /** Turns the two to face each other. Returns who is off guard: bit 0 the actor, bit 1 its target. */
  private confront(actor: Fighter, target: Fighter): number {
    const attacker = +this.isOffGuard(actor, target);
    const defender = +this.isOffGuard(target, actor);
    actor.counts[Count.OffGuard] += attacker;
    target.counts[Count.OffGuard] += defender;
    this.sight.faceEachOther(actor, target);
    return attacker | (defender << 1);
  }
}

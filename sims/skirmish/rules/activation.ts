import type { Dice, Table, Trace } from '../../../engine/game.ts';
import { Field } from '../field/field.ts';
import { distanceBetween, Spot } from '../field/ray.ts';
import { Sight } from '../field/sight.ts';
import { Terrain } from '../field/terrain.ts';
import { Walker, type Way } from '../field/walker.ts';
import { Fighter } from '../fighter.ts';
import { Held } from '../kit.ts';
import type { Matchup } from '../matchup.ts';
import { Count } from '../metrics.ts';
import * as narrate from '../narration.ts';
import { Action, May, type Purchase } from '../options.ts';
import { Id } from '../setup.ts';
import { CombatRules } from './combat-rules.ts';
import { Contest, OffGuard } from './contest.ts';
import { Exchange } from './exchange.ts';
import { Scenery } from './scenery.ts';
import { Purpose, streamsFor } from './streams.ts';

/** What an activation is waiting for. */
export enum Due {
  /** The actor's choice: `act` or `end`. */
  Action = 0,
  /** The choice of the exchange's winner: `buy` or `stop`. */
  Purchase = 1,
  /** `roll`, and then `settle`. */
  Contest = 2,
  Damage = 3,
  Nothing = 4,
}

/**
 * A5: a fighter's turn. It stops at each choice and each roll, and whoever drives it supplies those: a duel, the
 * solver, or a tactic that tries things out on a field of its own.
 */
export class Activation {
  due = Due.Nothing;
  round = 0;
  /** The fighters yet to activate this round, the active one aside. */
  waiting = 0;
  actor: Fighter;
  /** Whom it attacks. */
  target: Fighter;
  /** Actions left. */
  actions = 0;
  hasActed = false;
  hasAttacked = false;
  /** The actions that are legal, while one is due. */
  open = 0;
  /** Who is off guard between the actor and one enemy, once that is worked out. */
  offGuard = 0;
  offGuardWith: number = Id.Nobody;
  /** False if no fighter's `waits` can be above 0. */
  hasWaits = false;
  readonly allActions: number;
  readonly field: Field;
  readonly sight: Sight;
  readonly walker: Walker;
  readonly contest: Contest;
  readonly exchange: Exchange;
  /** By side. */
  private readonly damageStreams: readonly Dice[];
  private readonly scenery: Scenery;
  private readonly trace: Trace | undefined;
  /** Where the actor began, if it has moved since (S8). */
  private readonly origin = new Spot();
  private hasMoved = false;

  constructor(matchup: Matchup, table: Table) {
    const { setup, posts, profiles } = matchup;
    const fighters = posts.map((post, id) => new Fighter(post, profiles[id], table.counts[post.side]));
    const field = new Field(fighters, new Terrain(setup.arena.terrain));
    this.actor = this.target = fighters[0];
    this.allActions = setup.rules.actions;
    this.field = field;
    this.sight = new Sight(field, setup.rules.sight_arc);
    this.walker = new Walker(field, matchup.atlas, matchup.flanking);
    this.contest = new Contest(table, matchup.checkDice, fighters.length);
    this.exchange = new Exchange(field, new CombatRules(matchup, field, this.sight, table.trace), table);
    this.damageStreams = streamsFor(table.dice, Purpose.Damage, fighters.length);
    this.scenery = new Scenery(field, setup, table.trace);
    this.trace = table.trace;
    field.reset();
  }

  get isRollDue(): boolean {
    return this.due === Due.Contest || this.due === Due.Damage;
  }

  /** What rolls the set of damage that is due. */
  get damageDice(): Dice {
    return this.damageStreams[this.exchange.winner.side];
  }

  /** An action is then due, even if none is open. */
  begin(actor: Fighter): void {
    this.actor = actor;
    this.actions = this.allActions;
    this.hasActed = this.hasAttacked = this.hasMoved = false;
    this.offGuardWith = Id.Nobody;
    this.due = Due.Action;
    this.open = this.openActions();
  }

  /** Takes an action that is open. Returns false, with nothing done, for a move that would get nowhere. */
  act(action: Action, target: Fighter, way: Way): boolean {
    const { actor } = this;
    if (action === Action.Attack) this.attack(target);
    else if (action === Action.AttackTerrain) this.attack(this.scenery.cast(actor));
    else if (action === Action.Move) {
      if (!this.move(target, way)) return false;
    } else if (action === Action.Stand) {
      actor.setProne(false);
      this.trace?.(narrate.stand(actor));
    } else {
      // S14: one weapon, the main one first.
      const { held } = actor.kit;
      actor.hold(held === Held.Nothing ? Held.Main : Held.Both);
      this.field.survey(actor);
      this.trace?.(narrate.pickUp(actor, held));
    }
    this.hasActed = true;
    this.actions--;
    if (this.due === Due.Action) this.goOn();
    return true;
  }

  /** Leaves the other actions unused. */
  end(): void {
    this.due = Due.Nothing;
    if (this.hasActed) return;
    this.actor.waits++;
    this.hasWaits = true;
    this.trace?.(narrate.wait(this.actor));
  }

  /** As `Exchange.buy`. */
  buy(purchase: Purchase, victim?: Fighter): boolean {
    if (!this.exchange.buy(purchase, victim)) return false;
    this.spend();
    return true;
  }

  /** Ends the exchange. */
  stop(): void {
    this.exchange.end();
    if (this.target.id === Id.Terrain) this.scenery.settle();
    this.goOn();
  }

  /** The attacker's margin, or for a set of damage 1 if it puts its victim out. S2: the result of terrain is 0. */
  roll(): number {
    const { actor, target, contest, exchange } = this;
    if (this.due === Due.Damage) return exchange.damageSet().deal(this.damageDice, this.trace);
    return target.id === Id.Terrain ? contest.alone(actor, 0) : contest.between(actor, target, this.offGuard);
  }

  settle(rolled: number): void {
    if (this.due === Due.Damage) this.exchange.settle(rolled === 1);
    else this.settleContest(rolled);
    // A1: a tie buys nothing, not even what is free.
    if (this.due === Due.Contest && rolled === 0) this.stop();
    else this.spend();
  }

  /** S8: which of the actor and an enemy had no line of sight to the other when this activation began. */
  offGuardAgainst(enemy: Fighter): OffGuard {
    const { actor, sight } = this;
    if (this.offGuardWith === enemy.id) return this.offGuard;
    if (actor.opposite === enemy.id) return 0 as OffGuard;
    const from = this.hasMoved ? this.origin : actor;
    return (
      (sight.sees(from, enemy) ? 0 : OffGuard.Attacker) | (sight.sees(enemy, from) ? 0 : OffGuard.Defender)
    );
  }

  /** S1: only the engaged attack. A5: only the others move, and only on their feet. */
  openActions(): number {
    const { actor } = this;
    let open = actor.kit.actions & actor.profile.actions & (actor.engaged === 0 ? ~May.Attack : ~May.Move);
    if (actor.prone) open = (open & ~May.Move) | May.Stand;
    if (this.hasAttacked) open &= ~(May.Attack | May.AttackTerrain);
    if ((open & May.AttackTerrain) !== 0 && this.scenery.inReachOf(actor) === 0) open &= ~May.AttackTerrain;
    return open;
  }

  private goOn(): void {
    this.open = this.actions > 0 && (this.field.standing & this.actor.bit) !== 0 ? this.openActions() : 0;
    this.due = this.open === 0 ? Due.Nothing : Due.Action;
  }

  private spend(): void {
    const { exchange } = this;
    if (exchange.pending !== undefined) this.due = Due.Damage;
    else if (exchange.points >= exchange.winner.kit.cheapest) this.due = Due.Purchase;
    else this.stop();
  }

  /** The mover ends facing the enemy that it went for. */
  private move(target: Fighter, way: Way): boolean {
    const { actor, origin, walker } = this;
    if (!this.hasMoved) {
      origin.x = actor.x;
      origin.y = actor.y;
      origin.facingX = actor.facingX;
      origin.facingY = actor.facingY;
    }
    const quarry = walker.walk(actor, target, way);
    if (quarry === undefined) return false;
    // A sliver that closes with an enemy is free, or a fighter just off the line would lose an action to it.
    if (walker.isSliver) this.actions++;
    this.hasMoved = true;
    this.sight.turn(actor, quarry);
    this.trace?.(narrate.move(actor, quarry, way, walker, this.field));
    return true;
  }

  /** S1: the two turn to face each other. */
  private attack(target: Fighter): void {
    const { actor, sight } = this;
    this.target = target;
    this.hasAttacked = true;
    this.due = Due.Contest;
    if (target.id === Id.Terrain) sight.turn(actor, target);
    else {
      this.offGuard = this.offGuardAgainst(target);
      this.offGuardWith = target.id;
      actor.counts[Count.OffGuard] += this.offGuard & 1;
      target.counts[Count.OffGuard] += this.offGuard >> 1;
      if (actor.opposite !== target.id) sight.faceEachOther(actor, target);
    }
    this.trace?.(narrate.attack(actor, target, distanceBetween(actor, target)));
  }

  /** S1: whoever won has the margin to spend. */
  private settleContest(margin: number): void {
    const { actor, target } = this;
    if (target.id !== Id.Terrain) {
      this.contest.countLuck(actor, target, this.offGuard, margin);
      target.combats++;
      if (this.hasWaits) for (const fighter of this.field.fighters) fighter.waits = 0;
      this.hasWaits = false;
    }
    actor.combats++;
    actor.counts[Count.Tied + Math.sign(margin)]++;
    actor.counts[Count.Points + (margin >> 31)] += Math.abs(margin);
    this.trace?.(narrate.win(actor, target, margin));
    if (margin < 0) this.exchange.begin(target, actor, -margin, true);
    else this.exchange.begin(actor, target, margin, false);
  }
}

import { Shift } from '../../field/field.ts';
import { Way } from '../../field/walker.ts';
import type { Fighter } from '../../fighter.ts';
import { Held } from '../../kit.ts';
import { Buy, May, Rule } from '../../options.ts';
import type { Activation } from '../../rules/activation.ts';
import { Cleft, type Exchange, Stride } from '../../rules/exchange.ts';
import { Id } from '../../setup.ts';
import { Plain } from '../plain.ts';
import { type Fallback, targetsOf } from '../tactic.ts';
import type { Forecasts } from './forecast.ts';
import { Bind } from './planner.ts';
import { type Playbook, playbookFor } from './playbook.ts';
import { Plan, Turn, turnWith } from './position.ts';
import { bestTarget, frailest } from './targeting.ts';

const PLAIN = new Plain();
/** The least share of health for which an attack is put off. */
const WORTH_WAITING = 0.002;
/** Terrain is broken if going round it would take more rounds than this. */
const LONGEST_DETOUR = 2;

/** Plays from the numbers of both fighters: see `Forecasts` for what a position is worth, `Planner` for the rest. */
export class Smart implements Fallback {
  readonly eager = true;
  private readonly forecasts: Forecasts;
  private readonly id: number;
  /** By enemy id: the playbook with every weapon in hand and nothing in the way. */
  private readonly playbooks: (Playbook | undefined)[] = new Array(Id.Terrain).fill(undefined);

  constructor(forecasts: Forecasts, id: number) {
    this.forecasts = forecasts;
    this.id = id;
  }

  act(activation: Activation, actor: Fighter): boolean {
    return this.actOn(activation, actor, this.choose(activation, actor, targetsOf(activation, actor)));
  }

  choose(activation: Activation, actor: Fighter, enemies: number): Fighter {
    const isChoice = actor.engaged !== 0 && (enemies & (enemies - 1)) !== 0;
    return isChoice ? bestTarget(activation, actor, enemies) : activation.field.nearest(actor, enemies);
  }

  actOn(activation: Activation, actor: Fighter, target: Fighter): boolean {
    if (activation.stand(actor) || activation.pickUp(actor)) return true;
    if (actor.engaged === 0) return this.approach(activation, actor, target);
    if ((activation.open & May.Attack) === 0 || this.prefersToWait(activation, actor, target)) return false;
    return activation.attack(actor, target);
  }

  habit(): number {
    return 0;
  }

  spend(activation: Activation, winner: Fighter, loser: Fighter): void {
    const { exchange, field } = activation;
    const kit = winner.kit;
    const isAlone = field.standing === (winner.bit | loser.bit) && field.terrain.standing === 0;
    if (isAlone && kit === winner.profile.fullKit) {
      // Nothing can be in the way, so the plans need none of the care that `buyNext` takes.
      const playbook = this.usual(winner, loser);
      const turn = turnOf(activation, winner, loser);
      while (exchange.points >= kit.cheapest && loser.wounds > 0) {
        const plan = playbook.planFor(winner, loser, turn, exchange.points);
        if (plan === Plan.Stop) return;
        if (!carryOut(exchange, winner, loser, plan)) break;
      }
    }
    while (exchange.points >= kit.cheapest && this.buyNext(activation, winner, loser));
  }

  buyNext(activation: Activation, winner: Fighter, loser: Fighter): boolean {
    const { exchange, field } = activation;
    const kit = winner.kit;
    if (loser.id === Id.Terrain) return loser.wounds > 0 && PLAIN.buyNext(activation, winner, loser);
    if ((kit.purchases & Buy.Sweep) !== 0 && this.sweepOther(exchange, winner, loser)) return true;
    if (loser.wounds <= 0) return false;
    const turn = turnOf(activation, winner, loser);
    const mayCorner = field.terrain.standing !== 0 && (kit.purchases & Buy.Bash) !== 0;
    let binds = mayCorner && field.tryShift(loser, winner, true) & Shift.MetTerrain ? Bind.Cornered : 0;
    for (;;) {
      const usual = this.usual(winner, loser);
      const playbook =
        binds === 0 && kit === winner.profile.fullKit ? usual : playbookFor(usual.outlook, kit, binds);
      const plan = playbook.planFor(winner, loser, turn, exchange.points);
      if (plan === Plan.Stop) return false;
      if (carryOut(exchange, winner, loser, plan)) return true;
      // There was no room for it: plan again without it.
      if (binds & (1 << (plan & Plan.Kind))) return false;
      binds |= 1 << (plan & Plan.Kind);
    }
  }

  private usual(me: Fighter, foe: Fighter): Playbook {
    return this.playbooks[foe.id] ?? this.meet(me, foe);
  }

  private meet(me: Fighter, foe: Fighter): Playbook {
    const playbook = playbookFor(this.forecasts.outlook(this.id, foe.id), me.profile.fullKit, 0);
    this.playbooks[foe.id] = playbook;
    return playbook;
  }

  private approach(activation: Activation, actor: Fighter, target: Fighter): boolean {
    const { breakable, standing } = activation.field.terrain;
    const longest = LONGEST_DETOUR * activation.allActions * actor.profile.move;
    const breaks =
      (breakable & standing) !== 0 &&
      (actor.profile.actions & May.AttackTerrain) !== 0 &&
      activation.walker.hasShortcut(actor, target, longest);
    if (!breaks) return activation.move(actor, target, Way.Toward);
    return activation.move(actor, target, Way.Through) || activation.attackTerrain(actor);
  }

  /**
   * A contest is the same whoever starts it, so an attack made off guard, or with no action left to get up again,
   * can be worse than letting the foe start the next one. It never waits out a whole activation, which could stall.
   */
  private prefersToWait(activation: Activation, actor: Fighter, target: Fighter): boolean {
    const { actions, allActions } = activation;
    if (actions === allActions || target.prone !== 0 || target.kit.held === Held.Nothing) return false;
    if (activation.isOffGuard(target, actor)) return false;
    if (activation.isOffGuard(actor, target) && activation.sight.sees(actor, target)) return true;
    if (target.engaged !== actor.bit) return false;
    const outlook = this.usual(actor, target).outlook;
    const gap = actor.yards[target.id];
    return (
      outlook.exchange(true, actions - 1, 0, gap) + WORTH_WAITING <
      outlook.exchange(false, allActions - 1, 0, gap)
    );
  }

  /** A Sweep goes to another enemy when that one is nearer to being out, or the loser cannot be hit. */
  private sweepOther(exchange: Exchange, winner: Fighter, loser: Fighter): boolean {
    if ((winner.engaged & ~loser.bit) === 0) return false;
    for (let hand = 0; hand < winner.kit.weapons.length; hand++) {
      const victims = exchange.sweepable(winner, hand);
      const victim = victims === 0 ? loser : frailest(exchange.field.fighters, victims, loser);
      if (victim !== loser && exchange.buy(winner, loser, Rule.Sweep, hand, victim.id)) return true;
    }
    return false;
  }
}

function turnOf(activation: Activation, winner: Fighter, loser: Fighter): Turn {
  if (activation.actor !== winner.id) return turnWith(activation.actions - 1);
  if ((activation.waiting & loser.bit) !== 0) return Turn.Winners;
  // A loser that has had its activation cannot recover before the rest of this round, nor before the next begins.
  const isAttackedFirst = (loser.engaged & activation.waiting) !== 0 || activation.first === winner.side;
  return isAttackedFirst ? Turn.Spent : Turn.Winners;
}

function carryOut(exchange: Exchange, winner: Fighter, loser: Fighter, plan: number): boolean {
  if (plan === Rule.Strike) return exchange.strike(winner, loser);
  if (plan === Rule.Step || plan === Plan.StepAway) {
    return exchange.stride(winner, loser, plan === Rule.Step ? Stride.Toward : Stride.Away);
  }
  const kind = plan & Plan.Kind;
  const hand = plan & Plan.OffHand ? 1 : 0;
  let choice = 0;
  if (kind === Plan.StepAway) choice = Stride.Away;
  else if (kind === Rule.Sweep) choice = loser.id;
  if (plan >= Plan.AtArmor) {
    if (kind === Rule.Cleave) choice = Cleft.Armor;
    else prime(exchange, winner, loser, plan, hand);
  }
  return exchange.buy(winner, loser, kind === Plan.StepAway ? Rule.Step : kind, hand, choice);
}

/** Buys the Armor Gap and Shreds that go before a set of damage. */
function prime(exchange: Exchange, winner: Fighter, loser: Fighter, plan: number, hand: number): void {
  if (plan & Plan.AtArmor) {
    const costs = winner.kit.costs;
    const isSecond = costs.length > Rule.Count && costs[Rule.Count + Rule.ArmorGap] < costs[Rule.ArmorGap];
    exchange.buy(winner, loser, Rule.ArmorGap, isSecond ? 1 : 0, 0);
  }
  for (let shreds = plan >> Plan.ShredShift; shreds > 0; shreds--)
    exchange.buy(winner, loser, Rule.Shred, hand, 0);
}

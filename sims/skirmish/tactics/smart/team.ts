// What `smart` weighs when more than two are fighting. A contest is the same whoever starts it, so one attacker is no
// danger. The second and third are: each finds the fighter a point worse (S7), and facing the wrong way (S8).
import type { Side } from '../../../../engine/game.ts';
import { reachBetween } from '../../field/field.ts';
import { Length, Ray, Spot } from '../../field/ray.ts';
import type { Fighter } from '../../fighter.ts';
import type { Activation } from '../../rules/activation.ts';
import { actingBefore } from '../../rules/turn-order.ts';
import { firstOf, sizeOf } from '../../sets.ts';
import { facingAt } from '../position.ts';
import type { Plan } from './plan.ts';
import type { Plans } from './plans.ts';

/**
 * What an attack must gain between equal sides, and how much more for a side that has nearly all the fighters. The
 * larger side gets its share of contests at better than even, so it can wait for those.
 */
const [LEAST_GAIN, LEAST_GAIN_BY_NUMBERS] = [0.2, 2];
/** What an action left after the attack is worth: to move round the foe, or to stand up or pick up if it goes badly. */
const SPARE_ACTION = 0.4;
/** The chance that a fighter which turns its back on an enemy is attacked by it before it has turned again. */
const CAUGHT_TURNED = 0.5;
/** Between targets, how much a whole kill counts. */
const KILL = 3;
/** More friends than this who could follow up a purchase are taken as this many. */
const MOST_FOLLOW_UPS = 2;

const ray = new Ray();
const spot = new Spot();

/** How many of a set of a victim's enemies could attack it: those engaged with it, and those free to come. */
function attackersOf({ field }: Activation, victim: Fighter, set: number): number {
  let attackers = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) {
    const other = field.fighters[firstOf(rest)];
    const run = other.engaged === 0 ? other.profile.run : 0;
    if (victim.yards[other.id] <= reachBetween(other, victim) + run) attackers++;
  }
  return attackers;
}

/** How many of the winner's friends could attack the loser of the exchange before it can stand up or pick up. */
export function followUpsOf(activation: Activation, first: Side): number {
  const { field, exchange } = activation;
  const { winner, loser } = exchange;
  if ((field.enemiesOf(winner) & loser.bit) === 0) return 0;
  const friends = actingBefore(activation, loser, first) & field.enemiesOf(loser) & ~winner.bit;
  return Math.min(MOST_FOLLOW_UPS, attackersOf(activation, loser, friends));
}

/** How many fewer of its enemies that have yet to act a fighter would see, once it had turned to another (S1, S8). */
function lostFromSight({ field, sight, waiting }: Activation, viewer: Fighter, toward: Fighter): number {
  const others = viewer.engaged & waiting & ~toward.bit;
  if (others === 0 || viewer.opposite === toward.id) return 0;
  ray.aim(viewer, toward);
  spot.x = viewer.x;
  spot.y = viewer.y;
  spot.facingX = ray.dx;
  spot.facingY = ray.dy;
  let lost = 0;
  for (let rest = others; rest !== 0; rest &= rest - 1) {
    const other = field.fighters[firstOf(rest)];
    lost += +sight.faces(viewer, other) - +sight.faces(spot, other);
  }
  return lost;
}

/** Damage counts for up to twice as much against a fighter that is nearly out. */
const weightOf = ({ health, profile }: Fighter): number => 2 - health / profile.health;

/** What the actor gains by attacking an enemy that it is engaged with, in exchanges' worth of damage. */
function attackValue(activation: Activation, plan: Plan, foe: Fighter): number {
  const { actor: me, field, sight, waiting } = activation;
  const yards = me.yards[foe.id];
  const position =
    me.side === 0 ? facingAt(yards, me.status, foe.status) : facingAt(yards, foe.status, me.status);
  const { dealt, taken } = plan.stakes.trade(
    me.side,
    position,
    activation.offGuardAgainst(foe),
    me.combats,
    foe.combats,
  );
  const followUps = attackersOf(activation, foe, waiting & field.enemiesOf(foe));
  const reprisals = attackersOf(activation, me, waiting & field.enemiesOf(me) & ~foe.bit);
  const turnedAway = lostFromSight(activation, foe, me) - lostFromSight(activation, me, foe);
  // An attack turns both to face each other, and so gives up a flank that the next activation would have begun with.
  const flanking = +sight.sees(me, foe) - +sight.sees(foe, me);
  const { combat, offGuard } = plan.stakes;
  const aftermath = combat * (followUps - reprisals) + offGuard * CAUGHT_TURNED * (turnedAway - flanking);
  return dealt * weightOf(foe) - taken * weightOf(me) + aftermath;
}

export function isWorthAttacking(activation: Activation, plans: Plans, foe: Fighter): boolean {
  const { actor, field } = activation;
  const lead = 1 - (2 * sizeOf(field.enemiesOf(actor))) / sizeOf(field.standing);
  const least = sizeOf(field.standing) === 2 ? -Length.Hair : LEAST_GAIN + LEAST_GAIN_BY_NUMBERS * lead;
  const spare = activation.actions > 1 ? SPARE_ACTION : 0;
  return attackValue(activation, plans.between(actor, foe), foe) + spare >= least;
}

/** Of a set of enemies that the actor is engaged with, the one most worth attacking. */
export function bestToAttack(activation: Activation, plans: Plans, enemies: number): Fighter {
  const { actor, field } = activation;
  let best = actor;
  let most = Number.NEGATIVE_INFINITY;
  for (let rest = enemies; rest !== 0; rest &= rest - 1) {
    const foe = field.fighters[firstOf(rest)];
    const plan = plans.between(actor, foe);
    const value =
      attackValue(activation, plan, foe) + KILL * Math.min(1, plan.stakes.usual[actor.side] / foe.health);
    if (value <= most + Length.Hair) continue;
    best = foe;
    most = value;
  }
  return best;
}

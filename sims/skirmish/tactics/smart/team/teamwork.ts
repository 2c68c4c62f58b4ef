import { reachBetween } from '../../../field/field.ts';
import { distanceBetween, Length, type Point, Ray } from '../../../field/ray.ts';
import type { Fighter } from '../../../fighter.ts';
import type { Matchup } from '../../../matchup.ts';
import type { Activation } from '../../../rules/activation.ts';
import { firstOf, sizeOf } from '../../../sets.ts';
import type { Forecasts } from '../forecast.ts';
import { attackFrom } from './attack.ts';
import { Charge } from './charge.ts';
import { along } from './course.ts';
import { groundAt, oddsFor, runOf, within } from './ground.ts';
import { Outflanking } from './outflanking.ts';
import { Patience } from './patience.ts';
import { Stakes } from './stakes.ts';
import { Allowance, WORTH } from './weights.ts';
import { Whim, whim } from './whim.ts';

/** What `strideToward` gives for going all the way. */
export const CHARGE = -1;
/** A shorter move than this is not worth an action, and it is the room left outside an enemy's range. */
const LEAST_STRIDE = 0.1;

/** What `smart` adds when more than two are fighting: whom to go for, how far to go, and when to keep still. */
export class Teamwork {
  private readonly stakes: Stakes;
  private readonly patience: Patience;
  private readonly charge: Charge;
  /** By side. */
  private readonly outflankings: readonly Outflanking[];
  private readonly path = new Ray();

  constructor(matchup: Matchup, forecasts: Forecasts) {
    this.stakes = new Stakes(matchup, forecasts);
    this.charge = new Charge(this.stakes);
    this.patience = new Patience(matchup, this.stakes.hasty);
    this.outflankings = [0, 1].map((side) => new Outflanking(matchup, side));
  }

  /** The best of a set of enemies to attack or, if it is not engaged, to make for. */
  choose(activation: Activation, me: Fighter, enemies: number): Fighter {
    const field = activation.field;
    let best = field.nearest(me, enemies);
    if (me.engaged === 0 && this.withoutWeighing(activation, me, best) !== undefined) return best;
    const choice =
      me.engaged === 0 ? field.around(enemies, me, distanceBetween(me, best) + Allowance.Choice) : enemies;
    if (choice === best.bit) return best;
    let most = Number.NEGATIVE_INFINITY;
    for (let rest = choice; rest !== 0; rest &= rest - 1) {
      const foe = field.fighters[firstOf(rest)];
      const score =
        me.engaged === 0
          ? this.quarry(activation, me, foe)
          : attackFrom(activation, this.stakes, me, foe, me, me.yards[foe.id]);
      if (score <= most + Length.Hair) continue;
      best = foe;
      most = score;
    }
    return best;
  }

  wouldAttack(activation: Activation, me: Fighter, foe: Fighter): boolean {
    if (this.patience.isOut(activation)) return true;
    const urge = WORTH.impatience * Math.max(0, activation.round - activation.lastFight - 1);
    return attackFrom(activation, this.stakes, me, foe, me, me.yards[foe.id]) + urge > 0;
  }

  /** The spot to make for, if its side is going round terrain. */
  wayRound(activation: Activation, me: Fighter): Point | undefined {
    if (activation.field.terrain.standing === 0 || !this.patience.mayMarch(activation, me)) return undefined;
    return this.outflankings[me.side].next(activation, me);
  }

  /**
   * How far to go toward a foe: `CHARGE`, or some yards, or 0. Short of a charge it may hold its ground, gather just
   * outside the enemy's range, or stop poised to move and attack next time.
   */
  strideToward(activation: Activation, me: Fighter, foe: Fighter): number {
    const field = activation.field;
    const enemies = field.enemiesOf(me);
    // Once anyone is engaged, a friend needs it.
    for (let rest = enemies; rest !== 0; rest &= rest - 1)
      if (field.fighters[firstOf(rest)].engaged !== 0) return CHARGE;
    return (
      this.withoutWeighing(activation, me, field.nearest(me, enemies)) ??
      this.weighStrides(activation, me, foe)
    );
  }

  private weighStrides(activation: Activation, me: Fighter, foe: Fighter): number {
    const charge = this.charge;
    const { walker, actions, allActions } = activation;
    const waypoint = walker.routeTo(me, foe);
    const bends = +(waypoint !== foe);
    const yards = Math.max(0, walker.routeLength - Length.Base - reachBetween(me, foe));
    const furthest = Math.min(yards, actions * me.profile.move);
    const poised = yards - runOf(activation, me) + Allowance.Poise + whim(activation, me, Whim.Margin);
    const restless = actions === allActions ? WORTH.impatience * this.patience.lull(activation, me) : 0;
    let best = CHARGE;
    let most = charge.weigh(activation, me, foe, waypoint, yards);
    most +=
      groundAt(activation, me, along(walker, me, waypoint, foe, furthest)) +
      WORTH.yardLeft * charge.shortfall +
      WORTH.boldness * oddsFor(activation, me) +
      WORTH.crossing * bends;
    for (let option = Whim.Hold; option <= Whim.Poise; option++) {
      let stride = 0;
      let score = WORTH.hold - restless;
      if (option === Whim.Gather) {
        stride = this.safeStride(activation, me, waypoint, furthest);
        score = WORTH.gather;
      } else if (option === Whim.Poise) {
        stride = Math.min(poised, furthest);
        score = WORTH.poise + WORTH.nearing * bends;
      }
      if (option !== Whim.Hold && stride < LEAST_STRIDE) continue;
      score +=
        groundAt(activation, me, along(walker, me, waypoint, foe, stride)) +
        WORTH.yardLeft * (yards - stride) +
        WORTH.whim * whim(activation, me, option);
      if (score <= most) continue;
      best = stride;
      most = score;
    }
    return best;
  }

  /** The stride, where there is nothing to weigh. */
  private withoutWeighing(activation: Activation, me: Fighter, nearest: Fighter): number | undefined {
    if (this.patience.isOut(activation)) return CHARGE;
    const reach = reachBetween(me, nearest);
    // A move from beyond this would leave it still outside the enemy's move and attack.
    const far = me.profile.move + runOf(activation, nearest) + reach + 1;
    if (!this.patience.isLyingInWait(activation, me)) return within(me, nearest, far) ? undefined : CHARGE;
    if (!within(me, nearest, far + me.profile.move)) return CHARGE;
    return within(me, nearest, reach + runOf(activation, me)) ? undefined : 0;
  }

  /** What making for a foe is worth, as far as can be told without finding the route. */
  private quarry(activation: Activation, me: Fighter, foe: Fighter): number {
    const yards = Math.max(0, distanceBetween(me, foe) - Length.Base - reachBetween(me, foe));
    const detour = activation.field.terrain.bars(me, foe) ? Allowance.Terrain : 0;
    const worth = this.charge.weigh(activation, me, foe, foe, yards + detour);
    const company = (WORTH.taken + WORTH.gangingUp * oddsFor(activation, me)) * sizeOf(foe.engaged);
    return (
      worth +
      company +
      WORTH.yardLeftToQuarry * this.charge.shortfall +
      WORTH.quarryWhim * whim(activation, me, foe.id)
    );
  }

  /** Of up to so many yards toward a point, those that lie outside every enemy's move and attack. */
  private safeStride(activation: Activation, me: Fighter, toward: Point, yards: number): number {
    const field = activation.field;
    this.path.aim(me, toward);
    this.path.length = Math.min(this.path.length, yards);
    for (let rest = field.enemiesOf(me); rest !== 0; rest &= rest - 1) {
      const enemy = field.fighters[firstOf(rest)];
      this.path.stopNear(
        enemy,
        Length.Base + reachBetween(me, enemy) + runOf(activation, enemy) + LEAST_STRIDE / 2,
      );
    }
    return this.path.length;
  }
}

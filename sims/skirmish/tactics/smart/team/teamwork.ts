import { reachBetween } from '../../../field/field.ts';
import { distanceBetween, Length, type Point, Ray, Spot } from '../../../field/ray.ts';
import type { Fighter } from '../../../fighter.ts';
import type { Matchup } from '../../../matchup.ts';
import type { Activation } from '../../../rules/activation.ts';
import { firstOf } from '../../../sets.ts';
import type { Forecasts } from '../forecast.ts';
import { attackFrom } from './attack.ts';
import { Charge } from './charge.ts';
import { groundAt, runOf, within } from './ground.ts';
import { Patience, whim } from './patience.ts';
import { Stakes } from './stakes.ts';
import { Allowance, WORTH } from './weights.ts';

/** What `strideToward` gives for going all the way. */
export const CHARGE = -1;
/** A shorter move than this is not worth an action, and it is the room left outside an enemy's range. */
const LEAST_STRIDE = 0.1;

/** Whims about a target go by its id. These are the others. */
enum Whim {
  Hold = 16,
  Gather = 17,
  Poise = 18,
  Margin = 19,
}

/** What `smart` adds when more than two are fighting: whom to go for, how far to go, and when to keep still. */
export class Teamwork {
  private readonly stakes: Stakes;
  private readonly patience: Patience;
  private readonly charge: Charge;
  private readonly path = new Ray();
  private readonly spot = new Spot();

  constructor(matchup: Matchup, forecasts: Forecasts) {
    this.stakes = new Stakes(matchup, forecasts);
    this.charge = new Charge(this.stakes);
    this.patience = new Patience(matchup, this.stakes.hasty);
  }

  /** The best of a set of enemies to attack or, if it is not engaged, to make for. */
  choose(activation: Activation, me: Fighter, enemies: number): Fighter {
    const field = activation.field;
    let best = field.nearest(me, enemies);
    if (me.engaged === 0 && this.withoutWeighing(activation, me, best) !== undefined) return best;
    // A move ends on engagement, so one that is much further off than the nearest would seldom be reached.
    const choice = me.engaged === 0 ? field.around(enemies, me, distanceBetween(me, best) + 1) : enemies;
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
    const { charge, path } = this;
    const { walker, actions, allActions } = activation;
    const waypoint = walker.routeTo(me, foe);
    const yards = Math.max(0, walker.routeLength - Length.Base - reachBetween(me, foe));
    const range = actions * me.profile.move;
    const poised = yards - runOf(activation, me) + Allowance.Poise + whim(activation, me, Whim.Margin);
    const restless = actions === allActions ? WORTH.impatience * this.patience.lull(activation) : 0;
    let best = CHARGE;
    let most = charge.weigh(activation, me, foe, waypoint, yards);
    most += groundAt(activation, me, charge.end) + WORTH.yardLeft * charge.shortfall;
    path.aim(me, waypoint);
    const leg = Math.min(path.length, yards, range);
    for (let option = Whim.Hold; option <= Whim.Poise; option++) {
      let stride = 0;
      if (option !== Whim.Hold) {
        stride = option === Whim.Gather ? this.safeStride(activation, me, leg) : Math.min(poised, range);
        if (stride < LEAST_STRIDE) continue;
      }
      const score =
        groundAt(activation, me, this.ahead(Math.min(leg, stride))) +
        (option === Whim.Hold ? WORTH.hold - restless : option === Whim.Gather ? WORTH.gather : WORTH.poise) +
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
    if (!this.patience.isLyingInWait(activation)) return within(me, nearest, far) ? undefined : CHARGE;
    if (!within(me, nearest, far + me.profile.move)) return CHARGE;
    return within(me, nearest, reach + runOf(activation, me)) ? undefined : 0;
  }

  /** What making for a foe is worth, as far as can be told without finding the route. */
  private quarry(activation: Activation, me: Fighter, foe: Fighter): number {
    const yards = Math.max(0, distanceBetween(me, foe) - Length.Base - reachBetween(me, foe));
    const detour = activation.field.terrain.bars(me, foe) ? Allowance.Terrain : 0;
    const worth = this.charge.weigh(activation, me, foe, foe, yards + detour);
    return (
      worth + WORTH.yardLeftToQuarry * this.charge.shortfall + WORTH.quarryWhim * whim(activation, me, foe.id)
    );
  }

  /** How much of `path` lies outside every enemy's move and attack. */
  private safeStride(activation: Activation, me: Fighter, yards: number): number {
    const field = activation.field;
    this.path.length = yards;
    for (let rest = field.enemiesOf(me); rest !== 0; rest &= rest - 1) {
      const enemy = field.fighters[firstOf(rest)];
      this.path.stopNear(
        enemy,
        Length.Base + reachBetween(me, enemy) + runOf(activation, enemy) + LEAST_STRIDE / 2,
      );
    }
    return this.path.length;
  }

  private ahead(yards: number): Point {
    this.path.length = yards;
    this.path.carry(this.spot);
    return this.spot;
  }
}

import { reachBetween } from '../../../field/field.ts';
import { Length, type Point, Ray, Spot } from '../../../field/ray.ts';
import type { Fighter } from '../../../fighter.ts';
import type { Activation } from '../../../rules/activation.ts';
import { firstOf } from '../../../sets.ts';
import { attackFrom } from './attack.ts';
import type { Stakes } from './stakes.ts';
import { Allowance, WORTH } from './weights.ts';

/** A base that a path passes no nearer than this, center to center, costs it next to nothing. */
const BRUSH = 0.9;

/** Going all the way to an enemy, judged without walking it. */
export class Charge {
  /** The yards by which the charge last weighed would fall short. */
  shortfall = 0.5;
  private readonly stakes: Stakes;
  private readonly path = new Ray();
  private readonly end = new Spot();

  constructor(stakes: Stakes) {
    this.stakes = stakes;
  }

  /** What it is worth, the ground and the shortfall aside. `route` is the yards to engagement, by way of `waypoint`. */
  weigh(activation: Activation, me: Fighter, foe: Fighter, waypoint: Point, route: number): number {
    const { field, actions } = activation;
    const { path, end } = this;
    const reach = reachBetween(me, foe);
    const range = actions * me.profile.move;
    path.aim(me, waypoint);
    const leg = Math.min(path.length - (waypoint === foe ? Length.Base + reach : 0), route);
    let yards = route;
    for (let rest = field.standing & ~field.enemiesOf(me) & ~me.bit; rest !== 0; rest &= rest - 1) {
      path.length = leg;
      if (path.stopNear(field.fighters[firstOf(rest)], BRUSH)) yards += Allowance.Friend;
    }
    this.shortfall = Math.max(0, yards - range);
    if (this.shortfall > Length.Hair) return WORTH.yard * yards + WORTH.fallingShort;
    if (yards > range - me.profile.move + Length.Hair || !activation.mayAttack())
      return WORTH.yard * yards + WORTH.arrival;
    path.aim(foe, waypoint === foe ? me : waypoint);
    path.length = Length.Base + reach;
    path.carry(end);
    return (
      WORTH.yard * yards + WORTH.rush + Math.max(0, attackFrom(activation, this.stakes, me, foe, end, reach))
    );
  }
}

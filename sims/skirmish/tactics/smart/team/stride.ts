import { reachBetween } from '../../../field/field.ts';
import { Length, type Point, Ray } from '../../../field/ray.ts';
import type { Fighter } from '../../../fighter.ts';
import type { Activation } from '../../../rules/activation.ts';
import { firstOf } from '../../../sets.ts';
import { along } from './course.ts';
import { groundAt, isAlone, oddsFor } from './ground.ts';
import { Allowance, WORTH } from './weights.ts';
import { Whim, whim } from './whim.ts';

/** The stride that stands for going all the way. */
export const CHARGE = -1;
/** The room left outside an enemy's range. */
const BERTH = 0.05;

const path = new Ray();

/** Of up to so many yards toward a point, those that lie outside every enemy's move and attack. */
function safeStride(activation: Activation, me: Fighter, toward: Point, yards: number): number {
  const field = activation.field;
  path.aim(me, toward);
  path.length = Math.min(path.length, yards);
  for (let rest = field.enemiesOf(me); rest !== 0; rest &= rest - 1) {
    const enemy = field.fighters[firstOf(rest)];
    path.stopNear(enemy, Length.Base + reachBetween(me, enemy) + enemy.profile.run + BERTH);
  }
  return path.length;
}

/** What a charge of so many yards is worth, by what it ends in. */
function chargeOf(activation: Activation, me: Fighter, foe: Fighter, yards: number): number {
  const spare = activation.actions * me.profile.move - yards + Length.Hair;
  if (spare < 0) return WORTH.fallingShort;
  return (
    (spare >= me.profile.move && activation.mayAttack() ? WORTH.rush : WORTH.arrival) +
    WORTH.flanking * +activation.walker.canFlank(me, foe, 1) +
    WORTH.alone * +isAlone(activation, me)
  );
}

/**
 * How far to go toward a foe while nobody is engaged: `CHARGE`, or some yards, or 0. Short of a charge it may hold its
 * ground, gather just outside the enemy's range, or stop poised to move and attack. `lull` is as in `Patience`.
 */
export function strideToward(activation: Activation, me: Fighter, foe: Fighter, lull: number): number {
  const { walker, actions, allActions } = activation;
  const waypoint = walker.routeTo(me, foe);
  const bends = +(waypoint !== foe);
  const yards = Math.max(0, walker.routeLength - Length.Base - reachBetween(me, foe));
  const furthest = Math.min(yards, actions * me.profile.move);
  let best = CHARGE;
  let most =
    chargeOf(activation, me, foe, yards) +
    groundAt(activation, me, along(walker, me, waypoint, foe, furthest)) +
    WORTH.yardLeft * (yards - furthest) +
    WORTH.boldness * oddsFor(activation, me) +
    WORTH.crossing * bends;
  for (let option = Whim.Hold; option <= Whim.Poise; option++) {
    let stride = 0;
    let score = actions < allActions ? WORTH.halt : WORTH.hold - WORTH.impatience * lull;
    if (option === Whim.Gather) {
      stride = safeStride(activation, me, waypoint, furthest);
      score = WORTH.gather;
    } else if (option === Whim.Poise) {
      const poised = yards - me.profile.run + Allowance.Poise + whim(activation, me, Whim.Margin);
      stride = Math.min(poised, furthest);
      score = WORTH.poise + WORTH.nearing * bends;
    }
    if (option !== Whim.Hold && stride < Length.Sliver) continue;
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

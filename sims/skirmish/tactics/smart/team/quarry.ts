import { type Field, reachBetween } from '../../../field/field.ts';
import { distanceBetween, Length, Ray } from '../../../field/ray.ts';
import type { Fighter } from '../../../fighter.ts';
import { firstOf, sizeOf } from '../../../sets.ts';
import { Id } from '../../../setup.ts';
import { Allowance } from './weights.ts';

const path = new Ray();

/** The yards that terrain and other bases add to the way to a foe. They are engaged `radius` from center to center. */
function detourTo(field: Field, me: Fighter, foe: Fighter, radius: number): number {
  if (field.terrain.bars(me, foe)) return Allowance.Terrain;
  path.aim(me, foe);
  path.length -= radius;
  // From further off than it can go, the others will have moved.
  if (path.length > me.profile.run + me.profile.move) return 0;
  return field.stopAtBases(path, ~(me.bit | foe.bit)) === Id.Nobody ? 0 : Allowance.Base / radius;
}

/** The one of a set of enemies that it would soonest get at, as far as can be told without finding the routes. */
export function quarryOf(field: Field, me: Fighter, enemies: number): Fighter {
  let best = me;
  let least = Number.POSITIVE_INFINITY;
  for (let rest = enemies; rest !== 0; rest &= rest - 1) {
    const foe = field.fighters[firstOf(rest)];
    const radius = Length.Base + reachBetween(me, foe);
    let yards = distanceBetween(me, foe) - radius + (Allowance.Crowd * sizeOf(foe.engaged)) / radius;
    if (yards < least) yards += detourTo(field, me, foe, radius);
    if (yards > least - Length.Hair) continue;
    best = foe;
    least = yards;
  }
  return best;
}

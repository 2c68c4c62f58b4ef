import { type Field, reachBetween } from '../../../field/field.ts';
import { distanceBetween, Length } from '../../../field/ray.ts';
import type { Fighter } from '../../../fighter.ts';
import { firstOf, sizeOf } from '../../../sets.ts';
import { Allowance } from './weights.ts';

/** The one of a set of enemies that it would soonest get at, as far as can be told without finding the routes. */
export function quarryOf({ fighters, terrain }: Field, me: Fighter, enemies: number): Fighter {
  let best = me;
  let least = Number.POSITIVE_INFINITY;
  for (let rest = enemies; rest !== 0; rest &= rest - 1) {
    const foe = fighters[firstOf(rest)];
    const radius = Length.Base + reachBetween(me, foe);
    let yards = distanceBetween(me, foe) - radius + (Allowance.Crowd * sizeOf(foe.engaged)) / radius;
    if (yards < least && terrain.bars(me, foe)) yards += Allowance.Terrain;
    if (yards > least - Length.Hair) continue;
    best = foe;
    least = yards;
  }
  return best;
}

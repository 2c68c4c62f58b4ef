// How `smart` defends: the chance to stop the blow, against what that defense gives up.
import type { Location } from '../../base/body.ts';
import { Kind, type Move } from '../../build/move.ts';
import { approveDefense, canGuard, canRetreat, isOutweighed, parryingWeapon } from '../../rules/guards.ts';
import { canStep } from '../../rules/movement.ts';
import { isUsable } from '../../rules/reach.ts';
import type { Fighter } from '../../state/fighter.ts';
import { Defense, Guard } from '../../state/plan.ts';
import { Status } from '../../state/status.ts';
import { cautionOf } from './exchange.ts';
import { chance } from './odds.ts';
import type { Outlook } from './outlook.ts';
import { gapOf, mainstayOf } from './position.ts';
import { WEIGHTS } from './weights.ts';

function harmOf(outlook: Outlook, move: Move, location: Location): number {
  if (move.kind > Kind.Shot) return WEIGHTS.fall * outlook.foe.rate;
  const { aims } = outlook.foe.aimsOf(move);
  return (aims.find((aim) => aim.location === location) ?? aims[0]).worth + 1e-6;
}

/** Call within `imagine`. */
export function smartDefense(
  me: Fighter,
  outlook: Outlook,
  move: Move,
  location: Location,
  allowed: number,
): Defense {
  outlook.settle(me);
  const harm = cautionOf(me, outlook) * harmOf(outlook, move, location);
  const mainstay = mainstayOf(me, outlook);
  const rate = mainstay ? outlook.rates[mainstay.index] : 0;
  const mayCounter =
    mainstay &&
    me.combinations > 0 &&
    me.exposure === 0 &&
    (me.status & Status.Stunned) === 0 &&
    isUsable(me, mainstay);
  const counter = !mayCounter
    ? 0
    : mainstay.kind === Kind.Strike
      ? outlook.aimsOf(mainstay).best(mainstay.level, outlook.counterDefense, 0).gain - mainstay.ready * rate
      : rate;
  const gap = (hexes: number): number => (mainstay ? gapOf(me, mainstay, me.field.distance + hexes) : 0);
  const stride = canStep(me) ? 1 : 0;
  let [best, highest] = [new Defense(Guard.None), Number.NEGATIVE_INFINITY];
  for (let guard = Guard.Parry; guard < Guard.None; guard++) {
    if ((allowed & (1 << guard)) === 0 || !canGuard(me, guard, move, location)) continue;
    const weapon = parryingWeapon(me, guard);
    const defense = new Defense(guard);
    approveDefense(me, defense, move, location);
    for (const retreat of canRetreat(me, move) ? [0, 1] : [0]) {
      const level = defense.level + 3 * retreat;
      const stops = chance(level + defense.pd);
      const unready = weapon !== undefined && weapon === mainstay?.weapon && weapon.readyAfterParry > 0;
      const counters =
        gap(retreat) === 0 && !unready ? chance(level - me.rules.counter_margin) * Math.max(0, counter) : 0;
      const breaks =
        weapon && isOutweighed(weapon, move) ? (stops * weapon.breakChance * WEIGHTS.weaponArm) / 12 : 0;
      const wounds = weapon && !move.weapon ? stops * rate : 0;
      const stranded = Math.abs(gap(retreat)) > stride ? WEIGHTS.stranded * rate : 0;
      // Inside a long weapon's reach is a good place to stay.
      const leaves = retreat && move.least > 1 && move.kind !== Kind.Shot ? WEIGHTS.shelter * rate : 0;
      const score =
        stops * harm -
        leaves +
        counters +
        wounds -
        breaks -
        stranded -
        (unready ? WEIGHTS.unreadied * rate * weapon.readyAfterParry : 0);
      if (score > highest) [best, highest] = [retreat ? new Defense(guard, true) : defense, score];
    }
  }
  approveDefense(me, best, move, location);
  return best;
}

// What a fighter has to fight and to defend with, as it stands.
import { Limb, Location } from '../../base/body.ts';
import type { Move } from '../../build/move.ts';
import { canRetreat, guardCost, guardLevel, highestGuard, passiveDefense } from '../../rules/guards.ts';
import { canHold, gripOf, isInHand, mainWeapon, snagOf } from '../../rules/hands.ts';
import { isUsable, nearestReach } from '../../rules/reach.ts';
import { type Fighter, isLying } from '../../state/fighter.ts';
import { Guard } from '../../state/plan.ts';
import { Gear, Snag } from '../../state/status.ts';
import type { Outlook } from './outlook.ts';

/** Hexes that it would have to come in for the move to reach; below 0, go back. */
export function gapOf(me: Fighter, move: Move, distance: number): number {
  return distance - nearestReach(move, gripOf(me), distance);
}

/** The move that it means to fight with, ready or not. */
export function mainstayOf(me: Fighter, outlook: Outlook): Move | undefined {
  return outlook.mainstays.find((move) =>
    move.weapon
      ? snagOf(me, move.weapon) !== Snag.Gone && canHold(me, move.weapon)
      : isUsable(me, move) || isLying(me),
  );
}

/** The foe's limbs that there is nothing more to gain from. */
export function sparedOf(foe: Fighter): number {
  const weapon = mainWeapon(foe);
  return (foe.gear & Gear.Crippled) | (weapon && !isInHand(foe, weapon) ? Limb.Arms : 0);
}

/** Against a counter, the weapon that attacked cannot parry (M23). */
export const COUNTERED = ~(1 << Guard.Parry);

/** The fighter's best defense to the torso, with PD and any retreat. `allowed` has a bit for each `Guard`. */
export function defenseAgainst(me: Fighter, move: Move, allowed = -1, retreats = true): number {
  const guard = highestGuard(me, move, Location.Torso, allowed);
  const pd = passiveDefense(me, move, Location.Torso);
  if (guard === Guard.None) return pd;
  return Math.max(1, guardLevel(me, guard, move) + pd + (retreats && canRetreat(me, move) ? 3 : 0));
}

/** The same, once it has used its retreat and one parry or block. */
export function laterDefense(me: Fighter, move: Move): number {
  const { spent } = me;
  me.spent += guardCost(me, highestGuard(me, move, Location.Torso, -1));
  const defense = defenseAgainst(me, move, -1, false);
  me.spent = spent;
  return defense;
}

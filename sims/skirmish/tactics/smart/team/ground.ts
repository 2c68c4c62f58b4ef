import { reachBetween } from '../../../field/field.ts';
import { type Point, within } from '../../../field/ray.ts';
import type { Fighter } from '../../../fighter.ts';
import type { Activation } from '../../../rules/activation.ts';
import { firstOf, sizeOf } from '../../../sets.ts';
import { Allowance, WORTH } from './weights.ts';

/**
 * What it is worth to end an activation at a point, while nobody is engaged. One enemy's attack is an even
 * contest, but each one after it finds the fighter a point worse (S7) and facing the wrong way (S8), unless a friend
 * can answer in kind.
 */
export function groundAt(activation: Activation, me: Fighter, at: Point): number {
  const field = activation.field;
  const enemies = field.enemiesOf(me);
  let held = 0;
  let threats = 0;
  for (let rest = enemies; rest !== 0; rest &= rest - 1) {
    const enemy = field.fighters[firstOf(rest)];
    const reach = reachBetween(me, enemy);
    // An enemy that it engages is held there, and cannot pick its moment.
    held += within(enemy, at, reach);
    threats += within(enemy, at, reach + enemy.profile.run);
  }
  if (threats === 0) return 0;
  let helpers = 0;
  for (let rest = field.standing & ~enemies & ~me.bit; rest !== 0; rest &= rest - 1) {
    const friend = field.fighters[firstOf(rest)];
    helpers += within(friend, at, friend.profile.run - Allowance.Answer);
  }
  return (
    WORTH.threat * (threats - held) +
    WORTH.unanswered * Math.max(0, threats - 1 - helpers) +
    WORTH.answered * Math.min(threats, helpers)
  );
}

/** How far a fighter's side outnumbers the other, from -1 to 1. */
export function oddsFor({ field }: Activation, me: Fighter): number {
  return 1 - (2 * sizeOf(field.enemiesOf(me))) / sizeOf(field.standing);
}

export function isAlone({ field }: Activation, me: Fighter): boolean {
  return (field.standing & ~field.enemiesOf(me)) === me.bit;
}

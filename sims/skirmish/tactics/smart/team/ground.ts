import { reachBetween } from '../../../field/field.ts';
import { Length, type Point } from '../../../field/ray.ts';
import type { Fighter } from '../../../fighter.ts';
import type { Activation } from '../../../rules/activation.ts';
import { firstOf, sizeOf } from '../../../sets.ts';
import { Allowance, WORTH } from './weights.ts';

/** 1 if two bases are within a gap of each other, and otherwise 0. A branch on it could not be predicted. */
export function within(one: Point, other: Point, gap: number): number {
  const dx = one.x - other.x;
  const dy = one.y - other.y;
  const radius = gap + Length.Base + Length.Hair;
  return +(dx * dx + dy * dy <= radius * radius);
}

/** The yards that a fighter can cover and still attack (A5). */
export function runOf({ allActions }: Activation, fighter: Fighter): number {
  return (allActions - 1) * fighter.profile.move;
}

/**
 * What it is worth to end an activation at a point, while nobody is engaged. One enemy's attack is an even contest, but each one after it
 * finds the fighter a point worse (S7) and facing the wrong way (S8), unless a friend can answer in kind.
 */
export function groundAt(activation: Activation, me: Fighter, at: Point): number {
  const { field, waiting } = activation;
  const { fighters, terrain } = field;
  const enemies = field.enemiesOf(me);
  const friends = field.standing & ~enemies & ~me.bit;
  // Sets: who it would be engaged with, and who could come to attack it or to help it.
  let touching = 0;
  let coming = 0;
  let beside = 0;
  let jostled = 0;
  for (let rest = enemies; rest !== 0; rest &= rest - 1) {
    const enemy = fighters[firstOf(rest)];
    const reach = reachBetween(me, enemy);
    touching |= within(enemy, at, reach) << enemy.id;
    coming |= within(enemy, at, reach + runOf(activation, enemy)) << enemy.id;
  }
  for (let rest = friends; rest !== 0; rest &= rest - 1) {
    const friend = fighters[firstOf(rest)];
    beside += within(friend, at, Allowance.Shoulder);
    jostled += within(friend, at, Allowance.Elbow);
    coming |= within(friend, at, runOf(activation, friend) - Allowance.Answer) << friend.id;
  }
  const room =
    WORTH.company * Math.min(2, beside) +
    WORTH.jostled * Math.min(2, jostled) +
    (terrain.around(terrain.standing, at, Allowance.Wall) === 0 ? 0 : WORTH.hemmedIn);
  if ((coming & enemies) === 0) return room;
  let screened = 0;
  for (let rest = terrain.standing === 0 ? 0 : coming; rest !== 0; rest &= rest - 1)
    if (terrain.bars(fighters[firstOf(rest)], at)) screened |= rest & -rest;
  const clear = coming & ~screened;
  const threats = sizeOf(enemies & clear) + WORTH.screenedEnemy * sizeOf(enemies & screened);
  const helpers = sizeOf(friends & clear) + WORTH.screenedFriend * sizeOf(friends & screened);
  // An enemy that it engages is held there, and cannot pick its moment.
  const loose = threats - sizeOf(touching & clear);
  return (
    room +
    WORTH.threat * loose +
    WORTH.imminent * sizeOf(enemies & clear & waiting) +
    WORTH.unanswered * Math.max(0, threats - 1 - helpers) +
    WORTH.answered * Math.min(threats, helpers)
  );
}

/** How far a fighter's side outnumbers the other, from -1 to 1. */
export function oddsFor({ field }: Activation, me: Fighter): number {
  return 1 - (2 * sizeOf(field.enemiesOf(me))) / sizeOf(field.standing);
}

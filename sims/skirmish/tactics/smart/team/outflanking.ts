import type { Field } from '../../../field/field.ts';
import { angleOf, distanceBetween, Length, type Point, Ray, Spot, within } from '../../../field/ray.ts';
import type { Fighter } from '../../../fighter.ts';
import type { Matchup } from '../../../matchup.ts';
import type { Activation } from '../../../rules/activation.ts';
import { firstOf } from '../../../sets.ts';

/** Bearings from the enemy are tried this far apart, up to so many each way. */
const TURN = angleOf(22.5);
const MOST_TURNS = 5;
/** The cover that going round must save to be worth it, and more for each turn. */
const LEAST_SAVING = 0.1;
const SAVING_PER_TURN = 0.02;
/** A side has come round when all of it is within this angle of the bearing, and in its place or clear of terrain. */
const ARRIVED = angleOf(37);
/** In yards: between the centers of friends in line, beyond the enemy's range, and how far ahead it looks to stay there. */
const SPACING = 1.1;
const BERTH = 1;
const LOOK_AHEAD = 5;

/**
 * How one side comes at an enemy that sits behind terrain. Going through, it would arrive in ones and twos. So it
 * keeps out of range, and forms a line on a bearing from which the way in is clear.
 */
export class Outflanking {
  private readonly side: number;
  /** The widest gap from which any enemy could move and attack. */
  private readonly range: number;
  /** What `line` was worked out for: who and what stood, and then where each enemy did. */
  private readonly seen: number[] = [];
  /** From the middle of the enemy, along the best bearing. */
  private readonly avenue = new Ray();
  /** Each member's place on that bearing. Empty if straight on is best. */
  private line: readonly Spot[] = [];
  private readonly members: number;
  /** The middle of the line that the side starts in. */
  private readonly home: Point;
  private readonly path = new Ray();
  private readonly spot = new Spot();

  constructor({ setup, posts, profiles }: Matchup, side: number) {
    const moves = profiles.filter((_, id) => posts[id].side !== side).map(({ move }) => move);
    this.side = side;
    this.home = new Spot((2 * side - 1) * Math.abs(posts[0].x), 0);
    this.members = setup.sides[side].length;
    const reach = Math.max(...profiles.map(({ fullKit }) => fullKit.reach));
    this.range = reach + (setup.rules.actions - 1) * Math.max(...moves);
  }

  /** The spot to make for, if the enemy is sitting still and the side has yet to come round. */
  next(activation: Activation, me: Fighter): Point | undefined {
    const { field, round } = activation;
    const enemies = field.enemiesOf(me);
    for (let rest = enemies; rest !== 0; rest &= rest - 1)
      if (field.fighters[firstOf(rest)].lastMove >= round - 1) return undefined;
    if (this.hasChanged(field, enemies)) this.survey(activation, enemies);
    if (this.line.length === 0 || this.isOver(field, enemies)) return undefined;
    const { path, spot } = this;
    const place = this.line[me.post.member];
    if (distanceBetween(me, place) < Length.Base / 2 || !field.terrain.hasRoomAt(place)) return undefined;
    path.aim(me, place);
    path.length = Math.min(path.length, LOOK_AHEAD);
    path.carry(spot);
    const nearest = field.nearest(spot, enemies);
    if (!within(nearest, spot, this.range + BERTH)) return place;
    path.aim(nearest, spot);
    path.length = Length.Base + this.range + BERTH;
    path.carry(spot);
    return field.terrain.hasRoomAt(spot) ? spot : place;
  }

  /** Whether all of the side has come round, or some of it is too near the enemy to go on. */
  private isOver(field: Field, enemies: number): boolean {
    const avenue = this.avenue;
    let hasArrived = true;
    for (let rest = field.standing & ~enemies; rest !== 0; rest &= rest - 1) {
      const friend = field.fighters[firstOf(rest)];
      if (friend.engaged !== 0 || field.around(enemies, friend, this.range - 1) !== 0) return true;
      const ahead = (friend.x - avenue.x) * avenue.dx + (friend.y - avenue.y) * avenue.dy;
      hasArrived &&=
        ahead > ARRIVED.cos * distanceBetween(avenue, friend) &&
        (within(friend, this.line[friend.post.member], 0) === 1 || !field.terrain.bars(friend, avenue));
    }
    return hasArrived;
  }

  private hasChanged({ fighters, terrain }: Field, enemies: number): boolean {
    const seen = this.seen;
    let isSame = seen[0] === enemies && seen[1] === terrain.standing;
    seen[0] = enemies;
    seen[1] = terrain.standing;
    for (let rest = enemies, at = 2; rest !== 0; rest &= rest - 1, at += 2) {
      const { x, y } = fighters[firstOf(rest)];
      isSame &&= seen[at] === x && seen[at + 1] === y;
      seen[at] = x;
      seen[at + 1] = y;
    }
    return !isSame;
  }

  /** Finds the bearing with the least cover, of those that it can get to. */
  private survey(activation: Activation, set: number): void {
    const { fighters, terrain } = activation.field;
    const enemies = fighters.filter(({ bit }) => bit & set);
    const bearing = new Ray();
    bearing.x = enemies.reduce((sum, { x }) => sum + x, 0) / enemies.length;
    bearing.y = enemies.reduce((sum, { y }) => sum + y, 0) / enemies.length;
    let least = Number.POSITIVE_INFINITY;
    // Straight on, then one turn each way, and so on, until the turning alone costs more than the best.
    for (let option = 0; option <= 2 * MOST_TURNS; option++) {
      const turns = (option + 1) >> 1;
      const toll = turns === 0 ? 0 : LEAST_SAVING + SAVING_PER_TURN * turns;
      if (toll >= least) return;
      bearing.dx = 2 * this.side - 1;
      bearing.dy = 0;
      for (let turn = 0; turn < turns; turn++) bearing.turn(TURN, option & 1 ? 1 : -1);
      const line = this.lineOn(bearing, enemies);
      const cost = toll + terrain.cover(line, enemies);
      if (cost >= least || (turns > 0 && !this.canReach(activation, set, line[line.length >> 1]))) continue;
      least = cost;
      this.line = turns === 0 ? [] : line;
      Object.assign(this.avenue, bearing);
    }
  }

  /** Whether there is a route to a spot, and one that does not bend within the enemy's range, as in a gap that they watch. */
  private canReach({ field, walker }: Activation, enemies: number, end: Point): boolean {
    for (let next = walker.routeTo(this.home, end); next !== end; next = walker.routeTo(next, end))
      if (field.around(enemies, next, this.range) !== 0) return false;
    return field.terrain.hasRoomAt(end);
  }

  /** The side abreast, just out of range. */
  private lineOn({ x, y, dx, dy }: Ray, enemies: readonly Fighter[]): Spot[] {
    const front = Math.max(...enemies.map((enemy) => (enemy.x - x) * dx + (enemy.y - y) * dy));
    const out = front + Length.Base + this.range + BERTH;
    const line: Spot[] = [];
    for (let member = 0; member < this.members; member++) {
      const aside = (member - (this.members - 1) / 2) * SPACING;
      line.push(new Spot(x + dx * out - dy * aside, y + dy * out + dx * aside));
    }
    return line;
  }
}

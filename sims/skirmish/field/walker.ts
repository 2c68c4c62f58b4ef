import type { Fighter } from '../fighter.ts';
import { firstOf } from '../sets.ts';
import { Id, Yards } from '../setup.ts';
import { Detours } from './detours.ts';
import { type Field, reachBetween } from './field.ts';
import type { Flanking } from './flanking.ts';
import { type Angle, angleOf, distanceBetween, Length, type Point, Ray, Spot, within } from './ray.ts';
import { type Atlas, NO_ROUTE } from './routes.ts';

export enum Way {
  /** By the shortest route. */
  Toward = 0,
  Away = 1,
  /** By the shortest route if terrain with wounds were gone, and so up to the piece to break. */
  Through = 2,
  /** Round the target, to engage it from outside its sight. */
  Around = 3,
  /** Toward the target, but not so far that any enemy could move and attack it. */
  Short = 4,
}

/** In one move. */
const MOST_SIDESTEPS = 4;
/** After so many moves held up by bases, or one that gets nowhere, it follows `Detours` until it is engaged. */
const JAMMED = 4;
/** The most yards that it adds to its way to get round bases. Past that it queues, as the fight will soon move. */
const LONGEST_DETOUR = 24;
/** The room that `Way.Short` leaves outside an enemy's range. */
const BERTH = 0.05;
const RIGHT_ANGLE = angleOf(90);
const SIDESTEPS: readonly Angle[] = [45, 90, 135].map(angleOf);
/** How far a fighter goes between looks when only terrain keeps it from being engaged. */
const CREEP = 0.25;

/** A5: the move action. It goes round terrain and other bases, and ends on engagement. */
export class Walker {
  /** The yards covered by the last walk. */
  walked = 0.5;
  /** Whether that left it less than a `Length.Sliver` from where it began. */
  isSliver = false;
  /** The yards between centers, along the last route found. */
  routeLength = 0.5;
  private readonly field: Field;
  private readonly atlas: Atlas;
  private readonly flanking: Flanking;
  private readonly detours: Detours;
  private readonly path = new Ray();
  private readonly start = new Spot();
  private left = 0.5;
  /** The fighters that the mover could touch or engage in this move. */
  private near = 0;
  /** The pieces that it could meet in this move. */
  private pieces = 0;
  /** The fighters and the pieces that it could meet in this sidestep. */
  private close = 0;
  private closePieces = 0;

  constructor(field: Field, atlas: Atlas, flanking: Flanking) {
    this.field = field;
    this.atlas = atlas;
    this.flanking = flanking;
    this.detours = new Detours(field);
  }

  /**
   * Returns the enemy that it went for: the target, unless bases left no way to that one. If it would get nowhere, it
   * stays where it is, and nothing is returned.
   */
  walk(mover: Fighter, target: Fighter, way: Way, move = mover.profile.move): Fighter | undefined {
    const { start } = this;
    if (way === Way.Short) {
      const yards = this.safeStride(mover, target);
      return yards < Length.Sliver ? undefined : this.walk(mover, target, Way.Toward, yards);
    }
    start.x = mover.x;
    start.y = mover.y;
    const isJammed = mover.holdUps >= JAMMED;
    if (isJammed && way === Way.Around) return undefined;
    const quarry = isJammed && way === Way.Toward ? this.takeDetour(mover, target, move) : undefined;
    if (quarry !== undefined) return quarry;
    this.setOut(mover, move);
    const metBase = this.makeFor(mover, target, way);
    if (metBase && way !== Way.Away) mover.holdUps++;
    // A way round the target may lead off at first, which is a loss only if it is then cut short.
    const isHeldUp = metBase || (way === Way.Around && this.left > Length.Hair);
    if (this.finish(mover, !isHeldUp || this.hasGained(mover, way, target))) return target;
    if (!metBase || way !== Way.Toward || isJammed) return undefined;
    mover.holdUps = JAMMED;
    return this.takeDetour(mover, target, move);
  }

  /** Of a set of enemies that is not empty, the one with the shortest way to it round terrain. */
  nearest(mover: Fighter, enemies: number): Fighter {
    const { field } = this;
    let nearest = field.nearest(mover, enemies);
    if (enemies === nearest.bit || field.terrain.standing === 0) return nearest;
    if (this.routeTo(mover, nearest) === nearest) return nearest;
    let least = this.routeLength;
    for (let rest = enemies & ~nearest.bit; rest !== 0; rest &= rest - 1) {
      const enemy = field.fighters[firstOf(rest)];
      if (distanceBetween(mover, enemy) >= least) continue;
      this.routeTo(mover, enemy);
      if (this.routeLength > least - Length.Hair) continue;
      nearest = enemy;
      least = this.routeLength;
    }
    return nearest;
  }

  /** The first point on the shortest way to a target. It goes through what can be broken if asked, or if it must. */
  routeTo(mover: Point, target: Point, through = false): Point {
    const { standing, breakable } = this.field.terrain;
    this.routeLength = distanceBetween(mover, target);
    if (standing === 0) return target;
    const routes = this.atlas.round(through ? standing & ~breakable : standing);
    const next = routes.next(mover, target);
    if (routes.length >= NO_ROUTE) return through ? next : this.routeTo(mover, target, true);
    this.routeLength = routes.length;
    return next;
  }

  /** Whether breaking terrain would take more than so many yards off the way to a target. */
  hasShortcut(mover: Fighter, target: Fighter, yards: number): boolean {
    const { standing, breakable } = this.field.terrain;
    const round = this.atlas.round(standing);
    round.next(mover, target);
    if (round.length <= distanceBetween(mover, target) + yards) return false;
    const through = this.atlas.round(standing & ~breakable);
    const length = round.length;
    through.next(mover, target);
    return length > through.length + yards;
  }

  /** Whether so many moves would engage a target from outside its sight, by a first leg that is clear of terrain and ends on a free spot. */
  canFlank(mover: Fighter, target: Fighter, moves: number): boolean {
    const { flanking, field } = this;
    const reach = reachBetween(mover, target);
    if (mover.yards[target.id] < Yards.Far && mover.yards[target.id] > reach + moves * mover.profile.move)
      return false;
    if (!flanking.isWithin(mover, target, reach, moves * mover.profile.move)) return false;
    const next = flanking.next(mover, target, reach);
    return (next === target || field.hasRoomFor(mover, next)) && !field.terrain.bars(mover, next);
  }

  /** Of a move along the first leg of the way to a target, the yards that lie outside every enemy's move and attack. */
  safeStride(mover: Fighter, target: Fighter): number {
    const { field, path } = this;
    path.aim(mover, this.routeTo(mover, target));
    path.length = Math.min(path.length, mover.profile.move);
    for (let rest = field.enemiesOf(mover); rest !== 0; rest &= rest - 1) {
      const enemy = field.fighters[firstOf(rest)];
      path.stopNear(enemy, Length.Base + reachBetween(mover, enemy) + enemy.profile.run + BERTH);
    }
    return path.length;
  }

  private setOut(mover: Fighter, move: number): void {
    const terrain = this.field.terrain;
    this.walked = this.left = move;
    this.near = this.nearTo(mover);
    this.pieces = terrain.around(terrain.standing, mover, move);
  }

  /** Follows the route round terrain, and sidesteps the bases on it. Returns whether it met one. */
  private makeFor(mover: Fighter, target: Fighter, way: Way): boolean {
    const path = this.path;
    let sidesteps = MOST_SIDESTEPS;
    // What it was making for before a sidestep, which spares finding the route again.
    let resumed: Point | undefined;
    for (let legs = 8 + this.left / CREEP; legs > 0 && this.isUnderWay(mover); legs--) {
      const goal = way === Way.Away ? target : (resumed ?? this.waypoint(mover, target, way));
      resumed = undefined;
      path.aim(mover, goal);
      if (way === Way.Away) path.reverse();
      if (way === Way.Away || path.length > this.left) path.length = this.left;
      const blocker = this.clip(this.near, this.pieces);
      const room = path.length;
      if (room > Length.Hair) this.advance(mover);
      else if (blocker === Id.Nobody) break;
      if (blocker === Id.Nobody || path.length !== room || !this.isUnderWay(mover)) continue;
      if (sidesteps-- === 0 || !this.sidestep(mover, blocker)) break;
      this.advance(mover);
      if (way !== Way.Around && goal !== target && !this.field.terrain.bars(mover, goal)) resumed = goal;
    }
    return sidesteps < MOST_SIDESTEPS;
  }

  /** Follows the shortest way round the bases too, if there is one. Returns the enemy that it leads to. */
  private takeDetour(mover: Fighter, target: Fighter, move: number): Fighter | undefined {
    const { detours, path } = this;
    this.routeTo(mover, target);
    const quarry = detours.find(mover, this.routeLength + LONGEST_DETOUR);
    if (quarry === undefined) return undefined;
    this.setOut(mover, move);
    for (let goal = detours.way.pop() ?? quarry; this.isUnderWay(mover); ) {
      path.aim(mover, goal);
      path.length = Math.min(path.length, this.left);
      this.clip(this.near, this.pieces);
      this.advance(mover);
      if (path.length <= Length.Hair) break;
      if (distanceBetween(mover, goal) < Length.Hair) goal = detours.way.pop() ?? quarry;
    }
    return this.finish(mover, true) ? quarry : undefined;
  }

  private isUnderWay(mover: Fighter): boolean {
    return this.left > Length.Hair && mover.engaged === 0;
  }

  /** Whether the walk has left it any nearer to where it was going. */
  private hasGained(mover: Fighter, way: Way, end: Point): boolean {
    if (way === Way.Away || mover.engaged !== 0) return true;
    // Sidestepping to and fro in a pocket between bases can use up a whole move, and still gain a little.
    if (distanceBetween(this.start, mover) < (this.walked - this.left) / 2) return false;
    this.routeTo(this.start, end, way === Way.Through);
    const before = this.routeLength;
    this.routeTo(mover, end, way === Way.Through);
    return before - this.routeLength >= Length.Sliver;
  }

  /** Lets a walk stand if it came to something, and otherwise takes it back. Returns whether it stands. */
  private finish(mover: Fighter, hasGained: boolean): boolean {
    const { field, start } = this;
    this.walked -= this.left;
    this.isSliver = distanceBetween(start, mover) < Length.Sliver - Length.Hair;
    if (mover.engaged !== 0) {
      mover.detour = 0;
      mover.holdUps = 0;
    } else if (!(this.isSliver ? this.hasReachedTerrain(mover) : hasGained)) {
      mover.x = start.x;
      mover.y = start.y;
      if (this.walked > 0) field.survey(mover);
      return false;
    }
    // Each leg measured only to those that it might engage.
    field.measure(mover, field.enemiesOf(mover) & ~this.near);
    return true;
  }

  /** Whether the walk has brought a piece that can be broken within its reach. */
  private hasReachedTerrain(mover: Fighter): boolean {
    const terrain = this.field.terrain;
    const reached = terrain.around(terrain.standing & terrain.breakable, mover, mover.kit.reach);
    return reached !== terrain.around(reached, this.start, mover.kit.reach);
  }

  private advance(mover: Fighter): void {
    this.stopOnEngagement(mover);
    this.path.carry(mover);
    this.field.measure(mover, this.field.enemiesOf(mover) & this.near);
    this.left -= this.path.length;
  }

  private nearTo(mover: Fighter): number {
    const field = this.field;
    const enemies = field.enemiesOf(mover);
    let near = field.around(field.standing & ~enemies & ~mover.bit, mover, this.left);
    for (let rest = enemies; rest !== 0; rest &= rest - 1) {
      const enemy = field.fighters[firstOf(rest)];
      near |= within(mover, enemy, this.left + reachBetween(mover, enemy)) << enemy.id;
    }
    return near;
  }

  private waypoint(mover: Fighter, target: Fighter, way: Way): Point {
    if (way === Way.Around) {
      const next = this.flanking.next(mover, target, reachBetween(mover, target));
      if (!this.field.terrain.bars(mover, next)) return next;
    }
    return this.routeTo(mover, target, way === Way.Through);
  }

  /** Returns the base in the way, if one is. */
  private clip(bases: number, pieces: number): number {
    if (pieces !== 0) this.field.terrain.stop(this.path, pieces);
    return this.field.stopAtBases(this.path, bases);
  }

  /** Keeps to one side until it is past, or it would go back and forth behind a line of friends. */
  private sidestep(mover: Fighter, blocker: number): boolean {
    const path = this.path;
    const { dx, dy } = path;
    const base = this.field.fighters[blocker];
    const isOnTheLeft = dx * (base.y - mover.y) - dy * (base.x - mover.x) > Length.Hair;
    if (mover.detour === 0) mover.detour = isOnTheLeft ? -1 : 1;
    this.close = this.field.around(this.near, mover, 1);
    this.closePieces = this.field.terrain.around(this.pieces, mover, 1);
    // Sliding along the base loses the least ground, and is all that a narrow lane has room for.
    path.aim(mover, base);
    path.turn(RIGHT_ANGLE, mover.detour);
    if (path.dx * dx + path.dy * dy > 0 && this.hasRoomToStride()) return true;
    for (let side = 0; side < 2; side++) {
      for (let at = 0; at < SIDESTEPS.length; at++) {
        path.dx = dx;
        path.dy = dy;
        path.turn(SIDESTEPS[at], mover.detour);
        if (this.hasRoomToStride()) return true;
      }
      mover.detour = -mover.detour;
    }
    return false;
  }

  private hasRoomToStride(): boolean {
    const stride = Math.min(1, this.left);
    this.path.length = stride;
    this.clip(this.close, this.closePieces);
    return this.path.length > stride / 2;
  }

  private stopOnEngagement(mover: Fighter): void {
    const { field, path } = this;
    for (let rest = field.enemiesOf(mover) & this.near; rest !== 0; rest &= rest - 1) {
      const enemy = field.fighters[firstOf(rest)];
      const reach = reachBetween(mover, enemy);
      const behindWall = field.terrain.standing !== 0 && within(mover, enemy, reach) === 1;
      if (behindWall) path.length = Math.min(path.length, CREEP);
      else path.stopNear(enemy, Length.Base + reach);
    }
  }
}

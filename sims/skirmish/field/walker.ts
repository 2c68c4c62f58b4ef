import type { Fighter } from '../fighter.ts';
import { firstOf } from '../sets.ts';
import { Id, Yards } from '../setup.ts';
import { type Field, reachBetween } from './field.ts';
import type { Flanking } from './flanking.ts';
import { type Angle, angleOf, distanceBetween, Length, type Point, Ray, within } from './ray.ts';
import { type Atlas, NO_ROUTE } from './routes.ts';

export enum Way {
  /** By the shortest route. */
  Toward = 0,
  Away = 1,
  /** By the shortest route if terrain with wounds were gone, and so up to the piece to break. */
  Through = 2,
  /** Round the target, to engage it from outside its sight. */
  Around = 3,
  /** By the shortest route to a spot that is wide of the target. */
  Wide = 4,
}

/** In one move. One that is still blocked after these is queuing, and waits. */
const MOST_SIDESTEPS = 4;
const RIGHT_ANGLE = angleOf(90);
const SIDESTEPS: readonly Angle[] = [45, 90, 135].map(angleOf);
/** How far a fighter goes between looks when only terrain keeps it from being engaged. */
const CREEP = 0.25;

/** A5: the move action. It goes round terrain and other bases, and ends on engagement. */
export class Walker {
  /** The yards covered by the last walk. */
  walked = 0.5;
  /** The yards between centers, along the last route found. */
  routeLength = 0.5;
  private readonly field: Field;
  private readonly atlas: Atlas;
  private readonly flanking: Flanking;
  private readonly path = new Ray();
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
  }

  /** Returns whether it got anywhere. `end` is the target, but for `Way.Wide`. */
  walk(mover: Fighter, target: Fighter, way: Way, move: number, end: Point): boolean {
    const path = this.path;
    const terrain = this.field.terrain;
    this.left = move;
    this.near = this.nearTo(mover);
    this.pieces = terrain.around(terrain.standing, mover, move);
    let sidesteps = MOST_SIDESTEPS;
    // What it was making for before a sidestep, which spares finding the route again.
    let resumed: Point | undefined;
    for (let legs = 8 + move / CREEP; legs > 0 && this.left > Length.Hair && mover.engaged === 0; legs--) {
      const goal = way === Way.Away ? target : (resumed ?? this.waypoint(mover, target, way, end));
      resumed = undefined;
      path.aim(mover, goal);
      if (way === Way.Away) path.reverse();
      if (way === Way.Away || path.length > this.left) path.length = this.left;
      const blocker = this.clip(this.near, this.pieces);
      const room = path.length;
      if (room > Length.Hair) this.advance(mover);
      else if (blocker === Id.Nobody) break;
      const isBlocked = blocker !== Id.Nobody && path.length === room && mover.engaged === 0;
      if (!isBlocked || this.left <= Length.Hair) continue;
      if (sidesteps-- === 0 || !this.sidestep(mover, blocker)) break;
      this.advance(mover);
      if (way !== Way.Around && goal !== target && !terrain.bars(mover, goal)) resumed = goal;
    }
    // Each leg measured only to those that it might engage.
    if (this.left < move) this.field.measure(mover, this.field.enemiesOf(mover) & ~this.near);
    if (mover.engaged !== 0) mover.detour = 0;
    this.walked = move - this.left;
    return this.left < move;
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

  private waypoint(mover: Fighter, target: Fighter, way: Way, end: Point): Point {
    if (way === Way.Around) {
      const next = this.flanking.next(mover, target, reachBetween(mover, target));
      if (!this.field.terrain.bars(mover, next)) return next;
    }
    return this.routeTo(mover, end, way === Way.Through);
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

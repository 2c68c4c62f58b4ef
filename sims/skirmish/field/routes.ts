import { LRUCache } from 'lru-cache';
import { cached } from '../../../engine/game.ts';
import { firstOf } from '../sets.ts';
import { distanceBetween, Length, type Point, Spot } from './ray.ts';
import { type Box, Segment } from './terrain.ts';

/** Longer than any route. */
export const NO_ROUTE = 1e9;

/** Goals whose distances are kept, since fighters keep making for the same few enemies. */
const GOALS = 16;
/** Trips that are kept, each at a place given by its two ends. A power of two. */
const TRIPS = 512;
/** Square yards of slack, for a point that is on the line of an edge but for rounding. */
const GRAZE = 0.01;

class Corner {
  readonly spot: Spot;
  /** 1 at the lower left and upper right of a piece, and -1 at the other two. */
  readonly slant: number = 0.5;

  constructor(x: number, y: number, slant: number) {
    this.spot = new Spot(x, y);
    this.slant = slant;
  }

  /** Whether the line to a point only grazes the piece. A shortest way bends at no other corner. */
  isGrazedFrom({ x, y }: Point): boolean {
    return (x - this.spot.x) * (y - this.spot.y) * this.slant < GRAZE;
  }
}

class Goal {
  x = Number.NaN;
  y = Number.NaN;
  /** The length of the shortest way from each corner. */
  readonly onward: Float64Array;

  constructor(corners: number) {
    this.onward = new Float64Array(corners);
  }
}

/** A route that was found. Duels open alike, and a tactic looks at a route before it walks it. */
class Trip {
  fromX = Number.NaN;
  fromY = Number.NaN;
  goalX = Number.NaN;
  goalY = Number.NaN;
  /** The first corner. Missing if there is no route. */
  corner: Spot | undefined = undefined;
  length = 0.5;
}

/** The shortest ways round a set of pieces. Such a way bends only at their corners. */
export class Routes {
  /** The length of the last route found, or `NO_ROUTE`. */
  length = 0.5;
  private readonly boxes: readonly Box[];
  private readonly set: number;
  private readonly corners: Corner[] = [];
  /** The length of the shortest way between each two corners. */
  private readonly between: Float64Array;
  private readonly goals: readonly Goal[];
  private oldest = 0;
  private readonly trips: (Trip | undefined)[] = new Array(TRIPS).fill(undefined);
  private readonly line = new Segment();

  constructor(boxes: readonly Box[], set: number) {
    this.boxes = boxes;
    this.set = set;
    const solid = boxes.filter((_, piece) => set & (1 << piece));
    for (let rest = set; rest !== 0; rest &= rest - 1) {
      const { left, right, bottom, top } = boxes[firstOf(rest)];
      const corners = [left, right].flatMap((x) =>
        [bottom, top].map((y) => new Corner(x, y, (x === left) === (y === bottom) ? 1 : -1)),
      );
      this.corners.push(...corners.filter(({ spot }) => !solid.some((box) => box.holds(spot))));
    }
    const size = this.corners.length;
    const between = Float64Array.from(
      this.corners.flatMap(({ spot: from }) =>
        this.corners.map(({ spot: to }) => (this.isClear(from, to) ? distanceBetween(from, to) : NO_ROUTE)),
      ),
    );
    for (let via = 0; via < size; via++) {
      for (let from = 0; from < size; from++) {
        for (let to = 0; to < size; to++) {
          const way = between[from * size + via] + between[via * size + to];
          if (way < between[from * size + to]) between[from * size + to] = way;
        }
      }
    }
    this.between = between;
    this.goals = Array.from({ length: GOALS }, () => new Goal(size));
  }

  /** The point to make for first. With no route, that is the goal itself. */
  next(from: Point, goal: Point): Point {
    if (this.isClear(from, goal)) {
      this.length = distanceBetween(from, goal);
      return goal;
    }
    const place = (from.x * 1021.3 + from.y * 2039.7 + goal.x * 4093.1 + goal.y * 509.9) & (TRIPS - 1);
    this.trips[place] ??= new Trip();
    const trip = this.trips[place];
    if (trip.fromX !== from.x || trip.fromY !== from.y || trip.goalX !== goal.x || trip.goalY !== goal.y)
      this.plot(trip, from, goal);
    this.length = trip.length;
    return trip.corner ?? goal;
  }

  private plot(trip: Trip, from: Point, goal: Point): void {
    const corners = this.corners;
    const onward = this.onwardTo(goal);
    let next: Spot | undefined;
    let least = NO_ROUTE;
    for (let at = 0; at < corners.length; at++) {
      const corner = corners[at];
      const dx = corner.spot.x - from.x;
      const dy = corner.spot.y - from.y;
      // Squared, and in one branch: few corners get past it.
      const spare = least - onward[at] - Length.Hair;
      if ((+(dx * dx + dy * dy < spare * Math.abs(spare)) & +corner.isGrazedFrom(from)) === 0) continue;
      const leg = distanceBetween(from, corner.spot);
      if (leg < Length.Hair || !this.isClear(from, corner.spot)) continue;
      next = corner.spot;
      least = leg + onward[at];
    }
    trip.fromX = from.x;
    trip.fromY = from.y;
    trip.goalX = goal.x;
    trip.goalY = goal.y;
    trip.corner = next;
    trip.length = least;
  }

  private onwardTo(point: Point): Float64Array {
    const { corners, between, goals } = this;
    for (let at = 0; at < GOALS; at++)
      if (goals[at].x === point.x && goals[at].y === point.y) return goals[at].onward;
    const goal = goals[this.oldest];
    const { onward } = goal;
    const size = corners.length;
    this.oldest = (this.oldest + 1) % GOALS;
    goal.x = point.x;
    goal.y = point.y;
    onward.fill(NO_ROUTE);
    for (let last = 0; last < size; last++) {
      const corner = corners[last];
      if (!corner.isGrazedFrom(point) || !this.isClear(corner.spot, point)) continue;
      const leg = distanceBetween(corner.spot, point);
      for (let at = 0; at < size; at++) onward[at] = Math.min(onward[at], between[last * size + at] + leg);
    }
    return onward;
  }

  private isClear(from: Point, to: Point): boolean {
    return !this.line.isBlocked(from, to, this.boxes, this.set);
  }
}

/** The routes for each set of pieces, worked out when first needed. */
export class Atlas {
  private readonly boxes: readonly Box[];
  private readonly known = new LRUCache<number, Routes>({ max: 64 });

  constructor(boxes: readonly Box[]) {
    this.boxes = boxes;
  }

  round(set: number): Routes {
    return cached(this.known, set, () => new Routes(this.boxes, set));
  }
}

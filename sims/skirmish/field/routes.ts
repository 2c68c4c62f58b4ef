import { firstOf } from '../sets.ts';
import { distanceBetween, Length, type Point, Spot } from './ray.ts';
import { type Box, Segment } from './terrain.ts';

/** Longer than any route. */
export const NO_ROUTE = 1e9;

/** The shortest ways round a set of pieces. Such a way bends only at their corners. */
export class Routes {
  /** The length of the last route found, or `NO_ROUTE`. */
  length = 0.5;
  private readonly boxes: readonly Box[];
  private readonly set: number;
  private readonly corners: Point[] = [];
  /** The length of the shortest way between each two corners. */
  private readonly between: Float64Array;
  /** From each corner to `goal`, which is kept because several fighters often make for the same place. */
  private readonly onward: Float64Array;
  private readonly goal = new Spot(Number.NaN, Number.NaN);
  private readonly line = new Segment();

  constructor(boxes: readonly Box[], set: number) {
    this.boxes = boxes;
    this.set = set;
    const solid = boxes.filter((_, piece) => set & (1 << piece));
    for (let rest = set; rest !== 0; rest &= rest - 1) {
      const { left, right, bottom, top } = boxes[firstOf(rest)];
      const corners = [left, right].flatMap((x) => [bottom, top].map((y) => new Spot(x, y)));
      this.corners.push(...corners.filter((corner) => !solid.some((box) => box.holds(corner))));
    }
    const size = this.corners.length;
    const between = Float64Array.from(
      this.corners.flatMap((from) =>
        this.corners.map((to) => (this.isClear(from, to) ? distanceBetween(from, to) : NO_ROUTE)),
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
    this.onward = new Float64Array(size);
  }

  /** The point to make for first. With no route, that is the goal itself. */
  next(from: Point, goal: Point): Point {
    if (this.isClear(from, goal)) {
      this.length = distanceBetween(from, goal);
      return goal;
    }
    if (goal.x !== this.goal.x || goal.y !== this.goal.y) this.measureTo(goal);
    const { corners, onward } = this;
    let next = goal;
    let least = NO_ROUTE;
    for (let at = 0; at < corners.length; at++) {
      if (onward[at] >= least) continue;
      const leg = distanceBetween(from, corners[at]);
      if (leg < Length.Hair || leg + onward[at] >= least || !this.isClear(from, corners[at])) continue;
      next = corners[at];
      least = leg + onward[at];
    }
    this.length = least;
    return next;
  }

  private measureTo(goal: Point): void {
    const { corners, between, onward } = this;
    const size = corners.length;
    this.goal.x = goal.x;
    this.goal.y = goal.y;
    onward.fill(NO_ROUTE);
    for (let last = 0; last < size; last++) {
      if (!this.isClear(corners[last], goal)) continue;
      const leg = distanceBetween(corners[last], goal);
      for (let at = 0; at < size; at++) {
        const way = between[last * size + at] + leg;
        if (way < onward[at]) onward[at] = way;
      }
    }
  }

  private isClear(from: Point, to: Point): boolean {
    return !this.line.isBlocked(from, to, this.boxes, this.set);
  }
}

const MOST_KEPT = 64;

/** The routes for each set of pieces, worked out when first needed. */
export class Atlas {
  private readonly boxes: readonly Box[];
  private readonly known = new Map<number, Routes>();

  constructor(boxes: readonly Box[]) {
    this.boxes = boxes;
  }

  round(set: number): Routes {
    let routes = this.known.get(set);
    if (!routes) {
      if (this.known.size >= MOST_KEPT) this.known.clear();
      routes = new Routes(this.boxes, set);
      this.known.set(set, routes);
    }
    return routes;
  }
}

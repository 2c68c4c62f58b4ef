import { type Angle, angleOf, distanceBetween, Length, type Point, Ray, Spot, type Stance } from './ray.ts';

/** The yards by which a fighter going round an enemy keeps clear of engaging it. */
const BERTH = 0.01;
/** The most that one leg turns beyond its tangent. */
const BEND = angleOf(45);

/** A5, A6: the shortest way to engage an enemy from a degree outside its sight, with nothing else in the way. */
export class Flanking {
  private readonly edge: Angle;
  private readonly hasBlindSpot: boolean;
  private readonly ray = new Ray();
  private readonly spot = new Spot();
  private readonly here = new Spot();

  constructor(sightArc: number) {
    this.edge = angleOf(Math.min(180, sightArc / 2 + 1));
    this.hasBlindSpot = sightArc < 360;
  }

  /** The point to make for first: the target itself, once out of its sight. `reach` is the gap that engages. */
  next(from: Point, target: Stance, reach: number): Point {
    const { ray, spot, edge } = this;
    const { facingX, facingY } = target;
    ray.aim(target, from);
    if (!this.hasBlindSpot || ray.dx * facingX + ray.dy * facingY <= edge.cos + Length.Hair) return target;
    const sense = facingX * ray.dy - facingY * ray.dx < -Length.Hair ? -1 : 1;
    const edgeX = facingX * edge.cos - facingY * edge.sin * sense;
    const edgeY = facingY * edge.cos + facingX * edge.sin * sense;
    const clear = Length.Base + reach + BERTH;
    const cos = Math.min(1, clear / ray.length);
    if (ray.dx * edgeX + ray.dy * edgeY >= cos) ray.length = Length.Base + reach;
    else {
      // Along the tangent, to where it crosses the edge of sight.
      ray.turn({ cos, sin: Math.sqrt(1 - cos * cos) }, sense);
      const toEdge = ray.dx * edgeX + ray.dy * edgeY;
      ray.length = clear / Math.max(toEdge, BEND.cos);
      if (toEdge < BEND.cos) {
        ray.turn(BEND, sense);
        ray.carry(spot);
        return spot;
      }
    }
    ray.dx = edgeX;
    ray.dy = edgeY;
    ray.carry(spot);
    return spot;
  }

  /** Whether the whole way is within so many yards. */
  isWithin(from: Point, target: Stance, reach: number, yards: number): boolean {
    if (!this.hasBlindSpot) return false;
    const here = this.here;
    here.x = from.x;
    here.y = from.y;
    for (let left = yards; left >= 0; ) {
      const next = this.next(here, target, reach);
      if (next === target) return distanceBetween(here, target) - Length.Base - reach <= left + Length.Hair;
      left -= distanceBetween(here, next);
      here.x = next.x;
      here.y = next.y;
    }
    return false;
  }
}

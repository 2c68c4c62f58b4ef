import { Length, type Point, Ray, Spot } from '../../../field/ray.ts';
import type { Walker } from '../../../field/walker.ts';

const leg = new Ray();
const spot = new Spot();

/** Where so many yards of the route to a foe would end, other bases aside. `waypoint` is the first point on it. */
export function along(walker: Walker, from: Point, waypoint: Point, foe: Point, yards: number): Point {
  let next = waypoint;
  let left = yards;
  leg.aim(from, next);
  while (next !== foe && leg.length + Length.Hair < left) {
    left -= leg.length;
    const corner = next;
    next = walker.routeTo(corner, foe);
    leg.aim(corner, next);
  }
  leg.length = left;
  leg.carry(spot);
  return spot;
}

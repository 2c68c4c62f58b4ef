import type { Fighter } from '../fighter.ts';
import { Id } from '../setup.ts';
import type { Field } from './field.ts';
import { Length, type Ray, Spot } from './ray.ts';

/** The spots tried to each side of the straight line, up to a base's width off it. */
const SPOTS = 8;

const spot = new Spot();

/**
 * For a Step, Push or Bash that a base is in the way of: aims `path` at the free spot, `distance` from the other
 * fighter, that is nearest to the straight line. The mover's friends let it squeeze by, or two who stand base to base
 * could never close on one enemy. Its enemies and terrain do not. Returns whether there is such a spot.
 */
export function findBypass(
  field: Field,
  mover: Fighter,
  other: Fighter,
  distance: number,
  path: Ray,
): boolean {
  const terrain = field.terrain;
  for (let option = 0; option <= 2 * SPOTS; option++) {
    const aside = (Length.Base * ((option + 1) >> 1)) / SPOTS;
    const cos = 1 - (aside * aside) / (2 * distance * distance);
    path.aim(other, mover);
    path.turn({ cos, sin: Math.sqrt(1 - cos * cos) }, option & 1 ? 1 : -1);
    path.length = distance;
    path.carry(spot);
    if (!field.hasRoomFor(mover, spot) || terrain.bars(mover, spot) || terrain.bars(spot, other)) continue;
    path.aim(mover, spot);
    if (field.stopAtBases(path, field.enemiesOf(mover) & ~other.bit) === Id.Nobody) return true;
  }
  return false;
}

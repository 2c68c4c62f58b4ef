import type { Fighter } from '../fighter.ts';
import { Id } from '../setup.ts';
import { type Field, yardsAt } from './field.ts';
import { Length, type Point, Ray, Spot } from './ray.ts';
import type { Sight } from './sight.ts';

/** What came of moving a yard, as a set. */
export enum Shift {
  Moved = 1,
  MetTerrain = 2,
  /** A14: it left the straight line to get past a base. */
  Squeezed = 4,
  /** S17: the terrain felled it. */
  Fell = 8,
}

/** The spots tried to each side of the straight line, up to a base's width off it. */
const SPOTS = 8;

/** The yard that a Step, Push, Bash or Prod moves a fighter, straight toward another or away. */
export class Shifts {
  private readonly field: Field;
  private readonly sight: Sight;
  private readonly path = new Ray();
  private readonly spot = new Spot();

  constructor(field: Field, sight: Sight) {
    this.field = field;
    this.sight = sight;
  }

  /** Whether terrain is less than a yard behind a fighter, as seen from another. */
  isCornered(fighter: Fighter, other: Fighter): boolean {
    return this.field.terrain.standing !== 0 && (this.plot(fighter, other, true) & Shift.MetTerrain) !== 0;
  }

  /** Moves as far as terrain and other bases let it. Whichever of the two faced the other still does. */
  shift(mover: Fighter, other: Fighter, away: boolean): number {
    const { field } = this;
    const shift = this.plot(mover, other, away);
    if ((shift & Shift.Moved) === 0) return shift;
    const turnsMover = (shift & Shift.Squeezed) !== 0 && isFacing(mover, other);
    const turnsOther = (shift & Shift.Squeezed) !== 0 && isFacing(other, mover);
    field.advance(mover, this.path);
    if (turnsMover) field.face(mover, other);
    if (turnsOther) field.face(other, mover);
    return shift;
  }

  /** What would come of a shift. It leaves the way in `path`. */
  plot(mover: Fighter, other: Fighter, away: boolean): number {
    const { field, path } = this;
    const { terrain } = field;
    if (mover.opposite === other.id) path.aimAhead(mover, other);
    else path.aim(mover, other);
    const distance = path.length;
    // S4, S5: a yard, or as much of one as there is before the bases touch.
    const stride = away ? 1 : Math.min(1, distance - Length.Base);
    if (away) path.reverse();
    path.length = stride;
    const bystanders = field.standing & ~(mover.bit | other.bit);
    const metBase = bystanders !== 0 && field.stopAtBases(path, bystanders) !== Id.Nobody;
    const metTerrain = terrain.standing !== 0 && terrain.stop(path, terrain.standing);
    const isCutShort = metBase && !metTerrain && path.length < stride - Length.Hair;
    if (isCutShort && this.squeeze(mover, other, away ? distance + stride : distance - stride))
      return Shift.Moved | Shift.Squeezed;
    // A7: a sliver changes nothing, unless it is the last that parts the mover from a whole yard nearer.
    const moves =
      path.length >= Length.Sliver || (!away && yardsAt(distance - path.length) !== yardsAt(distance));
    return (moves ? Shift.Moved : 0) | (metTerrain ? Shift.MetTerrain : 0);
  }

  /**
   * A14: aims `path` at the free spot, `distance` from the other fighter, that is nearest to the straight line, if
   * there is one. The mover's friends let it squeeze by, or two who stand base to base could never close on one enemy.
   * Its enemies and terrain do not. Nor does it take a spot that would undo a Parry.
   */
  private squeeze(mover: Fighter, other: Fighter, distance: number): boolean {
    const { field, sight, spot } = this;
    const { terrain } = field;
    const [seesOther, isSeen] = [sight.faces(mover, other), sight.faces(other, mover)];
    spot.facingX = mover.facingX;
    spot.facingY = mover.facingY;
    for (let option = 0; option <= 2 * SPOTS; option++) {
      const aside = (Length.Base * ((option + 1) >> 1)) / SPOTS;
      const cos = 1 - (aside * aside) / (2 * distance * distance);
      ray.aim(other, mover);
      ray.turn({ cos, sin: Math.sqrt(1 - cos * cos) }, option & 1 ? 1 : -1);
      ray.length = distance;
      ray.carry(spot);
      if (!field.hasRoomFor(mover, spot) || terrain.bars(mover, spot) || terrain.bars(spot, other)) continue;
      if ((!seesOther && sight.faces(spot, other)) || (!isSeen && sight.faces(other, spot))) continue;
      ray.aim(mover, spot);
      if (field.stopAtBases(ray, field.enemiesOf(mover) & ~other.bit) !== Id.Nobody) continue;
      this.path.aim(mover, spot);
      return true;
    }
    return false;
  }
}

const ray = new Ray();

function isFacing(viewer: Fighter, seen: Point): boolean {
  ray.aim(viewer, seen);
  return ray.dx * viewer.facingX + ray.dy * viewer.facingY > 1 - Length.Hair;
}

import type { Fighter } from '../fighter.ts';
import { Flank } from '../options.ts';
import { Id } from '../setup.ts';
import type { Field } from './field.ts';
import { type Angle, angleOf, Length, type Point, Ray, Spot, type Stance } from './ray.ts';

/** S12: the side arcs run from 45 to 135 degrees off the front. The middle is tried first. */
const SIDE_ARC: readonly Angle[] = [90, 105, 75, 120, 60, 135, 45].map(angleOf);

/** A6: facing, and who sees whom. */
export class Sight {
  private readonly field: Field;
  /** The cosine of half the sight arc. Its very edge is in sight. */
  private readonly edge: number = 0.5;
  /** The spots in a side arc, and how many of them, from the first, are out of sight. */
  private readonly spots: readonly Angle[];
  private readonly blindSpots: number;
  private readonly ray = new Ray();
  private readonly spot = new Spot();

  constructor(field: Field, sightArc: number) {
    this.field = field;
    this.edge = angleOf(sightArc / 2).cos - Length.Hair;
    const blind = SIDE_ARC.filter(({ cos }) => cos < this.edge);
    this.blindSpots = blind.length;
    this.spots = [...blind, ...SIDE_ARC.filter((angle) => !blind.includes(angle))];
  }

  sees(viewer: Stance, seen: Point): boolean {
    return this.faces(viewer, seen) && !this.field.terrain.hides(viewer, seen);
  }

  /** Whether a point is in the arc that it sees, terrain aside. */
  faces(viewer: Stance, seen: Point): boolean {
    const dx = seen.x - viewer.x;
    const dy = seen.y - viewer.y;
    const ahead = dx * viewer.facingX + dy * viewer.facingY;
    return ahead * Math.abs(ahead) >= this.edge * Math.abs(this.edge) * (dx * dx + dy * dy);
  }

  /** Turns a fighter toward a point. Whoever was face to face with it no longer is. */
  turn(fighter: Fighter, toward: Point): void {
    this.release(fighter);
    this.field.face(fighter, toward);
  }

  /** S1 */
  faceEachOther(one: Fighter, other: Fighter): void {
    this.turn(one, other);
    this.release(other);
    other.facingX = -one.facingX;
    other.facingY = -one.facingY;
    one.opposite = other.id;
    other.opposite = one.id;
  }

  /** S12: at the same distance, into a side arc, out of sight if it can. Returns whether it moved. */
  circle(mover: Fighter, loser: Fighter, flank: Flank): boolean {
    const { ray, spots } = this;
    if (mover.opposite === loser.id) ray.aimAhead(loser, mover);
    else ray.aim(loser, mover);
    // In an exchange, only an earlier Parry has the two other than face to face.
    const sideNow = loser.facingX * ray.dy - loser.facingY * ray.dx > 0 ? Flank.Left : Flank.Right;
    if (mover.opposite !== loser.id && (flank === Flank.Either || flank === sideNow)) return false;
    const count = flank === Flank.Either ? this.blindSpots : spots.length;
    for (let at = 0; at < count; at++) {
      if (flank !== Flank.Right && this.tryAngle(mover, loser, spots[at], Flank.Left)) return true;
      if (flank !== Flank.Left && this.tryAngle(mover, loser, spots[at], Flank.Right)) return true;
    }
    return false;
  }

  private tryAngle(mover: Fighter, loser: Fighter, angle: Angle, flank: Flank): boolean {
    const { ray, spot, field } = this;
    ray.dx = loser.facingX;
    ray.dy = loser.facingY;
    ray.turn(angle, flank === Flank.Left ? 1 : -1);
    const crowded = field.standing !== (mover.bit | loser.bit) || field.terrain.standing !== 0;
    if (crowded) {
      spot.x = ray.x + ray.dx * ray.length;
      spot.y = ray.y + ray.dy * ray.length;
      if (!field.hasRoomFor(mover, spot)) return false;
      if (field.terrain.bars(spot, loser) || field.terrain.hides(spot, mover)) return false;
    }
    this.release(mover);
    mover.facingX = -ray.dx;
    mover.facingY = -ray.dy;
    // With nothing else on the field, the one gap is as it was.
    if (crowded) field.advance(mover, ray);
    else ray.carry(mover);
    return true;
  }

  private release(fighter: Fighter): void {
    if (fighter.opposite !== Id.Nobody) this.field.fighters[fighter.opposite].opposite = Id.Nobody;
    fighter.opposite = Id.Nobody;
  }
}

import { firstOf } from '../sets.ts';
import type { PieceSpec } from '../setup.ts';
import { Length, type Point, type Ray } from './ray.ts';

/** A line between two points, as its middle and half its span, which takes no square root. Reused, like `Ray`. */
export class Segment {
  x = 0.5;
  y = 0.5;
  halfX = 0.5;
  halfY = 0.5;
  /** The box that last blocked a line, and is the likeliest to block the next. */
  private suspect = 0;

  /** Whether the line between two points passes inside any of a set of boxes. */
  isBlocked(from: Point, to: Point, boxes: readonly Box[], set: number): boolean {
    this.halfX = (to.x - from.x) / 2;
    this.halfY = (to.y - from.y) / 2;
    this.x = from.x + this.halfX;
    this.y = from.y + this.halfY;
    const suspect = set & (1 << this.suspect);
    if (suspect !== 0 && boxes[this.suspect].isCrossedBy(this)) return true;
    for (let rest = set ^ suspect; rest !== 0; rest &= rest - 1) {
      if (!boxes[firstOf(rest)].isCrossedBy(this)) continue;
      this.suspect = firstOf(rest);
      return true;
    }
    return false;
  }

  follow({ x, y, dx, dy, length }: Ray): void {
    this.halfX = (dx * length) / 2;
    this.halfY = (dy * length) / 2;
    this.x = x + this.halfX;
    this.y = y + this.halfY;
  }
}

/** A rectangle. A path may run along its edge, but not inside. */
export class Box {
  readonly left: number = 0.5;
  readonly bottom: number = 0.5;
  readonly right: number = 0.5;
  readonly top: number = 0.5;
  private readonly middleX: number = 0.5;
  private readonly middleY: number = 0.5;
  /** A hair short, which leaves the edges outside. */
  private readonly halfWidth: number = 0.5;
  private readonly halfHeight: number = 0.5;

  constructor({ x, y, width, height }: PieceSpec, margin: number) {
    this.left = x - margin;
    this.bottom = y - margin;
    this.right = x + width + margin;
    this.top = y + height + margin;
    this.middleX = (this.left + this.right) / 2;
    this.middleY = (this.bottom + this.top) / 2;
    this.halfWidth = (this.right - this.left) / 2 - Length.Hair;
    this.halfHeight = (this.top - this.bottom) / 2 - Length.Hair;
  }

  holds({ x, y }: Point): boolean {
    const hair = Length.Hair;
    return x > this.left + hair && x < this.right - hair && y > this.bottom + hair && y < this.top - hair;
  }

  /** The square of its distance from a point. */
  squareFrom({ x, y }: Point): number {
    const dx = Math.max(this.left - x, 0, x - this.right);
    const dy = Math.max(this.bottom - y, 0, y - this.top);
    return dx * dx + dy * dy;
  }

  /** Whether a line passes inside: no axis of the box separates the two, nor does the line itself. */
  isCrossedBy({ x, y, halfX, halfY }: Segment): boolean {
    const { halfWidth, halfHeight } = this;
    const offX = x - this.middleX;
    const offY = y - this.middleY;
    // One branch for both axes, as it nearly always goes the same way.
    const apart =
      +(Math.abs(offX) >= halfWidth + Math.abs(halfX)) | +(Math.abs(offY) >= halfHeight + Math.abs(halfY));
    return (
      apart === 0 &&
      Math.abs(offX * halfY - offY * halfX) <= halfWidth * Math.abs(halfY) + halfHeight * Math.abs(halfX)
    );
  }

  /** Ends a ray that crosses the box at its edge. */
  stop(ray: Ray): void {
    const { x, y, dx, dy } = ray;
    const acrossX = Math.abs(dx) < 1e-9 ? 0 : ((dx > 0 ? this.left : this.right) - x) / dx;
    const acrossY = Math.abs(dy) < 1e-9 ? 0 : ((dy > 0 ? this.bottom : this.top) - y) / dy;
    ray.length = Math.min(ray.length, Math.max(0, acrossX, acrossY));
  }
}

/** Where the center of a base cannot be: within half a base of the piece, either way. */
export function footprintOf(piece: PieceSpec): Box {
  return new Box(piece, Length.Base / 2);
}

/** A3: rectangles that block movement and sight. Sets of pieces are masks. */
export class Terrain {
  readonly pieces: readonly PieceSpec[];
  readonly footprints: readonly Box[];
  /** The pieces that have wounds. */
  readonly breakable: number;
  readonly wounds: Int32Array;
  standing = 0;
  /** A shade larger than the pieces, so that nobody sees through the seam between two. */
  private readonly outlines: readonly Box[];
  private readonly line = new Segment();

  constructor(pieces: readonly PieceSpec[]) {
    this.pieces = pieces;
    this.footprints = pieces.map(footprintOf);
    this.outlines = pieces.map((piece) => new Box(piece, 2 * Length.Hair));
    this.breakable = pieces.reduce((set, { wounds }, piece) => (wounds ? set | (1 << piece) : set), 0);
    this.wounds = new Int32Array(pieces.length);
  }

  reset(): void {
    const pieces = this.pieces;
    this.standing = (1 << pieces.length) - 1;
    for (let piece = 0; piece < pieces.length; piece++) this.wounds[piece] = pieces[piece].wounds ?? 0;
  }

  hides(from: Point, to: Point): boolean {
    return this.standing !== 0 && this.line.isBlocked(from, to, this.outlines, this.standing);
  }

  /** Whether a base could not go straight from one point to the other. */
  bars(from: Point, to: Point): boolean {
    return this.line.isBlocked(from, to, this.footprints, this.standing);
  }

  /** Of a set of pieces, those within so many yards of a base. */
  around(set: number, center: Point, yards: number): number {
    const square = (yards + Length.Hair) * (yards + Length.Hair);
    let near = 0;
    for (let rest = set; rest !== 0; rest &= rest - 1)
      near |= rest & -rest & (0 - +(this.footprints[firstOf(rest)].squareFrom(center) < square));
    return near;
  }

  /** Cuts short the path of a base at a set of pieces. Returns whether it did. */
  stop(path: Ray, set: number): boolean {
    let stopped = false;
    this.line.follow(path);
    for (let rest = set; rest !== 0; rest &= rest - 1) {
      const box = this.footprints[firstOf(rest)];
      if (!box.isCrossedBy(this.line)) continue;
      box.stop(path);
      stopped = true;
    }
    return stopped;
  }

  hasRoomAt(center: Point, set = this.standing): boolean {
    for (let rest = set; rest !== 0; rest &= rest - 1) {
      if (this.footprints[firstOf(rest)].holds(center)) return false;
    }
    return true;
  }

  /** The gap between a base and a piece. */
  gapTo(piece: number, center: Point): number {
    return Math.sqrt(this.footprints[piece].squareFrom(center));
  }

  /** The nearest to a base of a set of pieces that is not empty. */
  nearest(set: number, center: Point): number {
    let nearest = firstOf(set);
    for (let rest = set; rest !== 0; rest &= rest - 1)
      if (this.gapTo(firstOf(rest), center) < this.gapTo(nearest, center)) nearest = firstOf(rest);
    return nearest;
  }
}

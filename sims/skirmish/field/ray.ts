export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Every point that is not a fighter has this one shape, so that the geometry meets few. */
export class Spot implements Stance {
  x = 0.5;
  y = 0.5;
  facingX = 0.5;
  facingY = 0.5;

  constructor(x = 0, y = 0) {
    this.x = x;
    this.y = y;
  }
}

/** Where a fighter stands, and which way it looks. */
export interface Stance extends Point {
  readonly facingX: number;
  readonly facingY: number;
}

export enum Length {
  /** Lengths closer than this are the same: rounding must not put a fighter out of reach. */
  Hair = 1e-6,
  /** A3: the width of a base, and so the distance between the centers of two that touch. */
  Base = 1,
  /** Movement of less than this is not worth an action or a combat point. */
  Sliver = 0.25,
}

/** A rotation, as its cosine and sine. */
export interface Angle {
  readonly cos: number;
  readonly sin: number;
}

/** For 0 to 180 degrees. Rounded, because the last bit of a cosine differs between JavaScript engines. */
export function angleOf(degrees: number): Angle {
  const cos = Math.round(Math.cos((degrees * Math.PI) / 180) * 1e9) / 1e9;
  return { cos, sin: Math.sqrt(1 - cos * cos) };
}

export function distanceBetween(from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** 1 if two bases are within a gap of each other, and otherwise 0. A branch on it could not be predicted. */
export function within(one: Point, other: Point, gap: number): number {
  const dx = one.x - other.x;
  const dy = one.y - other.y;
  const radius = gap + Length.Base + Length.Hair;
  return +(dx * dx + dy * dy <= radius * radius);
}

/** A straight path, which whatever is in the way cuts short. Reused, so that no duel allocates one. */
export class Ray {
  x = 0.5;
  y = 0.5;
  /** The heading, of length 1. */
  dx = 0.5;
  dy = 0.5;
  length = 0.5;

  aim(from: Point, to: Point): void {
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const length = Math.sqrt(dx * dx + dy * dy);
    this.x = from.x;
    this.y = from.y;
    this.dx = length > 0 ? dx / length : 1;
    this.dy = length > 0 ? dy / length : 0;
    this.length = length;
  }

  /** The same as `aim` for one that faces `to` already, without the square root. */
  aimAhead(from: Stance, to: Point): void {
    this.x = from.x;
    this.y = from.y;
    this.dx = from.facingX;
    this.dy = from.facingY;
    this.length = (to.x - from.x) * from.facingX + (to.y - from.y) * from.facingY;
  }

  /** `sense` is 1 for left and -1 for right. */
  turn({ cos, sin }: Angle, sense: number): void {
    const { dx, dy } = this;
    this.dx = dx * cos - dy * sin * sense;
    this.dy = dy * cos + dx * sin * sense;
  }

  /** Puts something at its end. */
  carry(mover: { x: number; y: number }): void {
    mover.x = this.x + this.dx * this.length;
    mover.y = this.y + this.dy * this.length;
  }

  reverse(): void {
    this.dx = -this.dx;
    this.dy = -this.dy;
  }

  /** Ends it where it would come within `radius` of `center`. Returns whether that cut it short. */
  stopNear(center: Point, radius: number): boolean {
    const x = center.x - this.x;
    const y = center.y - this.y;
    const ahead = x * this.dx + y * this.dy;
    const inside = radius * radius - (x * x + y * y - ahead * ahead);
    const beyond = ahead - this.length - Length.Hair;
    // One branch, and no square root, for the many that it does not meet.
    if ((+(ahead > 0) & +(inside >= 1e-9) & +(beyond * Math.abs(beyond) < inside)) === 0) return false;
    const entry = ahead - Math.sqrt(inside);
    if (entry >= this.length) return false;
    this.length = Math.max(0, entry);
    return true;
  }
}

import { Outcome, type Side } from '../../../engine/game.ts';
import type { Fighter } from '../fighter.ts';
import { firstOf } from '../sets.ts';
import { Id, Yards } from '../setup.ts';
import { distanceBetween, Length, type Point, Ray, within } from './ray.ts';
import type { Terrain } from './terrain.ts';

/** The gap between two bases whose centers are so far apart, rounded up. */
export function yardsAt(distance: number): number {
  const gap = distance - Length.Base;
  return gap >= Yards.Far ? Yards.Far : Math.ceil(gap - Length.Hair) | 0;
}

export function yardsBetween(one: Point, other: Point): number {
  return yardsAt(distanceBetween(one, other));
}

/** A4: the gap at which two enemies are engaged. */
export function reachBetween(one: Fighter, other: Fighter): number {
  return Math.max(one.kit.reach, other.kit.reach);
}

/** A4: notes the gap between two enemies, and whether either has the other in reach. */
function space(one: Fighter, other: Fighter, yards: number): void {
  const inReach = ((yards - 1 - one.kit.reach) | (yards - 1 - other.kit.reach)) >> 31;
  one.yards[other.id] = yards;
  other.yards[one.id] = yards;
  one.engaged = (one.engaged & ~other.bit) | (other.bit & inReach);
  other.engaged = (other.engaged & ~one.bit) | (one.bit & inReach);
}

/** Who stands where (A3) and who is engaged (A4). Gaps are measured only when someone moves. */
export class Field {
  readonly fighters: readonly Fighter[];
  readonly terrain: Terrain;
  private readonly sideA: number;
  readonly everyone: number;
  /** The fighters who are not out. */
  standing = 0;
  outcome: Outcome = Outcome.Ongoing;
  private readonly path = new Ray();
  /** How each duel begins, by both ids. */
  private readonly openingYards: Uint8Array;

  constructor(fighters: readonly Fighter[], terrain: Terrain) {
    this.fighters = fighters;
    this.terrain = terrain;
    this.everyone = (1 << fighters.length) - 1;
    this.sideA = (1 << fighters.filter(({ side }) => side === 0).length) - 1;
    this.standing = this.everyone;
    terrain.reset();
    for (const fighter of fighters) fighter.reset();
    this.surveyAll();
    for (const one of fighters) {
      const facing = fighters.find(
        (other) => other.side !== one.side && other.y === one.y && !terrain.hides(one, other),
      );
      one.startFacing(facing);
    }
    this.openingYards = Uint8Array.from(
      fighters.flatMap(({ yards }) => [...yards.subarray(0, fighters.length)]),
    );
  }

  reset(): void {
    this.standing = this.everyone;
    this.outcome = Outcome.Ongoing;
    if (this.terrain.breakable !== 0) this.terrain.reset();
    const { fighters, openingYards } = this;
    for (let id = 0, at = 0; id < fighters.length; id++) {
      const fighter = fighters[id];
      fighter.reset();
      for (let other = 0; other < fighters.length; other++) fighter.yards[other] = openingYards[at++];
    }
  }

  /** A set that holds every fighter of a side, and none of the other. Its complement does so for the other side. */
  sideSet(side: Side): number {
    return this.sideA ^ -side;
  }

  enemiesOf(fighter: Fighter): number {
    return this.standing & ~this.sideSet(fighter.side);
  }

  /** Whether anyone is engaged. */
  isJoined(): boolean {
    for (let rest = this.standing & this.sideA; rest !== 0; rest &= rest - 1)
      if (this.fighters[firstOf(rest)].engaged !== 0) return true;
    return false;
  }

  /** A4. Call when a fighter has moved, or its reach has changed. Nobody reaches through terrain. */
  survey(fighter: Fighter): void {
    fighter.engaged = 0;
    this.measure(fighter, this.enemiesOf(fighter));
  }

  /** A survey of just a set of its enemies. */
  measure(fighter: Fighter, enemies: number): void {
    for (let rest = enemies; rest !== 0; rest &= rest - 1) {
      const enemy = this.fighters[firstOf(rest)];
      let yards = yardsBetween(fighter, enemy);
      if (this.terrain.standing !== 0 && this.isWalledOff(fighter, enemy, yards)) yards = Yards.Far;
      space(fighter, enemy, yards);
    }
  }

  surveyAll(): void {
    for (let rest = this.standing & this.sideA; rest !== 0; rest &= rest - 1) {
      this.survey(this.fighters[firstOf(rest)]);
    }
  }

  /** A8, A11. The last of a side ends the duel, and the field is left as it is. */
  remove(fighter: Fighter): void {
    const standing = this.standing & ~fighter.bit;
    if ((standing & this.sideSet(fighter.side)) === 0) {
      this.outcome = Outcome.BWins - fighter.side;
      return;
    }
    this.standing = standing;
    for (const other of this.fighters) other.engaged &= ~fighter.bit;
  }

  /** Of a set of fighters, those whose bases one at `center` might touch within so many yards. */
  around(set: number, center: Point, yards: number): number {
    let near = 0;
    for (let rest = set; rest !== 0; rest &= rest - 1)
      near |= rest & -rest & (0 - within(this.fighters[firstOf(rest)], center, yards));
    return near;
  }

  /** Cuts a path short at the first of a set of bases. Returns the id of that base, or `Id.Nobody`. */
  stopAtBases(path: Ray, set: number): number {
    let blocker: number = Id.Nobody;
    for (let rest = set & this.standing; rest !== 0; rest &= rest - 1) {
      if (path.stopNear(this.fighters[firstOf(rest)], Length.Base)) blocker = firstOf(rest);
    }
    return blocker;
  }

  /** Turns a fighter toward a point. */
  face(fighter: Fighter, toward: Point): void {
    this.path.aim(fighter, toward);
    fighter.facingX = this.path.dx;
    fighter.facingY = this.path.dy;
  }

  /** Puts a fighter at the end of a path. */
  advance(mover: Fighter, path: Ray): void {
    path.carry(mover);
    this.survey(mover);
  }

  hasRoomFor(mover: Fighter, spot: Point): boolean {
    return this.hasRoomAmong(this.standing & ~mover.bit, this.terrain.standing, spot);
  }

  /** Whether a base at a spot would overlap none of a set of bases, and none of a set of pieces. */
  hasRoomAmong(bases: number, pieces: number, spot: Point): boolean {
    return this.around(bases, spot, -2 * Length.Hair) === 0 && this.terrain.hasRoomAt(spot, pieces);
  }

  /** The nearest of a set of fighters that is not empty. */
  nearest(from: Point, set: number): Fighter {
    return (set & (set - 1)) === 0 ? this.fighters[firstOf(set)] : this.nearestOfMany(from, set);
  }

  private nearestOfMany(from: Point, set: number): Fighter {
    let nearest = this.fighters[0];
    let least = Number.POSITIVE_INFINITY;
    for (let rest = set; rest !== 0; rest &= rest - 1) {
      const other = this.fighters[firstOf(rest)];
      const distance = distanceBetween(from, other);
      if (distance > least - Length.Hair) continue;
      nearest = other;
      least = distance;
    }
    return nearest;
  }

  /**
   * Reach needs a lane that a base fits, or a corner could keep an engaged fighter from ever Stepping in. Bases that
   * touch need none, or two could meet at a corner, and neither pass nor fight.
   */
  private isWalledOff(one: Fighter, other: Fighter, yards: number): boolean {
    return yards > 0 && yards <= reachBetween(one, other) && this.terrain.bars(one, other);
  }
}

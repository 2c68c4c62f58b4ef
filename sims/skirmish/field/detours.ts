import type { Fighter } from '../fighter.ts';
import { firstOf } from '../sets.ts';
import { type Field, reachBetween } from './field.ts';
import { distanceBetween, Length, type Point, Ray, Spot } from './ray.ts';

/** Half the width of an octagon that just clears a base, and half of one of its sides. */
const [ACROSS, SIDE] = [Length.Base + 0.001, (Length.Base + 0.001) * (Math.SQRT2 - 1)];
/** A way round a base bends at these. They are the same from anywhere, so a way that is half walked is found again. */
const OCTAGON: readonly Point[] = [1, -1].flatMap((x) =>
  [1, -1].flatMap((y) => [new Spot(x * ACROSS, y * SIDE), new Spot(x * SIDE, y * ACROSS)]),
);

/** No corner of an octagon is further from its center. */
const AROUND = ACROSS + SIDE / 2;
const NO_WAY = Number.POSITIVE_INFINITY;

class Bend {
  readonly spot = new Spot();
  /** The shortest way to it that is known to be clear, and the bend before it on that way. */
  yards = 0.5;
  from: Bend | undefined = undefined;
  /** The shortest if the legs not yet tested are clear too. Those are from the reached bends past the first `tested`. */
  hope = 0.5;
  tested = 0;
  /** No enemy can be engaged in fewer yards from here. */
  toGo = 0.5;
}

/**
 * The shortest way to engage any enemy, round both terrain and bases, by an A* search that tests a leg only when it
 * is about to take it. It is far slower than sidestepping, so it is only for a fighter whom that gets nowhere.
 */
export class Detours {
  /** The bends of the last way found, from its end to its start. */
  readonly way: Point[] = [];
  private readonly field: Field;
  /** Reused. The first `reached` have their shortest way, and the rest up to `count` are still open. */
  private readonly bends: Bend[] = [];
  private reached = 0;
  private count = 0;
  private readonly ray = new Ray();
  private readonly end = new Spot();
  /** The base that last blocked a leg, and is the likeliest to block the next. */
  private suspect = 0;

  constructor(field: Field) {
    this.field = field;
  }

  /** Returns the enemy that the way leads to, if there is a way of under so many yards. */
  find(mover: Fighter, most: number): Fighter | undefined {
    const { field, ray } = this;
    let shortest = most;
    let last: Bend | undefined;
    let quarry: Fighter | undefined;
    this.gather(mover, most);
    for (let bend = this.reach(mover, shortest); bend !== undefined; bend = this.reach(mover, shortest)) {
      for (let rest = field.enemiesOf(mover); rest !== 0; rest &= rest - 1) {
        const enemy = field.fighters[firstOf(rest)];
        const gap = distanceBetween(bend.spot, enemy) - Length.Base;
        const reach = reachBetween(mover, enemy);
        if (bend.yards + gap - reach > shortest) continue;
        ray.aim(bend.spot, enemy);
        // A4: with no lane to reach along, the two must touch.
        ray.length = Math.max(0, field.terrain.bars(bend.spot, enemy) ? gap : gap - reach);
        const yards = bend.yards + ray.length;
        if (yards > shortest - Length.Hair || !this.isClear(bend.spot, mover.bit | enemy.bit)) continue;
        shortest = yards;
        last = bend;
        quarry = enemy;
      }
    }
    this.way.length = 0;
    for (; last?.from !== undefined; last = last.from) this.way.push(last.spot);
    return quarry;
  }

  /** Lists where the mover stands, and each free corner of a base or a piece that a short enough way could pass. */
  private gather(mover: Fighter, most: number): void {
    const { field } = this;
    const { standing, footprints } = field.terrain;
    this.reached = this.count = 0;
    const others = field.standing & ~mover.bit;
    this.add(mover, mover.x, mover.y, NO_WAY, others, standing);
    this.bends[0].yards = this.bends[0].hope = 0;
    // The mover's own corners lead out from between two bases that it touches.
    for (let rest = field.standing; rest !== 0; rest &= rest - 1) {
      const base = field.fighters[firstOf(rest)];
      // It would be engaged before it came so near to an enemy.
      if (base.side !== mover.side && reachBetween(mover, base) > 0) continue;
      const bases = field.around(others, base, AROUND);
      const pieces = field.terrain.around(standing, base, AROUND);
      for (const { x, y } of OCTAGON) this.add(mover, base.x + x, base.y + y, most, bases, pieces);
    }
    for (let rest = standing; rest !== 0; rest &= rest - 1) {
      const { left, right, bottom, top } = footprints[firstOf(rest)];
      for (let corner = 0; corner < 4; corner++)
        this.add(mover, corner & 1 ? left : right, corner & 2 ? bottom : top, most, others, standing);
    }
  }

  /** `bases` and `pieces` are those that could leave no room there. */
  private add(mover: Fighter, x: number, y: number, most: number, bases: number, pieces: number): void {
    const { field, bends } = this;
    bends[this.count] ??= new Bend();
    const bend = bends[this.count];
    bend.spot.x = x;
    bend.spot.y = y;
    if (!field.hasRoomAmong(bases, pieces, bend.spot)) return;
    bend.yards = bend.hope = bend.toGo = NO_WAY;
    bend.from = undefined;
    bend.tested = 0;
    for (let rest = field.enemiesOf(mover); rest !== 0; rest &= rest - 1) {
      const enemy = field.fighters[firstOf(rest)];
      const gap = distanceBetween(bend.spot, enemy) - Length.Base - reachBetween(mover, enemy);
      bend.toGo = Math.min(bend.toGo, Math.max(0, gap));
    }
    if (distanceBetween(mover, bend.spot) + bend.toGo < most) this.count++;
  }

  /** Settles the open bend that promises the shortest way, if that is under `shortest`. */
  private reach(mover: Fighter, shortest: number): Bend | undefined {
    const bends = this.bends;
    for (let best = this.likeliest(shortest); best >= 0; best = this.likeliest(shortest)) {
      const bend = bends[best];
      if (bend.hope < bend.yards) {
        this.testLegsTo(bend, mover);
        continue;
      }
      bends[best] = bends[this.reached];
      bends[this.reached++] = bend;
      for (let at = this.reached; at < this.count; at++)
        bends[at].hope = Math.min(bends[at].hope, bend.yards + distanceBetween(bend.spot, bends[at].spot));
      return bend;
    }
    return undefined;
  }

  /** The place of an open bend, or -1. */
  private likeliest(shortest: number): number {
    const bends = this.bends;
    let best = -1;
    for (let at = this.reached, least = shortest; at < this.count; at++) {
      if (bends[at].hope + bends[at].toGo > least - Length.Hair) continue;
      best = at;
      least = bends[at].hope + bends[at].toGo;
    }
    return best;
  }

  private testLegsTo(bend: Bend, mover: Fighter): void {
    for (; bend.tested < this.reached; bend.tested++) {
      const from = this.bends[bend.tested];
      const yards = from.yards + distanceBetween(from.spot, bend.spot);
      if (yards > bend.yards - Length.Hair) continue;
      this.ray.aim(from.spot, bend.spot);
      if (!this.isClear(from.spot, mover.bit)) continue;
      bend.yards = yards;
      bend.from = from;
    }
    bend.hope = bend.yards;
  }

  /** Whether the ray, which starts at `from`, meets no terrain, and no base but those `ignored`. */
  private isClear(from: Point, ignored: number): boolean {
    const { field, ray, suspect } = this;
    const bases = field.standing & ~ignored;
    if ((bases >> suspect) & 1 && ray.stopNear(field.fighters[suspect], Length.Base)) return false;
    ray.carry(this.end);
    if (field.terrain.bars(from, this.end)) return false;
    for (let rest = bases & ~(1 << suspect); rest !== 0; rest &= rest - 1) {
      if (!ray.stopNear(field.fighters[firstOf(rest)], Length.Base)) continue;
      this.suspect = firstOf(rest);
      return false;
    }
    return true;
  }
}

import { metersOf, Own } from './meters.ts';
import { Cross, Moment, type Tally } from './tally.ts';
import type { Game } from './types.ts';

/** Triples of (total, counter, sign): total 2m is meter m's count, and 2m+1 its denominator. */
const programs = new WeakMap<Game, Int32Array>();

function programOf(game: Game): Int32Array {
  const program =
    programs.get(game) ??
    Int32Array.from(
      metersOf(game).flatMap(({ count, per }, meter) => [
        ...count.flatMap((addend) => [2 * meter, ...addend]),
        ...per.flatMap((addend) => [2 * meter + 1, ...addend]),
      ]),
    );
  programs.set(game, program);
  return program;
}

/** Folds each block's counters into the sums that intervals are made from. */
export class Ledger {
  private readonly program: Int32Array;
  /** The last block's count and denominator, per meter. */
  private readonly totals: Float64Array;
  private readonly moments: Float64Array;
  private cross: Float64Array | undefined = undefined;
  private duels = 0;
  private blocks = 0;

  constructor(game: Game) {
    this.program = programOf(game);
    this.totals = new Float64Array(2 * metersOf(game).length);
    this.moments = new Float64Array(Moment.Size * metersOf(game).length);
  }

  /** Takes the counters, and leaves them at 0. */
  closeBlock(counters: Float64Array): void {
    const { program, totals, moments } = this;
    totals.fill(0);
    for (let at = 0; at < program.length; at += 3)
      totals[program[at]] += counters[program[at + 1]] * program[at + 2];
    for (let at = 0, sums = 0; at < totals.length; at += 2, sums += Moment.Size) {
      const x = totals[at];
      const y = totals[at + 1];
      moments[sums + Moment.X] += x;
      moments[sums + Moment.Y] += y;
      moments[sums + Moment.XX] += x * x;
      moments[sums + Moment.XY] += x * y;
      moments[sums + Moment.YY] += y * y;
    }
    this.duels += counters[Own.Duels];
    this.blocks++;
    counters.fill(0);
  }

  /** Records how the last block moved with the same block of the first variant. */
  pairWith(first: Ledger): void {
    const [own, other] = [this.totals, first.totals];
    this.cross ??= new Float64Array((Cross.Size * own.length) / 2);
    const cross = this.cross;
    for (let at = 0, sums = 0; at < own.length; at += 2, sums += Cross.Size) {
      cross[sums + Cross.XX] += own[at] * other[at];
      cross[sums + Cross.XY] += own[at] * other[at + 1];
      cross[sums + Cross.YX] += own[at + 1] * other[at];
      cross[sums + Cross.YY] += own[at + 1] * other[at + 1];
    }
  }

  sums(): Pick<Tally, 'duels' | 'blocks' | 'moments' | 'cross'> {
    const { duels, blocks } = this;
    return { duels, blocks, moments: Array.from(this.moments), cross: Array.from(this.cross ?? []) };
  }
}

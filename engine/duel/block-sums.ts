import { cached } from '../collections.ts';
import { LoopCounter, type Meter, metersOf, placesAmong } from './meters.ts';
import { Cross, Moment, type Tally, toArray } from './tally.ts';
import type { Game } from './types.ts';

/**
 * How to add up a block's counters into totals. Total 2m is the count of meter m, and total 2m+1 is its
 * denominator.
 */
interface SumPlan {
  /** Triples of (total, counter, sign). */
  readonly addends: Int32Array;
  /**
   * Pairs of (total, an earlier total with the same terms). Most rates share one long denominator, which is
   * added up only once.
   */
  readonly copies: Int32Array;
}

const sumPlans = new WeakMap<readonly Meter[], SumPlan>();

function compile(game: Game): SumPlan {
  const sums = metersOf(game).flatMap(({ count, per }) => [count, per]);
  const texts = sums.map(String);
  const firsts = texts.map((text) => texts.indexOf(text));
  return {
    addends: Int32Array.from(
      sums.flatMap((sum, total) =>
        firsts[total] === total ? sum.flatMap((addend) => [total, ...addend]) : [],
      ),
    ),
    copies: Int32Array.from(firsts.flatMap((first, total) => (first === total ? [] : [total, first]))),
  };
}

/** Adds each block's counters to the running sums from which estimates and intervals are worked out. */
export class BlockSums {
  private readonly meters: readonly Meter[];
  /**
   * For pairing with another version of the game, whose meters differ: the index of each of our meters among
   * those.
   */
  private partner:
    | { readonly meters: readonly Meter[]; readonly places: number[]; readonly totals: Float64Array }
    | undefined = undefined;
  private readonly sumPlan: SumPlan;
  /** The last block's count and denominator, per meter. */
  private readonly totals: Float64Array;
  private readonly moments: Float64Array;
  private cross: Float64Array | undefined = undefined;
  private duels = 0;
  private blocks = 0;

  constructor(game: Game) {
    this.meters = metersOf(game);
    this.sumPlan = cached(sumPlans, this.meters, () => compile(game));
    this.totals = new Float64Array(2 * metersOf(game).length);
    this.moments = new Float64Array(Moment.Size * metersOf(game).length);
  }

  /** Adds one block's counters to the sums, and resets the counters to 0. */
  closeBlock(counters: Float64Array): void {
    const { totals, moments } = this;
    const { addends, copies } = this.sumPlan;
    totals.fill(0);
    for (let at = 0; at < addends.length; at += 3)
      totals[addends[at]] += counters[addends[at + 1]] * addends[at + 2];
    for (let at = 0; at < copies.length; at += 2) totals[copies[at]] = totals[copies[at + 1]];
    for (let at = 0, sums = 0; at < totals.length; at += 2, sums += Moment.Size) {
      const x = totals[at];
      const y = totals[at + 1];
      moments[sums + Moment.X] += x;
      moments[sums + Moment.Y] += y;
      moments[sums + Moment.XX] += x * x;
      moments[sums + Moment.XY] += x * y;
      moments[sums + Moment.YY] += y * y;
    }
    this.duels += counters[LoopCounter.Duels];
    this.blocks++;
    counters.fill(0);
  }

  /** Adds the products of this variant's last block and the first variant's, which give their covariance. */
  pairWith(first: BlockSums): void {
    const [own, other] = [this.totals, first.meters === this.meters ? first.totals : this.matched(first)];
    this.cross ??= new Float64Array((Cross.Size * own.length) / 2);
    const cross = this.cross;
    for (let at = 0, sums = 0; at < own.length; at += 2, sums += Cross.Size) {
      cross[sums + Cross.XX] += own[at] * other[at];
      cross[sums + Cross.XY] += own[at] * other[at + 1];
      cross[sums + Cross.YX] += own[at + 1] * other[at];
      cross[sums + Cross.YY] += own[at + 1] * other[at + 1];
    }
  }

  /** Returns the sums so far, and resets them to 0. */
  close(): Pick<Tally, 'duels' | 'blocks' | 'moments' | 'cross'> {
    const { duels, blocks } = this;
    const sums = {
      duels,
      blocks,
      moments: toArray(this.moments),
      cross: this.cross ? toArray(this.cross) : [],
    };
    this.duels = this.blocks = 0;
    this.moments.fill(0);
    this.cross = undefined;
    return sums;
  }

  /** The totals of another version of the game, in the order of this one's meters. */
  private matched({ meters, totals }: BlockSums): Float64Array {
    if (this.partner?.meters !== meters)
      this.partner = {
        meters,
        places: placesAmong(this.meters, meters),
        totals: new Float64Array(this.totals.length),
      };
    const { places, totals: matched } = this.partner;
    for (let at = 0; at < places.length; at++) {
      if (places[at] < 0) continue;
      matched[2 * at] = totals[2 * places[at]];
      matched[2 * at + 1] = totals[2 * places[at] + 1];
    }
    return matched;
  }
}

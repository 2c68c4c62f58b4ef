import { indexOfHighest } from '../../../../engine/game.ts';
import type { Fighter } from '../../fighter.ts';
import { type PurchaseValue, valueAt } from './plan.ts';
import type { HealthScale } from './scale.ts';

/** A difference in the chance of winning that only breaks ties. */
export const LEAST_GAIN = 2e-4;
/** The value of a choice that the plan lacks: below any that it has. */
const UNPLANNED = -1;

/** The purchases on offer in one situation. Which is best depends on the loser's health, so a pick is kept for each band of it. */
export class PurchaseMenu {
  private readonly scale: HealthScale;
  private readonly purchases: readonly (PurchaseValue | undefined)[];
  private readonly favored: number;
  /** By band, or -1 until it is needed. */
  private readonly picks: number[];

  /** `favored` is the index of a purchase that wins a tie, or -1. */
  constructor(scale: HealthScale, purchases: PurchaseMenu['purchases'], favored: number) {
    this.scale = scale;
    this.purchases = purchases;
    this.favored = favored;
    this.picks = scale.tops.map(() => -1);
  }

  pickFor(loser: Fighter): number {
    return this.pickAt(this.scale.bandOf(loser));
  }

  valuesFor(loser: Fighter): number[] {
    return this.valuesAt(this.scale.bandOf(loser));
  }

  /** Tells the solver the range of the loser's health over which the pick is the same. */
  noteHealthRead(loser: Fighter): void {
    const { tops } = this.scale;
    const last = tops.length - 1;
    const pick = this.pickFor(loser);
    let from = this.scale.bandOf(loser);
    let to = from;
    while (from > 1 && this.pickAt(from - 1) === pick) from--;
    while (to < last && this.pickAt(to + 1) === pick) to++;
    if (from > 1 || to < last)
      loser.reads?.within(loser.side, tops[from - 1] + 1, to < last ? tops[to] : Infinity);
  }

  private pickAt(band: number): number {
    const { picks } = this;
    if (picks[band] < 0) picks[band] = indexOfHighest(this.valuesAt(band));
    return picks[band];
  }

  private valuesAt(band: number): number[] {
    return this.purchases.map(
      (purchase, at) =>
        (purchase ? valueAt(purchase, band) : UNPLANNED) + (at === this.favored ? LEAST_GAIN : 0),
    );
  }
}

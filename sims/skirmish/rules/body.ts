import { Spot } from '../field/ray.ts';
import { Count } from '../metrics.ts';

/** What damage acts on (A8). It is a `Spot` first, so that V8 finds the place of a fighter where it finds any other. */
export class Body extends Spot {
  wounds = 0;
  armorPoints = 0;
  /** Since the last `tally`. A field is cheaper to add to than `counts`. */
  setsTaken = 0;
  setsSaved = 0;
  woundsTaken = 0;

  /** Adds to the counts of its side. */
  tally(counts: Float64Array): void {
    counts[Count.Saved] += this.setsSaved;
    counts[Count.Unsaved] += this.setsTaken - this.setsSaved;
    counts[Count.WoundsTaken] += this.woundsTaken;
    this.setsTaken = this.setsSaved = this.woundsTaken = 0;
  }
}

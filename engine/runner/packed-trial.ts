import { packTallies, unpackTallies } from '../duel/packed-tallies.ts';
import { duelsOf, emptyTally, type Tally } from '../duel/tally.ts';
import { Trial } from './trial.ts';

/** The tallies that were last unpacked. A reader asks one trial for them many times in a row. */
let last: { readonly trial: PackedTrial; readonly tallies: readonly Tally[] } | undefined;

/** A trial that keeps its tallies as text, in a fraction of the memory. It suits a study that reads trials one by one. */
export class PackedTrial extends Trial {
  /** Undefined until something is played. */
  text: string | undefined = undefined;
  private count = 0;

  override get tallies(): readonly Tally[] {
    if (last?.trial !== this)
      last = { trial: this, tallies: this.text ? unpackTallies(this.text) : this.setups.map(emptyTally) };
    return last.tallies;
  }

  override set tallies(tallies: readonly Tally[]) {
    last = { trial: this, tallies };
    this.text = packTallies(tallies);
    this.count = duelsOf(tallies[0]);
  }

  override get duels(): number {
    return this.count;
  }
}

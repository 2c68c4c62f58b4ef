import { duelsOf, emptyTally, type Tally } from '../duel/tally.ts';
import { Trial } from './trial.ts';

/** As JSON with sorted keys, so that equal tallies give equal text, in whatever chunks they were played. */
export function packTallies(tallies: readonly Tally[]): string {
  const sorted = (tally: Tally): object =>
    Object.fromEntries(Object.entries(tally).sort(([one], [other]) => (one < other ? -1 : 1)));
  return JSON.stringify(tallies.map(sorted));
}

/** The tallies that were last unpacked. A reader asks one trial for them many times in a row. */
let last: { readonly trial: PackedTrial; readonly tallies: readonly Tally[] } | undefined;

/** A trial that keeps its tallies as JSON, which takes less memory. It suits a study that reads trials one by one. */
export class PackedTrial extends Trial {
  /** Undefined until something is played. */
  text: string | undefined = undefined;
  private count = 0;

  override get tallies(): readonly Tally[] {
    if (last?.trial !== this)
      last = { trial: this, tallies: this.text ? JSON.parse(this.text) : this.setups.map(emptyTally) };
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

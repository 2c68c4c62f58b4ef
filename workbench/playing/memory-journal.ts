import { cached } from '../../engine/collections.ts';
import type { Tally } from '../../engine/duel/tally.ts';
import type { Chunk, PlayedChunk } from '../../engine/runner/chunk.ts';
import type { Journal, Stretch } from '../../engine/runner/journal.ts';

/**
 * Keeps tallies in memory, so that each pass over an edit continues from the last, and so that the run of an
 * edited scenario reuses the duels of its comparison.
 */
export class MemoryJournal implements Journal {
  private recent = new Map<string, readonly Tally[]>();
  private older = new Map<string, readonly Tally[]>();
  private readonly texts = new WeakMap<object, string>();

  /** Drops the tallies that have not been used since the previous call. */
  age(): void {
    [this.older, this.recent] = [this.recent, new Map()];
  }

  recall({ trial, start, target }: Stretch): Tally[] | undefined {
    const tallies = this.find(this.keyOf(trial, trial.setups));
    const duels = tallies?.[0].duels ?? 0;
    return duels > start && duels <= target ? structuredClone(tallies as Tally[]) : undefined;
  }

  record({ trial, target }: Stretch): void {
    if (trial.duels < target) return;
    const tallies = structuredClone(trial.tallies);
    this.recent.set(this.keyOf(trial, trial.setups), tallies);
    if (tallies.length === 2)
      this.recent.set(this.keyOf(trial, [trial.setups[1]]), [{ ...tallies[1], cross: [] }]);
  }

  recallTask({ task, setups }: Chunk): PlayedChunk | undefined {
    const tallies = task?.kind === 'solve' ? this.find(`solved ${setups}`) : undefined;
    return tallies && { tallies, milliseconds: 0 };
  }

  recordTask({ task, setups }: Chunk, { tallies }: PlayedChunk): void {
    if (task?.kind === 'solve') this.recent.set(`solved ${setups}`, tallies);
  }

  private find(key: string): readonly Tally[] | undefined {
    const tallies = this.recent.get(key) ?? this.older.get(key);
    if (tallies) this.recent.set(key, tallies);
    return tallies;
  }

  private keyOf({ key }: Stretch['trial'], setups: readonly object[]): string {
    const texts = setups.map((setup) => cached(this.texts, setup, () => JSON.stringify(setup)));
    return `${key} ${texts}`;
  }
}

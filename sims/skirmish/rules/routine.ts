import type { Fighter } from '../fighter.ts';
import type { MarginTable } from './contest.ts';
import type { Margins } from './usage.ts';

/** A fighter's attack on its only enemy, with both on their feet, fully armed and face to face. */
export class Routine {
  readonly table: MarginTable;
  private readonly actor: Fighter;
  private readonly rows: readonly [number, number];
  private readonly least: number;
  /** Contests by margin, from the least. One increment stands for all that is counted of each. */
  private readonly seen: Int32Array;

  /** `margins` are those that the table can give, from the least. */
  constructor(table: MarginTable, margins: readonly number[], actor: Fighter, target: Fighter) {
    this.table = table;
    this.actor = actor;
    this.rows = [actor.marginRow, target.marginRow];
    this.least = margins[0];
    this.seen = new Int32Array(margins[margins.length - 1] - this.least + 1);
  }

  note(margin: number): void {
    const at = (margin - this.least) | 0;
    this.seen[at] = (this.seen[at] + 1) | 0;
  }

  tally(margins: Margins): void {
    const { actor, rows, least, seen } = this;
    for (let at = 0; at < seen.length; at++) {
      const times = seen[at];
      if (times === 0) continue;
      margins.count(actor, rows[0], rows[1], least + at, times);
      actor.usage.routineAttacks += times;
      seen[at] = 0;
    }
  }
}

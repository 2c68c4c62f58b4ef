import type { Side, Table } from '../../../engine/game.ts';
import { Memo } from '../../../engine/game.ts';
import { ACTIONS } from '../options.ts';
import { Action, Defense, Guard, Plan } from '../state/plan.ts';
import type { Lore } from './lore.ts';
import type { Tactic } from './tactic.ts';

/** A mind has 2 to this power slots for habits. */
export const HABIT_BITS = 10;

const NO_PLAN = new Plan(Action.Pass);
const NO_DEFENSE = new Defense(Guard.None);

function addBits(counts: Float64Array, first: number, bits: number, times: number): void {
  for (let rest = bits; rest !== 0; rest &= rest - 1) counts[first + 31 - Math.clz32(rest & -rest)] += times;
}

/** One fighter's decisions so far, and how often each was taken. */
export class Mind {
  readonly tactic: Tactic;
  readonly lore: Lore;
  readonly plans = new Memo(NO_PLAN);
  readonly defenses = new Memo(NO_DEFENSE);
  readonly habits = new Memo(NO_PLAN);
  /** The habits last used. They are found here in half the time. */
  readonly slots: Plan[];
  /** The table that it counts for, unless it has learned something since `attend`. */
  settledAt: Table | undefined = undefined;
  private table: Table | undefined = undefined;
  private side: Side = 0;
  private chosen: (Plan | Defense)[] = [];

  constructor(tactic: Tactic, lore: Lore) {
    this.lore = lore;
    this.tactic = tactic;
    this.slots = new Array<Plan>(tactic.habitual ? 1 << HABIT_BITS : 1).fill(NO_PLAN);
  }

  /** Its decisions, and some for what it holds besides. */
  get size(): number {
    return 200 + this.chosen.length;
  }

  get isFull(): boolean {
    return this.memos().some((memo) => memo.isFull);
  }

  /** Counts the options that were open and used since the last call. */
  flush(): void {
    const { table, side } = this;
    if (!table) return;
    for (const chosen of this.chosen) {
      const { taken } = chosen;
      if (taken === 0) continue;
      const counteredWith = chosen instanceof Plan ? chosen.counteredWith : 0;
      const first = chosen instanceof Plan && !chosen.reacts ? 0 : ACTIONS.length;
      addBits(table.open[side], first, chosen.open, taken);
      addBits(table.used[side], first, chosen.uses, taken);
      addBits(table.open[side], 0, counteredWith, taken);
      addBits(table.used[side], 0, counteredWith, taken);
      chosen.taken = 0;
    }
  }

  /** Call between duels. From now on it counts for this table. */
  attend(table: Table, side: Side): void {
    if (table !== this.table) this.flush();
    this.table = this.settledAt = table;
    this.side = side;
  }

  /** Call between duels, and for both minds, since a habit holds one of the foe's defenses. */
  forget(): void {
    this.flush();
    for (const memo of this.memos()) memo.clear();
    this.slots.fill(NO_PLAN);
    this.chosen = [];
  }

  /** Notes a choice, to be counted. */
  enter(chosen: Plan | Defense): void {
    this.chosen.push(chosen);
    this.settledAt = undefined;
  }

  private memos(): Pick<Memo<never>, 'isFull' | 'clear'>[] {
    return [this.lore.situations, this.lore.plans, this.plans, this.defenses, this.habits];
  }
}

import type { Outlook } from '../outlook.ts';
import { Plight } from '../position.ts';

/** A greater lead is taken as this. */
const MOST_LEAD = 4;
const UNKNOWN = Number.MAX_VALUE;

/** `Outlook.takes` as one table, filled in as it is asked for. A team asks at every attack. */
export class Takes {
  /** The widest gap at which the two are engaged. */
  readonly widest: number;
  private readonly outlook: Outlook;
  private readonly table: Float64Array;

  constructor(outlook: Outlook) {
    this.outlook = outlook;
    this.widest = outlook.grid.gaps - 2;
    this.table = new Float64Array((2 * MOST_LEAD + 1) * Plight.Count * Plight.Count * (this.widest + 1));
    this.table.fill(UNKNOWN);
  }

  at(lead: number, plight: number, foesPlight: number, gap: number): number {
    const { table, widest } = this;
    const held = Math.max(-MOST_LEAD, Math.min(MOST_LEAD, lead));
    const row = (((held + MOST_LEAD) * Plight.Count + plight) * Plight.Count + foesPlight) * (widest + 1);
    if (table[row] === UNKNOWN) table.set(this.outlook.takes(held, plight, foesPlight), row);
    return table[row + Math.min(gap, widest)];
  }
}

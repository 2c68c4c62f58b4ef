import type { Blows, Mark } from './blows.ts';
import { type Grid, Plight, Turn } from './position.ts';
import type { Purchase } from './purchase.ts';

/** By `gap * budgets + points`: what the points are worth, and the first thing to buy with them. */
export interface Page {
  readonly values: number[];
  readonly plans: (Purchase | undefined)[];
}

/** What leaving the loser in a position is worth to the winner. */
export type Prospects = (turn: Turn, plight: number, gap: number) => number;

/** A purchase must beat keeping the points by this much, so that rounding never decides. */
export const WORTHWHILE = 1e-7;
/** A maneuver must gain this share of health, or the fight would fill with moves that decide nothing. */
const LEAST_GAIN = 0.001;

/**
 * The best use of each number of points at each gap, by dynamic programming. Damage comes first, and then the
 * maneuvers that leave the best position.
 */
export class Planner {
  readonly blows: Blows;
  readonly stepIn: Purchase | undefined;
  private readonly grid: Grid;
  private readonly maneuvers: readonly Purchase[];
  private readonly prospects: Prospects;
  private readonly blank: Page;
  /** By turn and plight. */
  private readonly endings: (Page | undefined)[] = new Array(Turn.Count * Plight.Count).fill(undefined);

  constructor(maneuvers: readonly Purchase[], blows: Blows, grid: Grid, prospects: Prospects) {
    const size = grid.gaps * grid.budgets;
    this.grid = grid;
    this.blows = blows;
    this.maneuvers = maneuvers;
    this.prospects = prospects;
    this.stepIn = maneuvers.find(({ yards }) => yards < 0);
    this.blank = { values: new Array(size).fill(0.5), plans: new Array(size).fill(undefined) };
  }

  /** Call when the prospects have changed. */
  forget(): void {
    this.endings.fill(undefined);
  }

  solve(turn: Turn, plight: number, mark: Mark): Page {
    const { gaps, budgets } = this.grid;
    const ending = this.ending(turn, plight);
    const [values, plans] = [ending.values.slice(), ending.plans.slice()];
    const stepIn = this.stepIn;
    const blows = this.blows.aimedAt(mark);
    // No position is better than having won, or it would keep a helpless loser alive.
    let victory = 0;
    for (let at = budgets - 1; at < values.length; at += budgets) victory = Math.max(victory, values[at]);
    for (let points = blows.length > 0 ? blows[0].purchase.cost : budgets; points < budgets; points++) {
      for (let gap = 0, at = points; gap < gaps; gap++, at += budgets) {
        for (let index = 0; index < blows.length; index++) {
          const { purchase, gain, survival } = blows[index];
          if (purchase.cost > points) break;
          if (gap > purchase.reach) continue;
          const after = values[at - purchase.cost + purchase.yards * budgets];
          const value = gain + victory + survival * (after - victory);
          if (value <= values[at] + WORTHWHILE) continue;
          values[at] = value;
          plans[at] = purchase;
        }
        if (stepIn === undefined || gap === 0 || stepIn.cost > points) continue;
        const value = values[at - budgets - stepIn.cost];
        // A Step that leads to no damage is a maneuver, and was weighed as one.
        if (value <= values[at] + WORTHWHILE || value === ending.values[at - budgets - stepIn.cost]) continue;
        values[at] = value;
        plans[at] = stepIn;
      }
    }
    return { values, plans };
  }

  /** The page for maneuvers alone. The points that they leave go to boons, where those are kept. */
  ending(turn: Turn, plight: number): Page {
    const known = this.endings[turn * Plight.Count + plight];
    if (known) return known;
    const { gaps, budgets } = this.grid;
    const [values, plans] = [this.blank.values.slice(), this.blank.plans.slice()];
    const maneuvers = this.maneuvers.filter((maneuver) => (maneuver.plight & plight) === 0);
    const after = maneuvers.map((one) =>
      one.plight ? this.ending(turn, plight | one.plight).values : values,
    );
    for (let gap = 0; gap < gaps; gap++) {
      const prospect = this.prospects(turn, plight, gap);
      for (let points = 0; points < budgets; points++)
        values[gap * budgets + points] = prospect + this.blows.kept[points];
    }
    for (let points = 0; points < budgets; points++) {
      for (let index = 0; index < maneuvers.length; index++) {
        const { cost, reach, yards } = maneuvers[index];
        if (cost > points) continue;
        const last = Math.min(reach, gaps - 1 - Math.max(0, yards));
        for (let gap = Math.max(0, -yards); gap <= last; gap++) {
          const at = gap * budgets + points;
          const value = after[index][at + yards * budgets - cost] - LEAST_GAIN;
          if (value <= values[at]) continue;
          values[at] = value;
          plans[at] = maneuvers[index];
        }
      }
    }
    const ending = { values, plans };
    this.endings[turn * Plight.Count + plight] = ending;
    return ending;
  }
}

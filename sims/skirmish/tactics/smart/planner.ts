import { type Kit, Price } from '../../kit.ts';
import { Rule } from '../../options.ts';
import { Yards } from '../../setup.ts';
import type { Blows, Mark } from './blows.ts';
import { type Grid, Plan, Plight, Turn } from './position.ts';

/** A purchase that deals no damage. */
interface Maneuver {
  readonly plan: number;
  readonly cost: number;
  /** The widest gap at which it can be bought. */
  readonly reach: number;
  /** What it adds to the gap. */
  readonly yards: number;
  readonly plight: number;
}

/** What narrows a winner's choice, as a set: the bit of each `Plan.Kind` that found no room, and these. */
export enum Bind {
  /** Terrain is behind the loser, so a Bash fells it. */
  Cornered = 1 << 14,
  /** The sight arc is so wide that no Parry gets out of it. */
  NoBlindSide = 1 << Rule.Parry,
}

/** A purchase must beat keeping the points by this much, so that rounding never decides. */
const WORTHWHILE = 1e-7;
/** A maneuver must gain this share of health, or the fight would fill with moves that decide nothing. */
const LEAST_GAIN = 0.001;

function maneuversOf(kit: Kit, binds: number): Maneuver[] {
  const cornered = (binds & Bind.Cornered) !== 0;
  const anywhere = Yards.Far;
  return kit.weapons
    .flatMap(({ reach }, hand) => {
      const of = (kind: number, reach: number, yards: number, plight: number): Maneuver => ({
        plan: kind | (hand * Plan.OffHand),
        cost:
          binds & (1 << kind)
            ? Price.Never
            : kit.costs[hand * Rule.Count + (kind === Plan.StepAway ? Rule.Step : kind)],
        reach,
        yards,
        plight,
      });
      return [
        of(Rule.Cripple, reach, 0, Plight.Prone),
        of(Rule.Disarm, reach, 0, Plight.Disarmed),
        cornered ? of(Rule.Bash, reach, 0, Plight.Prone) : of(Rule.Bash, reach, 1, 0),
        of(Rule.Step, anywhere, -1, 0),
        of(Plan.StepAway, anywhere, 1, 0),
        of(Rule.Push, reach, 1, 0),
        of(Rule.Parry, anywhere, 0, Plight.Flanked),
      ];
    })
    .filter(({ cost }) => cost < Price.Never);
}

/**
 * The best use of each number of points at each gap, by dynamic programming. A page of the answer is indexed by
 * `gap * budgets + points`. Damage and Cleaves come first, and then the maneuvers that leave the best position.
 */
export class Planner {
  /** The plights that it can inflict. */
  readonly inflicts: number;
  /** The page last worked out. */
  readonly values: number[];
  readonly plans: number[];
  private readonly grid: Grid;
  private readonly blows: Blows;
  private readonly maneuvers: readonly Maneuver[];
  private readonly stepIn: Maneuver | undefined;
  private readonly cleaves: readonly Maneuver[];
  private readonly binds: number;
  /** Pages of maneuvers alone, by turn and plight. */
  private endings: ({ values: number[]; plans: number[] } | undefined)[] = [];
  private prospects: readonly number[] = [];

  constructor(kit: Kit, blows: Blows, grid: Grid, binds: number) {
    this.grid = grid;
    this.blows = blows;
    this.binds = binds;
    this.maneuvers = maneuversOf(kit, binds);
    this.inflicts = this.maneuvers.reduce((set, { plight }) => set | plight, 0);
    this.stepIn = this.maneuvers.find(({ yards }) => yards < 0);
    this.cleaves = kit.weapons
      .map(({ reach }, hand) => ({
        plan: Rule.Cleave | (hand * Plan.OffHand),
        cost: binds & (1 << Rule.Cleave) ? Price.Never : kit.costs[hand * Rule.Count + Rule.Cleave],
        reach,
        yards: 0,
        plight: 0,
      }))
      .filter(({ cost }) => cost < Price.Never);
    this.values = new Array(grid.gaps * grid.budgets).fill(0.5);
    this.plans = new Array(grid.gaps * grid.budgets).fill(0);
  }

  /** Sets what each position is worth to the winner, indexed by turn, plight and gap. */
  expect(prospects: readonly number[]): void {
    this.prospects = prospects;
    this.endings = new Array(Turn.Count * Plight.Count).fill(undefined);
  }

  /** Works out a page, into `values` and `plans`. */
  solve(turn: Turn, plight: number, mark: Mark, mayCleave: boolean): void {
    const { values, plans } = this;
    const { gaps, budgets } = this.grid;
    const ending = this.ending(turn, plight);
    const blows = this.blows.all;
    this.blows.aimAt(mark);
    // No position is better than having won, or it would keep a helpless loser alive.
    let victory = 0;
    for (let at = budgets - 1; at < values.length; at += budgets)
      victory = Math.max(victory, ending.values[at]);
    for (let points = 0; points < budgets; points++) {
      for (let gap = 0, at = points; gap < gaps; gap++, at += budgets) {
        let best = ending.values[at];
        let plan = ending.plans[at];
        for (let index = 0; index < blows.length; index++) {
          const blow = blows[index];
          const kind = blow.plan & Plan.Kind;
          if (blow.cost > points || gap > blow.reach || (this.binds & (1 << kind)) !== 0) continue;
          const after = values[at - blow.cost + (kind === Rule.Prod ? budgets : 0)];
          const value = blow.gain + victory + blow.survival * (after - victory);
          if (value <= best + WORTHWHILE) continue;
          best = value;
          plan = blow.plan;
        }
        values[at] = best;
        plans[at] = plan;
        this.tryStepIn(gap, points);
      }
    }
    if (mayCleave) for (const cleave of this.cleaves) this.addCleave(cleave, mark);
  }

  private tryStepIn(gap: number, points: number): void {
    const { values, stepIn } = this;
    const at = gap * this.grid.budgets + points;
    if (stepIn === undefined || gap === 0 || stepIn.cost > points) return;
    const value = values[at - this.grid.budgets - stepIn.cost];
    if (value <= values[at] + WORTHWHILE) return;
    values[at] = value;
    this.plans[at] = stepIn.plan;
  }

  /** One Cleave before the rest. A second is weighed when the page is looked up again. */
  private addCleave({ plan, cost, reach }: Maneuver, mark: Mark): void {
    const { values, plans } = this;
    const { gaps, budgets } = this.grid;
    const [shield, armor] = [this.blows.cleaving(mark, false), this.blows.cleaving(mark, true)];
    const gain = Math.max(shield, armor);
    for (let gap = 0; gap < gaps && gain > WORTHWHILE; gap++) {
      // Downward, so that what follows a Cleave is still the plan without one.
      for (let points = budgets - 1; points >= 0; points--) {
        const at = gap * budgets + points;
        if (gap <= reach && cost <= points && gain + values[at - cost] > values[at]) {
          values[at] = gain + values[at - cost];
          plans[at] = plan | (armor > shield ? Plan.AtArmor : 0);
        }
        this.tryStepIn(gap, points);
      }
    }
  }

  private ending(turn: Turn, plight: number): { values: number[]; plans: number[] } {
    const page = turn * Plight.Count + plight;
    const known = this.endings[page];
    if (known) return known;
    const { gaps, budgets } = this.grid;
    const ending = { values: this.values.slice(), plans: this.plans.slice() };
    const maneuvers = this.maneuvers.filter((maneuver) => (maneuver.plight & plight) === 0);
    const after = maneuvers.map(
      (one) => (one.plight ? this.ending(turn, plight | one.plight) : ending).values,
    );
    for (let points = 0; points < budgets; points++) {
      for (let gap = 0; gap < gaps; gap++) {
        let best = this.prospects[page * gaps + gap];
        let plan: number = Plan.Stop;
        for (let index = 0; index < maneuvers.length; index++) {
          const { cost, reach, yards } = maneuvers[index];
          if (cost > points || gap > reach || gap + yards < 0 || gap + yards >= gaps) continue;
          const value = after[index][(gap + yards) * budgets + points - cost] - LEAST_GAIN;
          if (value <= best) continue;
          best = value;
          plan = maneuvers[index].plan;
        }
        ending.values[gap * budgets + points] = best;
        ending.plans[gap * budgets + points] = plan;
      }
    }
    this.endings[page] = ending;
    return ending;
  }
}

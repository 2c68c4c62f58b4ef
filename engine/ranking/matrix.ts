import { duelsOf } from '../duel/tally.ts';
import type { MatchupEstimates } from '../results/matchup.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { criticalValue, SOLVER_ERROR } from '../statistics/estimate.ts';
import { doubtfulTimeouts, type Meeting, type Score, scoreFrom } from '../statistics/strength.ts';

export function scoreIn(matchup: MatchupEstimates, { max_rounds }: Pick<Scenario, 'max_rounds'>): Score {
  const { sides, metrics } = matchup;
  const slack = doubtfulTimeouts(metrics.timeout_rate.value, max_rounds !== undefined) / 2;
  const rates = [sides.a.win_rate, sides.b.win_rate, metrics.draw_rate, metrics.timeout_rate];
  return { ...scoreFrom(rates, duelsOf(matchup)), slack };
}

/** Each fighter's score against each other, by their indices. It is NaN where the two did not meet. */
export class WinMatrix {
  readonly size: number;
  readonly scores: Float64Array[];
  readonly variances: Float64Array[];
  /** How many pairs met. */
  readonly pairs: number;

  /** A fighter scores exactly half against itself. */
  constructor(
    names: readonly string[],
    field: ReadonlyMap<string, readonly Meeting[]>,
    scoreAt: (matchup: number) => Score,
  ) {
    const columns = new Map(names.map((name, column) => [name, column]));
    this.size = names.length;
    this.scores = names.map(() => new Float64Array(this.size).fill(Number.NaN));
    this.variances = names.map(() => new Float64Array(this.size));
    let cells = 0;
    names.forEach((name, row) => {
      const [scores, variances] = [this.scores[row], this.variances[row]];
      scores[row] = 0.5;
      for (const { matchup, side, foe } of field.get(name) ?? []) {
        const column = columns.get(foe) as number;
        const { value, variance, duels, slack = 0 } = scoreAt(matchup);
        const score = side === 0 ? value : 1 - value;
        // A matchup that one side always won has no variance, though few duels prove little, so 2 / duels is added
        // as an error. Timeouts add half their slack as an error, which covers all of it because a claim needs at
        // least two standard errors.
        const doubt = variance + Math.max(2 / duels, SOLVER_ERROR) ** 2 + (slack * slack) / 4;
        const isFirst = Number.isNaN(scores[column]);
        if (isFirst) cells++;
        scores[column] = isFirst ? score : (scores[column] + score) / 2;
        variances[column] = isFirst ? doubt : (variances[column] + doubt) / 4;
      }
    });
    this.pairs = cells / 2;
  }

  metEveryone(row: number): boolean {
    return !this.scores[row].some(Number.isNaN);
  }

  /**
   * For each fighter, those that it clearly beats. The chance that any of these claims is wrong is at most
   * `risk`.
   */
  victims(risk: number): number[][] {
    const z = criticalValue(risk / this.pairs);
    return this.scores.map((scores, row) =>
      [...scores.keys()].filter(
        (column) => scores[column] - 0.5 > z * Math.sqrt(this.variances[row][column]),
      ),
    );
  }
}

// The Gaussian process's prior: similar builds are about equally strong. It only guides which builds are played.
// Variances are in squared log-odds of winning.
import type { BuildSpace, Candidate } from './space.ts';

const VARIANCE = {
  level: 4,
  /** The effect of spending the whole budget, beyond `SPENDING`. */
  spending: 1,
  /** An ordered option's linear trend, and its departures from that line. */
  trend: 2,
  bends: 0.08,
  /** The effect of each choice that has no order. */
  word: 0.3,
  /** Interactions between options, and effects on a single build, as when a rule rounds. */
  together: 0.12,
  alone: 0.01,
  /** How hard a foe is, and how that interacts with the kind of build. */
  foe: 1,
  suits: 0.12,
};
/** The log-odds of winning that spending the whole budget is expected to add. */
export const SPENDING = 1.5;

/** A build against one foe, or without a `foe` against them all. */
export interface Point {
  readonly candidate: Candidate;
  /** The share of the budgets that it spends. */
  readonly spent: number;
  readonly foe?: number;
}

export function pointOf(space: BuildSpace, candidate: Candidate): Point {
  const shares = space
    .costsOf(candidate)
    .map((cost, at) => (space.budgets[at].limit > 0 ? Math.max(0, cost) / space.budgets[at].limit : 1));
  return { candidate, spent: Math.max(...shares) };
}

export function covarianceFor({ options }: BuildSpace, foes: number): (x: Point, y: Point) => number {
  const spans = options.map(({ choices }) => Math.max(1, choices.length - 1));
  return (x, y) => {
    let [sum, likeness] = [VARIANCE.level + VARIANCE.spending * (x.spent - 1) * (y.spent - 1), 1];
    for (let at = 0; at < options.length; at++) {
      const [u, v] = [x.candidate.setting[at] / spans[at] - 0.5, y.candidate.setting[at] / spans[at] - 0.5];
      const near = options[at].isOrdered ? 1 / (1 + 4 * (u - v) * (u - v)) : Number(u === v);
      sum += options[at].isOrdered ? VARIANCE.trend * u * v + VARIANCE.bends * near : VARIANCE.word * near;
      likeness *= 0.3 + 0.7 * near;
    }
    const isSameFoe = foes > 1 && x.foe !== undefined && x.foe === y.foe;
    return (
      sum +
      VARIANCE.together * likeness +
      (x.candidate === y.candidate ? VARIANCE.alone : 0) +
      (isSameFoe ? VARIANCE.foe + VARIANCE.suits * likeness : 0)
    );
  };
}

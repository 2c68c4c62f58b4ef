import type { Side } from '../duel/types.ts';
import { scoreIn } from '../ranking/matrix.ts';
import { LEAST_RANKED } from '../ranking/ranking.ts';
import type { MatchupEstimates } from '../results/matchup.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { reverseMatchups } from '../scenario/sides.ts';
import { findCrossings } from '../statistics/crossing.ts';
import { type Estimate, RISK } from '../statistics/estimate.ts';
import { type Meeting, meetingsBySide, type Score, strength, strengthSlack } from '../statistics/strength.ts';
import type { SweepAxis } from './grid.ts';

/**
 * A score at each point of a sweep: that of `a` against `b`, or against the field if `b` is null. If the pair
 * meets both ways, it covers both.
 */
export interface Curve {
  readonly a: string;
  readonly b: string | null;
  /** One per point: wins plus half of the draws and timeouts. */
  readonly scores: readonly Estimate[];
  /**
   * One per point: 1 if the score is clearly above half, allowing for dice and timeouts, -1 if clearly below,
   * and otherwise 0.
   */
  readonly leans: readonly number[];
}

/** Where the lead changes hands along one axis. */
export interface Crossover {
  readonly a: string;
  readonly b: string | null;
  readonly path: string;
  /** The value of the other axis, if there is one. */
  readonly given: Readonly<Record<string, unknown>>;
  /** The nearest values at which the lead is clear each way. */
  readonly between: readonly [unknown, unknown];
  /** Whether `a` is behind at the first of those and ahead at the second. */
  readonly rising: boolean;
  /** The even point, in the axis's `positions`. Null on an axis of choices. */
  readonly at: Estimate | null;
}

interface Subject extends Pick<Curve, 'a' | 'b'> {
  readonly meetings: Meeting[][];
  isMoving: boolean;
}

/**
 * The matchups and strengths that get a curve: those that exist at every point and that the axes affect. Mirror
 * matches are left out.
 */
function subjectsOf(points: readonly (readonly MatchupEstimates[])[]): Subject[] {
  const subjects = new Map<string, Subject>();
  points.forEach((matchups, point) => {
    const note = (a: string, b: string | null, meetings: Meeting[]): void => {
      const key = JSON.stringify([a, b]);
      const subject = subjects.get(key) ?? { a, b, meetings: [], isMoving: false };
      subjects.set(key, subject);
      subject.meetings.push(meetings);
      subject.isMoving ||=
        point > 0 && meetings.some(({ matchup }) => matchups[matchup] !== points[0][matchup]);
    };
    const field = meetingsBySide(matchups);
    if (field.size >= LEAST_RANKED) for (const [name, meetings] of field) note(name, null, meetings);
    const returns = reverseMatchups(matchups.map(({ a, b }) => [a, b]));
    matchups.forEach(({ a, b }, matchup) => {
      const other = returns[matchup];
      if (a === b || (other ?? matchup) < matchup || (point > 0 && !subjects.has(JSON.stringify([a, b]))))
        return;
      const met = other === undefined ? [matchup] : [matchup, other];
      note(
        a,
        b,
        met.map((at, side) => ({ matchup: at, side: side as Side, foe: b, weight: 1 / met.length })),
      );
    });
  });
  return [...subjects.values()].filter(
    ({ meetings, isMoving }) => meetings.length === points.length && (isMoving || points.length === 1),
  );
}

/**
 * Makes the curves of a sweep. A matchup that several points share must be the same object in each. All the
 * leans share one error budget.
 */
export function traceCurves(
  points: readonly (readonly MatchupEstimates[])[],
  scenarios: readonly Pick<Scenario, 'max_rounds'>[],
): Curve[] {
  const subjects = subjectsOf(points);
  const strict = RISK / (subjects.length * points.length);
  const scoreAt =
    (point: number) =>
    (matchup: number): Score =>
      scoreIn(points[point][matchup], scenarios[point]);
  return subjects.map(({ a, b, meetings }) => {
    const scoresAt = (risk: number): Estimate[] =>
      meetings.map((met, point) => strength(met, scoreAt(point), risk));
    const leans = scoresAt(strict).map(({ low, high }, point) => {
      const slack = strengthSlack(meetings[point], scoreAt(point));
      return low - slack > 0.5 ? 1 : high + slack < 0.5 ? -1 : 0;
    });
    return { a, b, scores: scoresAt(RISK), leans };
  });
}

/** The index of the point at these indices of the axes. The first axis changes slowest. */
export function pointAt(axes: readonly SweepAxis[], first: number, second = 0): number {
  return first * (axes[1]?.values.length ?? 1) + second;
}

/** An axis's indices by rising position. Choices stay as they were given. */
export function orderOf({ values, positions }: SweepAxis): number[] {
  return [...values.keys()].sort((x, y) => (positions ? positions[x] - positions[y] : 0));
}

/** Finds the crossovers along each axis, at each value of the other axis. */
export function findCrossovers(axes: readonly SweepAxis[], curves: readonly Curve[]): Crossover[] {
  return curves.flatMap(({ a, b, scores, leans }) =>
    axes.flatMap((axis, along) => {
      const { path, values, positions } = axis;
      const [order, other] = [orderOf(axis), axes[1 - along]];
      return (other ? orderOf(other) : [0]).flatMap((held) => {
        const stops = order.map((index) => {
          const point = along === 0 ? pointAt(axes, index, held) : pointAt(axes, held, index);
          return { position: positions?.[index] ?? index, score: scores[point], lean: leans[point] };
        });
        return findCrossings(stops).map(
          ({ from, to, at }): Crossover => ({
            a,
            b,
            path,
            given: other ? { [other.path]: other.values[held] } : {},
            between: [values[order[from]], values[order[to]]],
            rising: stops[to].lean > 0,
            at: positions ? at : null,
          }),
        );
      });
    }),
  );
}

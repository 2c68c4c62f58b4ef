import { type Estimate, estimate } from './estimate.ts';

/** A score at one value of an axis. */
export interface AxisPoint {
  /** Where it lies along the axis. */
  readonly position: number;
  readonly score: Estimate;
  /** 1 if the score is clearly above half, -1 if it is clearly below, and otherwise 0. */
  readonly lean: number;
}

export interface Crossing {
  /** The indices of the nearest points that are clearly on opposite sides of half. */
  readonly from: number;
  readonly to: number;
  /**
   * Where the score passes half, by linear interpolation. The interval is where the score's own bounds pass
   * half.
   */
  readonly at: Estimate;
}

/** Each position at which the straight lines between the points pass half. */
function positionsAtHalf(stops: readonly AxisPoint[], part: keyof Estimate): number[] {
  return stops.slice(1).flatMap((next, index) => {
    const last = stops[index];
    const [here, there] = [last.score[part] - 0.5, next.score[part] - 0.5];
    if (here * there > 0 || here === there) return [];
    return [last.position + ((next.position - last.position) * here) / (here - there)];
  });
}

/**
 * Finds where a score goes from clearly one side of half to clearly the other. The points must be in order of
 * position.
 */
export function findCrossings(stops: readonly AxisPoint[]): Crossing[] {
  const leaning = [...stops.keys()].filter((index) => stops[index].lean !== 0);
  return leaning.slice(1).flatMap((to, index) => {
    const from = leaning[index];
    if (stops[from].lean === stops[to].lean) return [];
    const between = stops.slice(from, to + 1);
    const middle = positionsAtHalf(between, 'value');
    const edges = [...positionsAtHalf(between, 'low'), ...positionsAtHalf(between, 'high')];
    const value = (middle[0] + middle[middle.length - 1]) / 2;
    return [{ from, to, at: estimate(value, Math.min(...edges), Math.max(...edges)) }];
  });
}

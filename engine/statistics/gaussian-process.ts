import { cached } from '../collections.ts';

/**
 * Gaussian process regression, with a Cholesky factor that grows by one row for each observation. An observation is
 * first planned and later recorded, so that a whole batch can be chosen before any of it is played.
 */
export class GaussianProcess<Point extends object> {
  private readonly covariance: (x: Point, y: Point) => number;
  private readonly points: Point[] = [];
  private readonly factor: number[][] = [];
  /** The recorded values, whitened by the factor. */
  private readonly whitened: number[] = [];
  /** For each point that was predicted: its covariances with the observations, whitened likewise. */
  private readonly projections = new WeakMap<Point, number[]>();

  constructor(covariance: (x: Point, y: Point) => number) {
    this.covariance = covariance;
  }

  /**
   * Adds an observation at `point` whose value is not known yet. `noise` is its variance. This already narrows
   * the uncertainty.
   */
  plan(point: Point, noise: number): void {
    const row = [...this.project(point)];
    row.push(Math.sqrt(this.predict(point).variance + noise));
    this.points.push(point);
    this.factor.push(row);
  }

  /** Supplies the value of the earliest planned observation that has none. */
  record(value: number): void {
    const row = this.factor[this.whitened.length];
    this.whitened.push((value - dot(this.whitened, row)) / row[row.length - 1]);
  }

  predict(point: Point): { mean: number; variance: number } {
    const projection = this.project(point);
    return {
      mean: dot(this.whitened, projection),
      variance: Math.max(0, this.covariance(point, point) - dot(projection, projection)),
    };
  }

  private project(point: Point): number[] {
    const projection = cached(this.projections, point, () => []);
    for (let at = projection.length; at < this.points.length; at++) {
      const row = this.factor[at];
      projection.push((this.covariance(point, this.points[at]) - dot(projection, row)) / row[at]);
    }
    return projection;
  }
}

/** The dot product, over the length of the first list. */
function dot(shorter: readonly number[], longer: readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < shorter.length; at++) sum += shorter[at] * longer[at];
  return sum;
}

// Estimates each fighter's strength against a whole field, from matchups against only a few of its foes.
// docs/statistics.md explains the method.
import { mean, sum } from 'simple-statistics';
import { matchupKey } from '../../dice/key.ts';
import { roundExact } from '../../duel/tally.ts';
import { criticalValue } from '../../statistics/estimate.ts';

/** With fewer foes, fitting the ratings leaves too few degrees of freedom to estimate their error. */
export const FEWEST_FOES = 4;

const SWEEPS = 300;
/** A fighter who never loses would have no finite rating. */
const LEAST_SCORE = 0.002;
/** Even a matchup that the ratings call one-sided may surprise. */
const LEAST_SPREAD = 0.02;

/** What the matchups of a sample say under one condition. Lists are by fighter, in the order of the sample's names. */
export interface Fit {
  readonly strengths: readonly number[];
  /** The variance of each strength that is due to the foes that were not met. */
  readonly variances: readonly number[];
  /** By pair: its score less what the ratings expect. */
  readonly residuals: readonly number[];
}

/**
 * With fighters in a ring, each meeting those at these distances: the variance of a fitted rating, if a score's is 1.
 * It is the mean reciprocal of the eigenvalues of the ring's Laplacian, and huge if the ring falls apart.
 */
function ratingVariance(size: number, distances: readonly number[]): number {
  const eigenvalue = (wave: number): number =>
    sum(distances.map((distance) => 2 - 2 * Math.cos((2 * Math.PI * wave * distance) / size)));
  // Rounded, because the last bit of a cosine differs between JavaScript engines.
  return roundExact(sum(Array.from({ length: size - 1 }, (_, at) => 1 / eigenvalue(at + 1))) / size);
}

/** Each fighter meets the same number of foes, picked by the seed and the names, whatever their order in the file. */
export class FoeSample {
  readonly names: readonly string[];
  readonly foes: number;
  /** Those that meet, as indices of `names`. */
  readonly pairs: readonly (readonly [number, number])[];
  private readonly spread: number;

  /** `foes` is even, and less than the number of other fighters. */
  constructor(names: readonly string[], foes: number, seed: number) {
    const size = names.length;
    const distances = [1];
    while (2 * distances.length < foes) {
      const open = Array.from({ length: (size - 1) >> 1 }, (_, at) => at + 1).filter(
        (one) => !distances.includes(one),
      );
      const variances = open.map((one) => ratingVariance(size, [...distances, one]));
      distances.push(open[variances.indexOf(Math.min(...variances))]);
    }
    const places = new Map(names.map((name) => [name, matchupKey(seed, name, '', 'foes')[0]]));
    this.names = names.toSorted((x, y) => (places.get(x) as number) - (places.get(y) as number));
    this.foes = foes;
    this.pairs = names.flatMap((_, at) => distances.map((distance) => [at, (at + distance) % size] as const));
    // What the sample adds to the variance that a rating would have if all had met.
    this.spread =
      (ratingVariance(size, distances) - (size - 1) / (size * size)) *
      (size / (size - 1)) *
      (size / (size - 1));
  }

  /** The half-width of an interval with this `risk`, in standard errors. */
  criticalValue(risk: number): number {
    return criticalValue(risk, this.freedom);
  }

  /** `scores` are those of each pair's first fighter. A foe that was not met counts for what the ratings expect. */
  fit(scores: readonly number[]): Fit {
    const { names, pairs } = this;
    const met = names.map(() => new Map<number, number>());
    pairs.forEach(([x, y], at) => {
      met[x].set(y, scores[at]);
      met[y].set(x, 1 - scores[at]);
    });
    const ratings = ratingsOf(met);
    const expected = (x: number, y: number): number => ratings[x] / (ratings[x] + ratings[y]);
    // Close matchups have larger residuals than one-sided ones.
    const spreadOf = (x: number, y: number): number => expected(x, y) * expected(y, x) + LEAST_SPREAD;
    const residuals = pairs.map(([x, y], at) => scores[at] - expected(x, y));
    const scale =
      sum(residuals.map((one) => one * one)) / this.freedom / mean(pairs.map(([x, y]) => spreadOf(x, y)));
    const others = (x: number): number[] => [...names.keys()].filter((y) => y !== x);
    return {
      strengths: names.map((_, x) => roundExact(mean(others(x).map((y) => met[x].get(y) ?? expected(x, y))))),
      variances: names.map((_, x) => {
        const [all, seen] = [others(x), [...met[x].keys()]].map((foes) =>
          mean(foes.map((y) => spreadOf(x, y))),
        );
        return (scale * this.spread * all * all) / seen;
      }),
      residuals,
    };
  }

  private get freedom(): number {
    return this.pairs.length - this.names.length + 1;
  }
}

/**
 * Bradley-Terry ratings, by Newman's iteration. The expected score of x against y is x's rating over the sum of
 * both.
 */
function ratingsOf(met: readonly ReadonlyMap<number, number>[]): number[] {
  const ratings = met.map(() => 1);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    met.forEach((scores, x) => {
      let [won, lost] = [0, 0];
      for (const [y, played] of scores) {
        const score = Math.min(1 - LEAST_SCORE, Math.max(LEAST_SCORE, played));
        won += (score * ratings[y]) / (ratings[x] + ratings[y]);
        lost += (1 - score) / (ratings[x] + ratings[y]);
      }
      ratings[x] = won / lost;
    });
  }
  return ratings;
}

/**
 * By fighter: the variance of its change in strength. The same foes are met both times, so the two errors partly
 * cancel.
 */
export function changeVariances(before: Fit, after: Fit): number[] {
  const dot = (x: Fit, y: Fit): number => sum(x.residuals.map((one, at) => one * y.residuals[at]));
  const correlation = dot(before, after) / Math.sqrt(dot(before, before) * dot(after, after)) || 0;
  return before.variances.map((old, at) => {
    const now = after.variances[at];
    return Math.max(0, old + now - 2 * correlation * Math.sqrt(old * now));
  });
}

import { criticalValue } from '../statistics/estimate.ts';
import type { WinMatrix } from './matrix.ts';

/** No number of duels proves two scores equal, so "as good" means "at most this much worse". */
export const DOMINANCE_MARGIN = 0.02;

/**
 * For each fighter, those that dominate it: they are as good against everyone, cost no more, and are either
 * cheaper or better overall. A claim holds only if all its comparisons do, so `risk` needs splitting only among
 * the pairs of fighters.
 */
export function findDominators(
  matrix: WinMatrix,
  costs: readonly (number | null)[],
  risk: number,
): number[][] {
  const { size, scores, variances } = matrix;
  const z = criticalValue(risk / matrix.pairs);
  const judged = [...scores.keys()].filter((row) => matrix.metEveryone(row));

  const dominates = (better: number, worse: number): boolean => {
    const [price, rivalPrice] = [costs[better], costs[worse]];
    if ((price === null) !== (rivalPrice === null) || (price ?? 0) > (rivalPrice ?? 0)) return false;
    let [lead, variance] = [0, 0];
    for (let foe = 0; foe < size; foe++) {
      const gap = scores[better][foe] - scores[worse][foe];
      const doubt = variances[better][foe] + variances[worse][foe];
      const reach = z * Math.sqrt(doubt);
      if (gap - reach < -DOMINANCE_MARGIN || gap + reach < 0) return false;
      lead += gap;
      variance += doubt;
    }
    // The matchup between the two enters the sum twice, so its variance is added again.
    return price !== rivalPrice || lead > z * Math.sqrt(variance + 2 * variances[better][worse]);
  };

  const dominators = scores.map((): number[] => []);
  for (const worse of judged)
    dominators[worse] = judged.filter((better) => better !== worse && dominates(better, worse));
  return dominators;
}

import { lessEq, solve } from 'yalps';

/**
 * The mix of picks that no single pick scores over half against: the Nash equilibrium of the game in which two
 * players choose at once. Undefined if the solver gives up.
 */
export function findEquilibrium(scores: readonly ArrayLike<number>[]): number[] | undefined {
  // The textbook program: maximize the total weight, while no row earns over 1 against it. Payoffs are shifted
  // to be positive, which changes no choice.
  const { status, result, variables } = solve<number, number | 'total'>(
    {
      direction: 'maximize',
      objective: 'total',
      constraints: scores.map((_, row) => [row, lessEq(1)] as const),
      variables: scores.map((_, pick) => [
        pick,
        [['total', 1] as const, ...scores.map((against, row) => [row, against[pick] + 1] as const)],
      ]),
    },
    { maxPivots: 100 * scores.length, precision: 1e-10 },
  );
  if (status !== 'optimal') return undefined;
  const shares = scores.map(() => 0);
  for (const [pick, weight] of variables)
    shares[pick] = Math.max(0, Math.round((weight / result) * 1e6) / 1e6);
  return shares;
}

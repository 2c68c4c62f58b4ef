import { lessEq, solve } from 'yalps';

/**
 * The Nash equilibrium of the game in which two players each pick a fighter at the same time: the mix of picks
 * against which no single pick scores over half. Undefined if the linear program is not solved.
 */
export function findEquilibrium(scores: readonly ArrayLike<number>[]): number[] | undefined {
  // The standard linear program for a zero-sum game: maximize the total weight, while no row earns more than 1
  // against it. Payoffs are shifted to be positive, which does not change the equilibrium.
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

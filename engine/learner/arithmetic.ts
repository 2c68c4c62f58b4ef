/** e to the power x, for x up to 0. It is near enough, and the same to the last bit in every engine, as `Math.exp` is not. */
export function exp(x: number): number {
  let power = Math.max(0, 1 + x / 64);
  for (let squarings = 0; squarings < 6; squarings++) power *= power;
  return power;
}

export function logistic(x: number): number {
  const odds = exp(-Math.abs(x));
  return x > 0 ? 1 / (1 + odds) : odds / (1 + odds);
}

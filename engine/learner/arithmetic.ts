/**
 * An approximation of e to the power x, for x up to 0. Unlike `Math.exp`, it gives the same bits in every
 * JavaScript engine.
 */
export function exp(x: number): number {
  let power = Math.max(0, 1 + x / 64);
  for (let squarings = 0; squarings < 6; squarings++) power *= power;
  return power;
}

export function logistic(x: number): number {
  const odds = exp(-Math.abs(x));
  return x > 0 ? 1 / (1 + odds) : odds / (1 + odds);
}

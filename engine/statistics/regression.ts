/** Enough for terms that are nearly independent. Where two move together, either share of their slope fits. */
const SWEEPS = 24;

/** Weighted least squares on a few terms, in arithmetic that gives the same bits on every machine. */
export class Regression {
  private readonly terms: number;
  /** The normal equations: a row for each term, with its right-hand side last. */
  private readonly sums: Float64Array;

  constructor(terms: number) {
    this.terms = terms;
    this.sums = new Float64Array(terms * (terms + 1));
  }

  /** `observed` has each term, and then the value to be fitted. */
  add(observed: ArrayLike<number>, weight: number): void {
    const { terms, sums } = this;
    for (let row = 0, at = 0; row < terms; row++)
      for (let column = 0; column <= terms; column++) sums[at++] += weight * observed[row] * observed[column];
  }

  /** By Gauss-Seidel iteration, which needs no care for a term that is always 0 or repeats another. */
  slopes(): number[] {
    const { terms, sums } = this;
    const slopes = new Array<number>(terms).fill(0);
    for (let sweep = 0; sweep < SWEEPS; sweep++)
      for (let row = 0, from = 0; row < terms; row++, from += terms + 1) {
        let residue = sums[from + terms];
        for (let column = 0; column < terms; column++) residue -= sums[from + column] * slopes[column];
        if (sums[from + row] > 0) slopes[row] += residue / sums[from + row];
      }
    return slopes;
  }
}

// One layer of a neural network. Most inputs are 0, and so are most units after rectifying, so both are sparse lists.

const MOST_FEATURES = 256;

/** A sparse vector. */
export class Features {
  size = 0;
  readonly indices = new Int32Array(MOST_FEATURES);
  readonly values = new Float64Array(MOST_FEATURES);

  clear(): this {
    this.size = 0;
    return this;
  }

  /** It has no branch, since the processor could not predict which values are 0. */
  add(index: number, value: number): void {
    const { size } = this;
    this.indices[size] = index;
    this.values[size] = value;
    this.size = size + Number(value !== 0);
  }

  mark(index: number, holds: boolean | number = true): void {
    if (holds) this.add(index, 1);
  }

  /** Marks one index for each bit that is set. */
  markBits(first: number, bits: number): void {
    for (let rest = bits; rest !== 0; rest &= rest - 1) this.add(first + 31 - Math.clz32(rest & -rest), 1);
  }
}

export type Inputs = Readonly<Pick<Features, 'indices' | 'values' | 'size'>>;

const ZEROS = new Float64Array(MOST_FEATURES);

export class Layer {
  /** A row for each input, and last the biases. */
  readonly weights: Float32Array;
  /** From the last call of `forward`. */
  readonly sums: Float64Array;

  constructor(weights: Float32Array, width: number) {
    this.weights = weights;
    this.sums = new Float64Array(width);
  }

  /** `start` is what other layers add to the same units. */
  forward({ indices, values, size }: Inputs, start: Float64Array = ZEROS): this {
    const { weights, sums } = this;
    const width = sums.length;
    const biases = weights.length - width;
    for (let unit = 0; unit < width; unit++) sums[unit] = start[unit] + weights[biases + unit];
    let at = 0;
    // Four rows at a time, which reads and writes the sums a quarter as often.
    for (; at + 4 <= size; at += 4) {
      const a = indices[at] * width;
      const b = indices[at + 1] * width;
      const c = indices[at + 2] * width;
      const d = indices[at + 3] * width;
      const ofA = values[at];
      const ofB = values[at + 1];
      const ofC = values[at + 2];
      const ofD = values[at + 3];
      for (let unit = 0; unit < width; unit++)
        sums[unit] +=
          ofA * weights[(a + unit) | 0] +
          ofB * weights[(b + unit) | 0] +
          (ofC * weights[(c + unit) | 0] + ofD * weights[(d + unit) | 0]);
    }
    for (; at < size; at++) {
      const row = indices[at] * width;
      const value = values[at];
      for (let unit = 0; unit < width; unit++) sums[unit] += value * weights[(row + unit) | 0];
    }
    return this;
  }

  /** What `forward` would give for one unit. */
  sumAt(unit: number, { indices, values, size }: Inputs): number {
    const { weights } = this;
    const width = this.sums.length;
    let sum = weights[weights.length - width + unit];
    for (let at = 0; at < size; at++) sum += values[at] * weights[(Math.imul(indices[at], width) + unit) | 0];
    return sum;
  }

  /** Lists the sums that are above 0. */
  rectify(active: Features): void {
    const { sums } = this;
    active.clear();
    for (let unit = 0; unit < sums.length; unit++) active.add(unit, Math.max(0, sums[unit]));
  }
}

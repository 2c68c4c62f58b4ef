// A small neural network that scores a decision's choices, for a tactic that is trained once and then plays any
// matchup. One forward pass on the situation gives a weight to each feature that a choice can have. A choice's
// score is then its features times those weights, in log-odds of winning, so a long menu costs little more than a
// short one.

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

  add(index: number, value: number): void {
    if (value === 0) return;
    this.indices[this.size] = index;
    this.values[this.size++] = value;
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

/**
 * Inputs that many situations share, such as both fighters' stats, with their sums in the first layer
 * precomputed.
 */
export interface FixedInputs extends Inputs {
  readonly sums: Float64Array;
}

export interface NetworkFile {
  /** The sizes of the inputs, the two hidden layers and the outputs. */
  readonly sizes: readonly number[];
  /** In ten-thousandths. Each layer has a row for each of its inputs, or for the last layer each output, and biases. */
  readonly weights: readonly number[];
}

/** Receives every input of the network, for training. */
export interface Recorder {
  look(fixed: FixedInputs, inputs: Features): void;
  score(features: Features): void;
}

export const WEIGHT_UNIT = 10_000;

/**
 * The first outputs are not weights of features. They give the situation's value: a constant, and a slope for
 * each side's health.
 */
export const VALUE_TERMS = 3;

export class Network {
  readonly weights: Float32Array;
  readonly sizes: readonly number[];
  /** Where the second and the third layer's weights start. */
  readonly secondAt: number;
  readonly thirdAt: number;
  /** The activations of the two hidden layers, from the last call of `look`. */
  readonly first: Float64Array;
  readonly second: Float64Array;
  recorder: Recorder | undefined = undefined;
  /** Computed on demand. NaN means not yet computed. */
  private readonly outputs: Float64Array;

  /**
   * A file with different layer sizes was trained on other features. It is ignored, which leaves all weights at
   * 0.
   */
  constructor(sizes: readonly number[], file?: NetworkFile) {
    const [inputs, first, second, outputs] = sizes;
    this.sizes = sizes;
    this.secondAt = (inputs + 1) * first;
    this.thirdAt = this.secondAt + (first + 1) * second;
    this.weights = new Float32Array(this.thirdAt + outputs * (second + 1));
    if (file && String(file.sizes) === String(sizes))
      for (let at = 0; at < this.weights.length; at++) this.weights[at] = file.weights[at] / WEIGHT_UNIT;
    this.first = new Float64Array(first);
    this.second = new Float64Array(second);
    this.outputs = new Float64Array(outputs);
  }

  fix(inputs: Inputs): FixedInputs {
    const sums = Float64Array.from(this.weights.subarray(this.secondAt - this.first.length, this.secondAt));
    this.addRows(sums, inputs);
    return {
      indices: inputs.indices.slice(0, inputs.size),
      values: inputs.values.slice(0, inputs.size),
      size: inputs.size,
      sums,
    };
  }

  look(fixed: FixedInputs, inputs: Features): void {
    const { first, second, weights, secondAt } = this;
    const width = second.length;
    first.set(fixed.sums);
    this.addRows(first, inputs);
    for (let at = 0; at < width; at++) second[at] = weights[secondAt + first.length * width + at];
    for (let unit = 0; unit < first.length; unit++) {
      if (first[unit] > 0) addRow(second, weights, secondAt + unit * width, first[unit]);
      else first[unit] = 0;
    }
    for (let at = 0; at < width; at++) second[at] = Math.max(0, second[at]);
    this.outputs.fill(Number.NaN);
    this.recorder?.look(fixed, inputs);
  }

  /** The score of a choice, in the situation last passed to `look`. */
  score(features: Features): number {
    const { indices, values, size } = features;
    let score = 0;
    for (let at = 0; at < size; at++) score += values[at] * this.output(indices[at]);
    this.recorder?.score(features);
    return score;
  }

  output(index: number): number {
    const known = this.outputs[index];
    if (!Number.isNaN(known)) return known;
    const { second, weights } = this;
    const row = this.thirdAt + index * (second.length + 1);
    let sum = weights[row + second.length];
    for (let at = 0; at < second.length; at++) sum += weights[row + at] * second[at];
    this.outputs[index] = sum;
    return sum;
  }

  private addRows(sums: Float64Array, { indices, values, size }: Inputs): void {
    for (let at = 0; at < size; at++) addRow(sums, this.weights, indices[at] * sums.length, values[at]);
  }
}

/** Unrolled by four, which V8 runs 1.5 times as fast. A layer's size must be a multiple of 4. */
export function addRow(sums: Float64Array, weights: Float32Array, row: number, times: number): void {
  for (let at = 0; at < sums.length; at += 4) {
    sums[at] += times * weights[row + at];
    sums[at + 1] += times * weights[row + at + 1];
    sums[at + 2] += times * weights[row + at + 2];
    sums[at + 3] += times * weights[row + at + 3];
  }
}

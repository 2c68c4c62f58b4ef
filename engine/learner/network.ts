// A small neural network that scores a decision's choices, for a tactic that is trained once and then plays any
// matchup. One forward pass on the situation gives a weight to each feature that a choice can have. A choice's
// score is then its features times those weights, in log-odds of winning, so a long menu costs little more than a
// short one.
import { Features, type Inputs, Layer } from './layer.ts';

/** How many numbers each part has. */
export interface Sizes {
  /** Inputs that many situations share, such as both fighters' stats, and the hidden layer that sees only those. */
  readonly fixed: number;
  readonly matchup: number;
  readonly inputs: number;
  readonly first: number;
  readonly second: number;
  readonly outputs: number;
}

/** The fixed inputs, and what they add to the first layer. */
export interface FixedInputs extends Inputs {
  readonly sums: Float64Array;
}

export interface NetworkFile {
  readonly sizes: Sizes;
  /** In ten-thousandths, layer by layer. */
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
  readonly sizes: Sizes;
  readonly weights: Float32Array;
  /** `toMatchup` reads the fixed inputs. The next three all feed the first hidden layer. */
  readonly toMatchup: Layer;
  readonly fromFixed: Layer;
  readonly fromMatchup: Layer;
  readonly fromInputs: Layer;
  readonly fromFirst: Layer;
  readonly fromSecond: Layer;
  /** The active units of the hidden layers, from the last calls of `fix` and `look`. */
  readonly matchup = new Features();
  readonly first = new Features();
  readonly second = new Features();
  /** NaN until asked for, since a decision reads only a few of them. */
  private readonly outputs: Float64Array;
  recorder: Recorder | undefined = undefined;

  /** A file of other sizes was trained on other features. It is ignored, which leaves all weights at 0. */
  constructor(sizes: Sizes, file?: NetworkFile) {
    const { fixed, matchup, inputs, first, second, outputs } = sizes;
    const shapes = [
      [fixed, matchup],
      [fixed, first],
      [matchup, first],
      [inputs, first],
      [first, second],
      [second, outputs],
    ];
    const weights = new Float32Array(shapes.reduce((sum, [from, to]) => sum + (from + 1) * to, 0));
    let end = 0;
    [this.toMatchup, this.fromFixed, this.fromMatchup, this.fromInputs, this.fromFirst, this.fromSecond] =
      shapes.map(([from, to]) => {
        const start = end;
        end += (from + 1) * to;
        return new Layer(weights.subarray(start, end), to);
      });
    if (JSON.stringify(file?.sizes) === JSON.stringify(sizes))
      weights.set((file as NetworkFile).weights.map((weight) => weight / WEIGHT_UNIT));
    this.sizes = sizes;
    this.weights = weights;
    this.outputs = this.fromSecond.sums;
  }

  fix(inputs: Inputs): FixedInputs {
    const { indices, values, size } = inputs;
    this.toMatchup.forward(inputs).rectify(this.matchup);
    const { sums } = this.fromMatchup.forward(this.matchup, this.fromFixed.forward(inputs).sums);
    return { indices: indices.slice(0, size), values: values.slice(0, size), size, sums: sums.slice() };
  }

  look(fixed: FixedInputs, inputs: Features): void {
    this.fromInputs.forward(inputs, fixed.sums).rectify(this.first);
    this.fromFirst.forward(this.first).rectify(this.second);
    this.outputs.fill(Number.NaN);
    this.recorder?.look(fixed, inputs);
  }

  /** For the situation last passed to `look`. */
  output(index: number): number {
    const { outputs } = this;
    if (Number.isNaN(outputs[index])) outputs[index] = this.fromSecond.sumAt(index, this.second);
    return outputs[index];
  }

  /** The score of a choice, in the situation last passed to `look`. */
  score(features: Features): number {
    const { indices, values, size } = features;
    let score = 0;
    for (let at = 0; at < size; at++) score += values[at] * this.output(indices[at]);
    this.recorder?.score(features);
    return score;
  }
}

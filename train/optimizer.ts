// Backpropagation and Adam for one network. It uses only arithmetic that gives the same bits on every machine.
import type { Dice } from '../engine/dice/dice.ts';
import { Features, type Inputs, type Layer } from '../engine/learner/layer.ts';
import type { Network } from '../engine/learner/network.ts';

const MOMENTUM = 0.9;
const MEMORY = 0.999;
const WEIGHT_DECAY = 0.05;
/** Large compared with a typical gradient, so that one noisy sample cannot move a seldom-used weight far. */
const EPSILON = 0.02;

export class Optimizer {
  readonly network: Network;
  /** The gradient of the loss at each output. Fill it in for the situation that the network last looked at. */
  readonly atOutputs: Float64Array;
  private readonly gradient: Float64Array;
  private readonly mean: Float64Array;
  private readonly square: Float64Array;
  /** The gradient at the first hidden layer, summed over the samples that share their fixed inputs. */
  private readonly atFixed: Float64Array;
  private readonly slopes = [new Features(), new Features()];
  private forgotten = 1;

  /** Gives the hidden layers random weights, and leaves the output layer at 0. */
  constructor(network: Network, dice: Dice) {
    const { weights, sizes, toMatchup, fromFixed, fromMatchup, fromInputs, fromFirst } = network;
    this.network = network;
    [this.gradient, this.mean, this.square] = [0, 1, 2].map(() => new Float64Array(weights.length));
    this.atOutputs = new Float64Array(sizes.outputs);
    this.atFixed = new Float64Array(sizes.first);
    weights.fill(0);
    for (const layer of [toMatchup, fromFixed, fromMatchup, fromInputs, fromFirst]) {
      const spread = layer === fromFirst ? Math.sqrt(12 / sizes.first) : 0.3;
      layer.weights.set(layer.weights.map(() => spread * (dice.random() - 0.5)));
    }
  }

  /** Backpropagates `atOutputs` to the inputs, and clears it. */
  endSample(inputs: Inputs): void {
    const { network, atFixed } = this;
    const [one, other] = this.slopes;
    this.back(network.fromSecond, network.second, take(this.atOutputs, one), other);
    this.back(network.fromFirst, network.first, other, one);
    this.back(network.fromInputs, inputs, one);
    for (let at = 0; at < one.size; at++) atFixed[one.indices[at]] += one.values[at];
  }

  /** Call after the samples that share these fixed inputs. */
  endGroup(fixed: Inputs): void {
    const { network } = this;
    const [one, other] = this.slopes;
    this.back(network.fromFixed, fixed, take(this.atFixed, one));
    this.back(network.fromMatchup, network.matchup, one, other);
    this.back(network.toMatchup, fixed, other);
  }

  step(rate: number): void {
    const { gradient, mean, square } = this;
    const { weights } = this.network;
    this.forgotten *= MEMORY;
    const remembered = 1 - this.forgotten;
    for (let at = 0; at < weights.length; at++) {
      mean[at] += (1 - MOMENTUM) * (gradient[at] - mean[at]);
      square[at] += (1 - MEMORY) * (gradient[at] * gradient[at] - square[at]);
      weights[at] -=
        rate * (mean[at] / (Math.sqrt(square[at] / remembered) + EPSILON) + WEIGHT_DECAY * weights[at]);
    }
    gradient.fill(0);
  }

  /** Adds a layer's gradient, given the slopes at its units. Lists the slopes at its inputs in `before`. */
  private back({ weights, sums }: Layer, inputs: Inputs, slopes: Inputs, before?: Features): void {
    const { gradient } = this;
    const { indices, values, size } = slopes;
    const start = weights.byteOffset / weights.BYTES_PER_ELEMENT;
    const biases = start + weights.length - sums.length;
    for (let at = 0; at < size; at++) gradient[biases + indices[at]] += values[at];
    before?.clear();
    for (let input = 0; input < inputs.size; input++) {
      const row = inputs.indices[input] * sums.length;
      const from = (start + row) | 0;
      const value = inputs.values[input];
      for (let at = 0; at < size; at++) gradient[(from + indices[at]) | 0] += value * values[at];
      if (before === undefined) continue;
      let slope = 0;
      for (let at = 0; at < size; at++) slope += weights[(row + indices[at]) | 0] * values[at];
      before.add(inputs.indices[input], slope);
    }
  }
}

/** Moves a dense vector into a sparse one. */
function take(dense: Float64Array, into: Features): Features {
  into.clear();
  for (let at = 0; at < dense.length; at++) {
    into.add(at, dense[at]);
    dense[at] = 0;
  }
  return into;
}

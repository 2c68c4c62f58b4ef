// Backpropagation and Adam for one network. It uses only arithmetic that gives the same bits on every machine.
import type { Dice } from '../engine/dice/dice.ts';
import { addRow, type Features, type FixedInputs, type Network } from '../engine/learner/network.ts';

const MOMENTUM = 0.9;
const MEMORY = 0.999;
const WEIGHT_DECAY = 0.02;
/** Large compared with a typical gradient, so that one noisy sample cannot move a seldom-used weight far. */
const EPSILON = 0.02;

function addInto(sums: Float64Array, row: number, values: Float64Array, times: number): void {
  for (let at = 0; at < values.length; at++) sums[row + at] += times * values[at];
}

export class Optimizer {
  readonly network: Network;
  private readonly gradient: Float64Array;
  private readonly mean: Float64Array;
  private readonly square: Float64Array;
  /**
   * The gradient of the loss at each hidden unit, and at the first layer summed over the samples with these
   * fixed inputs.
   */
  private readonly atSecond: Float64Array;
  private readonly atFirst: Float64Array;
  private readonly atFixed: Float64Array;
  private forgotten = 1;

  /** Gives the hidden layers random weights, and the output layer zeros. */
  constructor(network: Network, dice: Dice) {
    const { weights, first, second, secondAt, thirdAt } = network;
    this.network = network;
    [this.gradient, this.mean, this.square] = [0, 1, 2].map(() => new Float64Array(weights.length));
    this.atSecond = new Float64Array(second.length);
    this.atFirst = new Float64Array(first.length);
    this.atFixed = new Float64Array(first.length);
    const spread = (at: number): number => (at < secondAt ? 0.3 : Math.sqrt(12 / first.length));
    for (let at = 0; at < weights.length; at++)
      weights[at] = at < thirdAt ? spread(at) * (dice.random() - 0.5) : 0;
  }

  /** Adds the gradient of the loss at one output, for the situation that the network last looked at. */
  addGradient(output: number, slope: number): void {
    const { weights, second, thirdAt } = this.network;
    const row = thirdAt + output * (second.length + 1);
    addInto(this.gradient, row, second, slope);
    this.gradient[row + second.length] += slope;
    addRow(this.atSecond, weights, row, slope);
  }

  /** Backpropagates to the inputs. Call it after `addGradient` for all of the situation's outputs. */
  endSample({ indices, values, size }: Features): void {
    const { gradient, atFirst, atSecond, atFixed } = this;
    const { weights, first, second, secondAt } = this.network;
    for (let unit = 0; unit < second.length; unit++) if (second[unit] === 0) atSecond[unit] = 0;
    addInto(gradient, secondAt + first.length * second.length, atSecond, 1);
    for (let unit = 0; unit < first.length; unit++) {
      let slope = 0;
      if (first[unit] > 0) {
        const row = secondAt + unit * second.length;
        addInto(gradient, row, atSecond, first[unit]);
        for (let at = 0; at < second.length; at++) slope += weights[row + at] * atSecond[at];
      }
      atFirst[unit] = slope;
      atFixed[unit] += slope;
    }
    for (let at = 0; at < size; at++) addInto(gradient, indices[at] * first.length, atFirst, values[at]);
    atSecond.fill(0);
  }

  /** Call after the samples that share these fixed inputs. */
  endGroup({ indices, values, size }: FixedInputs): void {
    const { gradient, atFixed } = this;
    for (let at = 0; at < size; at++) addInto(gradient, indices[at] * atFixed.length, atFixed, values[at]);
    addInto(gradient, this.network.secondAt - atFixed.length, atFixed, 1);
    atFixed.fill(0);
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
}

// Fits the network to samples by least squares: to each situation's value, and to each choice's advantage ("lead")
// over the mean choice. An error in a value then adds noise to the leads, but no bias.
import type { Dice } from '../engine/dice/dice.ts';
import { Features } from '../engine/learner/layer.ts';
import { VALUE_TERMS as TERMS } from '../engine/learner/network.ts';
import type { Optimizer } from './optimizer.ts';
import { type Samples, unpack } from './samples.ts';

/** A minibatch has `GROUPS` groups, each of `GROUP_SIZE` samples that share their fixed inputs. */
const GROUPS = 96;
const GROUP_SIZE = 8;
/** Samples are drawn from up to this many of the latest matchups, and the oldest are dropped so many at a time. */
const MOST_MATCHUPS = 4000;
const FORGOTTEN = 100;

/** Values get less weight in the loss: play depends only on the leads, and the values' errors are larger. */
const VALUE_WEIGHT = 0.1;

export class Fitter {
  private readonly optimizer: Optimizer;
  private readonly dice: Dice;
  private readonly kept: Samples[] = [];
  /** A group of samples, once for each `GROUP_SIZE` of its tickets. */
  private groups: { readonly samples: Samples; readonly tickets: Int32Array }[] = [];
  private readonly inputs = new Features();
  private readonly mean = new Features();
  private readonly features = new Features();

  constructor(optimizer: Optimizer, dice: Dice) {
    this.optimizer = optimizer;
    this.dice = dice;
  }

  add(samples: Samples): void {
    for (const tickets of samples.tickets)
      for (let left = tickets.length / GROUP_SIZE - this.dice.random(); left > 0; left--)
        this.groups.push({ samples, tickets });
    if (this.kept.push(samples) <= MOST_MATCHUPS) return;
    const oldest = new Set(this.kept.splice(0, FORGOTTEN));
    this.groups = this.groups.filter((group) => !oldest.has(group.samples));
  }

  step(rate: number): void {
    const { optimizer, dice, inputs, groups } = this;
    for (let drawn = 0; drawn < GROUPS; drawn++) {
      const { samples, tickets } = groups[dice.die(groups.length) - 1];
      const { data } = samples;
      unpack(data, data[tickets[0]], inputs);
      const fixed = optimizer.network.fix(inputs);
      for (let member = 0; member < GROUP_SIZE; member++) {
        const at = unpack(data, tickets[dice.die(tickets.length) - 1] + 1, inputs);
        optimizer.network.look(fixed, inputs);
        this.addChoiceGradients(data, this.addValueGradient(data, at));
        optimizer.endSample(inputs);
      }
      optimizer.endGroup(fixed);
    }
    optimizer.step(rate);
  }

  private addValueGradient(data: Float32Array, at: number): number {
    const { optimizer } = this;
    for (let row = 0; row < TERMS; row++) {
      let slope = -data[at + TERMS * TERMS + row];
      for (let column = 0; column < TERMS; column++)
        slope += data[at + row * TERMS + column] * optimizer.network.output(column);
      optimizer.atOutputs[row] = VALUE_WEIGHT * slope;
    }
    return at + TERMS * (TERMS + 1);
  }

  private addChoiceGradients(data: Float32Array, from: number): void {
    const { optimizer, mean, features } = this;
    let at = unpack(data, from, mean);
    const meanScore = optimizer.network.score(mean);
    let sum = 0;
    for (let tried = data[at++]; tried > 0; tried--) {
      const [weight, error] = [data[at], data[at + 1]];
      at = unpack(data, at + 2, features);
      const slope = weight * (optimizer.network.score(features) - meanScore) - error;
      for (let one = 0; one < features.size; one++)
        optimizer.atOutputs[features.indices[one]] += slope * features.values[one];
      sum += slope;
    }
    for (let one = 0; one < mean.size; one++)
      optimizer.atOutputs[mean.indices[one]] -= sum * mean.values[one];
  }
}

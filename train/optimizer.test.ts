import { expect, test } from 'vitest';
import { KeyedDice } from '../engine/dice/keyed-dice.ts';
import { Features } from '../engine/learner/layer.ts';
import { Network } from '../engine/learner/network.ts';
import { Optimizer } from './optimizer.ts';

test('a network is fitted to the parity of two fixed inputs and another, which takes every layer', () => {
  const network = new Network({ fixed: 2, matchup: 16, inputs: 1, first: 24, second: 16, outputs: 1 });
  const optimizer = new Optimizer(network, new KeyedDice([1, 2, 3, 4]));
  const errorAt = (bits) => {
    const [fixed, inputs] = [new Features(), new Features()];
    fixed.markBits(0, bits & 3);
    inputs.markBits(0, bits >> 2);
    network.look(network.fix(fixed), inputs);
    const error = network.output(0) - ((bits ^ (bits >> 1) ^ (bits >> 2)) & 1);
    optimizer.atOutputs[0] = error;
    optimizer.endSample(inputs);
    optimizer.endGroup(fixed);
    return Math.abs(error);
  };
  const worstError = () => Math.max(...[0, 1, 2, 3, 4, 5, 6, 7].map(errorAt));
  for (let step = 0; step < 600; step++) {
    worstError();
    optimizer.step(0.02 * (1 - step / 600));
  }
  expect(worstError()).toBeLessThan(0.05);
});

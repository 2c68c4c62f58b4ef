import { expect, test } from 'vitest';
import { matchupKey } from '../engine/dice/key.ts';
import { KeyedDice } from '../engine/dice/keyed-dice.ts';
import fitted from '../sims/martial/tactics/smart/instinct/fitted.json' with { type: 'json' };
import { LAYERS, Network } from '../sims/martial/tactics/smart/instinct/network.ts';
import { Signs } from '../sims/martial/tactics/smart/instinct/signs.ts';
import { Tutor } from './tutor.ts';
import { fittedOf, untrained } from './weights-file.ts';

const blank = () => untrained(new KeyedDice(matchupKey(1, 'x', 'y')));

function signs(values) {
  const all = new Signs(8);
  for (const [id, value] of Object.entries(values)) all.add(Number(id), value);
  return all;
}

/** The second choice looks a round worse, and turns out 0.1 better, which is two rounds. */
const lessonFor = (network) => ({
  network,
  features: signs({ 3: 1, 12: -0.5, 88: 1 }),
  cues: signs({ 0: 1, 5: 0.7 }),
  round: 0.05,
  tried: [
    { traits: signs({ 1: 1, 7: 0.4 }), behind: 0, times: 300, advantage: 300 * 0.2 },
    { traits: signs({ 0: 0.5, 2: 1, 7: 0.9 }), behind: 1, times: 100, advantage: 100 * 0.3 },
  ],
});

test('the weights that ship have a row for each input, and are written as they were read', () => {
  const shapeOf = (networks) =>
    Object.values(networks).map((one) => LAYERS.map((layer) => one[layer].map((row) => row.length)));
  expect(shapeOf(fitted)).toEqual(shapeOf(blank()));
  expect(fittedOf(new Network(fitted.actions))).toEqual(fitted.actions);
});

test.each(LAYERS)('the slopes of %s are what a small change of each weight does to the error', (layer) => {
  const network = new Network(fitted.actions);
  const [tutor, meter] = [new Tutor(network), new Tutor(network)];
  const lesson = lessonFor(network);
  const error = tutor.study(lesson, 1);
  const weights = network.weights[layer];
  expect(tutor.slopes[layer].some((slope) => slope !== 0)).toBe(true);
  for (const [at, weight] of weights.entries()) {
    weights[at] = weight + 1e-7;
    expect((meter.study(lesson, 1) - error) / 1e-7).toBeCloseTo(tutor.slopes[layer][at], 2);
    weights[at] = weight;
  }
});

test('an untrained network adds nothing, and learns what the look-ahead is off by', () => {
  const network = new Network(blank().actions);
  const lesson = lessonFor(network);
  const added = () => {
    network.attend(network.sizeUp(lesson.features), lesson.cues);
    return network.judge(lesson.tried[1].traits) - network.judge(lesson.tried[0].traits);
  };
  expect(added()).toBe(0);
  const tutor = new Tutor(network);
  for (let step = 0; step < 400; step++) {
    tutor.study(lesson, 1);
    tutor.step(0.01);
  }
  expect(added()).toBeCloseTo(3, 1);
});

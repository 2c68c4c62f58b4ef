import { mean, sampleStandardDeviation } from 'simple-statistics';
import { expect, test } from 'vitest';
import { KeyedDice } from '../../engine/dice/keyed-dice.ts';
import { DuelLoop } from '../../engine/duel/duel-loop.ts';
import { createTable } from '../../engine/duel/table.ts';
import { setupFor } from '../../engine/testing/index.ts';
import { luckOf } from './base/odds.ts';
import { ARMORY, readScenario } from './fighters.fixture.ts';
import { martial } from './ruleset.ts';

test('the luck of a roll adds up to 0 over the 216 ways that 3d6 fall, against any target', () => {
  for (let target = -40; target < 80; target++) {
    let sum = 0;
    for (let way = 0; way < 216; way++)
      sum += luckOf(3 + (way % 6) + (Math.floor(way / 6) % 6) + Math.floor(way / 36), target);
    expect(sum).toBe(0);
  }
  expect([luckOf(10, 10), luckOf(11, 10)]).toEqual([108, -108]);
});

test.each(['yardstick/martial', 'martial/archer-and-charge'])(
  'each kind of luck has a mean of 0 in %s',
  (name) => {
    const setup = setupFor(martial, { ...ARMORY, ...readScenario(name), include: undefined });
    const dice = new KeyedDice([1, 2, 3, 4]);
    const table = createTable(martial, dice);
    const loop = new DuelLoop(martial.prepare(setup)(table), dice, 100);
    const duels = Array.from({ length: 10_000 }, (_, index) => {
      table.counters.fill(0);
      loop.play(index);
      loop.duel.tally!();
      return table.counts.flatMap((counts) =>
        martial.luck!.map((one) => counts[martial.counters.indexOf(one)]),
      );
    });
    for (const at of duels[0].keys()) {
      const luck = duels.map((one) => one[at]);
      expect(Math.abs(mean(luck))).toBeLessThan((4 * sampleStandardDeviation(luck)) / 100);
    }
  },
);

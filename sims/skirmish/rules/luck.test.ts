import { expect, test } from 'vitest';
import { gameCounter } from '../../../engine/duel/meters.ts';
import { playScenario, setupFor } from '../../../engine/testing/index.ts';
import { ScriptedDuel } from '../../../engine/testing/scripted-duel.ts';
import { skirmish } from '../ruleset.ts';

const PARTS = 2 ** 20;

test('each kind of luck has a mean of 0, as the solver works it out', () => {
  const x = {
    weapon: { damage: '2d3+1', rules: ['shred', 'cripple', 'disarm'] },
    armor: { save: 5 },
    wounds: 8,
  };
  const y = {
    weapon: { damage: '1d6-2', reach: 2, rules: ['prod', 'armor_gap'] },
    armor: { points: 2 },
    wounds: 6,
  };
  const { counters } = skirmish.prepare(setupFor(skirmish, { fighters: { x, y } })).expectation!(() => {});
  for (const side of [0, 1])
    for (const name of skirmish.luck!) {
      const at = gameCounter(skirmish, side, name);
      expect(Math.abs(counters[at] / PARTS)).toBeLessThan(1e-5);
    }
});

test('to win a contest of d4 by 2 is 2 less 10 in 16 of luck, and a 6 on 1d6 is 2.5', () => {
  const fighter = { weapon: { damage: '1d6' }, wounds: 6, tactic: 'plain' };
  const rules = { check: '1d4' };
  const duel = new ScriptedDuel(skirmish, {
    rules,
    arena: { distance: 1 },
    fighters: { x: fighter, y: fighter },
  });
  duel.round(3, 1, 6);
  expect([duel.count(0, 'points_luck'), duel.count(1, 'points_luck'), duel.count(1, 'damage_luck')]).toEqual(
    [1.375, -0.625, 2.5].map((luck) => luck * PARTS),
  );
});

test('in a team, a check of 3 on a d4 is half a point of luck, and one of 1 is a point and a half the other way', () => {
  const fighter = { weapon: { damage: '1d6' }, tactic: 'plain' };
  const idle = { ...fighter, tactic: { actions: ['wait'], otherwise: 'plain' } };
  const duel = new ScriptedDuel(skirmish, {
    rules: { check: '1d4' },
    arena: { distance: 0.5 },
    fighters: { x: fighter, y: idle },
    matchups: [[['x'], ['y', 'y']]],
  });
  duel.round(3, 1, 2);
  expect([duel.count(0, 'points_luck'), duel.count(1, 'points_luck')]).toEqual([0.5 * PARTS, -1.5 * PARTS]);
});

test('two equal teams are even, within less than a plain count of their duels could tell', async () => {
  const duels = 20_000;
  const [{ sides }] = await playScenario(skirmish, {
    duels,
    fighters: { x: { weapon: { damage: '1d6+1', rules: ['cripple'] }, armor: { save: 5 }, tactic: 'plain' } },
    matchups: [[Array(2).fill('x'), Array(2).fill('x')]],
  });
  const { low, high } = sides.a.win_rate;
  expect(low).toBeLessThan(0.5);
  expect(high).toBeGreaterThan(0.5);
  expect(high - low).toBeLessThan(0.85 * (1.96 / Math.sqrt(duels)));
});

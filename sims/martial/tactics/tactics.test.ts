import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playScenario } from '../../../engine/testing/index.ts';
import { ARMORY, anyFighter } from '../fighters.fixture.ts';
import { martial } from '../ruleset.ts';

const SOLDIER = {
  st: 12,
  dx: 12,
  ht: 12,
  skills: { broadsword: 14 },
  weapon: 'broadsword',
  armor: 'heavy_leather',
};
const play = async (x, y, top = {}) =>
  (await playScenario(martial, { ...ARMORY, duels: 300, ...top, fighters: { x, y } }))[0];

test('smart beats plain with the same fighter, and does not stall against itself', async () => {
  const shares = [];
  for (const fighter of fc.sample(anyFighter, { seed: 5, numRuns: 12 })) {
    const { sides } = await play(fighter, { ...fighter, tactic: 'plain' });
    shares.push(sides.a.win_rate.value / (sides.a.win_rate.value + sides.b.win_rate.value));
  }
  expect(Math.min(...shares)).toBeGreaterThan(0.44);
  expect(shares.reduce((sum, share) => sum + share) / shares.length).toBeGreaterThan(0.6);
  expect((await play(SOLDIER, SOLDIER, { arena: { distance: 10 } })).metrics.timeout_rate.value).toBeLessThan(
    0.01,
  );
}, 60_000);

test('two long weapons that change grip do not chase each other for ever', async () => {
  const halberdier = { ...SOLDIER, st: 13, skills: { polearm: 14 }, weapon: 'glaive' };
  expect((await play(halberdier, halberdier)).metrics.timeout_rate.value).toBeLessThan(0.01);
});

test('smart finds another way when what it likes is banned', async () => {
  const { sides, options } = await play(
    { ...SOLDIER, rules: { banned: ['attack'] } },
    { ...SOLDIER, weapon: 'none', tactic: 'plain' },
  );
  expect(options.a.attack).toBeUndefined();
  expect(sides.a.attacks!.value).toBeGreaterThan(1);
});

test('the starter plays', async () => {
  const [{ duels }] = await playScenario(martial, martial.starter!.replace('100000', '100'));
  expect(duels).toBe(100);
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
// @ts-expect-error The script is plain JavaScript.
import { play } from '../../bench/yardstick/skirmish.mjs';
import { scramble } from '../../engine/dice/key.ts';
import { exactly } from '../../engine/solver/exact.fixture.ts';
import { playScenario } from '../../engine/testing/index.ts';
import { skirmish } from './ruleset.ts';

const yardstick = () => parse(readFileSync('scenarios/yardstick/skirmish.yaml', 'utf8'));
const DUELS = 30_000;

test('the swordsman wins as often as the exact figure says', async () => {
  const [{ sides }] = await playScenario(skirmish, { ...yardstick(), duels: 200_000 });
  expect(Math.abs(sides.a.win_rate!.value - 0.534563)).toBeLessThan(3 * Math.sqrt(0.25 / 200_000));
});

test('solved, it comes to that figure', () => {
  expect(exactly(skirmish, yardstick()).a).toBeCloseTo(0.534563, 6);
});

test('with few wounds, best gains on plain, and under a point on smart', () => {
  const scenario = { ...yardstick(), max_rounds: undefined };
  const [plain, smart, best] = ['plain', 'smart', 'best'].map((tactic) => {
    Object.assign(scenario.fighters.swordsman, { wounds: 3, armor: { save: 5 }, tactic });
    Object.assign(scenario.fighters.halberdier, { wounds: 3, armor: { save: 5 }, tactic: 'smart' });
    return exactly(skirmish, scenario).a;
  });
  expect(best - plain).toBeGreaterThan(0.02);
  expect(best - smart).toBeGreaterThan(-1e-9);
  expect(best - smart).toBeLessThan(0.01);
});

test.each<[string, (scenario: any) => unknown]>([
  ['as it is', () => {}],
  ['on a d20', (s) => Object.assign(s.rules, { check: '1d20' })],
  ['on 3d6-12, where results stop at 0', (s) => Object.assign(s.rules, { check: '3d6-12' })],
  ['on a d100, too large for a table', (s) => Object.assign(s.rules, { check: '1d100' })],
  ['with Rch 0', (s) => Object.assign(s.weapons.sword, { reach: 0, damage: '1d4-1' })],
  [
    'with Rch 4, a yard and a half apart',
    (s) => [Object.assign(s.weapons.halberd, { reach: 4 }), Object.assign(s.arena, { distance: 1.5 })],
  ],
  ['with two swords', (s) => Object.assign(s.fighters.swordsman, { off_hand: 'sword', shield: null })],
  [
    'with a second weapon that differs',
    (s) => Object.assign(s.fighters.swordsman, { off_hand: 'halberd', shield: null }),
  ],
  [
    'with other armor',
    (s) =>
      Object.assign(s.fighters.halberdier, { armor: { points: 9 }, shield: { save: 3 }, weapon_skill: 3 }),
  ],
  ['cut off after 3 rounds', (s) => Object.assign(s, { max_rounds: 3 })],
])('every rate agrees with the script: %s', async (_, vary) => {
  const scenario = { ...yardstick(), duels: DUELS };
  vary(scenario);
  const [{ sides }] = await playScenario(skirmish, scenario);
  const { random } = Math;
  let draws = 0;
  Math.random = () => (scramble(++draws) >>> 0) / 2 ** 32;
  const script = play(scenario, DUELS);
  Math.random = random;
  for (const side of ['a', 'b']) {
    for (const [metric, expected] of Object.entries<number>(script[side])) {
      const { value, low, high } = sides[side][metric];
      // Both are samples: this is about four standard errors of their difference. The script's win rate is a plain count.
      const bound =
        metric === 'win_rate'
          ? Math.hypot(high - low, 4 * Math.sqrt((value * (1 - value)) / DUELS))
          : 1.4 * (high - low);
      expect(Math.abs(value - expected), `${side}.${metric}`).toBeLessThan(bound);
    }
  }
});

import { expect, test } from 'vitest';
import { playScenario } from '../../../../../engine/testing/index.ts';
import { IDLE, stage } from '../../../duel.fixture.ts';
import { skirmish } from '../../../ruleset.ts';

const SMART = { tactic: 'smart' };
const SOLDIER = { weapon: { damage: '1d6+1' }, armor: { save: 5 } };
const PILLAR = { x: -1, y: -1, width: 2, height: 2 };

async function fourAgainstFour(tactic, arena, more = {}) {
  const [result] = await playScenario(skirmish, {
    duels: 400,
    arena,
    fighters: { a: SOLDIER, b: { ...SOLDIER, tactic } },
    matchups: [[Array(4).fill('a'), Array(4).fill('b')]],
    ...more,
  });
  return result;
}

test('it does not run alone into the reach of three', () => {
  const duel = stage(SMART, [IDLE, IDLE, IDLE], { arena: { distance: 8 } });
  duel.round();
  // Two moves would have brought it there.
  expect(duel.a.engaged).toBe(0);
});

test('it attacks the enemy that has fought most this round', () => {
  const duel = stage(SMART, [IDLE, IDLE], { rules: { check: '2d6' }, arena: { distance: 0.5 } });
  duel.fighters[2].combats = 2;
  duel.withRolls([5, 7], ({ activation }) => activation.play(duel.a));
  expect(duel.kinds('attack')[0].text).toContain('attacks b1');
});

test('it does not attack when its own fights this round have left it far worse off', () => {
  const duel = stage(SMART, [IDLE, IDLE], { rules: { check: '2d6' }, arena: { distance: 0.5 } });
  duel.a.combats = 3;
  duel.withRolls([], ({ activation }) => activation.play(duel.a));
  expect(duel.kinds('wait')).toHaveLength(1);
});

test.each([
  ['open ground', { distance: 12 }],
  ['a pillar', { distance: 12, terrain: [PILLAR] }],
])('across %s it beats plain, and closes with a side that never moves', async (_, arena) => {
  expect((await fourAgainstFour('plain', arena)).sides.a.win_rate.value).toBeGreaterThan(0.6);
  const rooted = { actions: [{ do: 'wait', when: 'not engaged and round < 99' }] };
  expect((await fourAgainstFour(rooted, arena)).metrics.timeout_rate.value).toBe(0);
});

test('it does not wait out a short duel', async () => {
  const arena = { distance: 12, terrain: [PILLAR] };
  expect((await fourAgainstFour('smart', arena, { max_rounds: 25 })).metrics.timeout_rate.value).toBeLessThan(
    0.01,
  );
});

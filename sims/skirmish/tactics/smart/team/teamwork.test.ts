import { expect, test } from 'vitest';
import { matchupKey } from '../../../../../engine/dice/key.ts';
import { replayDuel } from '../../../../../engine/duel/replay.ts';
import { playScenario, setupFor } from '../../../../../engine/testing/index.ts';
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

test('it goes round terrain that an enemy sits behind, and comes at it together over clear ground', () => {
  const terrain = [{ x: -0.5, y: -3, width: 1, height: 6 }];
  const duel = stage([SMART, SMART, SMART], [IDLE, IDLE, IDLE], { arena: { distance: 12, terrain } });
  const [friends, enemies] = [duel.fighters.slice(0, 3), duel.fighters.slice(3)];
  while (!friends.some(({ x }) => x > 2)) duel.round();
  expect(duel.kinds('move')[0].text).toContain('wide of');
  expect(friends.map(({ engaged }) => engaged)).toEqual([0, 0, 0]);
  expect(duel.state.field.terrain.cover(friends, enemies)).toBe(0);
});

test('a side that outwaits it among terrain gains nothing by that', async () => {
  // A wall with a gap that two fit.
  const terrain = [1, -4].map((y) => ({ x: -0.5, y, width: 1, height: 3 }));
  const watchful = {
    actions: [{ do: 'wait', when: 'not (engaged or prone) and distance > 6 and round <= 25' }],
  };
  const { sides } = await fourAgainstFour(watchful, { distance: 12, terrain }, { duels: 2000 });
  // Three standard errors above level.
  expect(sides.b.win_rate.value).toBeLessThan(0.534);
});

test('it does not file through a gap that the enemy watches, to go round them', () => {
  const terrain = [1, -31].map((y) => ({ x: -0.5, y, width: 1, height: 30 }));
  const duel = stage([SMART, SMART, SMART], [IDLE, IDLE, IDLE], { arena: { distance: 9, terrain } });
  while (duel.kinds('move').length === 0) duel.round();
  expect(duel.kinds('move').filter(({ text }) => text.includes('wide of'))).toEqual([]);
});

test('how long it lies in wait differs from duel to duel, and on open ground it does not', () => {
  const firstMoves = (terrain) => {
    const matchups = [
      [
        ['a', 'a'],
        ['a', 'a'],
      ],
    ];
    const setup = setupFor(skirmish, {
      arena: { distance: 10, terrain },
      fighters: { a: SOLDIER },
      matchups,
    });
    const replays = Array.from({ length: 20 }, (_, duel) =>
      replayDuel(skirmish, setup, matchupKey(1, 'a', 'b'), 2 * duel),
    );
    return new Set(replays.map(({ events }) => events.find(({ kind }) => kind === 'move')?.round));
  };
  expect(firstMoves([PILLAR]).size).toBeGreaterThan(3);
  expect(Math.max(...firstMoves([]))).toBeLessThanOrEqual(2);
});

test('it does not wait out a short duel', async () => {
  const arena = { distance: 12, terrain: [PILLAR] };
  expect((await fourAgainstFour('smart', arena, { max_rounds: 25 })).metrics.timeout_rate.value).toBeLessThan(
    0.01,
  );
});

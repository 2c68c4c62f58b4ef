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

test('it does not run ahead of its friends into the reach of three, as it does when it has none', () => {
  const engages = (...friends) => {
    const duel = stage([SMART, ...friends], [IDLE, IDLE, IDLE], { arena: { distance: 7.5 } });
    duel.round();
    return duel.a.engaged !== 0;
  };
  expect(engages(IDLE, IDLE)).toBe(false);
  expect(engages()).toBe(true);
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

test('it attacks the enemy that would have to turn its back on a friend', () => {
  const victim = (hand) => {
    const duel = stage([SMART, IDLE], [IDLE, IDLE], { rules: { check: '2d6' } });
    const [me, friend, ...enemies] = duel.fighters;
    const { field, sight } = duel.state.activation;
    // Both enemies can reach both friends, and see them. One would still see both after turning.
    Object.assign(me, { x: 0, y: 0 });
    Object.assign(friend, { x: 1.3 * hand, y: 0 });
    Object.assign(enemies[0], { x: 0.65, y: 0.95 });
    Object.assign(enemies[1], { x: -0.65, y: 0.95 });
    for (const enemy of enemies) sight.turn(enemy, { x: friend.x / 2, y: 0 });
    sight.turn(me, { x: 0, y: 1 });
    field.surveyAll();
    duel.state.activation.waiting = friend.bit;
    duel.withRolls([7, 7], ({ activation }) => activation.play(me));
    return duel.kinds('attack')[0].text;
  };
  expect(victim(1)).toContain('attacks b0');
  expect(victim(-1)).toContain('attacks b1');
});

test.each([
  ['open ground', { distance: 12 }],
  ['a pillar', { distance: 12, terrain: [PILLAR] }],
])('across %s it beats plain, and closes with a side that never moves', async (_, arena) => {
  expect((await fourAgainstFour('plain', arena)).sides.a.win_rate.value).toBeGreaterThan(0.6);
  const rooted = { actions: [{ do: 'wait', when: 'not engaged and round < 99' }] };
  expect((await fourAgainstFour(rooted, arena)).metrics.timeout_rate.value).toBe(0);
});

test('it goes round terrain that an enemy sits behind, and comes at it over clear ground', () => {
  const terrain = [{ x: -0.5, y: -3, width: 1, height: 6 }];
  const duel = stage([SMART, SMART, SMART], [IDLE, IDLE, IDLE], {
    rules: { banned: 'attack' },
    arena: { distance: 12, terrain },
  });
  const [friends, enemies] = [duel.fighters.slice(0, 3), duel.fighters.slice(3)];
  while (!friends.some(({ engaged }) => engaged)) duel.round();
  expect(duel.kinds('move')[0].text).toContain('wide of');
  const met = enemies.filter(({ engaged }) => engaged);
  expect(duel.state.field.terrain.cover(friends, met)).toBe(0);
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

test('it does not try to go round an enemy to a spot that another holds', () => {
  const canFlank = (enemies) => {
    const duel = stage({ ...SMART, ...enemies[0] }, enemies, { arena: { distance: 2 } });
    return duel.state.activation.walker.canFlank(duel.a, duel.fighters[1 + (enemies.length >> 1)], 2);
  };
  const short = { weapon: { reach: 0, damage: '1d4' } };
  expect(canFlank([short])).toBe(true);
  expect(canFlank([short, short, short])).toBe(false);
});

test('on its own, it does not lie in wait', () => {
  const duel = stage(SMART, [IDLE, IDLE], { arena: { distance: 12, terrain: [PILLAR] } });
  duel.round();
  expect(duel.kinds('move')).not.toEqual([]);
});

test('it does not wait out a short duel', async () => {
  const arena = { distance: 12, terrain: [PILLAR] };
  expect((await fourAgainstFour('smart', arena, { max_rounds: 25 })).metrics.timeout_rate.value).toBeLessThan(
    0.01,
  );
});

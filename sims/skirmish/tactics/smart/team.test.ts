import { expect, test } from 'vitest';
import { playScenario } from '../../../../engine/testing/index.ts';
import { armed, IDLE, stage } from '../../duel.fixture.ts';
import { skirmish } from '../../ruleset.ts';

const SMART = { tactic: 'smart' };
const SOLDIER = { weapon: { damage: '1d6+1' }, armor: { save: 5 } };
const PILLAR = { x: -1, y: -1, width: 2, height: 2 };

const activating = (fighter) => (state) => {
  state.activation.begin(fighter);
  state.playActivation();
};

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

test('it attacks the enemy that has fought most this round', () => {
  const duel = stage(SMART, [IDLE, IDLE], { rules: { check: '2d6' }, arena: { distance: 0.5 } });
  duel.fighters[2].combats = 2;
  duel.withRolls([5, 7], activating(duel.a));
  expect(duel.kinds('attack')[0].text).toContain('attacks b1');
});

test('it does not attack when its own fights this round have left it far worse off', () => {
  const duel = stage(SMART, [IDLE, IDLE], { rules: { check: '2d6' }, arena: { distance: 0.5 } });
  duel.a.combats = 3;
  duel.withRolls([], activating(duel.a));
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
    duel.withRolls([7, 7], activating(me));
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

test('it does not try to go round an enemy to a spot that another holds', () => {
  const canFlank = (enemies) => {
    const duel = stage({ ...SMART, ...enemies[0] }, enemies, { arena: { distance: 2 } });
    return duel.state.activation.walker.canFlank(duel.a, duel.fighters[1 + (enemies.length >> 1)], 2);
  };
  const short = { weapon: { reach: 0, damage: '1d4' } };
  expect(canFlank([short])).toBe(true);
  expect(canFlank([short, short, short])).toBe(false);
});

test('it does not wait out a short duel', async () => {
  const arena = { distance: 12, terrain: [PILLAR] };
  expect((await fourAgainstFour('smart', arena, { max_rounds: 25 })).metrics.timeout_rate.value).toBeLessThan(
    0.01,
  );
});

test('where what is learned is mostly noise, best is no worse than smart', async () => {
  const fighter = (weapon_skill, wounds, reach, damage, rules, armor) => ({
    ...{ weapon_skill, wounds, move: 4, armor },
    weapon: { reach, damage, rules },
  });
  const winRate = async (tactic) => {
    const [{ sides }] = await playScenario(skirmish, {
      duels: 2000,
      arena: { distance: 10 },
      fighters: {
        x: { ...fighter(4, 12, 2, '2d8', ['sweep', 'parry']), tactic },
        x2: fighter(3, 11, 3, '3d4', ['sweep', 'shred'], { save: 4, points: 5 }),
        y: fighter(4, 7, 2, '2d8', ['cleave', 'sweep'], { save: 5, points: 3 }),
        y2: fighter(4, 16, 2, '2d6', ['prod', 'armor_gap'], { save: 6, points: 2 }),
      },
      matchups: [
        [
          ['x', 'x2', 'x'],
          ['y', 'y2', 'y'],
        ],
      ],
    });
    return sides.a.win_rate.value;
  };
  expect(await winRate('best')).toBeGreaterThan((await winRate('smart')) - 0.01);
});

test('it disarms a foe that a friend will attack before it can pick its weapon up', () => {
  const purchases = (isFriendWaiting) => {
    const me = { ...armed(['disarm']), tactic: { actions: ['attack'] } };
    const duel = stage([me, IDLE], IDLE, { rules: { check: '2d6' }, arena: { distance: 0.5, first: 'b' } });
    duel.state.activation.waiting = isFriendWaiting ? duel.fighters[1].bit : 0;
    duel.withRolls(isFriendWaiting ? [8, 6] : [8, 6, 3], activating(duel.a));
    return duel.steps.map(({ text }) => text).join(' ');
  };
  expect(purchases(true)).toContain('buys Disarm');
  expect(purchases(false)).not.toContain('buys Disarm');
});

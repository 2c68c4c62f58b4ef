import { readFileSync } from 'node:fs';
import { mean } from 'simple-statistics';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { playScenario } from '../../../../engine/testing/index.ts';
import { armed, buys, IDLE, stage, wallAt } from '../../duel.fixture.ts';
import { RULE_NAMES } from '../../options.ts';
import { skirmish } from '../../ruleset.ts';

const ARMORY = parse(readFileSync('scenarios/armories/skirmish.yaml', 'utf8'));
const SMART = { tactic: 'smart' };
/** With no Step, a spare point cannot buy a way round the foe. */
const ROOTED = { ...SMART, rules: { banned: ['step', 'push'] } };
const bought = (duel) => duel.kinds(...RULE_NAMES).map(({ kind }) => kind);

test('it puts a spare point into an Armor Gap, and buys none against no armor', () => {
  const duel = stage({ ...armed(['armor_gap']), ...ROOTED }, { ...IDLE, armor: { save: 4 } });
  duel.round(4, 1, 3);
  expect(bought(duel)).toEqual(['armor_gap', 'strike']);
  const bare = stage({ ...armed(['armor_gap']), ...ROOTED });
  bare.round(4, 1, 3);
  expect(bought(bare)).toEqual(['strike']);
});

test('it prefers Shreds to a second Strike only where they deal more', () => {
  const spend = (damage, ...rolls) => {
    const duel = stage({ ...armed(['shred'], 1, damage), ...ROOTED }, { ...IDLE, wounds: 60 });
    duel.round(5, 1, ...rolls);
    return bought(duel);
  };
  expect(spend('1d4', 1, 1, 1)).toEqual(['shred', 'shred', 'strike']);
  expect(spend('1d10', 1, 1)).toEqual(['strike', 'strike']);
});

test('it steps back to where a shorter weapon cannot reach it, with a Bash in place of a Push if Step is banned', () => {
  const spear = { ...armed(['bash'], 2, '2d6'), ...SMART };
  for (const banned of [[], ['step']]) {
    const duel = stage({ ...spear, rules: { banned } }, IDLE, { arena: { distance: 1 } });
    duel.round(3, 1);
    expect(duel.gap()).toBeGreaterThan(1.99);
    expect(bought(duel)).not.toContain('push');
  }
});

test('with a point and an action to spare, it Steps back and moves round the foe', () => {
  const duel = stage(SMART, { tactic: buys() }, { rules: { check: '2d6' } });
  duel.round(8, 7, 9, 4, 4);
  expect(duel.kinds('step', 'move').map(({ kind }) => kind)).toEqual(['step', 'move']);
  expect(duel.count(1, 'off_guard')).toBe(1);
});

test('it finishes a loser off, however good a position it could have instead', () => {
  const duel = stage(
    { ...armed(['parry', 'cripple', 'disarm'], 0), ...SMART },
    { ...IDLE, wounds: 1 },
    { arena: { distance: 0 } },
  );
  duel.round(2, 1, 1);
  expect(duel.b.wounds).toBe(0);
});

test('it Bashes a foe into a wall when that leaves it down for the next attack', () => {
  const basher = { ...armed(['bash']), ...SMART };
  const duel = stage(basher, {}, { rules: { actions: 1 }, arena: { first: 'b', terrain: [wallAt(1.5)] } });
  duel.round(1, 2, 3, 5);
  expect([bought(duel), duel.b.prone]).toEqual([['bash'], 1]);
});

test('it attacks the enemy that is nearest to being out, and Sweeps on to the next', () => {
  const duel = stage({ ...armed(['sweep']), ...SMART }, [IDLE, { ...IDLE, wounds: 1 }], {
    arena: { distance: 0.5 },
  });
  duel.round(5, 1, 1, 4);
  expect(duel.fighters.map(({ wounds }) => wounds)).toEqual([20, 16, 0]);
});

test('it does not draw out a fight that plain only just finishes', async () => {
  const fighter = {
    wounds: 110,
    weapon: { damage: '1d4', rules: ['disarm', 'cripple'] },
    armor: { save: 5 },
  };
  const [{ metrics }] = await playScenario(skirmish, { duels: 2000, fighters: { a: fighter, b: fighter } });
  expect(metrics.rounds?.value).toBeGreaterThan(40);
  expect(metrics.timeout_rate?.value).toBeLessThan(0.01);
});

test('where one good margin ends the fight, it does not give up a Strike for a better one', async () => {
  const fighter = { wounds: 7, weapon: { reach: 0, damage: '1d6', rules: ['parry'] } };
  const [{ sides }] = await playScenario(skirmish, {
    duels: 60_000,
    fighters: { a: fighter, b: { ...fighter, tactic: 'plain' } },
  });
  // Three standard errors below level.
  expect(sides.a.win_rate.value).toBeGreaterThan(0.494);
});

test('it breaks a door that bars the only way', async () => {
  const terrain = [{ x: -0.5, y: -500, width: 1, height: 1000, wounds: 10 }];
  const fighter = { weapon: { damage: '1d6' } };
  const [{ metrics }] = await playScenario(skirmish, {
    duels: 200,
    arena: { distance: 8, terrain },
    fighters: { a: fighter, b: fighter },
  });
  expect(metrics.timeout_rate?.value).toBe(0);
});

test('with no weapon of the armory does it lose to plain, with a Parry it wins clearly, and it wins 60% in all', async () => {
  const names = Object.keys(ARMORY.weapons);
  const fighters = names.flatMap((weapon) =>
    ['smart', 'plain'].map((tactic) => [`${tactic} ${weapon}`, { weapon, armor: 'mail', tactic }]),
  );
  const matchups = names.map((weapon) => [`smart ${weapon}`, `plain ${weapon}`]);
  const played = await playScenario(skirmish, {
    ...ARMORY,
    duels: 20_000,
    fighters: Object.fromEntries(fighters),
    matchups,
  });
  played.forEach(({ sides, a }, at) => {
    expect(sides.a.win_rate?.value, a).toBeGreaterThan(
      ARMORY.weapons[names[at]].rules.includes('parry') ? 0.57 : 0.5,
    );
  });
  expect(mean(played.map(({ sides }) => sides.a.win_rate.value))).toBeGreaterThan(0.6);
});

test('with one action, it picks its weapon up before it stands, unless the disarmed still contest', () => {
  const first = (disarmed) => {
    const duel = stage({ ...SMART, start: { prone: true, disarmed: true } }, IDLE, {
      rules: { actions: 1, disarmed },
    });
    duel.round();
    return duel.steps[0].kind;
  };
  expect([first('helpless'), first('contests')]).toEqual(['pick_up', 'stand']);
});

test('it puts a point that buys no damage into a Shred only if boons last', () => {
  const spend = (boons_last) => {
    const duel = stage({ ...armed(['shred']), ...ROOTED }, IDLE, { rules: { boons_last } });
    duel.round(2, 1);
    return bought(duel);
  };
  expect([spend(false), spend(true)]).toEqual([[], ['shred']]);
});

test('a dagger does better against a pike with each point of Weapon Skill', async () => {
  const skills = [3, 4, 5, 6];
  const daggers = skills.map((weapon_skill) => [
    `dagger ${weapon_skill}`,
    { weapon: 'dagger', armor: 'mail', weapon_skill },
  ]);
  const pike = { weapon: { reach: 3, damage: '3d6', rules: ['prod', 'armor_gap'] }, armor: 'mail' };
  const played = await playScenario(skirmish, {
    ...ARMORY,
    duels: 1000,
    fighters: { ...Object.fromEntries(daggers), pike },
    matchups: daggers.map(([name]) => [name, 'pike']),
  });
  const rates = played.map(({ sides }) => sides.a.win_rate.value);
  expect(rates).toEqual(rates.toSorted((x, y) => x - y));
  expect(played.map(({ metrics }) => metrics.timeout_rate.value)).toEqual([0, 0, 0, 0]);
});

test.each([
  ['parry', 1, ['parry', 'strike']],
  ['bash', 1, ['bash', 'step', 'strike']],
  ['push', 1, ['push', 'step', 'strike']],
  ['armor_gap', 2, ['armor_gap', 'step', 'strike']],
  ['shred', 2, ['shred', 'step', 'strike']],
])('after a list has bought %s first, it still goes on to deal damage', (rule, distance, expected) => {
  const attacker = {
    ...armed(rule === 'push' ? [] : [rule]),
    tactic: { spending: [{ do: rule, times: 1 }] },
  };
  const foe = { ...IDLE, ...armed([], 2), wounds: 1, armor: { save: 6 } };
  const duel = stage(attacker, foe, { arena: { distance } });
  duel.round(7, 1, ...(rule === 'armor_gap' ? [1] : rule === 'shred' ? [1, 1, 1] : [1, 1]));
  expect(bought(duel).slice(0, expected.length)).toEqual(expected);
});

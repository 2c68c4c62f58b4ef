import { expect, test } from 'vitest';
import { Posture } from '../state/status.ts';
import { bout, does, UNARMED } from './bout.fixture.ts';

const TABLES = { rules: { critical_tables: true } };
const aimed = (at, more = {}) => ({
  skills: { broadsword: 18 },
  tactic: does({ do: 'attack', at }),
  ...more,
});

test('M1: an attack is a hit roll, a defense roll and a damage roll', () => {
  const { turnA, b } = bout();
  expect(turnA(12, 7, 4).rules).toEqual(['M3', 'M8', 'B4']);
  expect(b.hp).toBe(8);
});

test.each([
  ['punch', 'head', Posture.Standing, 20 - 5],
  ['punch', 'leg', Posture.Standing, 20 - 2 - 2],
  ['kick', 'head', Posture.Standing, 18 - 5 - 2],
  ['kick', 'head', Posture.Kneeling, 18 - 5],
  ['punch', 'torso', Posture.Kneeling, 20 - 2],
  ['attack', 'leg', Posture.Standing, 12 - 2],
])('M2: a %s at the %s (posture %i) takes height and location', (word, at, posture, target) => {
  const { turnA, pose, b } = bout(
    { dx: 20, tactic: does({ do: word, at }) },
    { ...UNARMED, tactic: does([]) },
  );
  pose(b, posture);
  expect(turnA(8, 4).targets('attack')).toEqual([target]);
});

test('M3: a critical allows no defense, and rolls on the critical table', () => {
  const { turnA, b } = bout({}, {}, TABLES);
  expect(turnA(4, 6, 3).text).toContain('double damage');
  expect(b.hp).toBe(6);
});

test('M4: an attack that is defended or misses has no effect, and is no hit', () => {
  const { turnA, b, duel } = bout();
  turnA(12, 6);
  turnA(13);
  expect([b.hp, ...['parried', 'missed', 'landed'].map((fate) => duel.count(0, fate))]).toEqual([
    12, 1, 1, 0,
  ]);
});

test.each([
  [12, 7],
  [18, 9],
])('M5: after moving 2 hexes, skill %i is %i, at a random location', (broadsword, target) => {
  const { turnA } = bout(
    { skills: { broadsword }, tactic: does('wild_swing') },
    {},
    { arena: { distance: 3 } },
  );
  const turn = turnA(7, 13, 12, 1);
  expect(turn.targets('attack')).toEqual([target]);
  expect(turn.text).toContain('hit in the leg');
});

test('M5: a feint after a run is wild too, and one step is not', () => {
  const run = does({ do: 'feint', step: 'run' });
  expect(
    bout({ tactic: run }, {}, { arena: { distance: 3 } })
      .turnA(13, 13)
      .targets('feint'),
  ).toEqual([7]);
  expect(
    bout({ tactic: run }, {}, { arena: { distance: 2 } })
      .turnA(13, 13)
      .targets('feint'),
  ).toEqual([12]);
});

test('M6: a blow may be struck with less ST', () => {
  const { turnA, b } = bout({ st: 14, weapon: 'sword', tactic: does({ do: 'attack', st: 9 }) });
  turnA(10, 10, 3);
  expect(b.hp).toBe(12 - 3); // 1d-1 cutting, and not 2d.
});

test.each([
  ['cr', 'torso', 5, 4],
  ['cut', 'torso', 4, 4],
  ['imp', 'torso', 4, 6],
  ['imp', 'vitals', 3, 6],
  ['imp', 'leg', 5, 4],
])('B4, B6: %s damage to the %s of %i through DR 1 is %i', (type, at, die, injury) => {
  const weapon = { skill: 'broadsword', attacks: { damage: `1d ${type}` } };
  const { turnA, b } = bout(aimed(at, { weapon }), { armor: { dr: 1 } });
  turnA(10, 10, die);
  expect(12 - b.hp).toBe(injury);
});

test('B5: a major wound stuns and may fell, 8 points knock back, and shock lasts one sub-turn', () => {
  const { turnA, turnB, status, field, duel } = bout({ weapon: 'maul' }, { skills: { broadsword: 20 } });
  turnA(10, 16, 8, 12, 10);
  expect([status(1), field.distance, duel.count(0, 'felled')]).toEqual([['stunned'], 2, 0]);
  expect(turnB(12, 13).targets('attack')).toEqual([12]);
  expect(turnB(12, 6).targets('attack')).toEqual([20]);
});

test('B5: a death roll comes at -HT and at each 5 HP more', () => {
  const { turnA, b } = bout({ weapon: { skill: 'broadsword', attacks: { damage: '29 cr' } } });
  turnA(10, 10, 12, 13);
  expect([b.hp, b.out]).toEqual([-17, true]);
});

test('B6: a crippled arm drops its weapon and stuns, and the excess is lost', () => {
  const { turnA, b, status } = bout(aimed('arm', { weapon: 'maul' }));
  turnA(10, 10, 7);
  expect([b.hp, status(1)]).toEqual([6, ['stunned', 'crippled', 'disarmed']]);
});

test('B6: a head hit calls for a knockout roll, and a miss by 1 hits the torso', () => {
  const { turnA, b } = bout(aimed('head'));
  expect(turnA(14, 10, 1).text).toContain('hit in the torso');
  turnA(13, 10, 1, 13);
  expect(b.out).toBe(true);
});

test('B3: an unbalanced weapon is readied after an attack, unless ST is 5 over its minimum', () => {
  const weapon = { skill: 'broadsword', min_st: 10, ready: 1, attacks: { damage: '1d cr' } };
  const [weak, strong] = [bout({ weapon }), bout({ weapon, st: 15 })];
  weak.turnA(13);
  expect(weak.turnA().text).toContain('ready');
  strong.turnA(13);
  expect(strong.turnA(13).targets('attack')).toEqual([12]);
});

test('B8: a fumble may drop the weapon, which takes two sub-turns to pick up', () => {
  const { turnA, status } = bout({}, { tactic: does([]) }, TABLES);
  turnA(18, 10);
  turnA();
  expect(status(0)).toEqual(['disarmed']);
  turnA();
  expect(status(0)).toEqual([]);
});

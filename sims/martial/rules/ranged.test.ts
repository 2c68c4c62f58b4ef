import { expect, test } from 'vitest';
import { bout, does } from './bout.fixture.ts';

function archer(attack = {}, actions = ['shoot'], { skill = 20, distance = 4, ...more } = {}) {
  const weapon = { skill: 'bow', attacks: { damage: '1d imp', ranged: 'missile', ...attack }, ...more };
  return bout(
    { skills: { bow: skill }, weapon, tactic: does(actions) },
    { tactic: does([]) },
    { arena: { distance } },
  );
}

const aiming = (turns) => [{ do: 'aim', when: `round < ${turns}` }, 'shoot'];

function targetAfterAiming(attack, turns, options = {}) {
  const { turnA, field } = archer(attack, aiming(turns), options);
  for (field.round = 0; field.round < turns; field.round++) turnA();
  return turnA(8, 5).targets('attack')[0];
}

test('M14: a thrown weapon can be parried and leaves the hand; a missile cannot, and is reloaded', () => {
  const thrown = archer({ ranged: 'thrown' });
  expect(thrown.turnA(10, 5).text).toContain('parries');
  expect(thrown.status(0)).toEqual(['disarmed']);
  const missile = archer();
  expect(missile.turnA(10, 5).text).toContain('dodges');
  expect(missile.status(0)).toEqual(['unready']);
});

test('M15: a shot takes -1 a hex', () => {
  expect(archer({}, ['shoot'], { distance: 7 }).turnA(10, 5).targets('attack')).toEqual([13]);
});

test('M16: aiming adds Accuracy, then 1 an action, up to 3 more', () => {
  expect([1, 2, 4, 6].map((turns) => targetAfterAiming({ accuracy: 2 }, turns))).toEqual([18, 19, 21, 21]);
});

test('M17: Accuracy is 0 unless stated', () => {
  expect(targetAfterAiming({}, 1)).toBe(16);
});

test('M18: unaimed, a target number under Snap Shot takes -4', () => {
  expect([16, 17].map((snap_shot) => targetAfterAiming({ snap_shot }, 0))).toEqual([16, 12]);
  expect(targetAfterAiming({ snap_shot: 17 }, 1)).toBe(16);
});

test('M19: Snap Shot is 12 unless stated', () => {
  expect([16, 15].map((skill) => targetAfterAiming({}, 0, { skill, distance: 3 }))).toEqual([13, 12]);
  expect(targetAfterAiming({}, 0, { skill: 16, distance: 4 })).toBe(12);
  expect(archer({}, ['shoot'], { skill: 15 }).turnA(8).targets('attack')).toEqual([7]);
});

test('B3: past half range, damage is halved and Accuracy is lost', () => {
  const { turnA, b, field } = archer({ accuracy: 3, half_range: 3 }, aiming(1));
  turnA();
  field.round = 1;
  expect(turnA(10, 10, 5).targets('attack')).toEqual([16]);
  expect(b.hp).toBe(12 - 4);
});

test('plain draws its sidearm when the last shot is gone', () => {
  const weapon = {
    skill: 'broadsword',
    ammo: 1,
    attacks: { damage: '1d imp', ranged: 'missile', snap_shot: 0 },
  };
  const { turnA } = bout({ weapon, sidearm: 'sword' }, { tactic: does([]) });
  turnA(12);
  expect(turnA().text).toBe('a draws the sword.');
});

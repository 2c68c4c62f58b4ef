import { expect, test } from 'vitest';
import { validate } from '../../library/validate.ts';

const SCENARIO = {
  ruleset: 'martial',
  weapons: {
    spear: { min_st: 9, attacks: [{ damage: 'thr+2 imp', reach: '1-2' }, { damage: 'sw cr' }] },
    pike: { extends: 'spear', weight: 6 },
  },
  fighters: {
    guard: { hp: 14, skills: { spear: 13, pike: 13 }, weapon: 'spear' },
    captain: { extends: 'guard', st: 12 },
  },
};
const after = async (...set) => (await validate(SCENARIO, { set })).scenario;

test('null takes a value away, from its heirs too', async () => {
  const { fighters, weapons } = await after('fighters.guard.hp=null', 'weapons.spear.attacks.0.reach=null');
  expect([fighters.guard.hp, fighters.captain.hp]).toEqual([undefined, undefined]);
  expect(weapons.pike.attacks[0].reach).not.toBe('1-2');
});

test("null takes a list's item away", async () => {
  expect((await after('weapons.spear.attacks.0=null')).weapons.spear.attacks).toMatchObject([
    { damage: 'sw cr' },
  ]);
});

test('an inherited value is taken from the heir alone', async () => {
  const { fighters, weapons } = await after('fighters.captain.hp=null', 'weapons.pike.min_st=null');
  expect([fighters.guard.hp, fighters.captain.hp, fighters.captain.st]).toEqual([14, undefined, 12]);
  expect([weapons.spear.min_st, weapons.pike.min_st, weapons.pike.weight]).toEqual([9, undefined, 6]);
});

test("a value of a named weapon is taken from one fighter's copy alone", async () => {
  const { fighters, weapons } = await after(
    'weapons.spear.skill=spear',
    'fighters.captain.weapon.min_st=null',
  );
  expect(fighters.captain.weapon).toMatchObject({ attacks: weapons.spear.attacks });
  expect([fighters.captain.weapon.min_st, weapons.spear.min_st]).toEqual([undefined, 9]);
});

test('an heir that loses a value of its own still follows its parent', async () => {
  const { fighters } = await after('fighters.captain.st=null', 'fighters.guard.hp=20');
  expect(fighters.captain).toMatchObject({ st: 10, hp: 20 });
});

test.each([
  ['fighters.guard.hp=', /this is empty/],
  ['fighters.guard.hpp=null', /unknown key "hpp"/],
  ['weapons.spear.attacks=null', /has no "attacks"/],
])('%s is refused', async (edit, message) => {
  await expect(after(edit)).rejects.toThrow(message);
});

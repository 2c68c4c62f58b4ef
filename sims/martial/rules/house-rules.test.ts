import { expect, test } from 'vitest';
import { openSheet } from '../../../engine/sheets/sheets.fixture.ts';
import { playScenario } from '../../../engine/testing/index.ts';
import { martial } from '../ruleset.ts';
import { bout, does, UNARMED } from './bout.fixture.ts';

const armed = (attacks, more = {}) => ({ weapon: { skill: 'broadsword', attacks, ...more } });
const inArmor = (dr, more = {}) => ({ armor: { pd: 0, dr }, ...more });

test.each([
  [{ to_hit: 2 }, {}, 14],
  [{}, { to_hit: -1 }, 11],
  [{ to_hit: 2 }, { to_hit: 0 }, 12],
])('a weapon with %j and an attack with %j roll against %i', (weapon, attack, target) => {
  const { turnA } = bout(armed({ damage: '1d cr', ...attack }, weapon));
  expect(turnA(10, 6).targets('attack')).toEqual([target]);
});

test('a bonus to hit is none to parry', () => {
  const { turnA } = bout({}, armed({ damage: '1d cr' }, { to_hit: 4 }));
  expect(turnA(10, 6).targets('defense')).toEqual([6]);
});

test.each([
  [{ damage: '1d(2) cr' }, {}, inArmor(5), 6 - 2],
  [{ damage: '1d cr', armor_divisor: 3 }, { armor_divisor: 2 }, inArmor(5), 6 - 1],
  [{ damage: '1d cr' }, { armor_divisor: 2 }, inArmor(3, { toughness: 1 }), 6 - 2],
  [{ damage: '1d(1) cr' }, { armor_divisor: 2 }, inArmor(5), 6 - 5],
  [{ damage: '1d(0.5) cr' }, {}, inArmor(2), 6 - 4],
  [{ damage: '1d(2) cut' }, {}, inArmor(5), (6 - 2) * 1.5],
])('a 6 from %j of a weapon with %j, against %j, takes %i HP', (attack, weapon, foe, injury) => {
  const { turnA, b } = bout(armed(attack, weapon), foe);
  turnA(10, 12, 6);
  expect(12 - b.hp).toBe(injury);
});

test('a replay says what a divisor did', () => {
  const { turnA } = bout(armed({ damage: '1d(2) cr' }), inArmor(5));
  expect(turnA(10, 12, 6).text).toContain("b's DR 5 counts as 2, by the armor divisor of 2.");
});

test('a divisor holds against a fist that the weapon parries', () => {
  const boxer = inArmor(4, { ...UNARMED, tactic: does('punch') });
  const { turnA, a } = bout(boxer, armed({ damage: '1d(2) cr' }));
  turnA(10, 6, 10, 5);
  expect(12 - a.hp).toBe(5 - 2);
});

test('two divisors on one attack are refused', () => {
  expect(() => bout(armed({ damage: '1d(2) cr', armor_divisor: 3 }))).toThrow(/another armor divisor/);
  expect(() => bout(armed({ damage: 'oops', armor_divisor: 3 }))).toThrow(/not a damage/);
});

// ST 12 swings for 1d+2, and ST 4 for nothing.
test.each([
  [12, { damage: 'sw+1d cut' }, '2d6+2'],
  [12, { damage: 'sw+1d4-1 cut' }, '1d6+1d4+1'],
  [12, { damage: 'sw-1d cut' }, '1d6-1d6+2'],
  [12, { damage: 'sw+2d cut', max_damage: '1d' }, '3d6'],
  [4, { damage: 'sw+1d cut' }, '1d6'],
])('at ST %i, %j rolls %s', (st, attack, dice) => {
  expect(String(bout({ st, ...armed(attack) }).a.profile.weapon.attacks[0].dice)).toBe(dice);
});

test("a sheet's cells are for the attacks of their own row", async () => {
  const { weapons } = await openSheet(
    martial,
    `Weapon,Skill,Swing,Thrust,Reach,Hit,Armor divisor
Estoc,Broadsword,,+2 imp,1,+1,(2)
or,,+1d cr,,1,-,
Saw,Broadsword,+1(0.5) cut,thr+1d4 imp,1,-1,`,
  );
  expect([weapons.Estoc, weapons.Saw.attacks]).toEqual([
    {
      skill: 'broadsword',
      attacks: [
        { damage: 'thr+2 imp', reach: '1', to_hit: 1, armor_divisor: 2 },
        { damage: 'sw+1d6 cr', reach: '1' },
      ],
    },
    [
      { damage: 'sw+1(0.5) cut', reach: '1', to_hit: -1 },
      { damage: 'thr+1d4 imp', reach: '1', to_hit: -1 },
    ],
  ]);
});

// If it picked the first of two attacks that looked alike to it, it would do far worse than with the second alone.
test.each([{ to_hit: 5 }, { armor_divisor: 10 }, { damage: 'sw+2d cut' }])(
  'smart picks the attack that has %j',
  async (better) => {
    const usual = { damage: 'sw cut' };
    const winRate = async (attacks) => {
      const fighter = { st: 12, ht: 12, skills: { broadsword: 11 }, ...inArmor(4) };
      const x = {
        ...fighter,
        ...armed(attacks),
        rules: { banned: ['grapple', 'slam', 'kick', 'punch', 'disarm'] },
      };
      const y = { ...fighter, ...armed(usual), tactic: 'plain' };
      const [{ sides }] = await playScenario(martial, { seed: 1, duels: 200, fighters: { x, y } });
      return sides.a.win_rate.value;
    };
    const second = { ...usual, ...better };
    const [without, withBoth, alone] = [
      await winRate([usual]),
      await winRate([usual, second]),
      await winRate([second]),
    ];
    expect(alone - without).toBeGreaterThan(0.3);
    expect(alone - withBoth).toBeLessThan(0.05);
  },
);

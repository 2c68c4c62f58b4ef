import { expect, test } from 'vitest';
import { setupFor } from '../../../engine/testing/index.ts';
import { ARMORY } from '../fighters.fixture.ts';
import { martial } from '../ruleset.ts';

const setup = (x, top = {}) => setupFor(martial, { ...ARMORY, ...top, fighters: { x, y: {} } });

test.each([
  [{ weapon: 'greatsword', shield: 'buckler' }, /takes two hands/],
  [{ sidearm: 'longbow', off_hand: 'dagger' }, /takes two hands/],
  [{ shield: 'buckler', off_hand: 'dagger' }, /both a shield and a weapon/],
  [{ st: 5, armor: 'heavy_plate' }, /more than ST 5 can carry/],
  [{ weapon: 'broadsword', skills: { brodsword: 14 } }, /Did you mean "broadsword"/],
  [
    { weapon: { skill: 'brodsword', attacks: { damage: 'sw cut' } }, skills: { broadsword: 14 } },
    /Did you mean "brodsword"/,
  ],
  [{ weapon: 'broadsword', skills: { blades: 14 } }, /"broadsword" is missing/],
  [{ shield: 'small_shield', skills: { sheild: 14 } }, /Did you mean "shield"/],
  [{ skills: { karatee: 14 } }, /Did you mean "karate"/],
  [{ skills: { Judo: 14, judo: 12 } }, /given twice/],
  [{ weapon: { attacks: { damage: 'sw cut', accuracy: 2 } } }, /melee attack has no "accuracy"/],
  [{ techniques: ['jump_kik'] }, /Did you mean "jump_kick"/],
  [{ combinations: { pair: { moves: ['punch', 'kik'], level: 10 } } }, /Did you mean "kick"/],
  [{ rules: { banned: ['faint'] } }, /Did you mean "feint"/],
  [{ tactic: { actions: [{ do: 'attack', when: 'foe.stuned' }] } }, /Did you mean "foe.stunned"/],
  [{ tactic: { actions: [{ do: 'attack', with: 'thrsut' }] } }, /Did you mean "thrust"/],
  [{ tactic: { actions: [{ do: 'wait', at: 'head' }] } }, /"wait" takes no "at"/],
  [{ tactic: { actions: [{ do: 'all_out_defense', benefit: 'hit' }] } }, /takes bonus, double/],
])('%j is refused', (fighter, reason) => {
  expect(() => setup(fighter)).toThrow(reason);
});

test('an arena too short for the starting distance is refused', () => {
  expect(() => setup({}, { arena: { distance: 5, length: 5 } })).toThrow(/do not fit/);
});

test('B12: a skill that is left out takes its default, and any spelling of one that is there counts', () => {
  const skill = (fighter) => {
    const made = setup({ dx: 12, ...fighter });
    return martial.describe!(made.sides[0][0], made).skill;
  };
  expect(['dagger', 'broadsword', 'sling'].map((weapon) => skill({ weapon }))).toEqual([8, 7, 6]);
  expect(skill({ weapon: 'hatchet', skills: { 'Axe/Mace': 15, cooking: 12 } })).toBe(15);
});

test('B1, B2, B12: a fighter is described by its points, Move and defenses', () => {
  const knight = { st: 13, dx: 12, ht: 12, combat_reflexes: true, skills: { broadsword: 14, shield: 13 } };
  const made = setup({ ...knight, weapon: 'broadsword', shield: 'medium_shield', armor: 'half_plate' });
  expect(martial.describe!(made.sides[0][0], made)).toMatchObject({
    points: 30 + 20 + 20 + 8 + 2 + 15,
    load: '88 lb (heavy)',
    move: 3,
    damage: '2d6 cut, 1d6+1 cr',
    dodge: 4,
    parry: 7,
    block: 7,
    pd: 7,
  });
});

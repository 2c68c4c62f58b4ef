import { expect, test } from 'vitest';
import { setupFor } from '../../../engine/testing/scenarios.ts';
import { martial } from '../ruleset.ts';
import { Profile, profileOf } from './profile.ts';

const hero = { st: 12, dx: 12, ht: 12, skills: { spear: 13 }, weapon: 'pike' };

function partsOf(foe = {}, top = {}) {
  const setup = setupFor(martial, {
    weapons: { pike: { skill: 'spear', attacks: { damage: 'thr+2 imp', reach: '1-3*' } } },
    fighters: { hero, foe: { ...hero, ...foe } },
    matchups: [['hero', 'foe']],
    ...top,
  });
  return [setup.sides[0][0], setup.sides[1][0], setup] as const;
}

test('a fighter has one profile against any foe that changes nothing in it', () => {
  expect(profileOf(...partsOf({ dx: 14 }))).toBe(profileOf(...partsOf()));
});

test.each([
  ['a weaker foe', { st: 10 }, {}],
  ['the distance', {}, { arena: { distance: 3 } }],
  ['the rules', {}, { rules: { combination_uses: 2 } }],
  ['the techniques', {}, { techniques: { jab: { with: 'hand' } } }],
])('a shared profile still follows %s', (_, foe, top) => {
  const usual = profileOf(...partsOf());
  const changed = profileOf(...partsOf(foe, top));
  expect(changed).not.toEqual(usual);
  expect(changed).toEqual(new Profile(...partsOf(foe, top)));
});

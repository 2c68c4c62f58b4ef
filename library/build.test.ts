import { expect, test } from 'vitest';
import { build as bestBuild } from './index.ts';

const choicesOf = ({ changes }) =>
  Object.fromEntries(changes.map(({ path, to }) => [path.replace('fighters.me.', ''), to]));
const FENCERS = {
  ruleset: 'martial',
  duels: 64,
  weapons: {
    sword: { skill: 'broadsword', attacks: [{ damage: 'sw+1 cut' }] },
    maul: { skill: 'two_handed_axe_mace', hands: 2, attacks: [{ damage: 'sw+4 cr' }] },
  },
  fighters: {
    me: {
      dx: 10,
      skills: { broadsword: 12, shield: 11 },
      weapon: 'sword',
      shield: { pd: 2 },
      tactic: 'plain',
    },
    foe: { skills: { broadsword: 12 }, weapon: 'sword', tactic: 'plain' },
  },
};
const martialBuild = async (...ranges: string[]) =>
  (await bestBuild(FENCERS, { workers: 1, budget: 100, vary: ranges.map((range) => `fighters.me.${range}`) }))
    .builds[0];

// B12: DX 12 costs 20. An average skill at DX+2 costs 8 and at DX+1 4, and an easy one at DX+1 costs 2.
test('in martial, skills rise with DX and cost what they did', async () => {
  const build = await martialBuild('dx=12');
  expect([choicesOf(build), build.cost]).toEqual([
    { dx: 12, 'skills.broadsword': 14, 'skills.shield': 13 },
    30,
  ]);
  const stated = await martialBuild('dx=12', 'skills.broadsword=13');
  expect([choicesOf(stated)['skills.broadsword'], stated.cost]).toEqual([13, 26]);
});

test('in martial, the skill moves to another weapon, and a two-handed one leaves no shield', async () => {
  const build = await martialBuild('dx=12', 'weapon=maul');
  expect(choicesOf(build)).toMatchObject({
    'skills.broadsword': null,
    'skills.two_handed_axe_mace': 14,
    shield: 'none',
  });
  expect(build.cost).toBe(30);
});

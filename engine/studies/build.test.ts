import { expect, test } from 'vitest';
import { studyBuild } from './build.ts';
import { exactDraft, exactRunner } from './exact.fixture.ts';
import { exactToy, holds } from './toy.fixture.ts';
import { wagerDraft, wagerRunner } from './wager.fixture.ts';

const vary = (...ranges: string[]) => ranges.map((range) => `fighters.me.${range}`);
const choicesOf = ({ changes }) =>
  Object.fromEntries(changes.map(({ path, to }) => [path.replace('fighters.me.', ''), to]));
const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, at) => from + at);

test('the exact best build of the toy duel is the one that is worked out with no dice', async () => {
  const [me, foe] = [
    { skill: 10, defense: 7, hp: 3 },
    { skill: 12, defense: 8, hp: 4 },
  ];
  const all = range(10, 13).flatMap((skill) =>
    range(7, 9).flatMap((defense) => range(3, 5).map((hp) => ({ skill, defense, hp }))),
  );
  const [best] = all
    .filter(({ skill, defense, hp }) => 2 * (skill - 10) + 3 * (defense - 7) + 2 * (hp - 3) <= 7)
    .sort((x, y) => exactToy(y, foe).score - exactToy(x, foe).score);
  const result = await studyBuild(exactDraft({ fighters: { me, foe } }), exactRunner(), {
    budget: 7,
    vary: vary('skill=10..13', 'defense=7..9', 'hp=3..5'),
    stepCost: ['skill=2', 'defense=3', 'hp=2'],
  });
  expect(result.exhaustive).toBe(true);
  expect({ ...me, ...choicesOf(result.builds[0]) }).toEqual(best);
  for (const bound of Object.values(result.builds[0].strength))
    expect(bound).toBeCloseTo(exactToy(best, foe).score, 6);
});

// In the wager a point of power is 3 points of score, and a point of a weapon's bonus 4.5. Power costs 2 here.
const ARMORY = {
  stick: { bonus: 0, cost: 0 },
  axe: { bonus: 2, cost: 4 },
  sword: { bonus: 4, cost: 13 },
  relic: { bonus: 9, cost: 99 },
};
const wager = (more = {}) =>
  wagerDraft({
    duels: 20_000,
    weapons: ARMORY,
    fighters: { me: { weapon: 'stick' }, foe: { power: 16 } },
    ...more,
  });
const ARMED = { budget: 14, vary: vary('power=10..20', 'weapon=stick,axe,sword,relic'), stepCost: 'power=2' };

test('by hand, an axe and 5 power (24 points) beat 7 power (21) and a sword (18)', async () => {
  const { builds, present, rivals } = await studyBuild(wager(), wagerRunner(), ARMED);
  expect(builds.map((build) => [choicesOf(build), build.cost])).toEqual([
    [{ power: 15, weapon: 'axe' }, 14],
    [{ power: 17 }, 14],
    [{ weapon: 'sword' }, 13],
  ]);
  expect([0.56, 0.53, 0.5].map((truth, at) => holds(builds[at].strength, truth))).toEqual([true, true, true]);
  expect(holds(present.strength, 0.32)).toBe(true);
  expect([0.53, 0.56].map((truth, at) => holds(rivals[at].score, truth))).toEqual([true, true]);
});

test('a build that beats all others is told from one that has an equal', async () => {
  const withAxe = (bonus) =>
    studyBuild(wager({ weapons: { ...ARMORY, axe: { bonus, cost: 6 } } }), wagerRunner(), ARMED);
  expect((await withAxe(6)).beats_all).toBe(true);
  // An axe and 4 power, or 7 power: 21 points each.
  expect((await withAxe(2)).beats_all).toBe(false);
});

test('among more builds than can be played, against several foes, it finds the best', async () => {
  const weapons = Object.fromEntries(
    range(0, 9).map((at) => [`w${at}`, { bonus: at, cost: at === 6 ? 11 : 3.5 * at }]),
  );
  const fighters = { me: { weapon: 'w0' }, x: { power: 18 }, y: { power: 20 }, z: { power: 23 } };
  const { builds, exhaustive } = await studyBuild(wager({ weapons, fighters }), wagerRunner(), {
    budget: 21,
    vary: vary('power=5..25', 'grip=0..12', `weapon=${Object.keys(weapons)}`),
    stepCost: ['power=2', 'grip=0.1'],
  });
  expect(exhaustive).toBe(false);
  // w6 is the bargain, a grip of 5 is the best, and the rest buys 5 power: 42 points, against foes who are 31 ahead.
  expect(choicesOf(builds[0])).toEqual({ power: 15, weapon: 'w6' });
  expect(builds[0].strength.value).toBeCloseTo(0.61, 1);
});

test("a roster's wielder meets every copy, and the copies stay as they are", async () => {
  const draft = wager({
    fighters: { me: { weapon: 'stick' } },
    roster: { wielder: 'me', weapons: ['stick', 'axe'] },
  });
  const { foes, builds } = await studyBuild(draft, wagerRunner(), {
    budget: 4,
    vary: vary('power=10..20'),
    stepCost: 'power=2',
  });
  expect(foes).toEqual(['stick', 'axe']);
  expect([0.56, 0.47].map((truth, at) => holds(builds[0].scores[at], truth))).toEqual([true, true]);
});

test.each([
  [{ budget: undefined }, 'there is no budget'],
  [{ budget: 'lots' }, 'is not a budget'],
  [{ budget: 'points=5', stepCost: undefined }, 'counts no points'],
  [{ budget: 1, vary: vary('power=11..12') }, 'the cheapest found costs 2 in money'],
  [{ vary: ['fighters.foe.power=1..3'] }, 'not a stat or the gear of "me"'],
  [{ vary: vary('weapon=axe,swrod'), stepCost: undefined }, /swrod.*sword/s],
  [{ stepCost: 'grip=1' }, '"grip" is not varied'],
  [{ against: 'fo' }, /no fighter is named "fo"/],
  [{ tries: '0' }, 'not a number of matchups'],
])('%j is refused', async (options, message) => {
  await expect(studyBuild(wager(), wagerRunner(), { ...ARMED, ...options } as any)).rejects.toThrow(message);
});

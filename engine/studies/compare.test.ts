import { expect, test } from 'vitest';
import { brawl } from '../testing/brawl.fixture.ts';
import { draftOf } from '../testing/scenarios.ts';
import { studyCompare } from './compare.ts';
import { studyRun } from './run.ts';
import {
  edited,
  exactToy,
  hitChance,
  holds,
  runnerFor,
  SECOND,
  STARTER,
  sharesOver,
  toy,
  toyDraft,
} from './toy.fixture.ts';

const compare = (before, after, runner = runnerFor(before.ruleset)) => studyCompare(before, after, runner);
const compareSet = (draft, ...sets) => compare(draft, edited(draft, ...sets));

const FIELD = {
  duels: 2000,
  weapons: { club: { attacks: { damage: '1d3' } }, axe: { attacks: { damage: '1d6' } } },
  fighters: {
    ann: { skill: 3, weapon: 'club' },
    bob: { skill: 3, weapon: 'axe' },
    cat: { skill: 4, weapon: 'club' },
    dan: { skill: 2, weapon: 'club' },
  },
};

test('the exact values used here are those published for the toy duel', () => {
  expect(exactToy(STARTER, SECOND).wins).toBeCloseTo(0.7297230699, 9);
  expect(exactToy({ ...STARTER, hp: 15 }, { ...SECOND, hp: 15 }).wins).toBeCloseTo(0.7445836655, 9);
});

test('pairing does not move the mean: both levels and their difference agree with the exact answer', async () => {
  const [change] = (
    await compareSet(toyDraft({ duels: 400_000 }), 'fighters.starter.hp=15', 'fighters.second.hp=15')
  ).matchups;
  // Each bound is four standard errors.
  expect(Math.abs(change.before.sides.a.win_rate.value - 0.7297230699)).toBeLessThan(0.0028);
  expect(Math.abs(change.after.sides.a.win_rate.value - 0.7445836655)).toBeLessThan(0.0028);
  expect(Math.abs(change.sides.a.win_rate.value - 0.0148605956)).toBeLessThan(0.0021);
  expect(change.moved).toContain('a.win_rate');
});

test.each([{ duels: 1000 }, { precision: 0.01 }])(
  'with %j, intervals of differences hold the truth about 19 times in 20',
  async (length) => {
    const better = { ...STARTER, skill: 14 };
    const [was, is] = [exactToy(STARTER, SECOND), exactToy(better, SECOND)];
    const [wins, hits, rounds] = await sharesOver(300, async (seed) => {
      const [{ sides, metrics }] = (
        await compareSet(toyDraft({ seed, ...length }), 'fighters.starter.skill=14')
      ).matchups;
      return [
        holds(sides.a.win_rate, is.wins - was.wins),
        holds(sides.a.hit_rate, hitChance(better, SECOND) - hitChance(STARTER, SECOND)),
        holds(metrics.rounds, is.rounds - was.rounds),
      ];
    });
    // The error of independent runs would hold it every time.
    for (const share of [wins, rounds]) expect(Math.abs(share - 0.955)).toBeLessThan(0.035);
    // On so few duels, the allowance for unseen ones makes a rate per attack err wide: it holds some 98%.
    expect(hits).toBeGreaterThan(0.92);
  },
);

test('intervals of strength and of its change hold the truth about 95% of the time, timeouts and all', async () => {
  const third = { skill: 11, defense: 11, hp: 10 };
  const exact = (starter) => (exactToy(starter, SECOND, 6).score + 1 - exactToy(third, starter, 6).score) / 2;
  const shares = await sharesOver(300, async (seed) => {
    const draft = toyDraft({
      seed,
      duels: 1000,
      max_rounds: 6,
      fighters: { starter: STARTER, second: SECOND, third },
      matchups: [
        ['starter', 'second'],
        ['third', 'starter'],
        ['starter', 'starter'],
      ],
    });
    const [{ before, change }] = (await compareSet(draft, 'fighters.starter.defense=11')).strengths!;
    return [
      holds(before, exact(STARTER)),
      holds(change, exact({ ...STARTER, defense: 11 }) - exact(STARTER)),
    ];
  });
  for (const share of shares) expect(Math.abs(share - 0.955)).toBeLessThan(0.035);
});

test('noise passes for movement in at most one comparison of twenty, over all metrics together', async () => {
  // Burning a die changes every duel, and no expected value.
  const burning = {
    ...toy,
    prepare: (setup) => (table) => {
      const duel = toy.prepare(setup)(table);
      const start = (index) => {
        if (setup.maxRounds === 101) for (let turn = 0; turn < 300; turn++) table.dice.nextTurn();
        return duel.start(index);
      };
      return { ...duel, start };
    },
  };
  const [alarms, loose] = await sharesOver(200, async (seed) => {
    const draft = draftOf(burning, {
      seed,
      duels: 256,
      fighters: { ann: STARTER, bob: SECOND, cat: STARTER },
    });
    const { matchups, strengths } = await compareSet(draft, 'max_rounds=101');
    const all = matchups.flatMap(({ metrics, sides }) => [metrics, sides.a, sides.b].flatMap(Object.values));
    return [
      matchups.some(({ moved }) => moved.length > 0) || strengths!.some(({ moved }) => moved),
      all.some((change) => !holds(change, 0)),
    ];
  });
  expect(loose).toBeGreaterThan(0.3);
  expect(alarms).toBeLessThanOrEqual(0.05);
});

test('the levels are those of two runs, and a matchup out of reach is played once', async () => {
  const before = draftOf(brawl, FIELD);
  const after = edited(before, 'weapons.axe.attacks.0.damage=1d6+1');
  const runner = runnerFor(brawl);
  const result = await compare(before, after, runner);
  expect(runner.played).toBe((6 + 3) * 2000);
  const [was, is] = await Promise.all([before, after].map((draft) => studyRun(draft, runnerFor(brawl))));
  result.matchups.forEach((change, at) => {
    expect(was.matchups[at]).toMatchObject(change.before);
    expect(is.matchups[at]).toMatchObject(change.after);
    expect(change.touched).toBe([change.a, change.b].includes('bob'));
    if (!change.touched) expect(change.sides.a.hit_rate).toEqual({ value: 0, low: 0, high: 0 });
  });
  expect(result.changes).toEqual([{ path: 'weapons.axe.attacks.0.damage', from: '1d6', to: '1d6+1' }]);
});

test('precision is about the differences', async () => {
  const [{ sides, after }] = (await compareSet(toyDraft({ precision: 0.004 }), 'fighters.starter.skill=14'))
    .matchups;
  expect(sides.a.win_rate.high - sides.a.win_rate.value).toBeLessThanOrEqual(0.004);
  expect(after.sides.a.win_rate.high - after.sides.a.win_rate.value).toBeGreaterThan(0.006);
});

test('another order, another seed and another label change nothing; added and removed matchups are named', async () => {
  const { ann, bob, cat, dan } = FIELD.fighters;
  const result = await compare(
    draftOf(brawl, { ...FIELD, fighters: { ann, bob, cat } }),
    draftOf(brawl, { ...FIELD, seed: 9, fighters: { bob: { ...bob, label: 'Bob' }, ann, dan } }),
  );
  expect(result.matchups).toMatchObject([{ a: 'bob', b: 'ann', touched: false, moved: [] }]);
  expect(result.added).toEqual([
    { a: 'bob', b: 'dan' },
    { a: 'ann', b: 'dan' },
  ]);
  expect(result.removed).toEqual([
    { a: 'ann', b: 'cat' },
    { a: 'bob', b: 'cat' },
  ]);
  expect(result.changes.map(({ path }) => path)).toEqual([
    'fighters.bob.label',
    'fighters.cat',
    'fighters.dan',
  ]);
});

test("a change to one fighter's weapon, or to a roster's wielder, is one changed input", async () => {
  const own = await compareSet(draftOf(brawl, FIELD), 'fighters.ann.weapon.weight=2');
  expect(own.changes).toEqual([{ path: 'fighters.ann.weapon.weight', from: 1, to: 2 }]);
  const roster = draftOf(brawl, {
    ...FIELD,
    fighters: { ann: FIELD.fighters.ann },
    roster: { wielder: 'ann' },
  });
  expect((await compareSet(roster, 'fighters.ann.hp=6')).changes).toEqual([
    { path: 'fighters.*.hp', from: 5, to: 6 },
  ]);
});

test('scenarios with no matchup or no ruleset in common are refused', async () => {
  const renamed = toyDraft({ fighters: { x: STARTER, y: SECOND } });
  await expect(compare(toyDraft(), renamed)).rejects.toThrow('no matchup in common');
  await expect(compare(toyDraft(), draftOf(brawl, FIELD))).rejects.toThrow('same ruleset');
});

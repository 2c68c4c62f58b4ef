import { expect, test } from 'vitest';
import { brawl } from '../testing/brawl.fixture.ts';
import { draftOf } from '../testing/scenarios.ts';
import { studyRun } from './run.ts';
import { studySweep } from './sweep.ts';
import { edited, exactToy, holds, runnerFor, SECOND, STARTER, sharesOver, toyDraft } from './toy.fixture.ts';

const sweep = (draft, ...vary) => studySweep(draft, runnerFor(draft.ruleset), vary);

const roster = (more = {}) =>
  draftOf(brawl, {
    duels: 1000,
    weapons: {
      club: { attacks: { damage: '1d3' } },
      'a.b': { attacks: [{ damage: '1d6' }, { damage: '1d4' }] },
      maul: { attacks: { damage: '2d6' }, weight: 50 },
    },
    fighters: { soldier: { skill: 3, hp: 12 } },
    roster: { wielder: 'soldier' },
    ...more,
  });

test.each([{ duels: 777 }, { precision: 0.02 }])(
  'with %o, each point is what run gives with its values set',
  async (length) => {
    const draft = toyDraft(length);
    const { points } = await sweep(draft, 'fighters.starter.skill=6,13,18', 'fighters.second.damage=~1');
    expect(points.map(({ values }) => Object.values(values)).slice(0, 4)).toEqual([
      [6, '1d6-1'],
      [6, '1d6'],
      [6, '1d6+1'],
      [13, '1d6-1'],
    ]);
    for (const { values, matchups } of points) {
      const sets = Object.entries(values).map(([path, value]) => `${path}=${value}`);
      expect(matchups).toEqual((await studyRun(edited(draft, ...sets), runnerFor(draft.ruleset))).matchups);
    }
  },
);

test('every point agrees with the exact answer', async () => {
  const { points } = await sweep(toyDraft({ duels: 100_000 }), 'fighters.starter.hp=4..16:4');
  expect(points).toHaveLength(4);
  for (const { values, matchups } of points) {
    const { wins } = exactToy({ ...STARTER, hp: values['fighters.starter.hp'] }, SECOND);
    expect(Math.abs(matchups[0].sides.a.win_rate.value - wins)).toBeLessThan(0.006);
  }
});

test("a crossover's range holds the exact curve's at least 95% of the time, whatever the order of values", async () => {
  const [at10, at11] = [10, 11].map((skill) => exactToy({ ...STARTER, skill }, SECOND).score);
  expect(at10).toBeLessThan(0.5);
  expect(at11).toBeGreaterThan(0.5);
  const truth = 10 + (0.5 - at10) / (at11 - at10);
  const [found, held, narrow] = await sharesOver(200, async (seed) => {
    const { crossovers } = await sweep(toyDraft({ seed, duels: 1000 }), 'fighters.starter.skill=12,9,11,10');
    const [{ at, rising }] = crossovers;
    return [crossovers.length === 1 && rising, holds(at, truth), at!.high - at!.low < 0.8];
  });
  expect([found, narrow]).toEqual([1, 1]);
  expect(held).toBeGreaterThan(0.92);
});

test('twins have no crossover, though noise takes their score above and below half', async () => {
  const twins = toyDraft({ duels: 500, arena: {}, fighters: { x: STARTER, y: STARTER } });
  const { curves, crossovers } = await sweep(twins, 'seed=1..200');
  expect(curves[0].scores.filter((score) => !holds(score, 0.5)).length).toBeGreaterThan(2);
  expect(crossovers).toEqual([]);
});

test('a choice flips with no even point, and two axes are searched both ways', async () => {
  const fighter = { skill: 16, defense: 0, hp: 12 };
  const twins = toyDraft({ duels: 4000, fighters: { x: fighter, y: { ...fighter, hp: 13 } } });
  expect((await sweep(twins, 'arena.first=a,alternate')).crossovers).toEqual([
    { a: 'x', b: 'y', path: 'arena.first', given: {}, between: ['a', 'alternate'], rising: false, at: null },
  ]);
  const { crossovers } = await sweep(twins, 'fighters.x.hp=6,24', 'fighters.y.hp=12,48');
  expect(crossovers.map(({ given, between, rising }) => [given, between, rising])).toEqual([
    [{ 'fighters.y.hp': 12 }, [6, 24], true],
    [{ 'fighters.x.hp': 24 }, [12, 48], false],
  ]);
});

test('in a roster, matchups out of reach are played once, and strength has a crossover', async () => {
  const runner = runnerFor(brawl);
  const result = await studySweep(roster(), runner, ['weapons.club.attacks.0.damage=1d3..1d3+6:3']);
  expect(runner.played).toBe((2 * 3 + 1) * 1000);
  expect(result).toMatchObject({
    varied: ['club'],
    axes: [{ kind: 'bonus', positions: [0, 3, 6], current: 0 }],
  });
  expect(result.crossovers).toContainEqual(expect.objectContaining({ a: 'club', b: null, rising: true }));
});

test('the matches of a wildcard step together, and steps end where the ruleset refuses them', async () => {
  const { points } = await sweep(roster(), 'weapons.*.damage=~1');
  expect(points.map(({ values }) => values['weapons.*.damage'])).toEqual([-1, 0, 1]);
  const sets = ['club.attacks.0.damage=1d3+1', 'a.b.attacks.0.damage=1d6+1', 'maul.attacks.0.damage=2d6+1'];
  const run = await studyRun(edited(roster(), ...sets.map((set) => `weapons.${set}`)), runnerFor(brawl));
  expect(points[2].matchups).toEqual(run.matchups);
  expect((await sweep(roster(), 'fighters.maul.weapon.weight=~2')).axes[0].values).toEqual([48, 49, 50]);
});

test.each([
  [[], 'one or two axes'],
  [['seed=1,2', 'max_rounds=1,2', 'duels=1,2'], 'one or two axes'],
  [['fighters.starter.skill'], 'there are no values'],
  [['fighters.starter.skil=~1'], 'Did you mean "skill"?'],
  [['fighters.startr.skill=1..3'], 'Did you mean "starter"?'],
  [['fighters.starter.skill=19..21'], /--vary fighters.starter.skill=19..21: .*21 is too large/],
  [['arena.first=~1'], 'has no steps'],
  [['weapons.*.damage=~1'], 'nothing in the scenario matches'],
  [['fighters.*.hp=1,2', 'fighters.second.hp=3,4'], 'both axes set fighters.second.hp'],
  [['fighters.starter.hp=1..1000', 'fighters.second.hp=1..1000'], 'more than a result can hold'],
])('%j is refused before any duel', async (vary, message) => {
  const runner = runnerFor(toyDraft().ruleset);
  await expect(studySweep(toyDraft(), runner, vary)).rejects.toThrow(message);
  expect(runner.played).toBe(0);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resolve } from '../scenario/resolve.ts';
import { wilson } from '../statistics/estimate.ts';
import { studyRun } from '../studies/run.ts';
import { runnerFor, STARTER, sharesOver, toy, toyDraft } from '../studies/toy.fixture.ts';
import { brawl } from '../testing/brawl.fixture.ts';
import { draftOf } from '../testing/scenarios.ts';
import { findEquilibrium } from './equilibrium.ts';
import { costOf, isForSale } from './price.ts';
import { rank } from './ranking.ts';

/** Ranks stated results: `'x y'` maps to x's win rate, or to both sides'. */
function rankOf(rates: Record<string, number | number[]>, costs = {}, duels = 100_000) {
  const pairs = Object.keys(rates).map((key) => key.split(' '));
  const fighters = Object.fromEntries(
    pairs
      .flat()
      .map((name) => [name, { ...STARTER, cost: Object.hasOwn(costs, name) ? costs[name] : undefined }]),
  );
  const sampled = (rate) => wilson(rate, duels, 1.96);
  const matchups: any = Object.values(rates).map((rate, at) => {
    const [a, b] = typeof rate === 'number' ? [rate, 1 - rate] : rate;
    return {
      a: pairs[at][0],
      b: pairs[at][1],
      duels,
      metrics: { draw_rate: sampled(Math.max(0, 1 - a - b)), timeout_rate: sampled(0) },
      sides: { a: { win_rate: sampled(a) }, b: { win_rate: sampled(b) } },
    };
  });
  return rank(toy, resolve(toyDraft({ fighters, matchups: pairs })), matchups)!;
}

const column = (ranking, pick) => Object.fromEntries(ranking.fighters.map((one) => [one.name, pick(one)]));
const near = (values) =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, expect.closeTo(value as number, 5)]),
  );

test('two fighters have no ranking, mirror matches or not', () => {
  expect(rankOf({ 'x y': 0.6, 'x x': 0.5, 'y x': 0.4 })).toBeUndefined();
});

test('strength is the mean over foes of wins plus half of the rest, and a foe met twice counts once', () => {
  const ranking = rankOf({
    'x y': [0.5, 0.1],
    'y x': 0.5,
    'x constructor': 0.9,
    'constructor y': [0, 0],
    'x x': 0.9,
  });
  expect(column(ranking, ({ strength }) => strength.value)).toEqual(
    near({ x: 0.75, y: 0.45, constructor: 0.3 }),
  );
  expect(ranking.win_matrix).toEqual([
    [0.5, 0.6, 0.9],
    [0.4, 0.5, 0.5],
    [0.1, 0.5, 0.5],
  ]);
});

test('a fighter that won every duel has a strength of 1, with an interval of some width', () => {
  const [{ strength }] = rankOf({ 'x y': 1, 'x z': 1, 'y z': 0.5 }, {}, 200).fighters;
  expect(strength).toEqual({ value: 1, high: 1, low: expect.closeTo(0.99, 2) });
});

test('in rock, paper, scissors each is picked in proportion to the margin that it has no part in', () => {
  const ranking = rankOf({ 'rock scissors': 0.8, 'scissors paper': 0.6, 'paper rock': 0.7 });
  expect(ranking.cycles).toEqual([{ fighters: ['rock', 'scissors', 'paper'], weakest: 0.6 }]);
  expect(column(ranking, ({ share }) => share)).toEqual(near({ rock: 1 / 6, scissors: 2 / 6, paper: 3 / 6 }));
  for (const { against_mix, dominated_by } of ranking.fighters) {
    expect(against_mix!.value).toBeCloseTo(0.5, 5);
    expect(dominated_by).toEqual([]);
  }
});

test('no pick beats the equilibrium mix, on any matrix', () => {
  const score = fc.oneof(
    fc.constantFrom(0, 0.5, 1),
    fc.integer({ min: 0, max: 1000 }).map((n) => n / 1000),
  );
  fc.assert(
    fc.property(
      fc.integer({ min: 3, max: 14 }),
      fc.array(score, { minLength: 196, maxLength: 196 }),
      (size, pool) => {
        const at = (row, col) =>
          row === col ? 0.5 : row < col ? pool[row * 14 + col] : 1 - pool[col * 14 + row];
        const scores = Array.from({ length: size }, (_, row) =>
          Array.from({ length: size }, (_, col) => at(row, col)),
        );
        const mix = findEquilibrium(scores)!;
        expect(mix.reduce((sum, share) => sum + share)).toBeCloseTo(1, 4);
        for (const row of scores)
          expect(row.reduce((sum, one, col) => sum + one * mix[col], 0)).toBeLessThan(0.50001);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test('without every pair there is no mix and no dominance, and a longer cycle is still found', () => {
  const ranking = rankOf({ 'w x': 0.7, 'x y': 0.7, 'y z': 0.7, 'z w': 0.7 });
  expect(ranking.cycles.map(({ fighters }) => fighters)).toEqual([['w', 'x', 'y', 'z']]);
  expect(ranking.win_matrix[0]).toEqual([0.5, 0.7, null, 0.3]);
  for (const one of ranking.fighters) expect(one).toMatchObject({ foes: 2, share: null, dominated_by: [] });
});

test('dominance needs the better one to cost no more, and enough duels to show it', () => {
  const ladder = { 'x y': 0.6, 'x z': 0.7, 'y z': 0.6 };
  const dominators = (...given: [any, any?, any?]) =>
    column(rankOf(...given), ({ dominated_by }) => dominated_by);
  expect(dominators(ladder)).toEqual({ x: [], y: ['x'], z: ['x', 'y'] });
  expect(dominators(ladder, { x: 9, y: 5, z: 5 })).toEqual({ x: [], y: [], z: ['y'] });
  expect(dominators(ladder, { y: 5, z: 5 })).toEqual({ x: [], y: [], z: ['y'] });
  expect(dominators(ladder, {}, 30)).toEqual({ x: [], y: [], z: [] });
  expect(dominators({ 'x y': 0.6, 'x z': 0.6, 'y z': 0.7 }).y).toEqual([]);
  expect(dominators({ 'x y': 0.5, 'x z': 0.3, 'y z': 0.3 }, { x: 1, y: 2, z: 3 })).toEqual({
    x: [],
    y: ['x'],
    z: [],
  });
});

test('among equals, a cycle or a dominated fighter is claimed in at most one run of twenty', async () => {
  const fighters = Object.fromEntries([...'abcde'].map((name) => [name, STARTER]));
  const shares = await sharesOver(100, async (seed) => {
    const { ranking } = await studyRun(toyDraft({ seed, duels: 300, arena: {}, fighters }), runnerFor(toy));
    return [ranking!.cycle_count > 0, ranking!.fighters.some(({ dominated_by }) => dominated_by.length > 0)];
  });
  for (const share of shares) expect(share).toBeLessThanOrEqual(0.05);
});

test.each([
  ['linear', (step) => 100 + 50 * step],
  ['log', (step) => 5 * 3 ** step],
])('on %s prices, those far from what the price usually buys are named', (scale, priceAt) => {
  const powers = { a: 0, b: 1, c: 2, d: 3, e: 4, f: 5, steal: 5, dud: 0 };
  const steps = { ...powers, steal: 1, dud: 4 };
  const names = Object.keys(powers);
  const rates = names.flatMap((x, at) =>
    names.slice(at + 1).map((y) => [`${x} ${y}`, 0.5 + 0.06 * (powers[x] - powers[y])]),
  );
  const ranking = rankOf(
    Object.fromEntries(rates),
    Object.fromEntries(names.map((name) => [name, priceAt(steps[name])])),
  );
  expect(ranking.price_line!.scale).toBe(scale);
  expect(ranking.fighters.flatMap(({ name, outlier }) => (outlier ? [[name, outlier]] : []))).toEqual([
    ['steal', 'bargain'],
    ['dud', 'overpriced'],
  ]);
});

const LADDER = { 'a b': 0.4, 'a c': 0.3, 'a d': 0.2, 'b c': 0.4, 'b d': 0.3, 'c d': 0.4 };
const COSTS = { a: 1, b: 2, c: 3, d: 4 };

test('no price line is fitted across sides that did not meet the same foes', () => {
  expect(rankOf({ 'a b': 0.9, 'c d': 0.6 }, COSTS).price_line).toBeNull();
  expect(rankOf({ 'a b': 0.9, 'b c': 0.5, 'c d': 0.6 }, COSTS).price_line).toBeNull();
  const beside = rankOf({ ...LADDER, 'x y': 0.95 }, { ...COSTS, x: 1, y: 9 });
  expect(beside.price_line).toEqual(rankOf(LADDER, COSTS).price_line);
  expect(column(beside, ({ surplus }) => surplus)).toMatchObject({ x: null, y: null });
  const gauntlet = rankOf({ 'a z': 0.2, 'b z': 0.3, 'c z': 0.4, 'd z': 0.5 }, { ...COSTS, z: 1 });
  expect(gauntlet.price_line!.slope).toBeCloseTo(0.1);
  expect(column(gauntlet, ({ outlier }) => outlier).z).toBeNull();
});

test('what costs 0 is no bargain, and does not move the line', () => {
  const rates = { ...LADDER, 'x a': 0.8, 'x b': 0.7, 'x c': 0.6, 'x d': 0.5 };
  const ranking = rankOf(rates, { ...COSTS, x: 0 });
  expect(column(ranking, ({ outlier }) => outlier).x).toBeNull();
  expect(ranking.price_line).toEqual(rankOf(rates, COSTS).price_line);
});

test('priced armor does not put a free or unpriced weapon up for sale', () => {
  const costs = { sold: 5, free: 0, unpriced: undefined };
  const fighters = Object.fromEntries(
    Object.entries(costs).map(([name, cost]) => [
      name,
      { skill: 1, weapon: { attacks: { damage: 2 }, cost }, armor: { cost: 9 } },
    ]),
  );
  const scenario = resolve(draftOf(brawl, { fighters }));
  expect(Object.keys(costs).map((name) => isForSale(brawl, scenario, name))).toEqual([true, false, false]);
});

test("a side's cost is each member's own, or else the sum of what it holds", () => {
  const scenario = resolve(
    draftOf(brawl, {
      weapons: { axe: { attacks: { damage: 2 }, cost: 0.1 } },
      fighters: {
        held: { skill: 1, weapon: 'axe', armor: { cost: 0.2 } },
        own: { skill: 1, weapon: 'axe', cost: 7 },
        free: { skill: 1, weapon: 'axe', cost: 0 },
        bare: { skill: 1 },
      },
    }),
  );
  const lineups = ['held', 'own', 'free', 'bare', ['own', 'own']];
  expect(lineups.map((lineup) => costOf(brawl, scenario, lineup))).toEqual([0.3, 7, 0, null, 14]);
});

import { describe, expect, test } from 'vitest';
import { exactDraft, exactRunner } from './exact.fixture.ts';
import { studyPrice } from './price.ts';
import { exactToy, holds, sharesOver } from './toy.fixture.ts';
import { studyTune } from './tune.ts';
import { wagerDraft, wagerRunner } from './wager.fixture.ts';

/** In the wager each point of bonus is 4.5 points against any foe, so strength is a straight line in the bonus. */
function priced(weapons: Record<string, [bonus: number, cost?: number]>, more = {}, options = {}) {
  const entries = Object.entries(weapons).map(([name, [bonus, cost]]) => [name, { bonus, cost }]);
  const scenario = { duels: 40_000, weapons: Object.fromEntries(entries), fighters: { hand: {} } };
  const draft = wagerDraft(JSON.parse(JSON.stringify({ ...scenario, roster: { wielder: 'hand' }, ...more })));
  return studyPrice(draft, wagerRunner(), options);
}

const column = ({ prices }, pick) => Object.fromEntries(prices.map((price) => [price.name, pick(price)]));
const near = (value: number, share = 0.04) =>
  expect.toSatisfy((found) => Math.abs(found / value - 1) < share);
const fairs = (result) => column(result, ({ fair }) => fair.value);

/** 10, and 5 for each point of bonus. `steal` should cost 35, and `dud` 15. */
const LINEAR: any = {
  a: [0, 10],
  b: [1, 15],
  c: [2, 20],
  d: [3, 25],
  e: [4, 30],
  f: [6, 40],
  g: [7, 45],
  steal: [5, 12],
  dud: [1, 40],
};

describe('on a roster that is priced by a rule, but for two', () => {
  test('it finds the rule, and names the two', async () => {
    const result = await priced(LINEAR, { duels: 200_000 });
    for (const [name, [bonus]] of Object.entries<any>(LINEAR))
      expect(fairs(result)[name]).toEqual(near(10 + 5 * bonus));
    expect(
      result.prices.flatMap(({ name, verdict }) => (verdict === 'fair' ? [] : [[name, verdict]])),
    ).toEqual([
      ['steal', 'underpriced'],
      ['dud', 'overpriced'],
    ]);
    expect(result.formula).toMatchObject({
      base: near(10, 0.08),
      rates: [
        { trait: 'bonus', from: 0, strength: { value: near((0.045 * 9) / 8) }, price: { value: near(5) } },
      ],
      explained: near(1, 0.005),
    });
  });

  test('intervals hold the true prices and the true rate', async () => {
    const shares = await sharesOver(30, async (seed) => {
      const { prices, formula } = await priced(LINEAR, { seed, duels: 4000 });
      const fairOf = (name) => prices.find((price) => price.name === name)!.fair;
      return [holds(fairOf('steal'), 35), holds(fairOf('dud'), 15), holds(formula!.rates[0].price, 5)];
    });
    for (const share of shares) expect(share).toBeGreaterThanOrEqual(0.85);
  });

  test('prices that double with each point go by ratio', async () => {
    const result = await priced(
      { a: [0, 5], b: [1, 10], c: [2, 20], d: [3, 40], e: [4, 80], f: [5, 160], odd: [3, 7] },
      { duels: 300_000 },
    );
    expect(result.tariff.scale).toBe('log');
    expect(fairs(result).odd).toEqual(near(40));
    expect(result.formula!.rates[0].price.value).toEqual(near(2));
  });

  test('what is free or unpriced gets a price, and no verdict', async () => {
    const result = await priced({ a: [0, 10], b: [2, 20], c: [6, 40], free: [4, 0], new: [5] });
    expect(fairs(result)).toMatchObject({ free: near(30), new: near(35) });
    expect(column(result, ({ verdict }) => verdict)).toMatchObject({ free: null, new: null });
  });

  test('anchors take the place of the present prices', async () => {
    const result = await priced(LINEAR, {}, { anchor: ['a=100', 'g=170'] });
    expect(fairs(result)).toMatchObject({ a: near(100), d: near(130), steal: near(150) });
    await expect(priced(LINEAR, {}, { anchor: 'steel' })).rejects.toThrow(/"steel" is not among.*steal/);
    await expect(priced(LINEAR, {}, { anchor: 'a=$5' })).rejects.toThrow('needs a price above 0');
  });

  test('a panel gives the prices of the whole field from fewer matchups', async () => {
    const result = await priced(LINEAR, { duels: 100_000 }, { panel: 3 });
    expect(result.matchups).toHaveLength(3 + 3 * 6);
    expect(fairs(result)).toMatchObject({ steal: near(35), dud: near(15, 0.08) });
    expect(column(result, ({ strength }) => strength.value).g).toEqual(
      near(0.5 + ((0.045 * 9) / 8) * (7 - 29 / 9), 0.02),
    );
  });
});

test('weapons that are alike all get one price', async () => {
  const result = await priced({ a: [1, 10], b: [1, 20], c: [1, 90] });
  expect([result.tariff.basis, fairs(result)]).toEqual(['level', { a: 20, b: 20, c: 20 }]);
});

test('with no prices the unit is a point of strength, and with one price the rest are in proportion', async () => {
  expect(fairs(await priced({ a: [0], b: [4] }))).toEqual({ a: near(32), b: near(68) });
  expect(fairs(await priced({ a: [0, 8], b: [4] }))).toEqual({ a: near(8), b: near(17) });
});

test('without a roster it prices the fighters, their numbers and their special rules', async () => {
  // A point of power is 3 points against any foe, and a lunge is 12.
  const fighters = {
    a: { power: 10, cost: 20 },
    b: { power: 12, cost: 26 },
    c: { power: 10, tricks: ['lunge'], cost: 32 },
    d: { power: 13, tricks: ['lunge'], cost: 41 },
  };
  const { formula } = await studyPrice(wagerDraft({ duels: 200_000, fighters }), wagerRunner());
  const rates = Object.fromEntries(formula!.rates.map(({ trait, price }) => [trait, price.value]));
  expect(rates).toMatchObject({ power: near(3, 0.06), lunge: near(12) });
});

test('conditions count by their weights, in the prices and in the formula', async () => {
  const conditions = [{ weight: 3 }, { set: { 'weapons.b.bonus': 0 } }];
  const { prices, formula } = await priced({ a: [0], b: [4] }, { conditions, duels: 200_000 });
  expect(prices[0].fair.value).toEqual(near(50 + 0.75 * 18, 0.01));
  // A step counts for a in every duel, and for b in three of four. Between two, a gain in score widens the gap twice over.
  expect(formula!.rates[0].strength.value).toEqual(near(0.045 * 1.75));
});

test('exact prices are those of the toy duel worked out with no dice', async () => {
  const skills = { low: 9, mid: 11, high: 14 };
  const fighter = (skill) => ({ skill, defense: 8, hp: 4 });
  const scoreOf = (x, y) =>
    (exactToy(fighter(x), fighter(y)).score + 1 - exactToy(fighter(y), fighter(x)).score) / 2;
  const [low, mid, high] = Object.values(skills).map((own, _, all) =>
    all.reduce((sum, foe) => sum + scoreOf(own, foe), 0),
  );
  const weapons = Object.fromEntries(Object.entries(skills).map(([name, skill]) => [name, { skill }]));
  const draft = exactDraft({
    arena: {},
    weapons,
    fighters: { hand: fighter(10) },
    roster: { wielder: 'hand' },
  });
  const result = await studyPrice(draft, exactRunner(), { anchor: ['low=10', 'high=30'] });
  const { fair } = result.prices[1];
  for (const bound of Object.values(fair))
    expect(bound).toBeCloseTo(10 + (20 * (mid - low)) / (high - low), 4);
});

test('sides that do not meet the same foes are refused, and those that do need not meet each other', async () => {
  const fighters = { a: { cost: 1 }, b: { power: 12, cost: 3 }, c: { power: 14 }, d: {} };
  const price = (...pairs) =>
    studyPrice(wagerDraft({ fighters, matchups: pairs.map((pair) => [...pair]) }), wagerRunner());
  await expect(price('ab', 'cd')).rejects.toThrow('do not meet the same foes');
  expect(fairs(await price('ad', 'bd', 'cd'))).toEqual({ a: near(1), b: near(3), c: near(5, 0.1) });
});

test('tune says at once that a price cannot change a duel', async () => {
  const draft = wagerDraft({
    weapons: { a: { bonus: 0, cost: 5 }, b: { bonus: 4 } },
    fighters: { hand: {} },
    roster: { wielder: 'hand' },
  });
  for (const path of ['weapons.*.cost', 'weapons.b.cost', 'fighters.a.cost', 'fighters.a.weapon.cost'])
    await expect(studyTune(draft, wagerRunner(), [`${path}=1..9`])).rejects.toThrow(
      'a price cannot change a duel',
    );
});

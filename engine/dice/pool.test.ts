import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diceSet } from './dice-set.ts';
import { matchupKey } from './key.ts';
import { KeyedDice } from './keyed-dice.ts';
import { WatchedDice } from './watched-dice.ts';

const KEY = matchupKey(1, 'a', 'b');
const chanceOf = (text, holds) => {
  const { results, chances } = diceSet(text).odds;
  return chances.reduce((sum, chance, at) => sum + (holds(results[at]) ? chance : 0), 0);
};

// The brute force below knows nothing of the parser or its types: it makes up a term, and both spells and plays it.
const TERM = fc
  .record({
    count: fc.integer({ min: 1, max: 3 }),
    faces: fc.constantFrom(2, 3, 4, 6, 'F'),
    reroll: fc.constantFrom('', '', 'r', 'ro'),
    explode: fc.constantFrom('', '', '!', '!!'),
    keep: fc.constantFrom('', '', 'kh', 'kl', 'dh', 'dl'),
    keepCount: fc.integer({ min: 1, max: 2 }),
    success: fc.constantFrom('', '', '>=', '<=', '='),
    times: fc.constantFrom(1, 1, -1, 2, -3),
    inner: fc.constantFrom(0, 0, 2, -1),
  })
  .filter(({ count, faces, reroll, explode, keep, keepCount }) => {
    if (keep && (explode === '!' || keepCount >= count)) return false;
    return !explode || (count < 3 && faces !== 2 && (faces !== 3 || !reroll));
  })
  .map((term) => {
    const numbers = term.faces === 'F' ? [-1, 0, 1] : Array.from({ length: term.faces }, (_, at) => at + 1);
    const [low, target, top] = [numbers[0], numbers[1], numbers.at(-1)];
    const { count, faces, reroll, explode, keep, keepCount, success, times, inner } = term;
    const pool = `${count}d${faces}${reroll && `${reroll}<=${low}`}${explode && `${explode}>=${top}`}${keep && keep + keepCount}${success && success + target}`;
    const text = `${times < 0 ? '-' : '+'}${Math.abs(times)}*(${pool}${inner < 0 ? '' : '+'}${inner})`;
    return { ...term, numbers, low, target, top, text };
  });
const EXPRESSION = fc
  .tuple(fc.array(TERM, { minLength: 1, maxLength: 2 }), fc.integer({ min: -3, max: 3 }))
  .map(([terms, bonus]) => ({ terms, bonus, text: `${bonus}${terms.map(({ text }) => text).join('')}` }));

/** `dice` holds, for each die, the rolls that stood. */
function totalOf({ explode, keep, keepCount, success, target, times, inner }, dice) {
  const add = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
  const values = (explode === '!!' ? dice.map(add) : dice.flat()).sort((x, y) => x - y);
  const [from, to] = { '': [0], kh: [-keepCount], kl: [0, keepCount], dh: [0, -keepCount], dl: [keepCount] }[
    keep
  ];
  const counts = { '>=': (x) => x >= target, '<=': (x) => x <= target, '=': (x) => x === target }[success];
  const kept = values.slice(from, to);
  return times * ((counts ? kept.filter(counts).length : add(kept)) + inner);
}

/** Every way for one die to fall, down to a chance far below the notation's own cutoff. */
function waysOfDie(term, chance = 1, rolls = []) {
  if (chance < 1e-15) return [];
  const faces = term.reroll === 'r' ? term.numbers.slice(1) : term.numbers;
  const ways = new Map();
  for (const face of faces) {
    const each = 1 / faces.length;
    if (term.reroll === 'ro' && face === term.low)
      for (const second of faces) ways.set(second, (ways.get(second) ?? 0) + each * each);
    else ways.set(face, (ways.get(face) ?? 0) + each);
  }
  return [...ways].flatMap(([face, each]) =>
    term.explode && face === term.top
      ? waysOfDie(term, chance * each, [...rolls, face])
      : [{ chance: chance * each, rolls: [...rolls, face] }],
  );
}

function bruteForce({ terms, bonus }) {
  let totals = new Map([[bonus, 1]]);
  for (const term of terms) {
    const [die, own, next] = [waysOfDie(term), new Map(), new Map()];
    const visit = (dice, chance) => {
      if (dice.length === term.count)
        own.set(totalOf(term, dice), (own.get(totalOf(term, dice)) ?? 0) + chance);
      else for (const way of die) visit([...dice, way.rolls], chance * way.chance);
    };
    visit([], 1);
    for (const [before, x] of totals)
      for (const [more, y] of own) next.set(before + more, (next.get(before + more) ?? 0) + x * y);
    totals = next;
  }
  return totals;
}

test('the odds of any expression are those of trying every way that its dice can fall', () => {
  fc.assert(
    fc.property(EXPRESSION, (expression) => {
      const { results, chances } = diceSet(expression.text).odds;
      const expected = bruteForce(expression);
      expect(results).toEqual([...new Set(results)].sort((x, y) => x - y));
      const error = results.reduce(
        (sum, total, at) => sum + Math.abs(chances[at] - (expected.get(total) ?? 0)),
        0,
      );
      expect(error).toBeLessThan(2e-11);
      expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 13);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("a replay has the batch's total and later dice, and shows faces that come to it by the rules", () => {
  fc.assert(
    fc.property(EXPRESSION, fc.nat(), ({ terms, bonus, text }, duel) => {
      const [batch, watched] = [new KeyedDice(KEY), new WatchedDice(KEY)];
      const [rolled, replayed] = [batch, watched].map((dice) => {
        dice.startDuel(duel);
        return [dice.roll(diceSet(text)), dice.roll3d6()];
      });
      expect(replayed).toEqual(rolled);
      const [{ pools, faces }] = watched.takeRolls();
      let total = bonus;
      terms.forEach((term, at) => {
        const dice = [[]];
        let standing = 0;
        for (const { face, marks = [] } of pools?.[at].faces ?? faces.map((face) => ({ face }))) {
          expect(term.numbers).toContain(face);
          if (marks.includes('rerolled')) {
            expect(term.reroll && face).toBe(term.low);
            continue;
          }
          expect(marks.includes('exploded')).toBe(term.explode !== '' && face === term.top);
          dice.at(-1).push(face);
          if (!marks.includes('exploded')) dice.push([]);
          if (term.success) standing += marks.includes('counted') ? 1 : 0;
          else standing += marks.includes('dropped') ? 0 : face;
        }
        expect(dice.pop()).toEqual([]);
        expect(dice).toHaveLength(term.count);
        expect(term.times * (standing + term.inner)).toBe(totalOf(term, dice));
        total += totalOf(term, dice);
      });
      expect(total).toBe(rolled[0]);
    }),
    { seed: 2, numRuns: 500 },
  );
});

test('the faces that replays show are as fair as real dice', () => {
  const dice = new WatchedDice(KEY);
  const counts = new Array(64).fill(0);
  for (let duel = 0; duel < 19_200; duel++) {
    dice.startDuel(duel);
    dice.roll(diceSet('2d4kh1-1d4'));
    counts[dice.takeRolls()[0].faces.reduce((code, face) => 4 * code + face - 1, 0)]++;
  }
  // Chi-square with 63 degrees of freedom passes 103.4 once in a thousand.
  expect(counts.reduce((sum, count) => sum + (count - 300) ** 2 / 300, 0)).toBeLessThan(103.4);
});

test('4d6 drop the lowest falls in the well-known number of ways out of 1296', () => {
  const ways = [1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21];
  for (const text of ['4d6dl1', '4d6kh3'])
    expect(diceSet(text).odds.chances).toEqual(ways.map((count) => expect.closeTo(count / 1296, 15)));
});

test.each([
  ['2d20kh1', 13.825],
  ['2d20kl1', 7.175],
  ['3d20kh1', 15.4875],
  ['4d6kh3', 15869 / 1296],
  ['d6!', 4.2],
  ['d10!', 55 / 9],
  ['2d6ro<=2', 25 / 3],
  ['2d6r<=2', 9],
  ['6d6>=5', 2],
  ['6d6>=5!', 2.4],
  ['4dF', 0],
  ['d%', 50.5],
  ['2*(1d8+3)', 15],
  ['1d8+2d6-1', 10.5],
  ['100d1000', 50_050],
])('the mean of %s is %d', (text, mean) => expect(diceSet(text).mean).toBeCloseTo(mean, 9));

test('the rarest totals keep their digits', () => {
  const { chances } = diceSet('100d1000').odds;
  expect([chances[0] * 1e300, chances.at(-1) * 1e300, chances.at(-2) * 1e300]).toEqual(
    [1, 1, 100].map((ways) => expect.closeTo(ways, 9)),
  );
});

test('a die stops exploding once its chance to go on is under one in a trillion', () => {
  expect(
    ['d2!', 'd4!', 'd6!', 'd8!', 'd10!', 'd12!', 'd20!', 'd100!'].map((text) => diceSet(text).most),
  ).toEqual([2 * 40, 4 * 20, 6 * 16, 8 * 14, 10 * 13, 12 * 12, 20 * 10, 100 * 7]);
  expect(chanceOf('d6!', (total) => total === 96) * 6 ** 16).toBeCloseTo(1, 12);
  expect(chanceOf('d6!', (total) => total === 12)).toBe(0);
});

test.each(['4d6kh3', 'd6!', '1d8-2d6', '30d20+1d4'])(
  '%s takes one word, and a higher one gives no less',
  (text) => {
    const set = diceSet(text);
    const totals = Array.from({ length: 4096 }, (_, at) => set.totalAt(at * 2 ** 20 + 2 ** 19));
    expect(totals).toEqual([...totals].sort((x, y) => x - y));
    for (const at of [100, 2000, 4000]) {
      const share = totals.filter((total) => total <= totals[at]).length / 4096;
      expect(Math.abs(share - chanceOf(text, (total) => total <= totals[at]))).toBeLessThan(1 / 4096);
    }
    const [rolling, counting] = [new KeyedDice(KEY), new KeyedDice(KEY)];
    expect([rolling.roll(set), rolling.word()]).toEqual([set.totalAt(counting.word()), counting.word()]);
  },
);

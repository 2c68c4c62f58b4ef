import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ScriptedDice } from '../testing/scripted-dice.ts';
import { diceSet } from './dice-set.ts';
import { matchupKey } from './key.ts';
import { KeyedDice } from './keyed-dice.ts';
import { plainDice } from './notation.ts';
import { oddsOf } from './odds.ts';
import { WatchedDice } from './watched-dice.ts';

const WAYS_3D6 = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1];
const diceFor = (seed, a = 'a', b = 'b') => new KeyedDice(matchupKey(seed, a, b));

/** Pearson's statistic, in standard deviations from what chance gives. */
function misfit(counts, chances) {
  const total = counts.reduce((sum, count) => sum + count);
  const chi = counts.reduce(
    (sum, count, at) => sum + (count - total * chances[at]) ** 2 / (total * chances[at]),
    0,
  );
  return Math.abs(chi - (counts.length - 1)) / Math.sqrt(2 * (counts.length - 1));
}

test('3d6 follows the bell curve', () => {
  const dice = diceFor(1);
  const counts = Array(16).fill(0);
  for (let duel = 0; duel < 1e6; duel++) {
    dice.startDuel(duel);
    counts[dice.roll3d6() - 3]++;
  }
  expect(
    misfit(
      counts,
      WAYS_3D6.map((ways) => ways / 216),
    ),
  ).toBeLessThan(4);
});

test.each([
  ['in one turn', (dice) => dice.die(20)],
  ['in the next turn', (dice) => dice.nextTurn() ?? dice.die(20)],
  ['in the next duel', (dice, duel) => dice.startDuel(duel + 1) ?? dice.die(20)],
])('a die says nothing of the one that follows it %s', (_, next) => {
  const dice = diceFor(2);
  const counts = Array(400).fill(0);
  for (let duel = 0; duel < 2e6; duel += 2) {
    dice.startDuel(duel);
    counts[(dice.die(20) - 1) * 20 + next(dice, duel) - 1]++;
  }
  expect(misfit(counts, Array(400).fill(1 / 400))).toBeLessThan(4);
});

test('field report 13: neighboring seeds and matchups share no duel at any offset', () => {
  const openings = new Set();
  for (const dice of [
    diceFor(1),
    diceFor(2),
    diceFor(2 ** 32 + 1),
    diceFor(1, 'b', 'a'),
    diceFor(1, 'ab', ''),
  ]) {
    for (let duel = 0; duel < 50_000; duel++) {
      dice.startDuel(duel);
      openings.add(dice.word() * 2 ** 21 + (dice.word() >>> 11));
    }
  }
  expect(openings.size).toBe(250_000);
});

test('a turn sees the same dice, however many the turn before it used', () => {
  const [few, many] = [diceFor(1), diceFor(1)];
  few.startDuel(7);
  many.startDuel(7);
  for (let roll = 0; roll < 9; roll++) many.roll3d6();
  few.nextTurn();
  many.nextTurn();
  expect([few.word(), few.word()]).toEqual([many.word(), many.word()]);
});

test('the generator matches its definition, worked in big integers', () => {
  const u32 = (x) => BigInt.asUintN(32, x);
  const mix = (x, key = 0n) => {
    const y = u32((x ^ (x >> 16n)) * 0x21f0aaadn);
    return u32((y ^ (y >> 15n) ^ key) * 0x735a2d97n);
  };
  const scramble = (x) => mix(u32(x)) ^ (mix(u32(x)) >> 15n);
  const origin = scramble(scramble(5n ^ 11n) + 22n);
  const key = u32(scramble(scramble(5n + 33n) ^ 44n) + 0x632be5abn);
  const dice = new KeyedDice([11, 22, 33, 44]);
  dice.startDuel(5);
  dice.nextTurn();
  for (const step of [1n, 2n, 3n])
    expect(dice.word()).toBe(Number(mix(u32(origin + key + step * 0x9e3779b9n), key)));
});

test('a set rolled in several groups has the right spread', () => {
  const [dice, set] = [diceFor(3), diceSet(plainDice(12, 2, 1))];
  const counts = Array(13).fill(0);
  for (let duel = 0; duel < 400_000; duel++) {
    dice.startDuel(duel);
    counts[dice.roll(set) - 13]++;
  }
  const binomial = [1, 12, 66, 220, 495, 792, 924, 792, 495, 220, 66, 12, 1].map((ways) => ways / 4096);
  expect(set.rest).toBeDefined();
  expect(misfit(counts, binomial)).toBeLessThan(4);
  expect(set.odds.chances).toEqual(binomial);
});

test('a replay shows faces that add up to what the batch rolled', () => {
  const sets = fc.tuple(fc.nat(12), fc.integer({ min: 2, max: 100 }), fc.integer({ min: -5, max: 5 }));
  fc.assert(
    fc.property(sets, fc.nat(), ([count, faces, bonus], duel) => {
      const set = diceSet(plainDice(count, faces, bonus));
      const [batch, watched] = [diceFor(1), new WatchedDice(matchupKey(1, 'a', 'b'))];
      const totals = [batch, watched].map((dice) => {
        dice.startDuel(duel);
        return [dice.roll(set), dice.roll3d6(), dice.die(faces)];
      });
      const rolls = watched.takeRolls();
      expect(totals[1]).toEqual(totals[0]);
      expect(rolls.map((roll) => roll.faces.length)).toEqual([count, 3, 1]);
      expect(rolls.map((roll, at) => roll.faces.reduce((sum, face) => sum + face, at ? 0 : bonus))).toEqual(
        totals[0],
      );
    }),
    { seed: 1 },
  );
});

test.each([2 ** 32, 3 * 2 ** 30, 2 ** 31 + 1, 6000])('a die of %d faces is fair, high and low', (faces) => {
  const [dice, watched] = [diceFor(4), new WatchedDice(matchupKey(4, 'a', 'b'))];
  const counts = Array(12).fill(0);
  for (let duel = 0; duel < 120_000; duel++) {
    dice.startDuel(duel);
    const face = dice.die(faces) - 1;
    // One word would favor every third face of 3 * 2^30 twofold.
    counts[3 * Math.floor((4 * face) / faces) + (face % 3)]++;
  }
  expect(misfit(counts, Array(12).fill(1 / 12))).toBeLessThan(4);
  for (const either of [dice, watched]) either.startDuel(1);
  expect([watched.die(faces), watched.roll3d6()]).toEqual([dice.die(faces), dice.roll3d6()]);
});

test.each([0, -6, 2.5, Number.NaN, Infinity, 2 ** 32 + 1, undefined])(
  'a die of %s faces is refused by all dice',
  (faces) => {
    const roll = (dice) => dice.die(faces);
    for (const dice of [diceFor(1), new WatchedDice(matchupKey(1, 'a', 'b')), new ScriptedDice([1])])
      expect(() => roll(dice)).toThrow('names no real die');
    expect(() => oddsOf(roll)).toThrow('names no real die');
  },
);

test('random() is even in its high bits and its low ones, and the same in a replay', () => {
  const [dice, watched] = [diceFor(5), new WatchedDice(matchupKey(5, 'a', 'b'))];
  const counts = Array(64).fill(0);
  for (let duel = 0; duel < 128_000; duel++) {
    dice.startDuel(duel);
    const number = dice.random();
    counts[8 * Math.floor(8 * number) + ((number * 2 ** 53) % 8)]++;
  }
  expect(misfit(counts, Array(64).fill(1 / 64))).toBeLessThan(4);
  for (const either of [dice, watched]) either.startDuel(1);
  const total = dice.random();
  expect([watched.random(), watched.roll3d6()]).toEqual([total, dice.roll3d6()]);
  expect(watched.takeRolls()[0]).toEqual({ dice: 'random', faces: [], total });
});

test('dice that cannot be listed give a rule no odds, even if it rolls until it succeeds', () => {
  const until = (succeeds) => (dice) => {
    let tries = 1;
    while (!succeeds(dice)) tries++;
    return tries;
  };
  expect(oddsOf(until((dice) => dice.random() > 0.5))).toBeUndefined();
  expect(oddsOf(until((dice) => dice.die(6) === 6))).toBeUndefined();
  expect(oddsOf((dice) => dice.die(2 ** 32))).toBeUndefined();
});

test('scripted dice take any expression before its flat bonus, and refuse what cannot come up', () => {
  const dice = new ScriptedDice([14, -3, 0.25, 15, 1]);
  expect([dice.roll(diceSet('2*(1d8+3)+1')), dice.roll(diceSet('4dF')), dice.random()]).toEqual([
    15, -3, 0.25,
  ]);
  expect(() => dice.roll(diceSet('2*(1d8+3)'))).toThrow('(2*(1d8+3)) cannot come up 15');
  expect(() => dice.random()).toThrow('cannot come up 1');
});

import { expect, test } from 'vitest';
import { ScriptedDice } from '../testing/scripted-dice.ts';
import { diceSet } from './dice-set.ts';
import { matchupKey } from './key.ts';
import { KeyedDice } from './keyed-dice.ts';
import { plainDice } from './notation.ts';
import { tabulate } from './tabulated.ts';
import { WatchedDice } from './watched-dice.ts';

const KEY = matchupKey(1, 'a', 'b');

/** Nothing if a d6 makes the save, and otherwise the set. */
const wound = tabulate((dice, [set, save]: [DiceSet, number], voice?: (face: number) => void) => {
  const face = dice.die(6);
  voice?.(face);
  return face >= save ? 0 : dice.roll(set);
});
const lead = tabulate((dice, [one, other]: any) => dice.decide(one) - dice.decide(other));

/** Keyed dice whose every word is the one given. */
const on = (word) => Object.assign(new KeyedDice(KEY), { word: () => word });

test('the odds are those of the rule, with a roll that is not always made', () => {
  const { results, chances } = wound(diceSet(plainDice(2, 3, 1)), 5).odds!;
  expect(results).toEqual([0, 3, 4, 5, 6, 7]);
  expect(chances.map((chance) => +(chance * 27).toFixed(9))).toEqual([9, 2, 4, 6, 4, 2]);
});

test('a table may be made of tables', () => {
  const coin = wound(diceSet(plainDice(0, 6, 1)), 4);
  const { results, chances } = lead(coin, coin).odds!;
  expect(results).toEqual([-1, 0, 1]);
  expect(chances.map((chance) => +chance.toFixed(9))).toEqual([0.25, 0.5, 0.25]);
});

test('each result takes its share of the words, to within one, and a higher word never gives less', () => {
  const table = wound(diceSet(plainDice(2, 3, 1)), 5);
  const results = [0, 3, 4, 5, 6, 7];
  [9, 11, 15, 21, 25].forEach((ways, at) => {
    const edge = Math.round((ways / 27) * 2 ** 32);
    expect([on(edge - 1).decide(table), on(edge).decide(table)]).toEqual(results.slice(at, at + 2));
  });
  const seen = Array.from({ length: 4097 }, (_, at) => on(Math.min(at * 2 ** 20, 2 ** 32 - 1)).decide(table));
  expect(seen).toEqual([...seen].sort((x, y) => x - y));
  expect([seen[0], seen[4096]]).toEqual([0, 7]);
});

test('results so rare that several share their top bits each have their words', () => {
  const table = wound(diceSet(plainDice(8, 6)), 7);
  // 8d6 makes 8 in one way, 9 in eight and 10 in thirty-six, and the highest totals likewise.
  const words = [0.5, 5, 27].map((ways) => Math.round((ways / 6 ** 8) * 2 ** 32));
  expect(words.map((word) => on(word).decide(table))).toEqual([8, 9, 10]);
  expect(words.map((word) => on(2 ** 32 - word).decide(table))).toEqual([48, 47, 46]);
});

test('equal terms share a table', () => {
  expect(wound(diceSet(plainDice(2, 6)), 5)).toBe(wound(diceSet(plainDice(2, 6)), 5));
  expect(wound(diceSet(plainDice(2, 6)), 5)).not.toBe(wound(diceSet(plainDice(2, 6, 1)), 5));
});

test('scripted dice play the rule, roll by roll', () => {
  const dice = new ScriptedDice([6, 2, 9]);
  const table = wound(diceSet(plainDice(2, 6, 1)), 5);
  const faces: number[] = [];
  expect([0, 1].map(() => dice.decide(table, (face) => faces.push(face)))).toEqual([0, 10]);
  expect(faces).toEqual([6, 2]);
  dice.finish();
});

test.each([
  ['a table', diceSet(plainDice(2, 6, 1)), true],
  ['too many outcomes for one', diceSet(plainDice(2, 2000)), false],
  ['too rare an outcome for one', diceSet(plainDice(12, 6)), false],
  ['too large a result for one', diceSet(plainDice(1, 6, 40_000)), false],
])('a replay shows fair dice that give what a batch got, for a rule with %s', (_, set, hasOdds) => {
  const table = wound(set, 5);
  const [batch, watched] = [new KeyedDice(KEY), new WatchedDice(KEY)];
  const saves = [0, 0, 0, 0, 0, 0];
  expect(table.odds !== undefined).toBe(hasOdds);
  for (let duel = 0; duel < 3000; duel++) {
    for (const dice of [batch, watched]) dice.startDuel(duel);
    const result = watched.decide(table, (face) => saves[face - 1]++);
    const [save, damage] = watched.takeRolls();
    const shown = save.faces[0] >= 5 ? 0 : damage.faces.reduce((sum, face) => sum + face, set.bonus);
    expect([result, shown, watched.die(1000)]).toEqual([batch.decide(table), result, batch.die(1000)]);
    watched.takeRolls();
  }
  // Four standard errors are 82.
  for (const times of saves) expect(Math.abs(times - 500)).toBeLessThan(82);
});

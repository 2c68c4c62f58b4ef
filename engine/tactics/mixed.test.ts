import { expect, test } from 'vitest';
import { KeyedDice } from '../dice/keyed-dice.ts';
import { WatchedDice } from '../dice/watched-dice.ts';
import { ScriptedDice } from '../testing/scripted-dice.ts';
import { Decider } from './decider.ts';
import { Mixed } from './mixed.ts';

const MIXED = new Mixed(['a', 'b', 'c'], [1, 7, 2]);

test('each choice is drawn in proportion to its weight', () => {
  const dice = new KeyedDice([1, 2, 3, 4]);
  const counts = [0, 0, 0];
  for (let draw = 0; draw < 100_000; draw++) counts[MIXED.draw(dice)]++;
  for (const [at, share] of [0.1, 0.7, 0.2].entries()) expect(counts[at] / 100_000).toBeCloseTo(share, 2);
});

test('a replay draws what a batch does, and shows no roll for it', () => {
  const [batch, replay] = [new KeyedDice([1, 2, 3, 4]), new WatchedDice([1, 2, 3, 4])];
  const draws = (dice) => Array.from({ length: 50 }, () => MIXED.draw(dice));
  expect(draws(replay)).toEqual(draws(batch));
  expect(replay.takeRolls()).toEqual([]);
});

test('scripted dice give the likeliest', () => {
  expect(MIXED.draw(new ScriptedDice())).toBe(1);
});

test('a game that is being solved may not mix, as the solver would take one draw for the choice', () => {
  const decision: any = {
    ...{ list: 'actions', facts: {}, choices: () => MIXED.choices, optionsOf: () => [] },
    builtins: { smart: { choose: () => MIXED } },
  };
  const seat = { side: 0, name: 'x', tactic: { otherwise: 'smart' }, banned: new Set<number>() } as const;
  const decide = (chooser) =>
    new Decider(seat, decision, { dice: new ScriptedDice() } as any, chooser).decide({}, 0);
  expect(decide({})).toBe('b');
  expect(() => decide({ intercept: () => 0 })).toThrow('only in a game that is unsolvable');
});

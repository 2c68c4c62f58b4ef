import { expect, test } from 'vitest';
import { matchupKey } from '../engine/dice/key.ts';
import { KeyedDice } from '../engine/dice/keyed-dice.ts';
import { Outcome } from '../engine/game.ts';
import { Logbook } from './logbook.ts';
import { Pairings } from './pairings.ts';
import { spar } from './sparring.ts';

const dice = new KeyedDice(matchupKey(1, 'x', 'y'));

test.each([0, 1])(
  'a choice that wins side %i 70%% of duels, not 40%%, has 30 points more advantage',
  (side) => {
    const fighter = {
      hp: 10,
      profile: { hp: 10 },
      status: 0,
      gear: 0,
      shock: 0,
      room: 5,
      feint: 0,
      newFeint: 0,
    };
    const me = { ...fighter, side, field: { round: 1 }, foe: fighter };
    const [won, lost] = side === 0 ? [Outcome.AWins, Outcome.BWins] : [Outcome.BWins, Outcome.AWins];
    const logbook = new Logbook(200);
    for (let duel = 0; duel < 200; duel++) {
      const option = duel < 100 ? 0 : 1;
      logbook.note(me, 0, option, true);
      logbook.endDuel(duel % 10 < [4, 7][option] ? won : lost, 1);
    }
    const sums = [0, 0];
    for (const [duel, advantage] of logbook.advantages(1).entries()) sums[logbook.options[duel]] += advantage;
    expect((sums[1] - sums[0]) / 100).toBeCloseTo(0.3, 5);
  },
);

test('every pairing that is drawn is a legal scenario', () => {
  const pairings = new Pairings(dice);
  const weapons = new Set();
  for (let drawn = 0; drawn < 300; drawn++) weapons.add(pairings.next().sides[0][0].weapon?.skill);
  expect(weapons.size).toBeGreaterThan(12);
});

test('sparring tries several choices in a situation, the same for the same seed', () => {
  dice.startDuel(1);
  const setup = new Pairings(dice).next();
  const outcomes = (seed) => spar(setup, seed).map(({ tried }) => tried.map(({ advantage }) => advantage));
  const first = outcomes(1);
  expect(first.length).toBeGreaterThan(20);
  expect(first.flat().every(Number.isFinite)).toBe(true);
  expect(outcomes(1)).toEqual(first);
  expect(outcomes(2)).not.toEqual(first);
});

import { expect, test } from 'vitest';
import { streamOf } from '../dice/dice.ts';
import { matchupKey } from '../dice/key.ts';
import { KeyedDice } from '../dice/keyed-dice.ts';
import { ChunkPlayer } from '../runner/chunk.ts';
import { measure } from '../statistics/measure.ts';
import { scoreOf, strength } from '../statistics/strength.ts';
import { metersOf } from './meters.ts';
import { replayDuel } from './replay.ts';
import { type Game, Outcome } from './types.ts';

/** The sides take turns to roll d1000, and the first to roll its own number or less wins. */
const race: Game<any> = {
  name: 'race',
  version: 1,
  counters: [],
  metrics: [],
  swapsLuck: true,
  prepare:
    ({ sides, arena }) =>
    ({ dice }) => {
      let first = 0;
      const own = ([0, 1] as const).map((side) => (arena.hasStreams ? streamOf(dice, side, 0) : dice));
      const wins = (side) => own[side].die(1000) <= sides[side][0].hits;
      return {
        start(index) {
          first = arena.alternates ? index & 1 : 0;
          return first;
        },
        playRound() {
          if (wins(first)) return Outcome.AWins + first;
          dice.nextTurn();
          return wins(1 - first) ? Outcome.BWins - first : Outcome.Ongoing;
        },
        health: () => 1,
      };
    },
};

const setupOf = (a, b, alternates, hasStreams = false) => ({
  sides: [[{ name: 'a', hits: a }], [{ name: 'b', hits: b }]],
  arena: { alternates, hasStreams },
  rules: {},
  shared: {},
  maxRounds: 1000,
});

/** The sum of a geometric series, for each first mover. */
function chanceOfA(a, b, alternates) {
  const [p, q] = [a / 1000, b / 1000];
  const leading = p / (p + q - p * q);
  return alternates ? (leading + (1 - q) * leading) / 2 : leading;
}

const player = new ChunkPlayer(race);
const tallyOf = (setup, seed, duels, game = player) =>
  game.play({ key: matchupKey(seed, 'a', 'b'), setups: [JSON.stringify(setup)], from: 0, to: duels })
    .tallies[0];
const winRate = (tally) => measure(tally, metersOf(race), 0)!;

test('the two duels of a pair trade their turns, and share nothing rolled before them', () => {
  const dice = new KeyedDice([1, 2, 3, 4], true);
  const words = (index, first) => {
    dice.startDuel(index);
    const before = dice.word();
    dice.orderTurns(index, first);
    const turns = [1, 2, 3, 4].map(() => {
      dice.nextTurn();
      return dice.word();
    });
    return { before, turns };
  };
  const { before, turns } = words(6, 0);
  expect(words(7, 0).turns).toEqual([turns[1], turns[0], turns[3], turns[2]]);
  expect(words(7, 1).turns).toEqual(turns);
  expect(new Set([before, words(7, 0).before, ...turns, ...words(8, 0).turns]).size).toBe(10);
});

test('the two duels of a pair trade their streams, whatever else they roll', () => {
  const dice = new KeyedDice([1, 2, 3, 4], true);
  const words = (index) => {
    dice.startDuel(index);
    return [0, 1, 2, 3].map((number) => {
      const first = dice.stream(number).word();
      for (let turn = 0; turn < index % 5; turn++) dice.nextTurn();
      return [first, dice.stream(number).word()];
    });
  };
  const [a, b, c, d] = words(9006);
  expect(words(9007)).toEqual([b, a, d, c]);
  expect(new Set([a, b, c, d, ...words(9008)].flat()).size).toBe(16);
});

test('the pairs of a block spread each roll of a stream evenly, and a duel rolls independently', () => {
  const dice = new KeyedDice([1, 2, 3, 4], true);
  const stream = dice.stream(0);
  const both = Array(16).fill(0);
  for (let block = 64; block < 2064; block++) {
    const faces = [0, 0, 0, 0];
    for (let pair = 0; pair < 64; pair++) {
      dice.startDuel(128 * block + 2 * pair);
      const face = stream.die(4) - 1;
      faces[face]++;
      both[4 * face + stream.die(4) - 1]++;
    }
    // Independent rolls would stray further than this in nine blocks out of ten.
    expect(Math.max(...faces.map((count) => Math.abs(count - 16)))).toBeLessThan(3);
  }
  for (const count of both) expect(Math.abs(count - 8000)).toBeLessThan(300);
});

test.each([
  ['an even match', 300, 250, false, 301],
  ['an even match, over many duels', 300, 250, true, 3000],
  ['a mirror match', 300, 300, true, 300],
  ['a mirror match of an odd count', 300, 300, true, 101],
  ['nearly a mirror match', 303, 300, true, 400],
  ['a rare win', 5, 500, false, 300],
  ['a nearly sure win', 900, 10, true, 500],
  ['a match on streams', 300, 150, false, 1001, true],
  ['a match on streams, in full blocks', 700, 400, true, 12_001, true],
  ['a rare win on streams', 5, 500, false, 3000, true],
])('the intervals of %s cover the truth', (_, a, b, alternates, duels, hasStreams = false) => {
  const truth = chanceOfA(a, b, alternates);
  const covered = [0, 0];
  const meetings = [{ matchup: 0, side: 0, foe: 'b', weight: 1 }] as const;
  for (let seed = 0; seed < 1000; seed++) {
    const tally = tallyOf(setupOf(a, b, alternates, hasStreams), seed, duels);
    for (const [at, { low, high }] of [winRate(tally), strength(meetings, () => scoreOf(tally))].entries()) {
      expect(high).toBeGreaterThan(low);
      covered[at] += Number(low <= truth && truth <= high);
    }
  }
  // Over 1,000 seeds, the standard error of 95% is 0.7 points.
  expect(Math.min(...covered)).toBeGreaterThan(932);
});

test('pairs narrow an interval, about the same mean', () => {
  const setup = setupOf(300, 250, true);
  const [paired, apart] = [player, new ChunkPlayer({ ...race, swapsLuck: false })].map((game) =>
    winRate(tallyOf(setup, 1, 200_000, game)),
  );
  expect(paired.high - paired.low).toBeLessThan((apart.high - apart.low) / 2);
  expect(Math.abs(paired.value - chanceOfA(300, 250, true))).toBeLessThan(0.001);
});

test.each([false, true])('each duel of a pair replays alone (on streams: %s)', (hasStreams) => {
  const setup = setupOf(300, 250, false, hasStreams);
  const winners = Array.from(
    { length: 601 },
    (_, duel) => replayDuel(race, setup, matchupKey(1, 'a', 'b'), duel).winner,
  );
  for (const duels of [1, 2, 7, 41, 601])
    expect(winRate(tallyOf(setup, 1, duels)).value).toBe(
      winners.slice(0, duels).filter((one) => one === 'a').length / duels,
    );
});

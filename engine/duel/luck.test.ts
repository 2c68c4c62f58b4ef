import { expect, test } from 'vitest';
import { streamOf } from '../dice/dice.ts';
import { matchupKey } from '../dice/key.ts';
import { ChunkPlayer, inlineBackend } from '../runner/chunk.ts';
import { Runner } from '../runner/runner.ts';
import { untilWinRates } from '../runner/stopping-rules.ts';
import { Trial } from '../runner/trial.ts';
import { halfWidth } from '../statistics/estimate.ts';
import { measure, measureChange, readMeter } from '../statistics/measure.ts';
import { metersOf } from './meters.ts';
import { emptyTally, mergeTally } from './tally.ts';
import { type Game, Outcome } from './types.ts';

const HITS = 4;

/** Side a goes first. A side hits on its own number or less of d100, or on 10 less while it trails. Four hits win. */
const race: Game<any> = {
  name: 'race',
  version: 1,
  counters: ['luck'],
  metrics: [],
  ways: ['close', 'clear'].map((name) => ({ name, label: name })),
  swapsLuck: true,
  luck: ['luck'],
  prepare:
    ({ sides }) =>
    ({ dice, counts }) => {
      const own = ([0, 1] as const).map((side) => streamOf(dice, side, 0));
      const hits = [0, 0];
      const wins = (side) => {
        const chance = sides[side][0].chance - (hits[side] < hits[1 - side] ? 10 : 0);
        const hit = Number(own[side].die(100) <= chance);
        counts[side][0] += 100 * hit - chance;
        hits[side] += hit;
        return hits[side] === HITS;
      };
      return {
        start: () => (hits[0] = hits[1] = 0),
        playRound: () => (wins(0) ? Outcome.AWins : wins(1) ? Outcome.BWins : Outcome.Ongoing),
        health: () => 1,
        way: (winner) => Number(hits[1 - winner] < HITS - 1),
      };
    },
};

/** With side a to roll, at these scores. Rounds in which both miss are summed as a geometric series. */
function chanceOfA(a, b, x = 0, y = 0) {
  if (x === HITS || y === HITS) return Number(x === HITS);
  const p = (a - (x < y ? 10 : 0)) / 100;
  const q = (score) => (b - (y < score ? 10 : 0)) / 100;
  const afterHit =
    x + 1 === HITS
      ? 1
      : q(x + 1) * chanceOfA(a, b, x + 1, y + 1) + (1 - q(x + 1)) * chanceOfA(a, b, x + 1, y);
  return (p * afterHit + (1 - p) * q(x) * chanceOfA(a, b, x, y + 1)) / (1 - (1 - p) * (1 - q(x)));
}

const setupOf = (a, b) =>
  JSON.stringify({
    sides: [[{ name: 'a', chance: a }], [{ name: 'b', chance: b }]],
    ...{ arena: {}, rules: {}, shared: {}, maxRounds: 1000 },
  });
const play = (setups, seed, from, to, game = race) =>
  new ChunkPlayer(game).play({ key: matchupKey(seed, 'a', 'b'), setups, from, to }).tallies;
const counted = { ...race, luck: undefined };
const meters = metersOf(race);
const countOf = (tally, key) =>
  readMeter(
    tally,
    meters.findIndex((meter) => meter.key === key),
  )!.count;

test('taking luck out narrows an interval, about the true win rate', () => {
  const [own, plain] = [race, counted].map((game) =>
    measure(play([setupOf(50, 45)], 1, 0, 400_000, game)[0], meters, 0),
  );
  expect(halfWidth(own)).toBeLessThan(0.8 * halfWidth(plain));
  expect(Math.abs(own!.value - chanceOfA(50, 45))).toBeLessThan(0.001);
});

test.each([
  ['an even match', 50, 55, 2500],
  ['an uneven match, of an odd count', 60, 35, 1901],
  ['a match in which one side seldom wins', 70, 35, 2500],
])('the intervals of %s cover the truth, and so do those of a change', (_, a, b, duels) => {
  const truths = [chanceOfA(a, b), chanceOfA(a + 1, b) - chanceOfA(a, b)];
  const covered = [0, 0];
  for (let seed = 0; seed < 600; seed++) {
    const [before, after] = play([setupOf(a, b), setupOf(a + 1, b)], seed, 0, duels);
    for (const [at, one] of [measure(before, meters, 0), measureChange(before, after, 0)].entries())
      covered[at] += Number(one!.low <= truths[at] && truths[at] <= one!.high);
  }
  // Over 600 seeds, the standard error of 95% is 5 seeds.
  expect(Math.min(...covered)).toBeGreaterThan(556);
});

test('a run of up to 1,024 duels has plain counts, and so has one that a side hardly ever wins', () => {
  expect(play([setupOf(50, 45)], 1, 0, 1024)).toEqual(play([setupOf(50, 45)], 1, 0, 1024, counted));
  expect(play([setupOf(90, 20)], 1, 0, 9000)).toEqual(play([setupOf(90, 20)], 1, 0, 9000, counted));
});

test("wins still add up to the duels, to those of each way, and to the first mover's", () => {
  const [tally] = play([setupOf(50, 45)], 1, 0, 9000);
  const [a, b] = ['a', 'b'].map((side) => countOf(tally, `${side}.win_rate`));
  expect(a).not.toBe(countOf(play([setupOf(50, 45)], 1, 0, 9000, counted)[0], 'a.win_rate'));
  expect([a + b, countOf(tally, 'first_mover_win_rate')]).toEqual([9000, a]);
  expect(
    ['a', 'b'].map(
      (side) => countOf(tally, `${side}.wins_by.close`) + countOf(tally, `${side}.wins_by.clear`),
    ),
  ).toEqual([a, b]);
});

test('the tally is the same however the duels are split among threads, even within a block', () => {
  const [whole] = play([setupOf(50, 45)], 1, 0, 5000);
  const merged = emptyTally();
  const cuts = [0, 301, 1500, 1503, 4096, 5000];
  for (const [at, to] of cuts.slice(1).entries())
    mergeTally(merged, play([setupOf(50, 45)], 1, cuts[at], to)[0]);
  expect(merged).toEqual(whole);
});

test.each([0.01, 0.002])('a precision of %s is met with few duels to spare', async (precision) => {
  const trial = new Trial(1, ['a', 'b'], [JSON.parse(setupOf(50, 45))]);
  await new Runner(inlineBackend(race)).play([trial], untilWinRates(race, { precision } as any));
  const width = halfWidth(measure(trial.tallies[0], meters, 0));
  expect(width).toBeLessThanOrEqual(precision);
  expect(width).toBeGreaterThan(0.9 * precision);
});

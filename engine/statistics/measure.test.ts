import { expect, test } from 'vitest';
import { matchupKey } from '../dice/key.ts';
import { metersOf } from '../duel/meters.ts';
import { ChunkPlayer } from '../runner/chunk.ts';
import { lottery } from '../studies/check/lottery.fixture.ts';
import { studyRun } from '../studies/run.ts';
import { runnerFor } from '../studies/toy.fixture.ts';
import { brawl } from '../testing/brawl.fixture.ts';
import { draftOf, setupFor } from '../testing/scenarios.ts';
import { criticalValue, wilson } from './estimate.ts';
import { measure, measureChange } from './measure.ts';

const meters = metersOf(brawl);
const meter = (key) => meters.findIndex((one) => one.key === key);
const holds = ({ low, high }, truth) => low <= truth && truth <= high;

/** The share of 600 seeds whose interval holds the truth. Its standard error is under 0.01. */
function coverage(scenarios, duels, isCovered) {
  const setups = scenarios.map((scenario) => JSON.stringify(setupFor(brawl, scenario)));
  const player = new ChunkPlayer(brawl);
  let covered = 0;
  for (let seed = 0; seed < 600; seed++) {
    covered += isCovered(
      player.play({ key: matchupKey(seed, 'x', 'y'), setups, from: 0, to: duels }).tallies,
    );
  }
  return covered / 600;
}

test.each([
  [Number.POSITIVE_INFINITY, 1.95996],
  [30, 2.04227],
  [5, 2.57058],
])('with %d degrees of freedom, t is %d as in the tables', (freedom, t) => {
  expect(criticalValue(0.05, freedom)).toBeCloseTo(t, 3);
});

test("Wilson's interval matches Newcombe's worked examples", () => {
  const rounded = ({ low, high }) => [low.toFixed(4), high.toFixed(4)];
  expect(rounded(wilson(81 / 263, 263, criticalValue(0.05)))).toEqual(['0.2553', '0.3662']);
  expect(rounded(wilson(0, 20, criticalValue(0.05)))).toEqual(['0.0000', '0.1611']);
});

// Ten attacks a duel, which hit 4 times in 6 or, in half the duels, never.
const streaky = (skill) => ({
  max_rounds: 10,
  rules: { form: 3 },
  fighters: { x: { skill, hp: 99 }, y: { skill: 0, hp: 99 } },
});

test.each([60, 1000])('field report 8: a rate per attack is covered 19 times in 20 at %d duels', (duels) => {
  const share = coverage([streaky(4)], duels, ([tally]) =>
    holds(measure(tally, meters, meter('a.hit_rate')), 1 / 3),
  );
  expect(share).toBeGreaterThan(0.925);
  expect(share).toBeLessThan(0.975);
});

test('a mean is covered 95% of the time', () => {
  // One hit ends it, at 2 chances in 6 a round, so it takes 3 rounds.
  const scenario = { fighters: { x: { skill: 2 }, y: { skill: 0, hp: 1 } } };
  const share = coverage([scenario], 500, ([tally]) => holds(measure(tally, meters, meter('rounds')), 3));
  expect(share).toBeGreaterThan(0.925);
  expect(share).toBeLessThan(0.975);
});

test('field report 5: a paired difference of rates per attack is covered 95% of the time', () => {
  const share = coverage([streaky(4), streaky(5)], 1000, ([before, after]) =>
    holds(measureChange(before, after, meter('a.hit_rate')), 1 / 12),
  );
  expect(share).toBeGreaterThan(0.925);
  expect(share).toBeLessThan(0.985);
});

test('stopping at a precision of 1% pulls a rate of 2% down by about 0.05 points, as the docs say', async () => {
  const [game, seeds] = [lottery(), 1500];
  let sum = 0;
  for (let seed = 0; seed < seeds; seed++) {
    const draft = draftOf(game, { seed, precision: 0.01, fighters: { x: { wins: 20 }, y: {} } });
    sum += (await studyRun(draft, runnerFor(game))).matchups[0].sides.a.win_rate.value;
  }
  // Three standard errors.
  expect(Math.abs(sum / seeds - 0.0195)).toBeLessThan(0.0003);
});

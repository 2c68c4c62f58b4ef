import { describe, expect, test } from 'vitest';
import { matchupKey } from '../dice/key.ts';
import { resolve } from '../scenario/resolve.ts';
import { checkOf, lottery } from '../studies/check/lottery.fixture.ts';
import { studyCompare } from '../studies/compare.ts';
import { edited, holds, runnerFor, SECOND, STARTER, toy } from '../studies/toy.fixture.ts';
import { draftOf, playScenario, setupFor } from '../testing/scenarios.ts';
import { replayDuel } from './replay.ts';

const game = lottery();
const scenario = { duels: 20_000, fighters: { x: { wins: 600, pins: 250 }, y: {} } };

test("each side's wins are split by way, out of all duels", async () => {
  const [{ sides }] = await playScenario(game, scenario);
  expect([holds(sides.a.wins_by.pin, 0.15), holds(sides.a.wins_by.knockout, 0.45)]).toEqual([true, true]);
  expect(sides.a.wins_by.pin.value + sides.a.wins_by.knockout.value).toBeCloseTo(sides.a.win_rate.value, 12);
  expect(sides.b.wins_by.knockout).toEqual(sides.b.win_rate);
  expect(sides.b.wins_by.pin).toMatchObject({ value: 0, low: 0 });
});

test('a game that names no ways has one, which is its win rate', async () => {
  const [{ sides }] = await playScenario(toy, { duels: 500, fighters: { x: STARTER, y: SECOND } });
  for (const side of [sides.a, sides.b]) expect(side.wins_by).toEqual({ defeat: side.win_rate });
});

test('a replay says how its duel was won', () => {
  const setup = setupFor(game, { fighters: { x: { wins: 1000, pins: 1000 }, y: {} } });
  expect(replayDuel(game, setup, matchupKey(1, 'x', 'y'), 0)).toMatchObject({ winner: 'a', way: 'pin' });
});

test.each([
  [undefined, 'needs a method way(winner)'],
  [() => 2, 'way returned 2, which is not an index of "ways" (0 to 1)'],
  [() => 'pin', 'way returned "pin"'],
  [() => -1, 'way returned -1'],
])('a duel that cannot say how it was won is stopped: %#', async (way, message) => {
  const prepare = (setup) => (table) => ({ ...game.prepare(setup)(table), way });
  await expect(playScenario({ ...game, prepare }, scenario)).rejects.toThrow(message);
});

test('compare tells a change of way from a change of wins', async () => {
  const draft = draftOf(game, scenario);
  const { matchups } = await studyCompare(draft, edited(draft, 'fighters.x.pins=500'), runnerFor(game));
  expect(matchups[0].moved).toEqual(['a.wins_by.knockout', 'a.wins_by.pin']);
  expect(holds(matchups[0].sides.a.wins_by.pin, 0.15)).toBe(true);
});

describe('a promise', () => {
  const promising = (metric, between = [0.1, 0.2]) => ({ ...scenario, expect: { metric, between } });
  const metricOf = (metric) => resolve(draftOf(game, promising(metric))).expect![0].metric;

  test('is judged', async () => {
    expect((await checkOf(game, promising('wins_by.pin'))).verdict).toBe('pass');
    expect((await checkOf(game, promising('wins_by.pin', [0, 0.1]))).verdict).toBe('fail');
  });

  test.each([
    'wins_by_pin',
    'wins by pin',
    'Wins by a pin',
    'wins_by[pin]',
    'win_by.Pin',
    'wins_by: pin',
    'pin',
  ])('may spell its metric %s', (metric) => expect(metricOf(metric)).toBe('wins_by.pin'));

  test.each([
    ['wins_by.pins', 'Did you mean "wins_by.pin"?'],
    ['wins_by.ko', 'Choose from: wins_by.knockout, wins_by.pin.'],
    ['wins_by', 'Choose from: wins_by.knockout, wins_by.pin.'],
    ['wins_bi.knockout', 'Did you mean "wins_by.knockout"?'],
  ])('of %s is refused with a suggestion', (metric, fix) => expect(() => metricOf(metric)).toThrow(fix));
});

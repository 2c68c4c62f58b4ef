import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchupKey } from '../dice/key.ts';
import { defineRuleset, Outcome, whole, z } from '../ruleset.ts';
import { holds, toy } from '../studies/toy.fixture.ts';
import { playScenario, setupFor } from '../testing/scenarios.ts';
import { binEnds, binOf } from './lengths.ts';
import { replayDuel } from './replay.ts';

/** Side a hits for 1 on one roll in `odds`, once it has walked. Side b only heals: by potions, or after every round. */
const siege: any = defineRuleset({
  name: 'siege',
  version: 1,
  counters: [],
  metrics: [],
  fighter: z.strictObject({
    hp: whole(1, 1e6).default(5),
    odds: whole(1, 1e6).default(1),
    walk: whole(0, 1e6).default(0),
    potions: whole(0, 99).default(0),
    mends: whole(0, 1).default(0),
    unarmed_one_in: whole(0, 1e6).default(0),
  }),
  prepare:
    ({ sides: [[a], [b]] }) =>
    ({ dice }) => {
      let [hp, potions, isArmed] = [0, 0, true];
      return {
        start() {
          [hp, potions] = [b.hp, b.potions];
          isArmed = a.unarmed_one_in === 0 || dice.die(a.unarmed_one_in) > 1;
          return 0;
        },
        playRound(round) {
          hp = Math.min(b.hp, hp + b.mends);
          if (hp === 1 && potions-- > 0) hp = b.hp;
          if (isArmed && round > a.walk && dice.die(a.odds) === 1) hp--;
          return hp <= 0 ? Outcome.AWins : Outcome.Ongoing;
        },
        health: (side) => (side === 0 ? 1 : hp / b.hp),
      };
    },
});

const play = async (a, b = {}, more = {}) =>
  (await playScenario(siege, { duels: 200, fighters: { a, b }, ...more }))[0];

test.each([
  ['a hit on one roll in 216', { odds: 216 }, {}, 5 * 216],
  ['one deadly roll in 1,000', { odds: 1000 }, { hp: 1 }, 1000],
  ['a 5% chance to hit against ten potions', { odds: 20 }, { potions: 10 }, (5 + 10 * 4) * 20],
  ['an approach of 3,000 rounds', { walk: 3000 }, {}, 3005],
  ['20,000 hit points', {}, { hp: 20_000 }, 20_000],
])('a duel with %s is played to its end', async (_, a, b, rounds) => {
  const { metrics, histograms } = await play(a, b);
  expect([metrics.timeout_rate.value, holds(metrics.rounds, rounds)]).toEqual([0, true]);
  expect(histograms.rounds.reduce((sum, count) => sum + count)).toBe(200);
  expect(histograms.rounds.length).toBeLessThan(300);
});

test.each([
  ['nobody is ever hurt', { unarmed_one_in: 1 }, {}, 100],
  ['every wound heals at once', { odds: 1 }, { mends: 1 }, 200],
])('a stalemate in which %s ends early', async (_, a, b, rounds) => {
  expect((await play(a, b)).metrics).toMatchObject({ timeout_rate: { value: 1 }, rounds: { value: rounds } });
});

test('where some duels are stalemates and the rest are slow, only the stalemates time out', async () => {
  const { metrics } = await play({ odds: 216, unarmed_one_in: 4 }, {}, { duels: 3000 });
  expect(Math.abs(metrics.timeout_rate.value - 0.25)).toBeLessThan(0.025);
});

test('a stated limit is kept, and no stalemate ends before it', async () => {
  const { metrics, histograms } = await play({ unarmed_one_in: 1 }, {}, { max_rounds: 700 });
  expect([metrics.rounds.value, histograms.rounds[699], histograms.round_ends]).toEqual([
    700,
    200,
    undefined,
  ]);
  expect((await play({ walk: 100 }, {}, { max_rounds: 100 })).metrics.timeout_rate.value).toBe(1);
});

test('slow fighters win as often as their chances say', async () => {
  // With 1 HP each, the first hit wins. They hit 4 and 1 times in 216, and take turns to go first.
  const fighters = { x: { skill: 4, defense: 0, hp: 1 }, y: { skill: 3, defense: 0, hp: 1 } };
  const [x, y] = [4 / 216, 1 / 216];
  const [{ sides }] = await playScenario(toy, { duels: 20_000, fighters });
  expect(holds(sides.a.win_rate, (x * (1 - y / 2)) / (x + y - x * y))).toBe(true);
  expect(sides.a.win_rate.value + sides.b.win_rate.value).toBe(1);
});

test('the longest duel replays alone as it went in the batch', async () => {
  const a = { odds: 216, unarmed_one_in: 4 };
  const { notable, histograms } = await play(a);
  const setup = setupFor(siege, { fighters: { a, b: {} } });
  const { rounds } = replayDuel(siege, setup, matchupKey(1, 'a', 'b'), notable.longest);
  expect([rounds, histograms.round_ends!.at(-1)]).toEqual([10_000, 10_000]);
});

test('each length is counted in the entry whose rounds hold it', () => {
  const ends = binEnds(100_000)!;
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 100_000 }), (rounds) => {
      expect(binOf(rounds)).toBe(ends.findIndex((end) => end >= rounds));
    }),
    { seed: 1, examples: [[128], [129], [256], [257]] },
  );
});

import { sum } from 'simple-statistics';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { martial } from '../../sims/martial/ruleset.ts';
import { skirmish } from '../../sims/skirmish/ruleset.ts';
import { defineRuleset } from '../define.ts';
import { matchupKey } from '../dice/key.ts';
import { replayDuel } from '../duel/replay.ts';
import { emptyTally, mergeTally } from '../duel/tally.ts';
import { ChunkPlayer, inlineBackend } from '../runner/chunk.ts';
import { Runner } from '../runner/runner.ts';
import { resolve } from '../scenario/resolve.ts';
import { setupOf } from '../scenario/setup.ts';
import { surveyed } from '../scenario/surveyed.ts';
import { studyRun } from '../studies/run.ts';
import { brawl } from '../testing/brawl.fixture.ts';
import { draftOf, setupFor } from '../testing/scenarios.ts';

const run = (game, scenario) => studyRun(surveyed(draftOf(game, scenario)), new Runner(inlineBackend(game)));
const gameOf = (turn) =>
  defineRuleset({
    name: 'toy',
    version: 1,
    fighter: z.strictObject({ hp: z.int() }),
    state: ({ hp }) => ({ hp }),
    turn,
  });
const pair = (hp, tactic = 'best') => ({ x: { hp, tactic }, y: { hp, tactic } });
const total = (counts) => sum(counts.map((count, amount) => count * amount));

function expectNear(chances, expected, margin) {
  const length = Math.max(chances.length, expected.length);
  const gaps = Array.from({ length }, (_, at) => Math.abs((chances[at] ?? 0) - (expected[at] ?? 0)));
  expect(Math.max(...gaps)).toBeLessThan(margin);
}

/** Two attacks in one step, so that the solver merges hits of 1 and 3 with hits of 2 and 2. Half hit, and a 1 grazes. */
const FLURRY = gameOf((_, foe, { roll, hurt, count }) => {
  for (let attack = 0; attack < 2; attack++) {
    count('attacks');
    const die = roll('d4');
    if (die === 1) foe.hp--;
    if (die <= 2) continue;
    count('hits');
    hurt(foe, roll('2d2-1'));
  }
});

describe.each([
  ['exactly', { exact: true }, 'best', 1e-8],
  ['from a solved table', { duels: 4000 }, 'best', 0.015],
  ['by its own code', { duels: 4000 }, 'random', 0.015],
])('a plain game played %s', (_, settings, tactic, margin) => {
  test('gives the damage of each attack and hit, with no code for it', async () => {
    const { distributions } = await run(FLURRY, { ...settings, fighters: pair(9, tactic) });
    for (const { damage } of distributions) {
      expectNear(damage.per_hit, [0, 1 / 4, 1 / 2, 1 / 4], margin);
      expectNear(damage.per_attack, [1 / 4, 1 / 4 + 1 / 8, 1 / 4, 1 / 8], margin);
      expect(damage.other).toEqual([]);
    }
  });

  test('gives the chance to have won by each round, and damage that is no attack', async () => {
    const coin = gameOf((_, foe, { roll, hurt }) => hurt(foe, roll('d2') === 1 ? 1000 : 0));
    const scenario = { ...settings, arena: { first: 'a' }, max_rounds: 3, matchups: [['x', 'y']] };
    const [x, y] = (await run(coin, { ...scenario, fighters: pair(1, tactic) })).distributions;
    expectNear(x.won_by_round, [1 / 2, 5 / 8, 21 / 32], margin);
    expectNear(y.won_by_round, [1 / 4, 5 / 16, 21 / 64], margin);
    expect(x.damage).toMatchObject({ per_attack: [], per_hit: [] });
    expect(x.damage.other_per_duel).toBeCloseTo(x.won_by_round[2], 8);
    // From 513 to 1,024 each entry spans 32.
    expect([x.damage.other.at(-1), ...x.damage_ends.slice(-2)]).toEqual([1, 992, 1024]);
  });
});

test('attacks that are all counted first still each have their own hit', async () => {
  const volley = gameOf((_, foe, { hurt, count }) => {
    for (let attack = 0; attack < 4; attack++) count('attacks');
    for (const amount of [1, 2]) {
      count('hits');
      hurt(foe, amount);
    }
  });
  const [{ damage }] = (await run(volley, { exact: true, fighters: pair(5) })).distributions;
  expect(damage).toMatchObject({ per_hit: [0, 0.5, 0.5], per_attack: [0.5, 0.25, 0.25] });
});

const SKIRMISH = (tactic) => ({
  weapons: { club: { reach: 1, damage: '1d3' } },
  rules: { check: '2d6' },
  arena: { distance: 1 },
  fighters: {
    x: { weapon_skill: 6, wounds: 5, weapon: 'club', tactic },
    y: { weapon_skill: 4, wounds: 6, weapon: 'club', armor: { save: 5 }, tactic: 'plain' },
  },
});

test.each([
  [FLURRY, { fighters: pair(9) }],
  [skirmish, SKIRMISH('plain')],
  [skirmish, SKIRMISH('best')],
])('the tally is the same however the duels are split: %#', (game, scenario) => {
  const draft = surveyed(draftOf(game, scenario));
  const setups = [JSON.stringify(setupOf(draft.ruleset, resolve(draft), ['x', 'y']))];
  const player = new ChunkPlayer(game);
  const play = (...cuts) => {
    const tally = emptyTally();
    for (const [at, to] of cuts.entries())
      mergeTally(
        tally,
        player.play({ key: matchupKey(1, 'x', 'y', ''), setups, from: cuts[at - 1] ?? 0, to }).tallies[0],
      );
    return tally;
  };
  expect(play(128, 301, 640, 1024)).toEqual(play(1024));
});

test.each(['plain', 'best'])('a hit in skirmish is all the sets of an exchange, under %s', async (tactic) => {
  const [sampled, exact] = [
    await run(skirmish, { ...SKIRMISH(tactic), duels: 20_000 }),
    await run(skirmish, { ...SKIRMISH(tactic), exact: true }),
  ];
  for (const { sides, histograms, duels } of [sampled, exact].map(({ matchups }) => matchups[0])) {
    const { per_attack, per_hit, other } = histograms.damage.a;
    expect(sum(per_hit) / sum(per_attack)).toBeCloseTo(sides.a.hit_rate.value, 6);
    expect((total(per_hit) + total(other)) / (duels || 1)).toBeCloseTo(sides.a.damage.value, 6);
    // One set does 3 at most.
    expect(per_hit.length).toBeGreaterThan(5);
  }
  for (const kind of ['per_attack', 'per_hit', 'other'])
    expectNear(sampled.distributions[0].damage[kind], exact.distributions[0].damage[kind], 0.015);
  expectNear(
    sampled.distributions[0].won_by_round,
    exact.distributions[0].won_by_round.slice(0, sampled.distributions[0].won_by_round.length),
    0.015,
  );
});

test("martial's histograms are those of its replays", async () => {
  const weapon = { skill: 'broadsword', attacks: { damage: '1d+2 cut' } };
  const fighter = { skills: { broadsword: 13 }, weapon, armor: { pd: 0, dr: 3 }, tactic: 'plain' };
  const scenario = {
    seed: 1,
    duels: 40,
    rules: { critical_tables: false },
    fighters: { x: fighter, y: fighter },
  };
  const { damage, wins_by_round, rounds } = (await run(martial, scenario)).matchups[0].histograms;
  const setup = setupFor(martial, scenario);
  const duels = Array.from({ length: 40 }, (_, duel) =>
    replayDuel(martial, setup, matchupKey(1, 'x', 'y', ''), duel),
  );
  const steps = (kind, side) =>
    duels.flatMap(({ events }) => events.filter((one) => one.kind === kind && one.side === side));
  const injuries = steps('damage', 'b').map((step) => step.total);
  expect(damage.a.per_hit).toEqual(
    Array.from(
      { length: Math.max(...injuries) + 1 },
      (_, amount) => injuries.filter((one) => one === amount).length,
    ),
  );
  expect(sum(damage.a.per_attack)).toBe(steps('attack', 'a').length);
  expect(wins_by_round.b).toEqual(
    rounds.map((_, at) => duels.filter((duel) => duel.winner === 'b' && duel.rounds === at + 1).length),
  );
});

test('a large roster keeps them by fighter alone', async () => {
  const fighters = Object.fromEntries(Array.from({ length: 66 }, (_, at) => [`f${at}`, { skill: 3 }]));
  const { matchups, distributions } = await run(brawl, { duels: 2, fighters });
  expect(matchups.filter(({ histograms }) => histograms.wins_by_round)).toEqual([]);
  const own = matchups.filter(({ a }) => a === 'f0').map(({ sides }) => sides.a.win_rate.value);
  expect([distributions.length, distributions[0].won_by_round.at(-1)]).toEqual([
    66,
    expect.closeTo(sum(own) / 65, 8),
  ]);
});

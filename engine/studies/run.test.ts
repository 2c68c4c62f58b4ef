import { mean } from 'simple-statistics';
import { expect, test } from 'vitest';
import { ChunkPlayer } from '../runner/chunk.ts';
import { Runner } from '../runner/runner.ts';
import { brawl } from '../testing/brawl.fixture.ts';
import { checkConformance, draftOf, playScenario } from '../testing/index.ts';
import { studyReplay } from './replay.ts';
import { studyRun } from './run.ts';
import { exactToy, holds, runnerFor, toy, toyDraft } from './toy.fixture.ts';

const fighters = { x: { skill: 4 }, y: { skill: 3, hp: 6 }, z: { skill: 2 } };

test('a duel of one hit point each matches its exact odds', async () => {
  // Whoever starts wins 1/2 + 1/8 + ... = 2/3, and a round ends it 3 times in 4.
  const [{ metrics, sides }] = await playScenario(brawl, {
    duels: 200_000,
    fighters: { x: { skill: 3, hp: 1 } },
    matchups: [['x', 'x']],
  });
  expect(metrics.first_mover_win_rate.value).toBeCloseTo(2 / 3, 2);
  expect(metrics.rounds.value).toBeCloseTo(4 / 3, 2);
  expect(sides.a.win_rate.value).toBeCloseTo(1 / 2, 2);
});

test('field report 4: other matchups, and their order, change nothing', async () => {
  const [alone] = await playScenario(brawl, { duels: 3000, fighters, matchups: [['x', 'y']] });
  const among = await playScenario(brawl, {
    duels: 3000,
    fighters,
    matchups: [
      ['z', 'x'],
      ['x', 'y'],
      ['y', 'z'],
    ],
  });
  expect(among[1]).toEqual(alone);
});

test('field report 1: chunks of any size, back in any order, give the same result', async () => {
  const scenario = { precision: 0.004, fighters };
  const player = new ChunkPlayer(brawl);
  let calls = 0;
  const erratic = {
    lanes: 7,
    async play(chunks) {
      const call = calls++;
      await new Promise((resume) => setTimeout(resume, (call * 7) % 5));
      return chunks.map((chunk) => ({ ...player.play(chunk), milliseconds: 20 + ((call * 13) % 40) }));
    },
    close: async () => {},
  };
  const { matchups } = await studyRun(draftOf(brawl, scenario), new Runner(erratic));
  expect(calls).toBeGreaterThan(20);
  expect(JSON.stringify(matchups)).toBe(JSON.stringify(await playScenario(brawl, scenario)));
});

test('a matchup goes on in the thread that began it, until there is no other work', async () => {
  const roster = Object.fromEntries(Array.from({ length: 12 }, (_, at) => [`f${at}`, { skill: 3 }]));
  const player = new ChunkPlayer(brawl);
  const visits = new Set<string>();
  const calls = [0, 0];
  const backend = {
    lanes: 4,
    threads: 2,
    async play(chunks, thread) {
      calls[thread]++;
      for (const { key } of chunks) visits.add(`${key} in ${thread}`);
      return chunks.map((chunk) => ({ ...player.play(chunk), milliseconds: (chunk.to - chunk.from) / 200 }));
    },
    close: async () => {},
  };
  const { matchups } = await studyRun(
    draftOf(brawl, { precision: '2%', fighters: roster }),
    new Runner(backend),
  );
  expect(matchups.every(({ duels }) => duels > 1024)).toBe(true);
  expect(Math.min(...calls)).toBeGreaterThan(0.8 * Math.max(...calls));
  expect(visits.size).toBeLessThanOrEqual(matchups.length + 4);
});

test('precision stops once every win rate is that sharp, and not much later', async () => {
  for (const { duels, sides } of await playScenario(brawl, { precision: '0.5%', fighters })) {
    for (const { value, low, high } of [sides.a.win_rate, sides.b.win_rate]) {
      expect(Math.max(high - value, value - low)).toBeLessThanOrEqual(0.005);
      expect(duels).toBeLessThan((1.5 * 3.84 * value * (1 - value)) / 0.005 ** 2);
    }
  }
});

test('with both, duels caps precision', async () => {
  const [{ duels }] = await playScenario(brawl, { precision: 0.001, duels: 5000, fighters });
  expect(duels).toBe(5000);
});

test('field reports 2 and 15: the histograms and the notable duels agree with replays', async () => {
  const scenario = { duels: 300, fighters, matchups: [['x', 'z']] };
  const [{ histograms, notable, sides }] = await playScenario(brawl, scenario);
  const draft = draftOf(brawl, scenario);
  const replays = Array.from({ length: 300 }, (_, duel) => studyReplay(draft, duel));
  const rounds = replays.map((replay) => replay.rounds);
  expect(histograms.rounds).toEqual(
    histograms.rounds.map((_, at) => rounds.filter((length) => length === at + 1).length),
  );
  expect(replays.filter(({ winner }) => winner === 'a').length / 300).toBe(sides.a.win_rate.value);
  expect(histograms.winner_health.b.reduce((sum, wins) => sum + wins) / 300).toBe(sides.b.win_rate.value);
  expect(notable.longest).toBe(rounds.indexOf(Math.max(...rounds)));
  expect(notable.shortest).toBe(rounds.indexOf(Math.min(...rounds)));
  expect(replays[notable.upset].winner).toBe('b');
});

test('field reports 11 and 16: a stalemate times out, and no rate is certain', async () => {
  const armored = { skill: 6, armor: { dr: 9 } };
  const [{ metrics, sides, notable }] = await playScenario(brawl, {
    duels: 200,
    fighters: { x: armored, y: armored },
  });
  expect(metrics.timeout_rate).toEqual({ value: 1, low: expect.closeTo(200 / 203.8415, 5), high: 1 });
  expect(sides.a.win_rate).toEqual({ value: 0, low: 0, high: expect.closeTo(3.8415 / 203.8415, 5) });
  expect(sides.a.hit_rate.low).toBeLessThan(0.99);
  expect(notable.upset).toBeNull();
});

test('a rate of nothing is null', async () => {
  const [{ sides }] = await playScenario(brawl, {
    duels: 1,
    fighters: { x: { skill: 6 }, y: { skill: 6, hp: 1 } },
  });
  expect(sides.b.hit_rate).toBeNull();
});

test('an aborted run rejects with the reason', async () => {
  const control = new AbortController();
  const stuck = { lanes: 1, play: () => new Promise(() => control.abort('enough')), close: async () => {} };
  await expect(studyRun(draftOf(brawl, { fighters }), new Runner(stuck, control))).rejects.toBe('enough');
});

test('the conformance suite catches state that survives a duel', () => {
  const leaky = {
    ...brawl,
    prepare: (setup) => (table) => {
      const duel = brawl.prepare(setup)(table);
      let played = 0;
      return { ...duel, start: () => duel.start(played++) };
    },
  };
  checkConformance(brawl, { fighters });
  expect(() => checkConformance(leaky, { fighters })).toThrow('no state survives a duel');
});

test('strength_precision gives each strength that finely, on far fewer duels, and most of them to close matchups', async () => {
  const roster = Array.from({ length: 10 }, (_, at) => ({ skill: 7 + at, defense: 9, hp: 6 }));
  const named = Object.fromEntries(roster.map((fighter, at) => [`f${at}`, fighter]));
  // Side a is the earlier in the file, and moves first.
  const scoreOf = (own, foe) =>
    own < foe ? exactToy(roster[own], roster[foe]).score : 1 - scoreOf(foe, own);
  const truths = roster.map((_, own) =>
    mean([...roster.keys()].filter((foe) => foe !== own).map((foe) => scoreOf(own, foe))),
  );
  let covered = 0;
  for (let seed = 1; seed <= 30; seed++) {
    const draft = toyDraft({ seed, strength_precision: 0.015, fighters: named, matchups: 'one_way' });
    const { ranking, matchups } = await studyRun(draft, runnerFor(toy));
    for (const { name, strength } of ranking!.fighters) {
      expect(Math.max(strength.high - strength.value, strength.value - strength.low)).toBeLessThan(0.015);
      covered += Number(holds(strength, truths[Number(name.slice(1))]));
    }
    // An even matchup to 1.5 points would take over 4,000.
    const [close, lopsided] = [matchups[0].duels, matchups[8].duels];
    expect([close <= 640, lopsided < close]).toEqual([true, true]);
  }
  expect(covered / 300).toBeGreaterThan(0.92);
});

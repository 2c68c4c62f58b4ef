import { expect, test } from 'vitest';
import * as pommel from '../../library/index.ts';
import { conditionOf } from '../duel/conditions.ts';
import { ownFile } from '../files/package.ts';
import { scratch } from '../files/scratch.fixture.ts';
import { exactDraft, exactRunner } from '../studies/exact.fixture.ts';
import { studyReplay } from '../studies/replay.ts';
import { studyRun } from '../studies/run.ts';
import {
  edited,
  exactToy,
  holds,
  runnerFor,
  SECOND,
  STARTER,
  toy,
  toyDraft,
} from '../studies/toy.fixture.ts';
import { studyTune } from '../studies/tune.ts';
import { resolve } from './resolve.ts';

const CONDITIONS = [
  { weight: 3 },
  { name: 'wounded', set: { 'fighters.starter.hp': 4 } },
  { weight: 2, set: { 'fighters.*.defense': 5 } },
];

/** The starter's chance over those conditions, worked out with no dice. */
const winsOver = (starter = STARTER) =>
  (3 * exactToy(starter, SECOND).wins +
    exactToy({ ...starter, hp: 4 }, SECOND).wins +
    2 * exactToy({ ...starter, defense: 5 }, { ...SECOND, defense: 5 }).wins) /
  6;

test('a win rate is the weighted mean over the conditions, sampled or solved', async () => {
  const sampled = await studyRun(toyDraft({ conditions: CONDITIONS, duels: 40_000 }), runnerFor(toy));
  expect(holds(sampled.matchups[0].sides.a.win_rate, winsOver())).toBe(true);
  expect(holds(sampled.matchups[0].sides.a.win_rate, exactToy(STARTER, SECOND).wins)).toBe(false);
  const solved = await studyRun(exactDraft({ conditions: CONDITIONS }), exactRunner());
  expect(solved.matchups[0].sides.a.win_rate.value).toBeCloseTo(winsOver(), 6);
});

test('each condition gets its share of even a short run, with either side first as often', () => {
  const setup: any = { conditions: [0.5, 0.3, 0.2].map((share) => ({ share })) };
  const picks = Array.from({ length: 1000 }, (_, duel) => conditionOf(setup, duel));
  for (const [at, { share }] of setup.conditions.entries()) {
    const [even, odd] = [0, 1].map((first) =>
      picks.filter((pick, duel) => pick === at && duel % 2 === first),
    );
    expect(even.length).toBe(odd.length);
    expect(Math.abs(2 * even.length - 1000 * share)).toBeLessThanOrEqual(4);
  }
});

test('a replay is the duel of the batch, and names its condition', async () => {
  const draft = toyDraft({ conditions: CONDITIONS, duels: 60 });
  const [{ sides }] = (await studyRun(draft, runnerFor(toy))).matchups;
  const replays = Array.from({ length: 60 }, (_, duel) => studyReplay(draft, duel));
  expect(replays.filter(({ winner }) => winner === 'a').length / 60).toBe(sides.a.win_rate.value);
  expect(new Set(replays.map(({ condition }) => condition))).toEqual(
    new Set(['as written', 'wounded', 'defense 5']),
  );
});

test('tune meets a promise over all the conditions', async () => {
  const wanted = winsOver({ ...STARTER, skill: 11 });
  const draft = exactDraft({ conditions: CONDITIONS, expect: { between: [wanted - 0.002, wanted + 0.002] } });
  const { changes, met } = await studyTune(draft, exactRunner(), ['fighters.starter.skill=8..16']);
  expect([met, changes[0].to]).toEqual([true, 11]);
});

test.each([
  [{ set: { seed: 2 } }, /a condition cannot set "seed"/],
  [{ set: { fighters: { starter: { hp: 3 } } } }, /cannot set all of "fighters"/],
  [{ set: { 'fighters.startr.hp': 3 } }, /under the condition "startr.hp 3", "startr" is not among/],
  [{ name: 'x', set: { 'fighters.starter.hp': -1 } }, /under the condition "x", .*too small/],
  [{ weight: 0 }, /weight.*too small/],
  [{}, /two are named "as written"/],
])('%j is refused', (condition, message) => {
  expect(() => resolve(edited(toyDraft({ conditions: [{}, condition] })))).toThrow(message);
});

const ROSTER = {
  ruleset: 'skirmish',
  include: 'skirmish',
  duels: 200,
  fighters: { soldier: { weapon: 'sword', armor: 'mail', tactic: 'plain' } },
  roster: { wielder: 'soldier', weapons: ['sword', 'axe', 'pike'] },
};
const SET = {
  'fighters.soldier.armor': 'none',
  'fighters.soldier.tactic': 'aggressive',
  'arena.distance': 6,
};
const ONE = { workers: 1 };

test('one condition plays as its --set does, in every count', async () => {
  const alone = await pommel.run(ROSTER, { ...ONE, set: SET });
  const twice = [{ set: SET }, { name: 'again', set: SET }];
  expect((await pommel.run({ ...ROSTER, conditions: twice }, ONE)).matchups).toEqual(alone.matchups);
});

test("a result's scenario, with its roster written out, runs again as it is", async () => {
  const result = await pommel.run({ ...ROSTER, conditions: [{}, { set: SET }] }, ONE);
  expect((await pommel.run(result.scenario, ONE)).matchups).toEqual(result.matchups);
});

test("a user's own game passes its audit under conditions", async () => {
  const brawler = { hp: 6, armor: 10, bonus: 2, damage: '1d4', ales: 0 };
  const conditions = [{}, { set: { 'fighters.ann.hp': 1 } }];
  for (const [ruleset, file, fighter] of [
    ['tavern', 'tavern', brawler],
    [toy.name, 'toy-duel', STARTER],
  ]) {
    const scenario = { ruleset, duels: 300, fighters: { ann: fighter, bo: fighter }, conditions };
    const { matchups } = await pommel.run(scenario, { ...ONE, ruleset: ownFile(`examples/${file}.ts`) });
    expect(matchups[0].sides.a.win_rate.high).toBeLessThan(0.45);
  }
});

test('check finds a drift that only one condition has', async () => {
  const scenario = {
    ...ROSTER,
    duels: 20_000,
    tolerance: '5%',
    mean_tolerance: '20%',
    matchups: [['sword', 'axe']],
  };
  const conditions = [{}, { set: { 'fighters.axe.wounds': 12 } }];
  const folder = scratch({ 'a.yaml': JSON.stringify({ ...scenario, conditions }) });
  await pommel.check(folder, { ...ONE, update: true });
  expect((await pommel.check(folder, ONE)).verdict).toBe('pass');
  const set = ['conditions.1.set={fighters.axe.wounds: 3}'];
  expect((await pommel.check(folder, { ...ONE, set })).verdict).toBe('fail');
});

test('a study that cannot judge over conditions refuses them, and an overruled --set is told of', async () => {
  const scenario = { ...ROSTER, conditions: [{}, { name: 'bare', set: SET }] };
  for (const study of [pommel.weights, pommel.worth, pommel.coach])
    await expect(study(scenario, ONE)).rejects.toThrow(/cannot judge over the scenario's conditions/);
  expect(
    (await pommel.weights(scenario, { ...ONE, set: ['conditions=null'] })).scenario.conditions,
  ).toBeUndefined();
  const notices: string[] = [];
  await pommel.run(scenario, { ...ONE, set: ['arena.distance=2'], onNotice: (text) => notices.push(text) });
  expect(notices).toEqual([expect.stringMatching(/^--set arena.distance=2 has no effect under "bare"/)]);
});

import { expect, test } from 'vitest';
import { z } from 'zod';
import * as pommel from '../../library/index.ts';
import { RULESETS } from '../../library/rulesets.ts';
import { present } from '../../reports/present.ts';
import { loadScenario } from '../files/load.ts';
import { ownFile } from '../files/package.ts';
import { rulesetOf } from '../plain/games.fixture.ts';
import { surveyed } from '../scenario/surveyed.ts';
import { draftOf } from '../testing/scenarios.ts';
import { exactDraft, exactRunner } from './exact.fixture.ts';
import { listConditions } from './robust/conditions.ts';
import { FoeSample } from './robust/foe-sample.ts';
import { studyRobust } from './robust.ts';
import { exactToy, holds, runnerFor, sharesOver, toy, toyDraft } from './toy.fixture.ts';

const FIGHTERS = {
  champion: { skill: 15, defense: 11, hp: 12 },
  attacker: { skill: 15, defense: 9, hp: 12 },
  defender: { skill: 10, defense: 11, hp: 12 },
  novice: { skill: 9, defense: 8, hp: 12 },
};
const FIELD = { fighters: FIGHTERS, matchups: 'both_ways' };

/** A strength, worked out with no dice. */
function trueStrength(fighters, name: string): number {
  const foes = Object.keys(fighters).filter((foe) => foe !== name);
  const scores = foes.map(
    (foe) =>
      (exactToy(fighters[name], fighters[foe]).score + 1 - exactToy(fighters[foe], fighters[name]).score) / 2,
  );
  return scores.reduce((sum, score) => sum + score) / foes.length;
}

const withAll = (fighters, keys) =>
  Object.fromEntries(Object.entries<any>(fighters).map(([name, own]) => [name, { ...own, ...keys }]));

test('gives a strength for each combination of --vary, and says what holds under all', async () => {
  const vary = ['fighters.*.hp=3,12', 'fighters.attacker.skill=15,10'];
  const result = await studyRobust(exactDraft(FIELD), exactRunner(), { vary });
  expect(result.conditions.map(({ values }) => Object.values(values))).toEqual([
    [3, 15],
    [3, 10],
    [12, 15],
    [12, 10],
  ]);
  expect(result.reference).toBe(2);
  for (const { name, strengths } of result.fighters) {
    result.conditions.forEach(({ values }, at) => {
      const [hp, skill] = Object.values(values);
      const fighters = withAll({ ...FIGHTERS, attacker: { ...FIGHTERS.attacker, skill } }, { hp });
      expect(strengths[at].value).toBeCloseTo(trueStrength(fighters, name), 5);
    });
  }
  expect(result.fighters[0]).toMatchObject({ name: 'champion', everywhere: 'above', ranks: [1, 1, 1, 1] });
  expect(result.reversals.map(({ fighters }) => fighters.toSorted())).toEqual([['attacker', 'defender']]);
  expect((await present(result)).findings.join('\n')).toMatch(
    /Of 6 pairs of fighters, 1 changes places and 5 keep.*champion is the strongest; novice is the weakest/s,
  );
});

test('seldom finds anything among fighters that are all alike', async () => {
  const fighters = { x: FIGHTERS.attacker, y: FIGHTERS.attacker, z: FIGHTERS.attacker };
  const shares = await sharesOver(40, async (seed) => {
    const draft = toyDraft({ fighters, matchups: 'both_ways', duels: 64, seed });
    const result = await studyRobust(draft, runnerFor(toy), { vary: 'fighters.*.defense=7,9,11' });
    return [
      result.reversals.length > 0,
      result.conditions.some(({ moved }) => moved.length > 0),
      result.fighters.some(({ everywhere }) => everywhere),
      result.fighters.some(({ always_ahead_of }) => always_ahead_of.length > 0),
      result.fighters.some(({ strongest_in }) => strongest_in !== null),
    ];
  });
  expect(Math.max(...shares)).toBeLessThanOrEqual(0.075);
});

test("plays a scenario's conditions apart, each as run would", async () => {
  const scenario = {
    ruleset: 'skirmish',
    include: 'skirmish',
    duels: 100,
    fighters: { soldier: { weapon: 'axe', tactic: 'plain' } },
    roster: { wielder: 'soldier', weapons: ['axe', 'pike', 'dagger'] },
  };
  const set = { 'fighters.soldier.armor': 'plate' };
  const { fighters } = await pommel.robust({ ...scenario, conditions: [{}, { set }] }, { workers: 1 });
  for (const { name, strength } of (await pommel.run(scenario, { workers: 1, set })).ranking!.fighters)
    expect(fighters.find((one) => one.name === name)!.strengths[1]).toEqual(strength);
});

test('with a few foes each, the intervals hold the strengths against the whole field', async () => {
  const fighters = Object.fromEntries(
    Array.from({ length: 12 }, (_, at) => [
      `f${at}`,
      { skill: 9 + ((5 * at) % 7), defense: 7 + (at % 5), hp: 2 + ((7 * at) % 9) },
    ]),
  );
  const truths = [fighters, withAll(fighters, { hp: 3 })].map(
    (field) => new Map(Object.keys(field).map((name) => [name, trueStrength(field, name)])),
  );
  const held: boolean[][] = [[], []];
  for (let seed = 1; seed <= 10; seed++) {
    const conditions = [{}, { set: { 'fighters.*.hp': 3 } }];
    const draft = toyDraft({ fighters, matchups: 'both_ways', duels: 128, seed, conditions });
    const result = await studyRobust(draft, runnerFor(toy), { foes: 4 });
    expect(result.conditions[0].matchups).toHaveLength(48);
    for (const { name, strengths, changes } of result.fighters) {
      const [before, after] = truths.map((truth) => truth.get(name)!);
      held[0].push(holds(strengths[0], before), holds(strengths[1], after));
      held[1].push(holds(changes[1], after - before));
      expect(strengths[0].high - strengths[0].low).toBeLessThan(0.25);
    }
  }
  for (const list of held) expect(list.filter(Boolean).length / list.length).toBeGreaterThan(0.9);
});

test.each([
  [7, 4],
  [14, 6],
  [50, 4],
  [16, 14],
])('each of %d fighters meets %d different foes, whatever their order', (size, foes) => {
  const names = Array.from({ length: size }, (_, at) => `weapon ${at}`);
  const sample = new FoeSample(names, foes, 1);
  for (const at of names.keys())
    expect(new Set(sample.pairs.filter((pair) => pair.includes(at)).flat()).size).toBe(foes + 1);
  expect(new FoeSample(names.toReversed(), foes, 1).names).toEqual(sample.names);
});

test.each([
  'martial/roster',
  'martial/archer-and-charge',
  'skirmish/roster',
  'skirmish/can-opener',
  'd20/weapons',
  'd20/goblins',
])('%s takes all the conditions of its game', async (file) => {
  const { draft } = await loadScenario(ownFile(`scenarios/${file}.yaml`), RULESETS);
  const { source, conditions, leftOut } = listConditions(surveyed(draft), []);
  expect([source, leftOut]).toEqual(['game', []]);
  expect(conditions.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['as written', 'weak wielders', 'heavy armor']),
  );
});

test("a game with no list has its numbers moved, in fewer duels than the file's", async () => {
  const result = await studyRobust(toyDraft({ duels: 1e9 }), runnerFor(toy));
  expect(result.source).toBe('stats');
  expect(result.conditions.find(({ name }) => name === 'lower hp')!.values).toEqual({
    'fighters.starter.hp': 9,
    'fighters.second.hp': 9,
  });
  expect(result.conditions[0].matchups[0].duels).toBe(result.scenario.duels);
  expect(result.scenario.duels).toBeLessThan(20_000);
});

test("a game's own list is checked, and one with nothing to vary is told what to do", () => {
  const listOf = (more) => {
    const game = rulesetOf({
      fighters: [],
      fighter: z.strictObject({}),
      state: () => ({ hp: 1 }),
      turn: (_me, foe, { hurt }) => hurt(foe, 1),
      ...more,
    });
    return listConditions(surveyed(draftOf(game, { fighters: { x: {}, y: {} } })), []);
  };
  expect(() => listOf({})).toThrow(/no conditions to try.*--vary/s);
  expect(() => listOf({ conditions: () => [{ name: 'x', figter: {} }] })).toThrow(/unknown key "figter"/);
  const conditions = () => [
    { name: 'odd', fighter: { size: 1 } },
    { name: 'first', arena: { first: 'a' } },
  ];
  expect(listOf({ conditions }).leftOut).toEqual([
    { name: 'odd', reason: expect.stringMatching(/unknown key "size"/) },
  ]);
});

test.each([
  [{ vary: 'seed=1,2' }, /a condition cannot set "seed"/],
  [{ vary: 'fighters.*.hp=5' }, /one value is no comparison/],
  [{ vary: 'fighters.*.hp=1..65' }, /65 conditions/],
  [{ foes: 5 }, /--foes.*even/s],
])('%j is refused', async (choices, message) => {
  await expect(studyRobust(toyDraft(FIELD), runnerFor(toy), choices)).rejects.toThrow(message);
});

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { check, compare, replay, run, sweep, tune } from '../../dist/index.js';
import { TOY_CODE, toyFolder, toyWith } from '../../examples/toy.fixture.ts';
import { present } from '../../reports/present.ts';
import { skirmish } from '../../sims/skirmish/ruleset.ts';
import { ownFile } from '../files/package.ts';
import { resolve } from '../scenario/resolve.ts';
import { draftOf } from '../testing/index.ts';
import { chooseSideOrder } from './side-order.ts';

const triplets = (fighter) => ({ fighters: { x: fighter, y: fighter, z: fighter } });
const TOYS = { ruleset: 'toy', duels: 20_000, ...triplets({ skill: 13, defense: 10 }) };
const FIRST_A = { ...TOYS, arena: { first: 'a' } };
const toyOptions = (code = TOY_CODE) => ({ ruleset: join(toyFolder(code), 'toy.ts'), workers: 1 });
const TAVERN = { ruleset: ownFile('examples/tavern.ts'), workers: 1 };
const BRAWLERS = { ruleset: 'tavern', ...triplets({ hp: 8, armor: 12, bonus: 4, damage: '1d8', ales: 0 }) };

test('identical fighters are exactly equal although side a moves first', async () => {
  const result = await run({ ...BRAWLERS, arena: { first: 'a' } }, { ...TAVERN, exact: true });
  expect(result.matchups[0].sides.a.win_rate.value).toBeGreaterThan(0.55);
  for (const { strength } of result.ranking!.fighters) expect(strength.value).toBeCloseTo(0.5, 7);
  expect((await present(result)).findings[1]).toMatch(/^Each pair met both ways/);
  expect((await present(result)).findings).toContainEqual(expect.stringMatching(/^z .* Here z is side a\.$/));
});

test.each([
  ['lets side a always move first', TOY_CODE.replace('duel % 2 === 0', 'true'), 6],
  [
    'has side b lose one turn in 40',
    toyWith('if (me === b && dice.die(40) === 1) continue;', '? second : first;'),
    6,
  ],
  ['says that its sides differ', toyWith('sidesDiffer: () => true,', 'version: 1,'), 6],
  ['takes turns to move first', TOY_CODE, 3],
  ['tosses a coin for the first move', TOY_CODE.replace('duel % 2 === 0', 'dice.die(2) === 1'), 3],
])('a game that %s', async (_, code, count) => {
  const { matchups, ranking } = await run(TOYS, toyOptions(code));
  expect(matchups).toHaveLength(count);
  for (const { strength } of ranking!.fighters) expect(Math.abs(strength.value - 0.5)).toBeLessThan(0.008);
});

test('sides that help one fighter as much as they hurt another are seen to differ', async () => {
  const code = toyWith("a.left += a.name === 'x' || b.name === 'x' ? 1 : -2;", 'b.left = b.hp;');
  expect((await run(TOYS, toyOptions(code))).matchups).toHaveLength(6);
});

const WALL = { x: -3, y: 0.6, width: 6, height: 1 };

test.each([
  [{}, 3],
  [{ first: 'b' }, 6],
  [{ terrain: [WALL] }, 6],
  [{ terrain: [WALL, { ...WALL, y: -1.6 }] }, 3],
  [{ terrain: [WALL, { ...WALL, y: -1.6, wounds: 5 }] }, 6],
])('the skirmish arena %j', async (arena, count) => {
  const soldier = { weapon_skill: 4, wounds: 12, weapon: { reach: 1, damage: '1d6' } };
  const draft = await chooseSideOrder(draftOf(skirmish, { arena, ...triplets(soldier) }), []);
  expect(resolve(draft).matchups).toHaveLength(count);
});

test('a pair, a list and "one_way" are played as they are, and a lopsided ranking says so', async () => {
  const [options, { x, y }] = [toyOptions(), TOYS.fighters];
  expect((await run({ ...FIRST_A, fighters: { x, y } }, options)).matchups).toHaveLength(1);
  const result = await run({ ...FIRST_A, matchups: 'one way' }, options);
  expect([result.matchups.length, result.ranking!.one_way]).toEqual([3, true]);
  expect((await present(result)).findings[1]).toMatch(/depends on who is listed first/);
  expect(await run(result.scenario, options)).toEqual(result);
});

test('a study that comes to unequal sides is played both ways throughout', async () => {
  const options = toyOptions();
  const { curves } = await sweep(TOYS, { ...options, vary: 'arena.first=alternate,a' });
  const { strengths } = await compare(FIRST_A, TOYS, options);
  const scores = [...curves.flatMap((curve) => curve.scores), ...strengths!.map(({ before }) => before)];
  expect(scores).toHaveLength(2 * (3 + 3) + 3);
  for (const { value } of scores) expect(Math.abs(value - 0.5)).toBeLessThan(0.008);
});

test('tune evens out the fighters, and not the sides', async () => {
  const options = { ...toyOptions(), set: ['fighters.z.hp=15'], vary: 'fighters.z.hp=9,12,15' };
  const code = TOY_CODE.replace('a.left = a.hp;', 'a.left = a.hp + 2;');
  const { changes, met } = await tune(FIRST_A, { ...options, ...toyOptions(code) });
  expect([met, changes[0].to]).toMatchObject([true, 12]);
});

test('each way replays as it was played', async () => {
  const options = toyOptions(TOY_CODE.replace('duel % 2 === 0', 'true'));
  const { a, notable, histograms } = (await run(TOYS, options)).matchups[3];
  const duel = await replay(TOYS, { ...options, matchup: 'y,x', duel: notable.longest });
  expect([a, duel.a, duel.rounds]).toEqual(['y', 'y', histograms.rounds.length]);
});

test('a baseline that has each pair one way still gates, and strengths are over both', async () => {
  const options = toyOptions();
  const file = options.ruleset.replace(/ts$/, 'yaml');
  const scenario = { ...FIRST_A, duels: undefined, tolerance: '3%', mean_tolerance: '6%' };
  writeFileSync(file, JSON.stringify({ ...scenario, matchups: 'one_way' }));
  await check(file, { ...options, update: true });
  writeFileSync(
    file,
    JSON.stringify({ ...scenario, expect: { metric: 'strength', between: ['48%', '52%'] } }),
  );
  const { verdict, scenarios } = await check(file, options);
  expect([verdict, scenarios[0].added, scenarios[0].added_ways?.length]).toEqual(['pass', [], 3]);
  const broken = await check(file, { ...options, set: ['fighters.x.hp=20'] });
  expect(broken.scenarios[0].drift.some((one) => one.verdict === 'fail')).toBe(true);
  await check(file, { ...options, update: true });
  expect(JSON.parse(readFileSync(file.replace('yaml', 'baseline.json'), 'utf8')).matchups).toHaveLength(6);
});

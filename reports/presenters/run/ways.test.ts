import { expect, test } from 'vitest';
import { lottery } from '../../../engine/studies/check/lottery.fixture.ts';
import { studyCompare } from '../../../engine/studies/compare.ts';
import { studyRun } from '../../../engine/studies/run.ts';
import { edited, runnerFor } from '../../../engine/studies/toy.fixture.ts';
import { draftOf } from '../../../engine/testing/scenarios.ts';
import { presentCompare } from '../compare.ts';
import { presentRun } from '../run.ts';

const reportOf = async (fighters, game = lottery()) =>
  presentRun(await studyRun(draftOf(game, { duels: 20_000, fighters }), runnerFor(game)));

test('the explanation of a win starts from how it was won', async () => {
  const { findings, sections } = await reportOf({ x: { wins: 800, pins: 900 }, y: {} });
  expect(findings[1]).toMatch(
    /^x wins by a pin \(90% of its wins\) and by knockout \(10%\)\. y wins only by knockout\.$/,
  );
  const table = sections.flatMap(({ tables = [] }) => tables).find(({ name }) => name === 'wins-by')!;
  expect(table.columns.map(({ label }) => label)).toEqual([
    'Fighter',
    'Against',
    'Wins by knockout',
    'Wins by a pin',
  ]);
  expect(table.rows[0][3]).toMatchObject({ value: expect.closeTo(0.72, 1) });
});

test('a field names those who win in another way than the rest', async () => {
  const { findings } = await reportOf({ x: { pins: 900 }, y: { pins: 0 }, z: {} });
  expect(findings[1]).toBe(
    'Duels are won by knockout (70% of all wins) and by a pin (30%). x wins mostly by a pin.',
  );
});

test("a comparison tells of a way only where it is not all of a side's wins", async () => {
  const game = lottery();
  const draft = draftOf(game, { duels: 20_000, fighters: { x: { wins: 800, pins: 900 }, y: {} } });
  const result = await studyCompare(draft, edited(draft, 'fighters.x.wins=400'), runnerFor(game));
  const [, moved] = presentCompare(result).findings;
  expect(moved).toContain("x's wins by a pin");
  expect(moved).not.toContain("y's wins");
});

test('a game that names no ways has nothing said of them', async () => {
  const report = await reportOf({ x: {}, y: {} }, { ...lottery(), ways: undefined });
  expect(JSON.stringify(report)).not.toMatch(/defeat|wins-by/);
});

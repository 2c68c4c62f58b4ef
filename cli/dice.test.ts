import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../engine/files/scratch.fixture.ts';
import { dice, InputError } from '../library/index.ts';
import { mayExport } from '../reports/exports/names.ts';
import { present } from '../reports/present.ts';
import { pommel } from './pommel.fixture.ts';

const close = (number) => expect.closeTo(number, 12);

test('--json gives each distribution and each contest, as the library does, and writes nothing', async () => {
  const folder = scratch();
  const result = JSON.parse((await pommel(['dice', '4+D4', '2d4kh1', '3', '--json'], folder)).stdout);
  expect(result.dice[0]).toEqual({
    expression: '4+D4',
    spelling: '1d4+4',
    mean: 6.5,
    standard_deviation: close(Math.sqrt(1.25)),
    least: 5,
    most: 8,
    chances: [5, 6, 7, 8].map((total) => [total, 0.25]),
  });
  expect(result.contests).toEqual([
    { a: 0, b: 1, higher: 1, equal: 0, lower: 0 },
    { a: 0, b: 2, higher: 1, equal: 0, lower: 0 },
    { a: 1, b: 2, higher: 7 / 16, equal: 5 / 16, lower: 4 / 16 },
  ]);
  expect(await dice(['4+D4', '2d4kh1', '3'])).toEqual(result);
  expect(readdirSync(folder)).toEqual([]);
});

test('it prints a table with bars, and writes a folder that report draws again', async () => {
  const folder = scratch();
  const { stdout } = await pommel(['dice', '2d6', 'd12', '--export', 'csv,svg,md'], folder);
  expect(stdout).toMatch(/^ +7 +16\.67% +█+ +58\.33% +8\.33% +█+ +50\.00%$/m);
  expect(stdout).toContain('2d6 beats 1d12 50.00% of the time, ties 8.33% and loses 41.67%.');
  const out = join(folder, 'pommel-out', 'dice');
  const unforeseen = readdirSync(out).filter(
    (name) => !mayExport('dice', new Set(['csv', 'svg', 'md']), name),
  );
  expect(unforeseen).toEqual(['.pommel-files.json', 'report.html', 'result.json']);
  expect(readFileSync(join(out, 'report.html'), 'utf8')).not.toContain('<script id="worker"');
  expect((await pommel(['report', out])).stdout).toContain('2d6 beats 1d12');
});

test('every bad expression is named, with exit code 2', async () => {
  expect(await pommel(['dice', '6d6>5', '2d6', '1d0', '--json'])).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(/^expression 1: .*6d6>=5.*6d6>=6.*\nexpression 3: "1d0"/),
  });
  await expect(dice([])).rejects.toThrow(InputError);
});

test.each([['d%'], ['d6!'], ['100d100', '5'], ['100*d6', '4dF']])(
  'the table of %s is short, and loses no chance',
  async (...typed) => {
    const { rows } = (await present(await dice(typed))).sections[0].tables![0];
    expect(rows.length).toBeLessThanOrEqual(103);
    for (const [at] of typed.entries()) {
      expect(rows.reduce((sum, row) => sum + Number(row[1 + 2 * at]), 0)).toBeCloseTo(1, 12);
      expect(rows[0][2 + 2 * at]).toBe(1);
    }
  },
);

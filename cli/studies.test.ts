import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../engine/files/scratch.fixture.ts';
import { pommel, pommelWithPeak, startPommel, YARDSTICKS } from './pommel.fixture.ts';

async function json(...args: string[]) {
  const { code, stdout, stderr } = await pommel([...args, '--json']);
  expect([code, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

const SKILL = 'fighters.swordsman.skills.broadsword';

test('for +1 skill in the martial yardstick, pairing needs at most a sixth of the independent duels', async () => {
  const { matchups } = await json('compare', YARDSTICKS.martial, '--duels', '50000', '--set', `${SKILL}=15`);
  const [paired, before, after] = [matchups[0], matchups[0].before, matchups[0].after].map(
    ({ sides }) => sides.a.win_rate,
  );
  const binomial = ({ value }) => (value * (1 - value)) / 50_000;
  expect(((paired.high - paired.low) / 2 / 1.96) ** 2).toBeLessThan((binomial(before) + binomial(after)) / 6);
});

test('a stored result, an edit, a sweep and a weight all tell the same change', async () => {
  const folder = scratch();
  const file = YARDSTICKS.martial;
  const flags = ['--duels', '3000', '--seed', '7'];
  await json('run', file, '--duels', '10', '--set', `${SKILL}=15`, '--out', folder);
  const [files, edit, sweep, { weights }] = await Promise.all([
    json('compare', file, join(folder, 'result.json'), ...flags),
    json('compare', file, '--set', `${SKILL}=15`, ...flags, '--workers', '1'),
    json('sweep', file, '--vary', `${SKILL}=14,15`, ...flags, '--out', join(folder, 'sweep')),
    json('weights', file, '--fighter', 'swordsman', ...flags),
  ]);
  expect(files).toEqual(edit);
  expect(edit.changes).toEqual([{ path: SKILL, from: 14, to: 15 }]);
  expect(sweep.points.map(({ matchups }) => matchups[0])).toMatchObject([
    edit.matchups[0].before,
    edit.matchups[0].after,
  ]);
  expect(weights.find(({ path }) => path === SKILL).win_rate).toEqual(edit.matchups[0].sides.a.win_rate);
  expect(await readdir(join(folder, 'sweep'))).toEqual([
    '.pommel-files.json',
    'report.html',
    'result.json',
    'sweep.vl.json',
  ]);
  expect(JSON.parse(await readFile(join(folder, 'sweep/result.json'), 'utf8'))).toEqual(sweep);
});

test.each([
  [['compare'], 'nothing to compare with'],
  [['compare', YARDSTICKS.martial], 'same ruleset'],
  [['sweep'], 'one or two axes'],
  [['sweep', '--vary', 'fighters.swordsman.wounds=8..x'], 'is not a range'],
  [['weights', '--fighter', 'swordman'], 'Did you mean "swordsman"?'],
])('%j is a usage error', async ([command, ...rest], message) => {
  const { code, stdout, stderr } = await pommel([command, YARDSTICKS.skirmish, ...rest, '--json']);
  expect({ code, stdout, stderr }).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('a plan too large to finish says how long it would take', async () => {
  const vary = ['swordsman', 'spearman'].flatMap((name) => ['--vary', `fighters.${name}.hp=1..30`]);
  const { child, ended } = startPommel([
    'sweep',
    YARDSTICKS.martial,
    ...vary,
    '--precision',
    '0.01%',
    '--json',
  ]);
  child.stderr.once('data', () => child.kill('SIGKILL'));
  expect((await ended).stderr).toMatch(
    /This plan of [\d,]{14,} duels will take about [\d.,]+ (minutes|hours|days)/,
  );
});

test('a thread keeps nothing of the matchups that it has played', async () => {
  const folder = scratch();
  const fighter = { tactic: 'plain', weapon: { skill: 'broadsword', attacks: { damage: 'sw cut' } } };
  const fighters = Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`f${at}`, fighter]));
  await writeFile(join(folder, 'many.yaml'), JSON.stringify({ ruleset: 'martial', duels: 128, fighters }));
  const args = ['run', 'many.yaml', '--workers', '1', '--json'];
  const { stdout, kilobytes } = await pommelWithPeak(args, folder);
  expect(JSON.parse(stdout).ranking.fighters).toHaveLength(60);
  // Were each matchup kept, it would be about 800 MB.
  expect(kilobytes).toBeLessThan(500_000);
});

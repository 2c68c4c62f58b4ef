import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { scratch } from '../engine/files/scratch.fixture.ts';
import { pommel, pommelWithPeak, startPommel, YARDSTICKS } from './pommel.fixture.ts';

const json = async (...args) => JSON.parse((await pommel([...args, '--json'])).stdout);

describe.each(Object.entries(YARDSTICKS))('%s', (ruleset, file) => {
  test.each(['--duels=300001', '--precision=0.2%'])(
    'field report 1: 1, 2 and 5 workers give the same bytes with %s',
    async (length) => {
      const runs = [];
      for (const workers of [1, 2, 5])
        runs.push(await pommel(['run', file, '--json', length, `--workers=${workers}`]));
      expect(runs[0]).toMatchObject({ code: 0, stderr: '' });
      expect(runs[1]).toEqual(runs[0]);
      expect(runs[2]).toEqual(runs[0]);
    },
  );

  test("field report 3: a mirror match is even, with the first mover's edge apart", async () => {
    const [{ sides, metrics }] = (
      await json('run', file, '--duels=400000', '--set=matchups=[[swordsman, swordsman]]')
    ).matchups;
    const { matchups } = await json(
      'run',
      file,
      '--duels=400000',
      '--set=matchups=[[swordsman, swordsman]]',
      '--set=arena.first=a',
    );
    // Four standard errors of each difference.
    expect(Math.abs(sides.a.win_rate.value - sides.b.win_rate.value)).toBeLessThan(0.0064);
    expect(Math.abs(metrics.first_mover_win_rate.value - matchups[0].sides.a.win_rate.value)).toBeLessThan(
      0.0045,
    );
  });

  test('field report 15: the longest duel and the upset replay as the result says', async () => {
    const [{ notable, histograms, sides }] = (await json('run', file, '--duels=5000')).matchups;
    expect((await json('replay', file, `--duel=${notable.longest}`)).rounds).toBe(histograms.rounds.length);
    const underdog = sides.a.win_rate.value < sides.b.win_rate.value ? 'a' : 'b';
    expect((await json('replay', file, `--duel=${notable.upset}`)).winner).toBe(underdog);
  });

  test('field report 17: a result runs again to the same bytes', async () => {
    const { stdout } = await pommel(['run', file, '--json', '--duels=2000', '--seed=9']);
    const folder = scratch({
      'result.json': stdout,
      'again.yaml': JSON.stringify(JSON.parse(stdout).scenario),
    });
    for (const again of ['result.json', 'again.yaml'])
      expect((await pommel(['run', again, '--json'], folder)).stdout).toBe(stdout);
  });

  test('init writes a starter that runs, points to its schema, and is never written over', async () => {
    const folder = scratch();
    await pommel(['init', ruleset], folder);
    const [, schema] = /\$schema=(\S+)/.exec(readFileSync(join(folder, `${ruleset}.yaml`), 'utf8'))!;
    expect(readFileSync(join(folder, schema), 'utf8')).toBe((await pommel(['schema', ruleset])).stdout);
    expect(await pommel(['run', `${ruleset}.yaml`, '--json', '--duels=100'], folder)).toMatchObject({
      code: 0,
      stderr: '',
    });
    expect((await pommel(['init', ruleset], folder)).code).toBe(2);
  });
});

const file = YARDSTICKS.skirmish;

test('run prints a verdict and fills the output folder; --json alone writes nothing', async () => {
  const folder = scratch();
  const printed = await pommel(['run', file, '--json', '--duels=20000'], folder);
  expect(readdirSync(folder)).toEqual([]);
  const { stdout, stderr } = await pommel(['run', file, '--duels=20000'], folder);
  const out = join(folder, 'pommel-out', 'skirmish');
  expect(stdout).toContain('swordsman has a slight edge over halberdier');
  expect(stderr).toBe('');
  expect(readFileSync(join(out, 'result.json'), 'utf8')).toBe(printed.stdout);
  expect(readdirSync(out)).toEqual(
    expect.arrayContaining(['report.html', expect.stringMatching(/\.vl\.json$/)]),
  );
});

test('field report 12: ten times the duels takes no more memory', async () => {
  const peak = async (duels) =>
    (await pommelWithPeak(['run', file, '--json', '--workers=2', `--duels=${duels}`])).kilobytes / 1024;
  const [short, long] = [await peak(1e6), await peak(1e7)];
  expect(long).toBeLessThan(Math.min(300, short + 25));
});

test.each([
  [['--out=blocked/out'], 'blocked/out: cannot write here'],
  [['--export=gif'], '"gif"'],
  [['--workers=0'], '--workers: 0 is too small'],
  [['--seed=x'], '--seed: '],
  [['--set=fighters.swordsman.wonds=1'], 'Did you mean "wounds"?'],
  [['--dules', '1'], 'Did you mean --duels?'],
])(
  'field report 14: %s is refused before two billion duels, with nothing written',
  async (flags, message) => {
    const folder = scratch({ blocked: '' });
    const { code, stdout, stderr } = await pommel(['run', file, '--duels=2e9', ...flags], folder);
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(readdirSync(folder)).toEqual(['blocked']);
  },
);

test('Ctrl-C stops a run, and leaves earlier output whole', async () => {
  const folder = scratch();
  writeFileSync(join(folder, 'result.json'), 'earlier');
  const { child, ended } = startPommel([
    'run',
    file,
    '--duels=2e9',
    '--set=fighters.swordsman.wounds=500',
    `--out=${folder}`,
    '--force',
  ]);
  // It says how long it will take once duels are being played.
  while (child.stderr.bytesRead === 0 && child.exitCode === null) await setTimeout(20);
  child.kill('SIGINT');
  expect(await ended).toMatchObject({
    code: 130,
    stdout: '',
    stderr: expect.stringContaining('will take about'),
  });
  expect(readFileSync(join(folder, 'result.json'), 'utf8')).toBe('earlier');
});

import { spawn } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { ownFile } from '../engine/files/package.ts';
import { scratch } from '../engine/files/scratch.fixture.ts';
import { numbered, roster } from '../reports/scenarios.fixture.ts';
import { pommel, YARDSTICKS } from './pommel.fixture.ts';

const read = (...path) => readFileSync(join(...path), 'utf8');
const runInto = (folder, ...flags) =>
  pommel(['run', YARDSTICKS.skirmish, '--duels=200', `--out=${folder}`, ...flags]);
const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 25 });
const isPosix = process.platform !== 'win32';

describe('report', () => {
  let text;
  beforeAll(async () => {
    text = (await pommel(['run', YARDSTICKS.skirmish, '--duels=200', '--json'])).stdout;
  });

  test('draws the same page as the run did, and leaves its input alone', async () => {
    const [first, second] = [scratch(), scratch({ 'result.json': text })];
    await runInto(first);
    const before = statSync(join(second, 'result.json'));
    expect((await pommel(['report', 'result.json'], second)).code).toBe(0);
    expect(readdirSync(second)).toEqual(readdirSync(first));
    expect(read(second, 'report.html') === read(first, 'report.html')).toBe(true);
    expect(statSync(join(second, 'result.json'))).toMatchObject({ ino: before.ino, mtimeMs: before.mtimeMs });
  });

  test('of a result with another name does not touch the result.json beside it', async () => {
    const folder = scratch({ 'old.json': text, 'result.json': 'another' });
    await pommel(['report', 'old.json'], folder);
    expect(read(folder, 'result.json')).toBe('another');
    expect(read(folder, 'pommel-out', 'old-report', 'result.json')).toBe(text);
  });

  const edited = (edit) => (whole) => {
    const result = JSON.parse(whole);
    edit(result);
    return JSON.stringify(result);
  };
  test.each([
    ['cut off', (whole) => whole.slice(0, 3000)],
    ['not a Pommel result', () => ''],
    ['not a Pommel result', () => read(YARDSTICKS.skirmish)],
    ['not a Pommel result', (whole) => JSON.stringify(JSON.parse(whole).scenario)],
    ['format 2, from a newer Pommel', () => '{"format":2}'],
    ['unknown command, "constructor"', edited((result) => Object.assign(result, { command: 'constructor' }))],
    ['damaged at definitions', edited((result) => delete result.definitions)],
    ['damaged', edited((result) => delete result.matchups[0].histograms)],
    [
      'damaged at matchups.0.sides.a.win_rate',
      edited((result) => Object.assign(result.matchups[0].sides.a.win_rate, { value: '1' })),
    ],
  ])('refuses what is %s', async (message, spoil) => {
    const folder = scratch({ 'result.json': spoil(text) });
    const { code, stderr } = await pommel(['report', 'result.json'], folder);
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining(message) });
    expect(readdirSync(folder)).toEqual(['result.json']);
  });
});

function start(args, cwd, env = process.env) {
  const child = spawn(process.execPath, [ownFile('dist/pommel.js'), ...args], { cwd, env });
  const heard = { stderr: '' };
  child.stdout.resume();
  child.stderr.on('data', (piece) => {
    heard.stderr += piece;
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, heard };
}

test.runIf(isPosix)(
  '--watch follows saves of a scenario and what it includes, and survives bad ones',
  async () => {
    const scenario = (more) => JSON.stringify(roster(numbered(2), more));
    const folder = scratch({ 'duel.yaml': scenario({ seed: 1 }) });
    const { child, heard } = start(['run', 'duel.yaml', '--out=out', '--watch'], folder);
    const seed = () => JSON.parse(read(folder, 'out', 'result.json')).seed;
    const save = (name, content) => {
      writeFileSync(join(folder, 'saving'), content);
      renameSync(join(folder, 'saving'), join(folder, name));
    };
    await eventually(() => expect(heard.stderr).toContain('Watching 1 file'));

    save('duel.yaml', scenario({ include: 'more.yaml' }));
    await eventually(() => expect(heard.stderr).toMatch(/cannot read more\.yaml[\s\S]*Watching 2 files/));
    expect(seed()).toBe(1);
    save('more.yaml', 'seed: 2');
    await eventually(() => expect(seed()).toBe(2));

    // A save in the middle of a long run starts it over.
    save('duel.yaml', scenario({ duels: 2e9 }));
    await eventually(() => expect(heard.stderr).toContain('will take about'));
    save('duel.yaml', scenario({ seed: 3 }));
    await eventually(() => expect(seed()).toBe(3));

    child.kill('SIGINT');
    await eventually(() => expect(child.exitCode).toBe(130));
  },
);

test.runIf(process.platform === 'linux')('--open hands the page to the browser', async () => {
  const folder = scratch({ browser: '#!/bin/sh\necho "$1" > "$(dirname "$0")/opened"\n' });
  chmodSync(join(folder, 'browser'), 0o755);
  start(['run', YARDSTICKS.skirmish, '--duels=100', '--out=out', '--open'], folder, {
    PATH: process.env.PATH,
    BROWSER: join(folder, 'browser'),
  });
  await eventually(() => expect(read(folder, 'opened')).toBe(`${join(folder, 'out', 'report.html')}\n`));
});

test('--watch is refused with check --update, whose own output would set it off again', async () => {
  const { code, stderr } = await pommel(['check', 'duel.yaml', '--update', '--watch'], scratch());
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining('cannot be used with') });
});

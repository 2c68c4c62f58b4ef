import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, type TestContext, test, vi } from 'vitest';
import { ownFile } from '../engine/files/package.ts';
import { holdingToy, TOY, TOY_CODE, TOY_SCENARIO, toyFolder, toyWith } from '../examples/toy.fixture.ts';
import { pommel, startPommel } from './pommel.fixture.ts';

const RUN = ['run', ...TOY, '--precision', '0.1%', '--json'];
const journals = (folder: string) => readdirSync(folder).filter((name) => name.startsWith('.pommel-resume'));
const hasSaved = (folder: string) =>
  journals(folder).some((name) => readdirSync(join(folder, name)).includes('open'));

/** Ends a run with a signal once it has saved some work. The folder `kept` is its output, or its temporary files. */
async function cutShort(context: TestContext, signal: NodeJS.Signals, ...more: string[]) {
  const folder = toyFolder(holdingToy(100_000), {}, context);
  const kept = join(folder, 'kept');
  const temp = ['--import', `data:text/javascript,process.env.TMPDIR=${JSON.stringify(kept)}`];
  mkdirSync(kept);
  const { stdout } = await pommel(RUN, folder);
  writeFileSync(join(folder, 'hold'), '');
  const { child, ended } = startPommel([...RUN, ...more], folder, temp);
  await vi.waitUntil(() => hasSaved(kept), 30_000);
  child.kill(signal);
  const cut = await ended;
  for (const name of ['hold', 'held']) rmSync(join(folder, name), { force: true });
  const resume = (...flags: string[]) => pommel([...RUN, ...more, '--resume', ...flags], folder, temp);
  return { folder, kept, stdout, cut, resume };
}

describe.concurrent('--resume', () => {
  test('after a kill gives the bytes of an unbroken run, on any number of threads', async (context) => {
    const { kept, stdout, resume } = await cutShort(context, 'SIGKILL', '--out', 'kept');
    context
      .expect(await resume('--workers', '3'))
      .toEqual({ code: 0, stdout, stderr: context.expect.stringMatching(/^Resuming/) });
    context.expect(readFileSync(join(kept, 'result.json'), 'utf8')).toBe(stdout);
    context.expect(journals(kept)).toEqual([]);
  });

  test('is offered on Ctrl-C, and with --json alone leaves no file', async (context) => {
    const { expect } = context;
    const { folder, kept, stdout, cut, resume } = await cutShort(context, 'SIGINT');
    expect(cut).toMatchObject({ code: 130, stdout: '', stderr: expect.stringContaining('with --resume') });
    expect(readdirSync(folder)).toEqual(['kept', 'toy.ts', 'toy.yaml']);
    expect(await resume()).toEqual({ code: 0, stdout, stderr: context.expect.stringMatching(/^Resuming/) });
    expect(readdirSync(kept)).toEqual([]);
  });

  test.for(['toy.yaml', 'toy.ts'])('starts again if %s has changed', async (name, context) => {
    const { folder, kept, stdout, resume } = await cutShort(context, 'SIGKILL', '--out', 'kept');
    const file = join(folder, name);
    writeFileSync(
      file,
      readFileSync(file, 'utf8').replace('skill: 13', 'skill: 14').replace('<= me.', '< me.'),
    );
    const resumed = await resume();
    context.expect(resumed.stderr).toMatch(/has changed since the unfinished run/);
    context.expect(resumed.stdout).toBe((await pommel(RUN, folder)).stdout);
    context.expect(resumed.stdout).not.toBe(stdout);
    context.expect(journals(kept)).toEqual([]);
  });
});

test('a check of two files keeps the work of the first', async (context) => {
  const { expect } = context;
  const promise = (hp: number) =>
    `${TOY_SCENARIO.replace('hp: 12', `hp: ${hp}`)}expect: [{ between: [0.6, 0.9] }]`;
  const stall = `if (require('node:fs').existsSync(a.hp === 13 ? 'hold' : 'played')) {
    if (a.hp === 12) throw new Error('played again');
    require('node:fs').writeFileSync('held', '');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100); }`;
  const folder = toyFolder(toyWith(stall), { 'one.yaml': promise(12), 'two.yaml': promise(13) });
  const args = ['check', 'one.yaml', 'two.yaml', '--ruleset', './toy.ts', '--json'];
  const unbroken = await pommel(args, folder);
  expect(JSON.parse(unbroken.stdout).verdict).toBe('pass');
  writeFileSync(join(folder, 'hold'), '');
  const out = join(folder, 'out');
  mkdirSync(out);
  const { child, ended } = startPommel([...args, '--out', out], folder);
  await vi.waitUntil(() => hasSaved(out) && existsSync(join(folder, 'held')), 30_000);
  child.kill('SIGINT');
  await ended;
  renameSync(join(folder, 'hold'), join(folder, 'played'));
  expect(await pommel([...args, '--out', out, '--resume'], folder)).toMatchObject({
    code: 0,
    stdout: unbroken.stdout,
  });
});

test('a disk that takes no more is a clear error, and earlier output stays whole', async ({ expect }) => {
  const folder = toyFolder(TOY_CODE);
  const args = ['run', ...TOY, '--out', 'out'];
  const files = () =>
    readdirSync(join(folder, 'out')).map((name) => [name, readFileSync(join(folder, 'out', name), 'utf8')]);
  await pommel(args, folder);
  const before = files();
  const limited = [
    '-c',
    'ulimit -f 1; exec "$@"',
    'sh',
    process.execPath,
    ownFile('dist/pommel.js'),
    ...args,
    '--seed',
    '2',
  ];
  const { code, stderr } = await promisify(execFile)('sh', limited, { cwd: folder }).catch(
    (failure) => failure,
  );
  expect(stderr).toMatch(/^out\/.*: cannot write it: it is larger than this disk or account allows/);
  expect(code).toBe(4);
  expect(files()).toEqual(before);
});

import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  appendFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ownFile } from '../engine/files/package.ts';
import { scratch } from '../engine/files/scratch.fixture.ts';
import { check, init, report, run } from '../library/index.ts';
import { roster } from '../reports/scenarios.fixture.ts';
import { pommel, startPommel, YARDSTICKS } from './pommel.fixture.ts';

const RUN = ['run', YARDSTICKS.skirmish, '--duels=200', '--workers=1'];
const read = (...path) => readFileSync(join(...path), 'utf8');
/** On a slow machine, a run that fails may also have saved its progress. */
const listing = (folder) => readdirSync(folder).filter((name) => !name.startsWith('.pommel-resume-'));
const contents = (folder) => Object.fromEntries(listing(folder).map((name) => [name, read(folder, name)]));
const runInto = (out, more = {}) => run(YARDSTICKS.skirmish, { duels: 200, workers: 1, out, ...more });
/** So many that a refusal which waited for them would never come. */
const ENDLESS = { duels: 2e9 };

describe('the output folder', () => {
  test('names every file of the user that would be replaced, before the first duel', async () => {
    const names = ['matchups.csv', 'report.html', 'report.md', 'result.json', 'win-rates.vl.json'];
    const others = ['notes.md', 'report.xlsx', 'weapons.csv', 'weights.csv'];
    const mine = Object.fromEntries([...names, ...others].map((name) => [name, 'mine']));
    const folder = scratch(mine);
    const args = [...RUN, '--out=.', '--export=csv,md'];
    const { code, stderr } = await pommel([...args, '--duels=2e9'], folder);
    expect([code, stderr.match(/^\S+(?=: .*--force)/gm)?.sort()]).toEqual([2, names]);
    expect(contents(folder)).toEqual(mine);

    expect((await pommel([...args, '--force'], folder)).code).toBe(0);
    expect(readdirSync(folder).filter((name) => read(folder, name) === 'mine')).toEqual(others);
    expect((await pommel([...args, '--seed=2'], folder)).code).toBe(0);
  });

  test.each(['report.md', 'report.html', 'result.json', 'options.csv'])(
    'keeps an edited %s',
    async (name) => {
      const out = scratch();
      const result = await runInto(out, { export: 'csv,md' });
      appendFileSync(join(out, name), 'my notes');
      const before = contents(out);
      const refusal = `${name}: this file has changed since Pommel wrote it`;
      await expect(runInto(out, { export: 'csv,md', ...ENDLESS })).rejects.toThrow(refusal);
      await expect(report(result, { out, export: 'csv,md' })).rejects.toThrow(refusal);
      expect(contents(out)).toEqual(before);
    },
  );

  test('keeps a file that is saved while the duels are played', async () => {
    const out = scratch();
    const onProgress = () => writeFileSync(join(out, 'report.md'), 'mine');
    await expect(runInto(out, { export: 'md', onProgress })).rejects.toThrow('--force');
    expect(contents(out)).toEqual({ 'report.md': 'mine' });
  });

  test('does not take an edited result for its own by drawing it', async () => {
    const out = scratch();
    await runInto(out);
    writeFileSync(join(out, 'result.json'), read(out, 'result.json').replace('"seed": ', '"seed": 7'));
    await report(out, { out });
    await expect(runInto(out)).rejects.toThrow('result.json: this file has changed');
  });

  test("loses an earlier result's charts and exports, but nothing that the user made or changed", async () => {
    const out = scratch({ 'mine.vl.json': '{}', 'mine.csv': 'x' });
    await runInto(out, { export: 'csv,md' });
    writeFileSync(join(out, 'options.csv'), 'with my notes');
    await runInto(out);
    expect(readdirSync(out)).toEqual(expect.arrayContaining(['report.md', 'matchups.csv']));
    await runInto(out, { seed: 2 });
    const left = readdirSync(out).filter((name) => /\.(csv|md)$|^mine/.test(name));
    expect(left.sort()).toEqual(['mine.csv', 'mine.vl.json', 'options.csv']);
  });

  test('is still known when its page has been renamed', async () => {
    const out = scratch();
    await runInto(out);
    renameSync(join(out, 'report.html'), join(out, 'before.html'));
    await runInto(out, { seed: 2 });
    expect(readdirSync(out)).toEqual(expect.arrayContaining(['before.html', 'report.html']));
  });

  test('that several runs write at once ends as one of them would have left it', async () => {
    const [out, alone] = [join(scratch(), 'out'), scratch()];
    const formats = (seed) => (seed % 2 ? 'csv' : 'md');
    await Promise.all([1, 2, 3, 4].map((seed) => runInto(out, { seed, export: formats(seed) })));
    const { seed } = JSON.parse(read(out, 'result.json'));
    await runInto(alone, { seed, export: formats(seed) });
    expect(contents(out)).toEqual(contents(alone));
  });

  test('of release 0.3.0 is known by the list in its page', async () => {
    const digest = createHash('sha256').update('old').digest('hex').slice(0, 16);
    const list = ['matchups.csv', 'report.md', 'result.json'].map((name) => `${name}:${digest}`).join(' ');
    const out = scratch({
      'report.html': `<!doctype html>\n<meta name="pommel-files" content="${list}">\n`,
      'result.json': 'old',
      'matchups.csv': 'old',
      'report.md': 'edited',
    });
    await expect(runInto(out, { export: 'md' })).rejects.toThrow(/^\S+report.md: this file has changed.*$/);
    await runInto(out);
    expect(contents(out)).toMatchObject({
      'report.md': 'edited',
      'result.json': expect.stringMatching(/^{/),
    });
    expect(readdirSync(out)).not.toContain('matchups.csv');
  });

  test('gives a table another name than that of an input, and never replaces an input', async () => {
    const sheet = 'name,damage\naxe,1d8\nclub,1d6\n';
    const folder = scratch({
      'matchups.csv': sheet,
      'duel.yaml': JSON.stringify(roster(['axe'], { weapons: 'matchups.csv' })),
    });
    await run(join(folder, 'duel.yaml'), { out: folder, export: 'csv', force: true, workers: 1 });
    expect(read(folder, 'matchups.csv')).toBe(sheet);
    expect(read(folder, 'report-matchups.csv')).toContain('axe,club');
    await expect(run(join(folder, 'result.json'), { out: folder, force: true })).rejects.toThrow(
      'is an input',
    );
  });

  test('is refused if a folder has the name of one of its files', async () => {
    const out = scratch({ 'win-rates.vl.json/in-the-way': '' });
    await expect(runInto(out, { force: true, ...ENDLESS })).rejects.toThrow('it is not a plain file');
  });

  test.each(['--export=png', '--open'])('is needed by %s', async (flag) => {
    const { code, stderr } = await pommel([...RUN, '--json', '--duels=2e9', flag]);
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining('Add --out') });
  });
});

/** Node's flags for a run that meets this statement as it renames a file to report.xlsx. */
const atWorkbook = (statement) => [
  '--import',
  `data:text/javascript,import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module';
  const { renameSync } = fs;
  fs.renameSync = (from, to) => { if (to.endsWith('report.xlsx')) ${statement}; renameSync(from, to); };
  syncBuiltinESMExports();`,
];
const WHILE_OPEN = atWorkbook("throw Object.assign(new Error(), { code: 'EBUSY' })");

describe('when the renames stop halfway', () => {
  const again = [...RUN, '--out=.', '--export=svg,xlsx', '--seed=2'];

  test('because a file is open elsewhere, that file is named and all are as they were', async () => {
    const out = scratch();
    await runInto(out, { export: 'csv,xlsx' });
    const before = contents(out);
    expect(await pommel(again, out, WHILE_OPEN)).toMatchObject({
      code: 4,
      stderr: expect.stringMatching(/^report.xlsx: cannot write it: it is in use\. .*close it.*is unchanged/),
    });
    expect(contents(out)).toEqual(before);
  });

  test('because of a kill, the next run knows the files and clears the temporary ones', async () => {
    const out = scratch();
    const temps = () => readdirSync(out).filter((name) => name.endsWith('.tmp'));
    await runInto(out, { export: 'csv,xlsx' });
    await pommel(again, out, atWorkbook("process.kill(process.pid, 'SIGKILL')"));
    expect(temps()).not.toEqual([]);
    await runInto(out, { seed: 3, export: 'xlsx' });
    expect([temps(), readdirSync(out).filter((name) => /\.(svg|csv)$/.test(name))]).toEqual([[], []]);
  });
});

test('a run whose working folder is deleted can be stopped, and does not say that it is saved', async () => {
  const folder = scratch();
  const { child, ended } = startPommel(['run', YARDSTICKS.martial, '--duels=1e9', '--out=out'], folder);
  let said = '';
  child.stderr.on('data', (text) => (said += text));
  const isSaved = () => readdirSync(folder, { recursive: true }).some((name) => name.endsWith('open'));
  await expect.poll(isSaved, { timeout: 60_000 }).toBe(true);
  rmSync(folder, { recursive: true });
  await expect.poll(() => said, { timeout: 60_000 }).toContain('cannot save progress');
  child.kill('SIGINT');
  expect((await ended).stderr).not.toContain('is saved');
});

describe('check', () => {
  const SCENARIO = JSON.stringify(roster(['axe', 'club'], { tolerance: '20%', mean_tolerance: '50%' }));
  const updateIn = (folder, more = {}) =>
    check(join(folder, 'duel.yaml'), {
      update: true,
      workers: 1,
      junit: join(folder, 'j.xml'),
      markdown: join(folder, 'c.md'),
      ...more,
    });

  test.each(['duel.baseline.json', 'j.xml', 'c.md'])("keeps a user's own %s unless forced", async (name) => {
    const folder = scratch({ 'duel.yaml': SCENARIO, [name]: '{ "mine": true }' });
    await expect(updateIn(folder, ENDLESS)).rejects.toThrow(`${name}: Pommel has no record`);
    expect(read(folder, name)).toBe('{ "mine": true }');
    await updateIn(folder, { force: true });
    await updateIn(folder, { seed: 2 });
    expect(read(folder, name)).not.toContain('"mine"');
  });

  test.each(['j.xml', 'c.md'])('keeps an edited %s, and takes no line end for an edit', async (name) => {
    const folder = scratch({ 'duel.yaml': SCENARIO, [name]: '' });
    await updateIn(folder);
    writeFileSync(join(folder, name), read(folder, name).replaceAll('\n', '\r\n'));
    await updateIn(folder);
    appendFileSync(join(folder, name), 'my notes');
    await expect(updateIn(folder, ENDLESS)).rejects.toThrow(`${name}: this file has changed`);
  });

  test('replaces a baseline that holds a merge conflict, and the JUnit file of 0.3.0', async () => {
    const folder = scratch({
      'duel.yaml': SCENARIO,
      'duel.baseline.json': '{\n  "format": 1,\n  "command": "baseline",\n<<<<<<< HEAD\n',
      'j.xml':
        '<testsuites name="pommel check" tests="0" failures="0" errors="0" skipped="0">\n</testsuites>\n',
    });
    await updateIn(folder);
    expect(JSON.parse(read(folder, 'duel.baseline.json')).matchups).toHaveLength(1);
  });

  test.each(['result.json', 'report.md'])("does not write its comment as the folder's %s", async (name) => {
    const folder = scratch({ 'duel.yaml': SCENARIO });
    const options = { out: folder, export: 'md', markdown: join(folder, name), ...ENDLESS };
    await expect(updateIn(folder, options)).rejects.toThrow('two outputs would be the same file');
  });

  test('writes no baseline if its folder cannot be written', async () => {
    const folder = scratch({ 'duel.yaml': SCENARIO });
    const args = ['check', 'duel.yaml', '--update', '--junit=j.xml', '--out=.', '--export=xlsx'];
    expect((await pommel(args, folder, WHILE_OPEN)).code).toBe(4);
    expect(listing(folder)).toEqual(['duel.yaml']);
  });
});

test("init keeps a schema that is there, and a link in its scenario's place, unless forced", async () => {
  const folder = scratch({ 'pommel-skirmish.schema.json': 'mine' });
  const notices = [];
  await init('skirmish', join(folder, 'a.yaml'), { onNotice: (notice) => notices.push(notice) });
  expect(read(folder, 'pommel-skirmish.schema.json')).toBe('mine');
  expect(notices).toEqual([expect.stringContaining('pommel schema skirmish >')]);
  symlinkSync('nowhere', join(folder, 'link.yaml'));
  await expect(init('skirmish', join(folder, 'link.yaml'))).rejects.toThrow('exists already');
  expect((await pommel(['init', 'skirmish', 'a.yaml', '--force'], folder)).code).toBe(0);
  expect(read(folder, 'pommel-skirmish.schema.json')).toContain('$schema');
});

describe.runIf(process.platform === 'linux')('a stream that takes no more', () => {
  const inShell = (script, args) =>
    spawnSync('bash', ['-c', script, 'bash', process.execPath, ownFile('dist/pommel.js'), ...args], {
      cwd: scratch(),
      encoding: 'utf8',
    });

  test.for([RUN, [...RUN, '--json'], ['schema'], ['init'], ['--help']])(
    'as stdout of %s is an error',
    (args) => {
      expect(inShell('"$@" >/dev/full', args)).toMatchObject({
        status: 4,
        stderr: 'stdout: cannot write it: the disk is full.\n',
      });
    },
  );

  test('never cuts a result short in silence', () => {
    expect(inShell('ulimit -f 1; "$@" >cut.json', [...RUN, '--json'])).toMatchObject({
      status: 4,
      stderr: expect.stringMatching(/^stdout: cannot write it/),
    });
  });

  test('as stderr leaves the exit code alone', () => {
    expect(inShell('"$@" 2>/dev/full', ['check', 'absent.yaml']).status).toBe(2);
  });

  test('is no failure if its reader has only left', () => {
    expect(inShell('set -o pipefail; "$@" | true', ['schema'])).toMatchObject({ status: 0, stderr: '' });
  });
});

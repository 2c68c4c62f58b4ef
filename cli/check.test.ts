import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { beforeAll, expect, test } from 'vitest';
import { scratch } from '../engine/files/scratch.fixture.ts';
import { assertBalance, check } from '../library/check.ts';
import { pommel, startPommel } from './pommel.fixture.ts';

const ARMS = 'ruleset: skirmish\nweapons: { sword: { damage: 2d6 } }\n';
const FIGHTERS = `fighters:
  "<x>": { weapon_skill: 4, wounds: 6, weapon: sword, tactic: plain }
  y: { weapon_skill: 4, wounds: 6, weapon: sword, tactic: plain }
`;
const DUEL = `${ARMS}${FIGHTERS}`;
const promising = (band) => `${DUEL}expect: [{ between: [${band}] }]\n`;
const STRONGER = ['--set', 'fighters.y.weapon_skill=5'];

let baseline: string;
beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), 'pommel-'));
  writeFileSync(join(folder, 'duel.yaml'), DUEL);
  expect((await pommel(['check', 'duel.yaml', '--update'], folder)).code).toBe(0);
  baseline = readFileSync(join(folder, 'duel.baseline.json'), 'utf8');
  rmSync(folder, { recursive: true });
});

const guarded = (more = {}) => scratch({ 'duel.yaml': DUEL, 'duel.baseline.json': baseline, ...more });

test.each([
  ['45%, 55%', 0, 'pass'],
  ['60%, 70%', 1, 'fail'],
  ['50%, 70%', 3, 'inconclusive'],
])('the band %s exits %d, and writes nothing', async (band, exit, verdict) => {
  const folder = scratch({ 'duel.yaml': promising(band) });
  const { code, stdout } = await pommel(['check', 'duel.yaml', '--json', '--duels=20000'], folder);
  expect([code, JSON.parse(stdout).verdict, readdirSync(folder)]).toEqual([exit, verdict, ['duel.yaml']]);
});

test('a failure says what broke, in each form, and its command runs', async () => {
  const folder = guarded();
  const { code, stdout } = await pommel(
    ['check', 'duel.yaml', ...STRONGER, '--junit=j.xml', '--markdown=c.md'],
    folder,
  );
  expect(code).toBe(1);
  expect(stdout).toMatch(/<x> vs y: win_rate of <x> was 50\.0+% \(.+\) and is \d\d\.\d% \(.+\)/);
  expect(stdout).toContain('fighters.y.weapon_skill (4 → 5)');
  expect(readFileSync(join(folder, 'j.xml'), 'utf8')).toMatch(
    /name="drift: &#60;x&#62; vs y" time="[\d.]+"><failure message=/,
  );
  expect(readFileSync(join(folder, 'c.md'), 'utf8')).toContain('Failed: &lt;x&gt; vs y: win_rate');
  const command = /To see more: pommel (.*)/.exec(stdout)![1].split(' ');
  const compared = await pommel([...command, '--json', '--duels=1000'], folder);
  expect(JSON.parse(compared.stdout).changes).toEqual([{ path: 'fighters.y.weapon_skill', from: 4, to: 5 }]);
});

test('a capped check tells what is not settled from what has drifted', async () => {
  const { code, stdout } = await pommel(['check', 'duel.yaml', '--duels=500'], guarded());
  expect([code, /duel.yaml: inconclusive.*/.exec(stdout)![0]]).toEqual([
    3,
    'duel.yaml: inconclusive. Of 1 matchup, 1 not settled.',
  ]);
});

test('a weapon and its holder may be renamed, but not changed as well', async () => {
  const renamed = DUEL.replaceAll('sword', 'blade').replace('  y:', '  z:');
  const same = await pommel(['check', 'duel.yaml'], guarded({ 'duel.yaml': renamed }));
  expect(same).toMatchObject({ code: 0, stdout: expect.stringContaining('compared as before: y → z') });
  const changed = await pommel(
    ['check', 'duel.yaml'],
    guarded({ 'duel.yaml': renamed.replace('2d6', '2d6+3') }),
  );
  expect(changed).toMatchObject({ code: 3, stdout: expect.stringContaining('duel.yaml --update') });
});

test('any number of workers gives the same bytes', async () => {
  const folder = guarded();
  const run = (workers) => pommel(['check', '.', ...STRONGER, '--json', `--workers=${workers}`], folder);
  expect((await run(3)).stdout).toBe((await run(1)).stdout);
});

test('an interrupted update leaves the old baseline whole', async () => {
  const folder = guarded();
  const { child, ended } = startPommel(['check', 'duel.yaml', '--update', '--duels=2000000000'], folder);
  await setTimeout(1000);
  child.kill('SIGKILL');
  await ended;
  expect(readFileSync(join(folder, 'duel.baseline.json'), 'utf8')).toBe(baseline);
});

test.each([
  ['with nothing to check', () => ({ 'duel.yaml': DUEL }), {}, /nothing to check.*expect: .*--update/],
  [
    'that relies on a missing baseline',
    () => ({ 'duel.yaml': `${promising('0, 1')}baseline: true` }),
    {},
    /baseline is missing/,
  ],
  [
    'with a tolerance and no baseline',
    () => ({ 'duel.yaml': `${promising('0, 1')}tolerance: 2%` }),
    {},
    /baseline is missing/,
  ],
  [
    'that is required to have one',
    () => ({ 'duel.yaml': promising('0, 1') }),
    { requireBaseline: true },
    /baseline is missing/,
  ],
  [
    'renamed without its baseline',
    () => ({ 'new.yaml': promising('0, 1'), 'old.baseline.json': baseline }),
    {},
    /no scenario beside it/,
  ],
  [
    'with a cut-off baseline',
    () => ({ 'duel.yaml': promising('0, 1'), 'duel.baseline.json': baseline.slice(0, -9) }),
    {},
    /cut off/,
  ],
  [
    'with a newer baseline',
    () => ({ 'duel.yaml': DUEL, 'duel.baseline.json': '{"format": 2}' }),
    { update: true },
    /newer Pommel/,
  ],
  [
    'that does not parse',
    () => ({ 'a.yaml': promising('0, 1'), 'b.yaml': `${DUEL}expect: [` }),
    {},
    /b.yaml:.*bad YAML/,
  ],
  [
    'that is broken before its fighters',
    () => ({ 'a.yaml': promising('0, 1'), 'b.yaml': 'ruleset: skirmish\nweapons: {' }),
    {},
    /b.yaml:.*bad YAML/,
  ],
  [
    'with a misspelt "fighters"',
    () => ({ 'a.yaml': promising('0, 1'), 'b.yaml': DUEL.replace('fighters', 'figthers') }),
    {},
    /b.yaml:.*Did you mean "fighters"/,
  ],
])('a scenario %s is refused', async (_, files, options, message) => {
  await expect(check(scratch(files()), options)).rejects.toThrow(message);
});

test('a report is not written over a baseline', async () => {
  const folder = guarded();
  await expect(check(folder, { junit: join(folder, 'duel.baseline.json') })).rejects.toThrow(
    'this file is an input',
  );
});

test("a folder's armories, included parts and other YAML are passed over", async () => {
  const folder = guarded({
    'arms.yaml': ARMS,
    'parts/people.yaml': FIGHTERS,
    'parts/promises.yaml': 'expect: [{ between: [40%, 60%] }]',
    'sub/whole.yaml': 'include: [../arms.yaml, ../parts/people.yaml, ../parts/promises.yaml]',
    'unused-arms.yml': ARMS,
    'compose.yaml': 'services: !reset {}',
    'draft.yaml': `${DUEL}baseline: false`,
  });
  const { verdict, scenarios } = await check([folder, join(folder, 'duel.yaml')], { workers: 1 });
  expect([verdict, scenarios.map(({ name }) => name)]).toEqual(['pass', ['duel.yaml', 'sub/whole.yaml']]);
});

test('a test suite can assert on balance', async () => {
  const file = (band) => join(scratch({ 'duel.yaml': promising(band) }), 'duel.yaml');
  await expect(assertBalance(file('40%, 60%'), { workers: 1 })).resolves.toMatchObject({ verdict: 'pass' });
  await expect(assertBalance(file('60%, 70%'), { workers: 1 })).rejects.toThrow(
    'outside the promised 60% to 70%',
  );
});

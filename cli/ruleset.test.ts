import { execFile } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { ownFile } from '../engine/files/package.ts';
import { playScenario } from '../engine/testing/index.ts';
import { TOY, TOY_CODE, TOY_SCENARIO, toyFolder, toyWith } from '../examples/toy.fixture.ts';
import toy from '../examples/toy-duel.ts';
import { pommel } from './pommel.fixture.ts';

const lineOf = (text: string): number => TOY_CODE.slice(0, TOY_CODE.indexOf(text)).split('\n').length;

/** Runs the command that an error gives, through a shell. */
async function reproduce(stderr: string, cwd: string) {
  const command = /^ {2}pommel (replay .*)$/m.exec(stderr)![1];
  const line = `"${process.execPath}" "${ownFile('dist/pommel.js')}" ${command}`;
  return promisify(execFile)('sh', ['-c', line], { cwd }).catch((failure) => failure);
}

describe("a user's ruleset", () => {
  test('plays from a folder with nothing installed, as it does when imported', async () => {
    const folder = toyFolder(toyWith("if (duel === 0) console.log('hello');"));
    const { stdout, stderr } = await pommel(['run', ...TOY, '--json', '--workers', '2'], folder);
    expect(JSON.parse(stdout).matchups[0].sides.a.win_rate.value).toBeCloseTo(
      (await playScenario(toy, TOY_SCENARIO))[0].sides.a.win_rate.value,
      9,
    );
    expect(stderr).toBe('hello\n');
    expect(readdirSync(folder)).toEqual(['toy.ts', 'toy.yaml']);
  });

  test('may be a package, in CommonJS or not', async () => {
    const folder = toyFolder(TOY_CODE, {
      'node_modules/toy-rules/package.json': '{ "name": "toy-rules", "main": "main.cjs" }',
      'node_modules/toy-rules/main.cjs': "module.exports = require('../../toy.ts').default;",
    });
    const { stdout } = await pommel(['replay', 'toy.yaml', '--ruleset', 'toy-rules', '--json'], folder);
    expect(JSON.parse(stdout).events[0].text).toMatch(/^starter /);
  });

  test('has a schema, and a starter that runs', async () => {
    const folder = toyFolder();
    expect((await pommel(['schema', '--ruleset', 'toy.ts'], folder)).stdout).toContain('"defense"');
    const { stdout } = await pommel(['init', '--ruleset', './toy.ts', 'new.yaml'], folder);
    const run = await pommel([...stdout.trim().split('pommel ')[1].split(' '), '--json'], folder);
    expect(JSON.parse(run.stdout).matchups[0]).toMatchObject({ a: 'red', b: 'blue' });
  });

  test('that still has tacticChanges runs, and coach says why it cannot', async () => {
    const folder = toyFolder(toyWith('tacticChanges: () => [],', 'version: 1,'));
    expect((await pommel(['run', ...TOY, '--json', '--duels', '10'], folder)).code).toBe(0);
    expect(await pommel(['coach', ...TOY], folder)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('does not let Pommel make its decisions'),
    });
  });

  test.each(['conditions', 'words'])(
    'cannot name a catalog %s, which is a key of a scenario',
    async (key) => {
      const catalogs = `catalogs: { ${key}: { entry: z.strictObject({}) } },`;
      expect(await pommel(['validate', ...TOY], toyFolder(toyWith(catalogs, 'version: 1,')))).toMatchObject({
        code: 2,
        stderr: expect.stringMatching(`a catalog cannot be named .*${key}`),
      });
    },
  );

  test('gets every study', async () => {
    const folder = toyFolder();
    const study = async (command: string, ...more: string[]) =>
      JSON.parse((await pommel([command, ...TOY, '--json', ...more], folder)).stdout);
    const tougher = ['starter', 'second'].flatMap((name) => ['--set', `fighters.${name}.hp=15`]);
    const [compare, sweep, weights, tune] = await Promise.all([
      study('compare', ...tougher),
      study('sweep', '--vary', 'fighters.second.skill=11..13'),
      study('weights', '--fighter', 'starter'),
      study('tune', '--vary', 'fighters.second.hp=12..20'),
    ]);
    const exact = 0.7445836655 - 0.7297230699;
    expect(compare.matchups[0].sides.a.win_rate.low).toBeLessThan(exact);
    expect(compare.matchups[0].sides.a.win_rate.high).toBeGreaterThan(exact);
    expect(sweep.points).toHaveLength(3);
    expect(weights.weights.map(({ win_rate }: any) => win_rate.low > 0)).toEqual([true, true, true, true]);
    expect(tune.changes).toMatchObject([{ path: 'fighters.second.hp', from: 12 }]);
  });

  test('is never loaded by a scenario', async () => {
    const folder = toyFolder("require('node:fs').writeFileSync('ran', '');", {
      'toy.yaml': 'ruleset: ./toy.ts',
    });
    const { code, stderr } = await pommel(['run', 'toy.yaml'], folder);
    expect([code, existsSync(join(folder, 'ran'))]).toEqual([2, false]);
    expect(stderr).toMatch(/^toy.yaml:1:10: unknown ruleset.*--ruleset/);
  });

  test.for([
    ['export const x = ;', /^toy.ts:1:18: Unexpected ";"/],
    ["import { rol } from 'pommel'; export default rol;", /^toy.ts:1:10: No matching export.*"rol"/],
    ['export default import.meta.url;', /^toy.ts:1:16: a ruleset cannot use import.meta/],
    ['export const toy = {};', /default export is not a ruleset/],
    [TOY_CODE.replace('version: 1,', ''), /ruleset has no "version"/],
    [TOY_CODE.replace('metrics:', 'metric:'), /unknown key "metric".*Did you mean "metrics"/],
    [TOY_CODE.replace('z.strictObject', 'z.object'), /ruleset.fighter: write z.strictObject/],
    [TOY_CODE.replace("count: ['hits']", "count: ['hit']"), /reads "hit", which is not among its counters/],
    [TOY_CODE.replace("name: 'hit_rate'", "name: 'win_rate'"), /the name "win_rate" is taken/],
    [TOY_CODE.replace("name: 'hit_rate'", "name: 'wins_by'"), /the name "wins_by" is taken/],
    [toyWith('ways: [],', 'version: 1,'), /ruleset.ways/],
    [toyWith("ways: [{ name: 'a.b', label: 'x' }],", 'version: 1,'), /ruleset.ways.0.name/],
    [toyWith("ways: [{ name: 'pin' }],", 'version: 1,'), /has no "label"/],
    [
      toyWith("ways: Array(2).fill({ name: 'pin', label: 'x' }),", 'version: 1,'),
      /ways: the name "pin" is taken/,
    ],
    [TOY_CODE.replace("name: 'toy'", "name: 'game'"), /^toy.yaml:2:10: this scenario is for "toy".* "game"/],
    [TOY_CODE.replace("name: 'toy'", "name: 'martial'"), /"martial" is the name of a shipped ruleset/],
  ] as const)('of the wrong shape is bad input: %#', async ([source, message]) => {
    const { code, stderr } = await pommel(['run', ...TOY], toyFolder(source));
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(code).toBe(2);
  });
});

describe('a ruleset that goes wrong', () => {
  test('in a duel shows its own line, and a command that goes wrong the same way', async () => {
    const folder = toyFolder(toyWith("if (duel === 54321 && a.hp === 9) throw new Error('oops');"));
    const args = ['run', ...TOY, '--seed', '-7', '--set', 'fighters.starter.hp=9'];
    const { code, stderr } = await pommel(args, folder);
    expect(code).toBe(4);
    expect(stderr).toContain('threw an error in duel 54321 of starter against second');
    expect(stderr).toContain(`${join(folder, 'toy.ts')}:${lineOf('start(duel)')}:`);
    expect(stderr).not.toContain('dist/');
    expect(await reproduce(stderr, folder)).toMatchObject({ code: 4, stderr });
  });

  test.for([
    [
      'prepare({ sides, arena }) {',
      "throw new Error('oops');",
      'run',
      /while preparing starter against second/,
    ],
    ['playRound() {', "if (trace) throw new Error('oops');", 'replay', /in duel 0 of starter/],
    ['playRound() {', 'return;', 'run', /playRound returned undefined, which is not an Outcome/],
    ['start(duel) {', 'if (duel === 77) process.exit(1);', 'run', /crashed its thread.* in duel 77 /],
  ] as const)('is named: %s %s', async ([where, statement, command, message]) => {
    const { code, stderr } = await pommel([command, ...TOY], toyFolder(toyWith(statement, where)));
    expect(stderr).toMatch(message);
    expect(stderr).toContain('pommel replay toy.yaml --ruleset ./toy.ts');
    expect(code).toBe(4);
  });

  test('by a mistake that throws nothing is bad input, placed at its line', async () => {
    const folder = toyFolder(toyWith('if (duel === 54321) Math.random();'));
    const { code, stderr } = await pommel(['run', ...TOY, '--workers', '2'], folder);
    expect(stderr).toMatch(`toy.ts:${lineOf('start(duel)')}:`);
    expect(stderr).toMatch(/^\S+ in duel 54321 of starter against second, the game calls Math.random/);
    expect([code, await reproduce(stderr, folder)]).toMatchObject([2, { code: 2, stderr }]);
  });

  test('by changing its setup is bad input in the library too, and leaves nothing to resume', async () => {
    const { run, InputError } = await import('../dist/index.js');
    const folder = toyFolder(toyWith('sides[0][0].skill--;'));
    const options = { ruleset: join(folder, 'toy.ts'), out: join(folder, 'out') };
    const error = await run(join(folder, 'toy.yaml'), options).catch((failure) => failure);
    expect(error).toBeInstanceOf(InputError);
    expect(error.problems).toMatchObject([
      { place: expect.stringContaining(`toy.ts:${lineOf('start(duel)')}:`) },
    ]);
    expect(existsSync(options.out) ? readdirSync(options.out) : []).toEqual([]);
  });

  test.for([
    ['sweep', 'fighters.second.hp=15..19'],
    ['tune', 'fighters.second.hp=12..20'],
  ])('in a variant of %s is reproduced with that variant', async ([command, vary]) => {
    const folder = toyFolder(toyWith("if (b.hp === 17 && dice.die(1000) === 1) throw new Error('oops');"));
    const { stderr } = await pommel([command, ...TOY, '--vary', vary], folder);
    expect(stderr).toContain('--set fighters.second.hp=17');
    const again = await reproduce(stderr, folder);
    expect([again.code, again.stderr]).toEqual([4, stderr]);
  });

  test('by never returning is stopped and named, wherever it is called', async () => {
    const endless = toyFolder(toyWith('while (duel === 4242 && dice.roll3d6() < 19);'));
    const [run, replay, check, load] = await Promise.all([
      pommel(['run', ...TOY], endless),
      pommel(['replay', ...TOY, '--duel', '4242'], endless),
      pommel(['run', ...TOY], toyFolder(toyWith('check() { for (;;); },', 'version: 1,'))),
      pommel(['run', ...TOY], toyFolder('for (;;);')),
    ]);
    expect([run.code, replay.code, check.code, load.code]).toEqual([4, 4, 4, 4]);
    expect(run.stderr).toMatch(/did not return within 6 s, and was stopped in duel 4242 of starter/);
    expect(replay.stderr).toBe(run.stderr);
    expect(check.stderr).toMatch(/did not return within 6 s in "check"/);
    expect(load.stderr).toMatch(/did not return within 6 s as it loaded/);
  });
});

test('a thread that crashes is replaced, and the result is the same', async () => {
  const crash = `if (duel === 300_000 && require('node:fs').existsSync('fuse')) {
    require('node:fs').rmSync('fuse'); process.exit(1); }`;
  const folder = toyFolder(toyWith(crash), { fuse: '' });
  const args = ['run', ...TOY, '--duels', '1000000', '--workers', '2', '--json'];
  const crashed = await pommel(args, folder);
  expect([crashed.code, existsSync(join(folder, 'fuse'))]).toEqual([0, false]);
  expect(crashed).toEqual(await pommel(args, folder));
});

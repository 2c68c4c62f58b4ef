import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ownFile } from '../engine/files/package.ts';
import { scratch } from '../engine/files/scratch.fixture.ts';
import { TOY_CODE, TOY_SCENARIO } from '../examples/toy.fixture.ts';
import { shellWord } from '../reports/format.ts';
import { ODD_NAMES, roster } from '../reports/scenarios.fixture.ts';
import { pommel } from './pommel.fixture.ts';

test.each([
  ['duel.yaml', 'duel.yaml', 'duel.yaml'],
  ["Bob's out/result.json", `"Bob's out/result.json"`, `"Bob's out/result.json"`],
  ['pommel-out\\duel\\result.json', '"pommel-out\\duel\\result.json"', '"pommel-out\\duel\\result.json"'],
  ['\\\\server\\my games\\', "'\\\\server\\my games\\'", '"\\\\server\\my games\\\\"'],
  ['axe,club', 'axe,club', '"axe,club"'],
  ['label="a & b"', `'label="a & b"'`, '"label=""a & b"""'],
])('%s is typed as %s, and on Windows as %s', (text, posix, windows) => {
  expect([shellWord(text, false), shellWord(text, true)]).toEqual([posix, windows]);
});

describe.runIf(process.platform !== 'win32')('a printed command works as it stands', () => {
  const type = (command, cwd) =>
    spawnSync('sh', ['-c', `"${process.execPath}" "${ownFile('dist/pommel.js')}" ${command}`], {
      cwd,
      encoding: 'utf8',
    });
  const replays = (text, cwd) => {
    const [, rounds, command] = /# Longest: (\d+) rounds\npommel (.*)/.exec(text)!;
    expect(JSON.parse(type(`${command} --json`, cwd).stdout).rounds).toBe(Number(rounds));
  };
  const OWN = ['--ruleset', './my toy.ts'];
  const ownGame = () => scratch({ 'my toy.ts': TOY_CODE, 'my toy.yaml': TOY_SCENARIO });

  test('whatever its words hold', () => {
    const words = fc.sample(fc.string({ unit: fc.constantFrom(...'a \\"\'$`!*~#&\n') }), {
      seed: 1,
      numRuns: 500,
    });
    const line = `printf '%s\\0' ${words.map((word) => shellWord(word)).join(' ')}`;
    expect(spawnSync('sh', ['-c', line], { encoding: 'utf8' }).stdout).toBe(`${words.join('\0')}\0`);
  });

  test('with odd names', async () => {
    const folder = scratch({ 'odd.yaml': JSON.stringify(roster(ODD_NAMES.slice(5), { duels: 50 })) });
    replays((await pommel(['run', 'odd.yaml', '--out=my out'], folder)).stdout, folder);
  });

  test("for a user's own game, from the terminal and from the output folder", async () => {
    const folder = ownGame();
    const { stdout } = await pommel(
      ['run', 'my toy.yaml', ...OWN, '--duels=50', '--out=out', '--export=md'],
      folder,
    );
    replays(stdout, folder);
    replays(readFileSync(join(folder, 'out/report.md'), 'utf8'), join(folder, 'out'));
    expect(readFileSync(join(folder, 'out/report.html'), 'utf8')).toContain(
      '--ruleset &quot;../my toy.ts&quot;',
    );
    expect((await pommel(['report', 'out'], folder)).stdout).toContain('result.json --ruleset FILE --duel');
  });

  test("though a page outside the home folder does not give away that folder's name", async () => {
    const [home, out] = [ownGame(), scratch()];
    const atHome = ['--import', `data:text/javascript,process.env.HOME=${JSON.stringify(home)}`];
    await pommel(['run', 'my toy.yaml', ...OWN, '--duels=50', `--out=${out}`, '--export=md'], home, atHome);
    expect(readFileSync(join(out, 'report.md'), 'utf8')).toContain(
      'result.json --ruleset "my toy.ts" --duel',
    );
  });

  test('after init', async () => {
    const folder = ownGame();
    const { stdout } = await pommel(['init', 'my duel.yaml', ...OWN], folder);
    expect(type(`${/: pommel (.*)/.exec(stdout)![1]} --duels=50 --json`, folder).status).toBe(0);
  });

  test('when check has no baseline, and when it fails', async () => {
    const folder = ownGame();
    const args = ['check', 'my toy.yaml', ...OWN, '--tolerance=10%', '--mean-tolerance=20%'];
    const make = /with: pommel (.*)/.exec((await pommel(args, folder)).stderr)![1];
    expect(make).toContain('--tolerance=10%');
    expect(type(make, folder).status).toBe(0);
    const { stdout } = await pommel([...args, '--set=fighters.second.hp=40', '--out=out'], folder);
    expect(type(/new balance: pommel (.*)/.exec(stdout)![1], folder).status).toBe(0);
    expect((await pommel(['report', 'out', ...OWN], folder)).stdout).toMatch(/To see more: .*--ruleset/);
  });
});

// A game written as `state` and `turn`, through the compiled command.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { ownFile } from '../engine/files/package.ts';
import { scratch } from '../engine/files/scratch.fixture.ts';
import { pommel, wordsOf } from './pommel.fixture.ts';

const TAVERN = readFileSync(ownFile('examples/tavern.ts'), 'utf8');

/** A project that has Pommel installed. */
function project(files = {}) {
  const folder = scratch(files);
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ownFile(), join(folder, 'node_modules', 'pommel'), 'junction');
  return folder;
}

async function json(line, folder) {
  const { code, stdout, stderr } = await pommel([...wordsOf(line), '--json'], folder);
  expect({ code, stderr }).toMatchObject({ code: 0 });
  return JSON.parse(stdout);
}

describe('init --game', () => {
  test.each(['my-game.ts', 'rules/007 Spiel #1.js'])(
    '%s plays and passes its test, by the commands that it prints',
    async (game) => {
      const folder = project();
      const { stdout, stderr } = await pommel(['init', '--game', game], folder);
      const [play, check] = [/^Play it: pommel (.+)$/m, /^Test it: node (.+)$/m].map(
        (line) => line.exec(stdout)![1],
      );
      const { matchups } = await json(`${play} --exact`, folder);
      expect([stderr, matchups[0].sides.a.win_rate.value]).toEqual(['', expect.closeTo(0.64310753, 7)]);
      const tested = spawnSync(process.execPath, wordsOf(check), { cwd: folder, encoding: 'utf8' });
      expect([tested.status, tested.stdout]).toEqual([0, expect.stringMatching(/pass 3/)]);
    },
  );

  test('copies d20 as a game that plays as the shipped one does', async () => {
    const folder = scratch();
    await pommel(['init', 'd20', '--game', 'd20.ts'], folder);
    await pommel(['init', 'd20', 'shipped.yaml'], folder);
    const copy = await json('run d20.yaml --ruleset d20.ts --duels 1000', folder);
    expect(copy.ruleset).toBe('my-d20');
    expect(copy.matchups).toEqual((await json('run shipped.yaml --duels 1000', folder)).matchups);
  });

  test.each([
    ['--game mine.ts', /mine.test.mjs: this file exists already/],
    ['--game mine', /not the name of a TypeScript or JavaScript file/],
    ['martial --game other.ts', /"martial" cannot be copied/],
  ])('refuses %s', async (line, message) => {
    const { code, stderr } = await pommel(['init', ...wordsOf(line)], scratch({ 'mine.test.mjs': '' }));
    expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  });
});

test("a user's own game named d20 plays, and what it stored is never played by the shipped one", async () => {
  const folder = scratch({
    'mine.ts': TAVERN.replace("'tavern'", "'d20'"),
    's.yaml': readFileSync(ownFile('examples/tavern.yaml'), 'utf8').replace(
      'ruleset: tavern',
      'ruleset: d20',
    ),
  });
  const { stdout, stderr } = await pommel(
    wordsOf('run s.yaml --ruleset mine.ts --duels 100 --out a'),
    folder,
  );
  expect([stdout, stderr]).toEqual([
    expect.stringContaining('result.json --ruleset mine.ts'),
    expect.stringContaining('ships a game named "d20" too'),
  ]);
  expect((await json('replay a/result.json --ruleset mine.ts --duel 1', folder)).ruleset).toBe('d20');
  const forgotten = await pommel(wordsOf('replay a/result.json --duel 1'), folder);
  expect([forgotten.code, forgotten.stderr]).toEqual([
    2,
    expect.stringContaining('a game of your own named "d20"'),
  ]);
  await pommel(wordsOf('report a/result.json --out b'), folder);
  const [, packed] = /gzip;base64">([^<]*)/.exec(readFileSync(join(folder, 'b/report.html'), 'utf8'))!;
  expect(gunzipSync(Buffer.from(packed, 'base64')).toString()).toContain('so it has no editor');
});

test("a baseline of a user's d20 is not judged by the shipped one, though its scenario would play", async () => {
  const code = readFileSync(ownFile('sims/d20/ruleset.ts'), 'utf8').replace(
    '../../engine/ruleset.ts',
    'pommel',
  );
  const fighters = '{ x: { hp: 3, ac: 9, to_hit: 0, damage: 3 }, y: { extends: x } }';
  const folder = scratch({ 'mine.ts': code, 's.yaml': `ruleset: d20\ntolerance: 5%\nfighters: ${fighters}` });
  await json('check s.yaml --ruleset mine.ts --update', folder);
  expect((await json('check s.yaml --ruleset mine.ts', folder)).verdict).toBe('pass');
  const forgotten = await pommel(['check', 's.yaml'], folder);
  expect([forgotten.code, forgotten.stderr]).toEqual([
    2,
    expect.stringMatching(/^s.baseline.json: .*your own/),
  ]);
});

describe('a sheet of fighters', () => {
  const FILES = {
    'monsters.csv': 'Monster,AC,HP,To hit,Damage,Weapon,Notes\nRat,12,4,+3,1d4+1,,small\nThug,13,11,,,mace,',
    's.yaml': 'ruleset: d20\ninclude: d20\nduels: 500\nfighters: monsters.csv',
  };

  test('gives what the same fighters give in YAML, and can be edited', async () => {
    const typed =
      '{ Rat: { ac: 12, hp: 5, to_hit: 3, damage: 1d4+1 }, Thug: { ac: 13, hp: 11, weapon: mace } }';
    const folder = scratch({ ...FILES, 'typed.yaml': FILES['s.yaml'].replace('monsters.csv', typed) });
    const read = await json('run s.yaml --set fighters.Rat.hp=5', folder);
    expect(read.matchups).toEqual((await json('run typed.yaml', folder)).matchups);
    expect(read.sheet_notes).toEqual([
      expect.stringMatching(/^In the sheet of fighters, .*for every fighter.*"Notes"/),
    ]);
    expect((await pommel(['validate', 's.yaml'], folder)).stdout).toMatch(/^3 +fighter +Thug +11 +13/m);
  });

  test.each([
    [
      { 'monsters.csv': FILES['monsters.csv'].replace('mace', 'mase') },
      /monsters.csv:F3: .*Did you mean "mace"/,
    ],
    [
      { 'monsters.csv': FILES['monsters.csv'].replace('12', '120') },
      /monsters.csv:B2: .*without this fighter/,
    ],
    [
      { 's.yaml': `${FILES['s.yaml']}\nweapons: w.csv\nrows: Rat`, 'w.csv': 'name,damage\nmace,1d6' },
      /this file names two/,
    ],
  ])('is refused where it is wrong: %#', async (files, message) => {
    const { code, stderr } = await pommel(['run', 's.yaml'], scratch({ ...FILES, ...files }));
    expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  });
});

test("a weapon's keys stand in for its wielder's, which are then neither defaults nor stats", async () => {
  const folder = scratch({
    'tavern.ts': TAVERN,
    'w.csv': 'name,damage\nstool,1d6',
    's.yaml': `${readFileSync(ownFile('examples/tavern.yaml'), 'utf8').replace('ales: 1', 'ales: 1, weapon: stool')}weapons: w.csv`,
  });
  const { weights, sheet_notes } = await json(
    'weights s.yaml --ruleset tavern.ts --fighter regular --duels 100',
    folder,
  );
  expect([sheet_notes, weights.map(({ path }) => path).filter((path) => /damage/.test(path))]).toEqual([
    undefined,
    ['weapons.stool.damage'],
  ]);
});

test('a word that turns up late is counted alike on any threads, and a baseline with it still gates', async () => {
  const folder = scratch({
    'game.cjs': `const { whole, z } = require('pommel');
      module.exports = { name: 'rare', version: 1, fighter: z.strictObject({ hp: whole(1, 9) }), state: ({ hp }) => ({ hp }),
        turn(me, foe, { dice, hurt, count, choose }) {
          if (dice.random() < 1 / 30000) count(choose(['luck', 'fate']));
          hurt(foe, dice.die(3));
        } };`,
    's.yaml': 'ruleset: rare\nfighters: { x: { hp: 4, tactic: random }, y: { extends: x } }',
  });
  const [one, two] = [
    await json('run s.yaml --ruleset game.cjs --workers 1', folder),
    await json('run s.yaml --ruleset game.cjs --workers 2', folder),
  ];
  expect(one).toEqual(two);
  expect(one.matchups[0].sides.a.luck.value).toBeGreaterThan(0);
  await json('check s.yaml --ruleset game.cjs --update', folder);
  expect((await json('check s.yaml --ruleset game.cjs', folder)).verdict).toBe('pass');
  expect((await json('check s.yaml --ruleset game.cjs --seed 5', folder)).verdict).toBe('pass');
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ownFile } from '../engine/files/package.ts';
import { scratch } from '../engine/files/scratch.fixture.ts';
import { GAMES, scenarioOf } from '../engine/plain/games.fixture.ts';
import { startRedis, startWorker } from '../engine/remote/redis.fixture.ts';
import { present } from '../reports/present.ts';
import { pommel, YARDSTICKS } from './pommel.fixture.ts';

const OWN = ['--ruleset', 'game.ts'];
const FILE = ['duel.yaml', ...OWN];
const [X, Y] = GAMES.tavern.fighters;
const FIELD = { fighters: { x: X, y: Y, z: { ...Y, hp: 16 }, twin: Y }, expect: [{ between: [0.05, 0.95] }] };

/** `game` is code, in terms of the fixture's exports. */
const folderOf = (game, scenario, onFinished?) =>
  scratch(
    {
      'game.ts': `import { defineRuleset } from 'pommel';
        import { GAMES, withCounter } from ${JSON.stringify(ownFile('engine/plain/games.fixture.ts'))};
        const { fighters, ...game } = ${game};
        export default defineRuleset({ name: 'game', version: 1, ...game });`,
      'duel.yaml': JSON.stringify({ ruleset: 'game', ...scenario }),
    },
    onFinished,
  );

// Neller and Presser, "Optimal Play of the Dice Game Pig", The UMAP Journal 25 (2004).
test('the first player wins Pig to 100 points as often as is published', async () => {
  const folder = folderOf('GAMES.pig', scenarioOf(GAMES.pig, { hp: 100 }, { hp: 100 }));
  const { stdout } = await pommel(['run', ...FILE, '--exact', '--json'], folder);
  const [{ sides, best }] = JSON.parse(stdout).matchups;
  expect(best).toEqual({ a: 'solved', b: 'solved' });
  for (const bound of ['low', 'value', 'high']) expect(sides.a.win_rate[bound]).toBeCloseTo(0.5305927, 7);
}, 180_000);

test.each([
  ['run'],
  ['compare', '--set', 'fighters.x.ales=0'],
  ['sweep', '--vary', 'fighters.twin.hp=21..23'],
  ['weights'],
  ['tune', '--vary', 'fighters.x.hp=~1', '--set', 'expect=[{ matchup: [x, y], between: [0.5, 0.52] }]'],
  ['worth', '--matchup', 'x,y'],
  ['check', '--update'],
])('nothing that an exact %s prints or writes speaks of samples', async (command, ...flags) => {
  const folder = folderOf('GAMES.tavern', FIELD);
  const args = [command, ...FILE, ...flags, '--exact', '--out', 'out', '--export', 'md,csv'];
  const { code, stdout } = await pommel(args, folder);
  expect(code).toBe(0);
  expect(stdout).toContain('exact');
  expect(stdout).toContain('"best" was solved');
  const texts = readdirSync(join(folder, 'out'), { recursive: true })
    .map(String)
    .filter((name) => /\.(md|csv|vl\.json|html)$/.test(name))
    .map((name) => readFileSync(join(folder, 'out', name), 'utf8'))
    .map((text) => text.replace(/<(script|style|pre)\b.*?<\/\1>/gs, ''));
  const sampling =
    /95% (?:interval|band)|noise|\b\d[\d,]* duels|fresh dice|same dice|many duels|seed \d|NaN|Infinity|∞/g;
  expect([stdout, ...texts].flatMap((text) => text.match(sampling) ?? [])).toEqual([]);
});

test('an exact result opens again, and has the same bytes on any threads and through Redis', async (context) => {
  const folder = folderOf('GAMES.tavern', FIELD, context.onTestFinished);
  const { url } = await startRedis(context);
  await startWorker(context, url, folder, ...OWN);
  const sweep = (...flags) =>
    pommel(['sweep', ...FILE, '--vary', 'fighters.x.hp=17..21', '--exact', '--json', ...flags], folder);
  const { stdout } = await sweep('--workers', '1');
  expect(await sweep('--workers', '3')).toMatchObject({ code: 0, stdout });
  expect(await sweep('--redis', url)).toMatchObject({ code: 0, stdout });

  const first = await pommel(['run', ...FILE, '--exact', '--out', 'out', '--json'], folder);
  const again = (...args) => pommel([args[0], 'out/result.json', ...OWN, ...args.slice(1)], folder);
  expect(await again('run', '--json')).toEqual(first);
  expect(JSON.parse((await again('run', '--json', '--duels', '50')).stdout).matchups[0].duels).toBe(50);
  expect(JSON.parse((await again('replay', '--json')).stdout).events.length).toBeGreaterThan(3);
  expect((await again('report')).stdout).toContain('game, exact, 6 matchups');
});

test('coach gives the same bytes on any threads and through Redis', async (context) => {
  const scenario = scenarioOf(GAMES.tavern, { hp: 10, tactic: 'random' }, { hp: 10 });
  const folder = folderOf('GAMES.tavern', scenario, context.onTestFinished);
  const { url } = await startRedis(context);
  await startWorker(context, url, folder, ...OWN);
  const { stdout } = await pommel(['coach', ...FILE, '--json', '--workers', '2'], folder);
  expect(JSON.parse(stdout).fighters[0].list.gain.low).toBeGreaterThan(0.05);
  expect(await pommel(['coach', ...FILE, '--json', '--redis', url], folder)).toMatchObject({
    code: 0,
    stdout,
  });
});

test('flags that mean nothing beside --exact are remarked on', async () => {
  const flags = ['--exact', '--duels', '10', '--precision', '1%', '--seed', '3', '--json'];
  const { stdout, stderr } = await pommel(
    ['run', ...FILE, ...flags],
    folderOf('GAMES.tavern', scenarioOf(GAMES.tavern)),
  );
  expect(stderr.match(/^--\w+(?= has no effect)/gm)).toEqual(['--duels', '--precision', '--seed']);
  expect(JSON.parse(stdout).matchups[0].sides.a.win_rate.high).toBeCloseTo(0.64310753, 7);
});

test('what cannot be solved is refused, with the cause', async () => {
  const folder = folderOf('withCounter(GAMES.tavern)', scenarioOf(GAMES.tavern));
  expect(await pommel(['run', ...FILE, '--exact'], folder)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^--exact: x against y cannot be solved, because .*"steps" grew/),
  });
  expect(await pommel(['run', YARDSTICKS.martial, '--exact'], folder)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('cannot be solved'),
  });
  expect(readdirSync(folder)).toEqual(['duel.yaml', 'game.ts']);
});

test('a precision is met by solving where that is quicker, and the report then speaks of no duels', async () => {
  const play = async (...flags) => {
    const { stdout } = await pommel([
      'run',
      ownFile('scenarios/yardstick/skirmish.yaml'),
      '--json',
      ...flags,
    ]);
    return JSON.parse(stdout);
  };
  const [rough, fine] = [await play('--precision=1%'), await play('--precision=0.05%')];
  expect([rough.matchups[0].exact, rough.matchups[0].duels > 1000]).toEqual([undefined, true]);
  expect(fine.matchups).toEqual((await play('--exact')).matchups);
  const report = await present(fine);
  expect([report.subtitle, ...report.findings].join(' ')).not.toMatch(/\b0 duels|seed \d/);
});

test('a fighter whose list overrules "best" is not said to play perfectly', async () => {
  const tactics = { rash: { actions: ['lunge'] } };
  const fighters = { x: { ...X, hp: 4 }, y: { ...Y, hp: 4 } };
  const folder = folderOf('GAMES.tavern', { tactics, fighters });
  const printed = async (tactic) =>
    (await pommel(['run', ...FILE, '--exact', '--workers=1', `--set=fighters.y.tactic=${tactic}`], folder))
      .stdout;
  for (const tactic of ['rash', '{ actions: [swing] }'])
    expect(await printed(tactic)).toContain(
      'For y, "best" makes only the choices that the written tactic leaves',
    );
  expect(await printed('best')).toMatch(/It plays perfectly against the foe's tactic\.\n\nReport/);
});

test('worth says why a word that is at times the only choice has no figure', async () => {
  const turn = "(me, foe, { choose, hurt }) => choose(me.hp > 1 ? ['jab', 'kick'] : ['jab']) && hurt(foe, 1)";
  const folder = folderOf(`{ ...GAMES.tavern, turn: ${turn} }`, {
    fighters: { x: { ...X, hp: 2 }, y: { ...Y, hp: 2 } },
  });
  const { stdout } = await pommel(['worth', ...FILE, '--exact', '--workers=1'], folder);
  expect(stdout).toContain('at times offers no other choice: Jab.');
});

test('the exact rates of the first and the second mover have the same decimals', async () => {
  const turn = "(me, foe, { roll, hurt }) => roll('d2') === 2 && hurt(foe, 100)";
  const folder = folderOf(`{ ...GAMES.tavern, turn: ${turn} }`, { fighters: { x: X, y: Y } });
  const { stdout } = await pommel(['run', ...FILE, '--exact', '--workers=1'], folder);
  expect(stdout).toMatch(/wins 66\.67% of duels, and the other 33\.33%/);
});

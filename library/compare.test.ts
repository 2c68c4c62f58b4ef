import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pommel } from '../cli/pommel.fixture.ts';
import { compare, run } from '../dist/index.js';
import { ownFile } from '../engine/files/package.ts';
import { scratch } from '../engine/files/scratch.fixture.ts';
import { startRedis, startWorker } from '../engine/remote/redis.fixture.ts';
import { TOY_CODE, TOY_SCENARIO, toyWith } from '../examples/toy.fixture.ts';
import { present } from '../reports/present.ts';

const TAVERN = readFileSync(ownFile('examples/tavern.ts'), 'utf8');
const TOUGHER = TOY_CODE.replace('({ ...fighter,', '({ ...fighter, hp: fighter.hp + 3,');
/** It has one more metric, ahead of the others. */
const WITH_HITS = TOUGHER.replace(
  'metrics: [',
  "metrics: [{ name: 'hits', label: 'Hits a duel', definition: '', kind: 'mean', count: ['hits'] },",
);

function versions(old: string, now: string, scenario = TOY_SCENARIO) {
  const folder = scratch({ 'old.ts': old, 'new.ts': now, 'duel.yaml': scenario });
  const [oldRuleset, ruleset, file] = ['old.ts', 'new.ts', 'duel.yaml'].map((name) => join(folder, name));
  return { folder, file, options: { oldRuleset, ruleset, workers: 1 } };
}

test('a change of code is measured on paired dice, just as the same change of inputs is', async () => {
  const { file, options } = versions(TOY_CODE, WITH_HITS);
  const set = ['fighters.starter.hp=15', 'fighters.second.hp=15'];
  const [edit] = (await compare(file, { ruleset: options.oldRuleset, set })).matchups;
  const result = await compare(file, options);
  const [{ sides, metrics, before, after }] = result.matchups;
  expect({ sides, metrics }).toMatchObject({ sides: edit.sides, metrics: edit.metrics });
  const exact = 0.7445836655 - 0.7297230699;
  expect([sides.a.win_rate.low < exact, sides.a.win_rate.high > exact]).toEqual([true, true]);
  expect([sides.a.hits, before.sides.a.hits, after.sides.a.hits!.value > 3]).toEqual([null, undefined, true]);
  expect(result.versions).toMatchObject({ before: { metrics: [] }, after: { metrics: ['hits'] } });
  expect(await compare(file, { ...options, workers: 2 })).toEqual(result);
});

test('a metric that changes its kind is two, and the two may have other names', async () => {
  const now = TOY_CODE.replace("kind: 'rate'", "kind: 'mean'").replace("name: 'toy'", "name: 'toy2'");
  const { file, options } = versions(TOY_CODE, now);
  const result = await compare(file, { ...options, duels: 1000 });
  expect(result.versions).toMatchObject({
    before: { name: 'toy', metrics: ['hit_rate_before'] },
    after: { name: 'toy2', metrics: ['hit_rate'] },
  });
  expect([result.changes, result.matchups[0].sides.a.hit_rate]).toEqual([[], null]);
});

test("a plain game's keys, counts and options that only one version has are kept apart", async () => {
  const old = TAVERN.replace(
    "count('hits');",
    "count('hits'); if (roll('d100') + roll('d100') === 2) count('flukes');",
  );
  const now = TAVERN.replace('ales: whole(0, 3),', 'ales: whole(0, 3), kick: whole(0, 9),')
    .replaceAll("'lunge'", "'kick'")
    .replace("count('attacks');", "if (action === 'kick') return hurt(foe, me.sheet.kick);");
  const fighter = { hp: 6, armor: 12, bonus: 4, damage: '1d8', ales: 0, kick: 2, tactic: 'random' };
  const { file, options } = versions(
    old,
    now,
    JSON.stringify({ ruleset: 'tavern', fighters: { x: fighter, y: fighter } }),
  );
  const result = await compare(file, { ...options, duels: 100_000 });
  const [{ before, after }] = result.matchups;
  expect(result.changes.map(({ path }) => path)).toEqual(['fighters.x.kick', 'fighters.y.kick']);
  expect(result.versions).toMatchObject({
    before: { metrics: ['flukes'], options: ['lunge'] },
    after: { metrics: [], options: ['kick'] },
  });
  expect([before.options!.a.lunge.used > 0, after.options!.a.kick.used > 0]).toEqual([true, true]);
  expect((await present(result)).findings).toContain('Only the old version has these options: Lunge.');
  await expect(compare(file, { ...options, set: ['fighters.x.kik=1'] })).rejects.toThrow(/"kik"/);
});

test('a stored result that other code played is pointed out', async () => {
  const { folder, file, options } = versions(TOY_CODE, TOUGHER);
  await run(file, { ruleset: options.oldRuleset, out: folder });
  const stored = join(folder, 'result.json');
  const blind = await compare(stored, file, { ruleset: options.ruleset });
  expect((await present(blind)).findings[0]).toMatch(/^The old file was played by other code/);
  const { unreproduced, matchups } = await compare(stored, file, options);
  expect([unreproduced, matchups[0].moved.includes('a.win_rate')]).toEqual([undefined, true]);
});

test('a fault of the old version is placed in it', async () => {
  const { folder } = versions(toyWith("if (duel === 99) throw new Error('oops');"), TOY_CODE);
  const { stderr } = await pommel(
    ['compare', 'duel.yaml', '--ruleset', 'old.ts', '--ruleset', 'new.ts'],
    folder,
  );
  expect(stderr).toContain('pommel replay duel.yaml --ruleset old.ts --matchup starter,second --duel 99');
});

test('workers that have both versions give the bytes of a local run', async (context) => {
  const { folder } = versions(TOY_CODE, WITH_HITS);
  const { url } = await startRedis(context);
  await startWorker(context, url, folder, '--ruleset', 'old.ts', '--ruleset', 'new.ts');
  const args = ['compare', 'duel.yaml', '--old-ruleset', 'old.ts', '--ruleset', 'new.ts', '--json'];
  const { stdout } = await pommel(args, folder);
  expect(await pommel([...args, '--redis', url], folder)).toMatchObject({ code: 0, stdout });
});

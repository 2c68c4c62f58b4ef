import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run } from '../dist/index.js';
import { scratch } from '../engine/files/scratch.fixture.ts';
import { serializeResult } from '../engine/results/serialize.ts';

const ROSTER = {
  ruleset: 'skirmish',
  weapons: { axe: { damage: '1d8' }, club: { damage: '1d6' }, pike: { damage: '1d6', reach: 2 } },
  roster: { wielder: 'hero' },
  fighters: { hero: { weapon_skill: 4, wounds: 8, tactic: 'plain' } },
};

const textOf = (result) => [...serializeResult(result)].join('');

async function played(source, options) {
  const notices = [];
  const result = await run(source, { workers: 1, onNotice: (notice) => notices.push(notice), ...options });
  return { result, text: textOf(result), said: notices.join('\n') };
}

const saved = (content) => join(scratch({ 'copy.txt': content }), 'copy.txt');
const short = await played(ROSTER, { duels: 301 });
const long = await played(ROSTER, { duels: 1001 });

test.each([
  ['as it was written', () => saved(short.text)],
  [
    'as PowerShell saves it',
    () => saved(Buffer.from(`\ufeff${short.text.replaceAll('\n', '\r\n')}`, 'utf16le')),
  ],
  ['indented anew', () => saved(JSON.stringify(short.result, null, 2))],
  ['as an object', () => short.result],
])('a result %s is added to, and gives the bytes of a fresh run', async (_, source) => {
  const { text, said } = await played(source(), { duels: 1001 });
  expect(said).toMatch(/^Adding to the duels of .*\.$/);
  expect(text).toBe(long.text);
});

test.each([
  ['has been edited', (result) => Object.assign(result.matchups[0].sides.a.win_rate, { high: 1 })],
  ['has been edited', (result) => Object.assign(result.tallies[0], { sums: result.tallies[1].sums })],
  ['another version', (result) => Object.assign(result, { played_by: `${result.played_by}0` })],
  ['release 0.3.0', (result) => Object.assign(result, { tallies: undefined, checksum: undefined })],
  ['not the result of a run', (result) => Object.assign(result, { command: 'compare' })],
])('a result is played afresh with a line that says "%s"', async (cause, edit) => {
  const result = JSON.parse(short.text);
  edit(result);
  const { text, said } = await played(saved(textOf(result)), { duels: 1001 });
  expect(said).toMatch(new RegExp(`^Every duel is played afresh, .*${cause}.*$`));
  expect(text).toBe(long.text);
});

test('fewer duels are played afresh, and so is a result with no new length', async () => {
  const fewer = await played(long.result, { duels: 301 });
  expect(fewer).toMatchObject({ text: short.text, said: expect.stringContaining('has more duels') });
  expect(await played(short.result)).toMatchObject({ text: short.text, said: '' });
});

test.each(['tavern', 'toy-duel'])(
  'a result of %s is added to only by the code that played it',
  async (game) => {
    const code = readFileSync(`examples/${game}.ts`, 'utf8');
    const folder = scratch({ 'copy.ts': code, 'changed.ts': `${code}\n// Changed.` });
    const [scenario, ruleset] = [`examples/${game}.yaml`, `examples/${game}.ts`];
    const { result } = await played(scenario, { ruleset, duels: 301 });
    const added = await played(result, { ruleset: join(folder, 'copy.ts'), duels: 603 });
    expect(added.said).toContain('Adding');
    expect(added.text).toBe((await played(scenario, { ruleset, duels: 603 })).text);
    const changed = await played(result, { ruleset: join(folder, 'changed.ts'), duels: 603 });
    expect(changed.said).toContain('another version of the game');
  },
);

test('a result is replaced in its own folder only when it just gets another length', async () => {
  const out = scratch();
  const file = join(out, 'result.json');
  await played(ROSTER, { duels: 301, out });
  await expect(played(file, { duels: 1001, seed: 2, out })).rejects.toThrow('is an input');
  await played(file, { duels: 1001, out });
  expect(readFileSync(file, 'utf8')).toBe(long.text);
  const { ino } = statSync(file);
  await played(file, { duels: 1001, out });
  expect(statSync(file).ino).toBe(ino);
});

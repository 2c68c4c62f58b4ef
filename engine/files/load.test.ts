import { join } from 'node:path';
import { expect, test } from 'vitest';
import { applyEdits, parseEdit } from '../scenario/edit.ts';
import { resolve } from '../scenario/resolve.ts';
import { brawl } from '../testing/brawl.fixture.ts';
import { loadScenario } from './load.ts';
import { scratch } from './scratch.fixture.ts';

const MAIN = 'ruleset: brawl\ntitle: 剣\nfighters:\n  x: { skill: 1 }\n  y: { skill: 2 }\n';

async function open(files): Promise<any> {
  return resolve((await loadScenario(join(scratch(files), 'main.yaml'), [brawl])).draft);
}

test('an include is found from the file that names it, and the including file wins', async () => {
  const scenario = await open({
    'main.yaml': `${MAIN}include: [lib/a.yaml, lib/b.yaml]\nprecision: 1%\narmors: { own: { dr: 1 }, amended: { extends: amended, dr: 1 } }`,
    'lib/a.yaml': 'include: b.yaml\nseed: 7\nduels: 50',
    'lib/b.yaml': 'seed: 6\narmors: { own: { pd: 4 }, amended: { pd: 4 }, kept: { pd: 4 } }',
  });
  expect(scenario.seed).toBe(7);
  expect(scenario.duels).toBeUndefined();
  expect(scenario.armors).toEqual({
    own: { pd: 0, dr: 1 },
    amended: { pd: 4, dr: 1 },
    kept: { pd: 4, dr: 0 },
  });
});

test.each([
  ['a byte-order mark', `\ufeff${MAIN}`],
  ['no-break spaces', MAIN.replaceAll(' ', '\u00a0')],
  ['Windows line ends', MAIN.replaceAll('\n', '\r\n')],
  ['old Mac line ends', MAIN.replaceAll('\n', '\r')],
  ['UTF-16', Buffer.from(`\ufeff${MAIN}`, 'utf16le')],
])('a file saved with %s reads as a clean one', async (_, saved) => {
  expect(await open({ 'main.yaml': saved })).toEqual(await open({ 'main.yaml': MAIN }));
});

test.each([
  ['tabs', { 'main.yaml': MAIN.replaceAll('  ', '\t') }, /main.yaml:4:1: this line is indented with a tab/],
  ['a code fence', { 'main.yaml': ['```yaml', MAIN, '```'].join('\n') }, /main.yaml:1:1: .*code fence/],
  ['a missing file', {}, /main.yaml: cannot read it: no such file/],
  ['an empty file', { 'main.yaml': '# nothing\n' }, /main.yaml:1:1: this file is empty/],
  [
    'Latin-1',
    { 'main.yaml': Buffer.from('ruleset: brawl\ntitle: épée', 'latin1') },
    /main.yaml:2:8: .*not UTF-8/,
  ],
  [
    'a missing include',
    { 'main.yaml': `include: gone.yaml\n${MAIN}` },
    /main.yaml:1:10: cannot read .*gone.yaml/,
  ],
  [
    'an include loop',
    { 'main.yaml': `include: b.yaml\n${MAIN}`, 'b.yaml': 'include: main.yaml' },
    /b.yaml:1:10: .*loop: main.yaml → b.yaml → main.yaml/,
  ],
  [
    'a fault in an include',
    { 'main.yaml': `include: b.yaml\n${MAIN}`, 'b.yaml': '\nsede: 1' },
    /b.yaml:2:1: unknown key "sede"/,
  ],
  [
    'an unknown ruleset',
    { 'main.yaml': 'ruleset: ./code.js' },
    /main.yaml:1:10: this scenario is for ".\/code.js"/,
  ],
  ['a misspelt ruleset key', { 'main.yaml': 'rulset: brawl' }, /main.yaml:1:1: .*Did you mean "ruleset"/],
  ['a huge file', { 'main.yaml': '#'.repeat(5e6) }, /too large. The limit is 4 MB/],
])('%s is refused', async (_, files, message) => {
  await expect(open(files)).rejects.toThrow(message);
});

test('names that look like numbers stay as they were typed', async () => {
  const folder = scratch({
    'main.yaml': `ruleset: brawl
armors: { 7: { dr: 1 }, 007: { dr: 02 }, 1.50: { extends: 007, label: 1e3, cost: 1.50 } }
fighters: { 007: { skill: 1, armor: 007 }, 1.50: { skill: 2, armor: 1.50 } }
matchups: [[007, 1.50]]`,
  });
  const { draft } = await loadScenario(join(folder, 'main.yaml'), [brawl]);
  expect(resolve(draft)).toMatchObject({
    armors: { '007': { dr: 2 }, '1.50': { dr: 2, label: '1e3', cost: 1.5 } },
    fighters: { '007': { armor: '007' }, '1.50': { armor: '1.50' } },
    matchups: [['007', '1.50']],
  });
  const edits = ['fighters.1.50.armor=007', 'matchups=[[1.50, 007]]'].map((text) => parseEdit(text, draft));
  expect(resolve(applyEdits(draft, edits))).toMatchObject({
    fighters: { '1.50': { armor: '007' } },
    matchups: [['1.50', '007']],
  });
});

test.each(['¹', '¹²', '¹,²', '⁽³⁾', '①', '₂', 'ᵃ'])('the mark %s is never a digit', async (mark) => {
  const weapons = `weapons:\n  w:\n    cost: 700${mark}\n    attacks:\n      damage: 1d6+1${mark}`;
  expect((await open({ 'main.yaml': MAIN + weapons })).weapons.w).toMatchObject({
    cost: 700,
    attacks: [{ damage: '1d6+1' }],
  });
});

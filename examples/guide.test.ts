// cli/docs.test.ts runs the commands of the guide on the files that it shows.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { expect, test } from 'vitest';
import { blocks, namedFiles } from '../cli/docs.fixture.ts';
import { pommel } from '../cli/pommel.fixture.ts';
import { ownFile } from '../engine/files/package.ts';
import { scratch } from '../engine/files/scratch.fixture.ts';

const read = (path) => readFileSync(ownFile(path), 'utf8');
const GUIDE = read('docs/writing-a-ruleset.md');

test('the guide shows the very files that init writes, and a true replay', async () => {
  for (const file of ['tavern.ts', 'tavern.yaml', 'tavern.test.mjs'])
    expect(GUIDE).toContain(`\n${read(`examples/${file}`)}\`\`\``);
  const { stdout } = await pommel(
    ['replay', 'tavern.yaml', '--ruleset=tavern.ts', '--duel=3'],
    ownFile('examples'),
  );
  expect(stdout).toContain(blocks(GUIDE, 'text')[0]);
});

const INFERRED = `import { defineRuleset, diceText, whole, z } from 'pommel';
export default defineRuleset({
  name: 'typed',
  version: 1,
  fighter: z.strictObject({ hp: whole(1, 9), bonus: whole(0, 9) }),
  rules: z.strictObject({ cap: whole(0, 9) }),
  catalogs: { weapons: { entry: z.strictObject({ damage: diceText() }), fields: ['weapon'] } },
  state: ({ hp }) => ({ hp, ales: 1, prone: false }),
  quiet: ['ales'],
  turn(me, foe, { choose, allies, rules }) {
    const numbers: number[] = [me.ales, me.sheet.bonus, allies(foe)[0].hp, rules.cap];
    const texts: (string | undefined)[] = [me.name, me.sheet.weapon?.damage];
    const word: 'swing' | 'drink' = choose(me.ales > 0 ? ['swing', 'drink'] : ['swing']);
    foe.prone = true;
    // @ts-expect-error
    me.ale = 0;
    // @ts-expect-error
    me.sheet.bonsu;
    // @ts-expect-error
    me.sheet.weapon?.damge;
    // @ts-expect-error
    choose(['swing', 'drink']) === 'swig';
    return [numbers, texts, word];
  },
});`;

test("an editor accepts the manual's games, and knows a game's state, sheet and words", () => {
  const shown = namedFiles(GUIDE + read('docs/prepare.md'));
  const files = { ...shown, 'toy-duel.ts': read('examples/toy-duel.ts'), 'inferred.ts': INFERRED };
  const folder = scratch({ ...files, 'package.json': '{ "type": "module" }' });
  const paths = {
    pommel: [ownFile('library/index.ts')],
    'pommel/testing': [ownFile('engine/testing/index.ts')],
  };
  const compilerOptions = {
    paths,
    rootDir: parse(folder).root,
    typeRoots: [ownFile('node_modules/@types')],
    declaration: false,
  };
  const config = { extends: ownFile('tsconfig.check.json'), compilerOptions, include: ['*.ts'] };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  const { stdout, status } = spawnSync(
    process.execPath,
    [ownFile('node_modules/typescript/bin/tsc'), '-p', folder],
    { encoding: 'utf8' },
  );
  expect(Object.keys(shown)).toEqual(expect.arrayContaining(['fencing.ts', 'wrapped.ts', 'archers.ts']));
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});

import { readFile, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ownFile } from '../engine/files/package.ts';
import { scratch } from '../engine/files/scratch.fixture.ts';
import { pommel, wordsOf } from './pommel.fixture.ts';

const PAGE = ownFile('docs/tutorial.md');
const STEP = /```sh\npommel (.+)\n```\n\n```text\n([^`]+)\n```/g;

/** The page quotes whole paragraphs: a table, known by its title, or else the findings, which come last. */
function quoteAgain(quoted: string, output: string): string {
  const paragraphs = output
    .replace(/\nReport: .*\n$/, '')
    .trimEnd()
    .split('\n\n');
  const titleOf = (paragraph: string) => paragraph.split('\n')[0];
  return quoted
    .split('\n\n')
    .map((old) => paragraphs.find((paragraph) => titleOf(paragraph) === titleOf(old)) ?? paragraphs.at(-1))
    .join('\n\n');
}

// When the numbers change, `npx vitest run cli/tutorial.test.ts -u` rewrites them. Then read the prose again.
test('the tutorial shows what its commands print', async () => {
  const folder = scratch();
  await symlink(ownFile('examples'), join(folder, 'examples'), 'junction');
  let page = await readFile(PAGE, 'utf8');
  const steps = [...page.matchAll(STEP)];
  expect(steps).toHaveLength(page.split('```sh').length - 1);
  for (const [step, command, quoted] of steps) {
    const { code, stdout } = await pommel(wordsOf(command), folder);
    expect(code).toBe(0);
    page = page.replace(step, () => step.replace(quoted, () => quoteAgain(quoted, stdout)));
  }
  await expect(page).toMatchFileSnapshot(PAGE);
}, 300_000);

test('the files that it quotes are the shipped ones', async () => {
  const files = ['weapons.csv', 'roster.yaml', 'promise.yaml'];
  const quotes = [...(await readFile(PAGE, 'utf8')).matchAll(/```(?:csv|yml)\n([^`]+)```/g)];
  expect(quotes).toHaveLength(files.length);
  for (const [at, [, quoted]] of quotes.entries())
    expect(await readFile(ownFile('examples/tutorial', files[at]), 'utf8')).toContain(quoted);
});

import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ownFile } from '../engine/files/package.ts';
import { scratch } from '../engine/files/scratch.fixture.ts';
import { blocks, namedFiles } from './docs.fixture.ts';
import { pommel, wordsOf } from './pommel.fixture.ts';

const PAGES = ['README.md', ...readdirSync(ownFile('docs')).map((name) => `docs/${name}`)].filter((page) =>
  page.endsWith('.md'),
);

/** A stand-in for the root of the checkout, so that the commands' output lands elsewhere. */
function checkout(files) {
  const folder = scratch(files);
  for (const name of ['scenarios', 'examples']) symlinkSync(ownFile(name), join(folder, name), 'junction');
  return folder;
}

describe.each(PAGES)('%s', (page) => {
  const text = readFileSync(ownFile(page), 'utf8');
  const links = [...text.matchAll(/\]\(([^)#:]+)(?:#[^)]*)?\)/g)].map(([, path]) => path);
  const commands = blocks(text, 'sh').flatMap((body) =>
    [...body.matchAll(/^(?:.* && )?(?:npx )?pommel (.+)$/gm)].map(([, line]) => line),
  );
  const scenarios = blocks(text, 'yaml').filter((body) => /^ruleset: (martial|skirmish|d20)/m.test(body));

  test('links only to files that exist', () => {
    expect(links.filter((path) => !existsSync(ownFile(dirname(page), path)))).toEqual([]);
  });

  // The tutorial's own test runs its commands, and compares their output too.
  if (commands.length + scenarios.length > 0 && page !== 'docs/tutorial.md') {
    test('has commands and scenarios that run', async () => {
      const folder = checkout(namedFiles(text));
      for (const line of commands)
        expect({ line, ...(await pommel(wordsOf(line), folder)) }).toMatchObject({ line, code: 0 });
      for (const scenario of scenarios) {
        writeFileSync(join(folder, 'page.yaml'), scenario);
        expect({
          scenario,
          ...(await pommel(['run', 'page.yaml', '--json', '--duels=50'], folder)),
        }).toMatchObject({ scenario, code: 0 });
      }
    });
  }
});

test('each command is in the manual, and its help gives an example', async () => {
  const listed = (await pommel(['--help'])).stdout.split('Commands:')[1].match(/(?<=^ {2})(?!help)[a-z]+/gm)!;
  expect(listed).toContain('run');
  for (const command of listed) {
    expect(readFileSync(ownFile('docs/commands.md'), 'utf8')).toContain(`| \`${command} `);
    expect((await pommel([command, '--help'])).stdout).toMatch(new RegExp(`Examples?:\n +pommel ${command}`));
  }
});

import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ownFile } from '../engine/files/package.ts';
import { scratch } from '../engine/files/scratch.fixture.ts';
import { pommel } from './pommel.fixture.ts';

const ROSTER = ownFile('scenarios/sheets/martial.yaml');

test('the sample sheets give one result, to the byte, and stderr names what was not used', async () => {
  const [clean, excel, japanese] = await Promise.all(
    ['clean.csv', 'as-saved-by-excel.csv', 'japanese.tsv'].map((sheet) =>
      pommel(['run', ROSTER, '--duels=100', '--json', '--set', `weapons=${sheet}`]),
    ),
  );
  expect(JSON.parse(clean.stdout).matchups).toHaveLength(6);
  expect([excel.stdout, japanese.stdout]).toEqual([clean.stdout, clean.stdout]);
  expect(clean.stderr).toBe('');
  expect(excel.stderr).toContain('not used: column G ("Notes")');
});

test('validate shows each row, and writes nothing', async () => {
  const folder = scratch();
  const { code, stdout, stderr } = await pommel(['validate', ROSTER], folder);
  expect([code, stderr, readdirSync(folder)]).toEqual([0, '', []]);
  expect(stdout).toMatch(/^4 +section +Broadsword$/m);
  expect(stdout).toMatch(/^6 +attack 2 +Arming sword +thr\+2 imp +1$/m);
  expect(stdout).toMatch(/^G +Notes +not used$/m);
});

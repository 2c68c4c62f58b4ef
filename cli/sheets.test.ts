import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ownFile } from '../engine/files/package.ts';
import { scratch } from '../engine/files/scratch.fixture.ts';
import { pommel } from './pommel.fixture.ts';

const ROSTER = ownFile('scenarios/sheets/martial.yaml');

test('the sample sheets give one result, but for the note of what was not used', async () => {
  const [clean, excel, japanese] = await Promise.all(
    ['clean.csv', 'as-saved-by-excel.csv', 'japanese.tsv'].map((sheet) =>
      pommel(['run', ROSTER, '--duels=100', '--json', '--set', `weapons=${sheet}`]),
    ),
  );
  expect(JSON.parse(clean.stdout).matchups).toHaveLength(6);
  const withoutNotes = ({ stdout }) =>
    JSON.stringify({ ...JSON.parse(stdout), sheet_notes: undefined, checksum: undefined });
  expect([excel, japanese].map(withoutNotes)).toEqual(Array(2).fill(withoutNotes(clean)));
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

test('what a sheet left out or defaulted is among the findings, also of a stored result', async () => {
  const folder = scratch({
    's.yaml': 'ruleset: skirmish\nweapons: secret.csv\nroster: { wielder: w }\nfighters: { w: {} }',
    'secret.csv': 'name,damage,rules,color\nAxe,1d6,,red\nPike,1d8,,red\nNet,x,,red',
  });
  const note = 'In the sheet of weapons, left at the default: reach for every weapon; left out by';
  const read = (...path) => readFileSync(join(folder, ...path), 'utf8');
  const run = await pommel(['run', 's.yaml', '--duels=10', '--set=rows.except=Net', '--out=a'], folder);
  const again = await pommel(['report', 'a/result.json', '--out=b'], folder);
  await pommel(['run', 'a/result.json', '--out=c'], folder);
  const [findings] = /<main id="static">.*?<\/ul>/s.exec(read('b', 'report.html'))!;
  for (const text of [run.stdout, again.stdout, findings]) expect(text).toContain(note);
  expect(read('a', 'result.json')).not.toContain('secret');
  expect(read('c', 'result.json')).toBe(read('a', 'result.json'));
});

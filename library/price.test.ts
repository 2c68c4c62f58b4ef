import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../engine/files/scratch.fixture.ts';
import { price, validate } from './index.ts';

const SHEET = [
  'My armory',
  'Weapon,Skill,Dmg,Reach,Min ST,Price,Secret',
  'Sword,Broadsword,sw+1 cut,1,10,$250,=for the sequel',
  'or,,thr+2 imp,1,,,',
  'Club,Broadsword,sw cr,1,-,$10,',
  'Maul,Axe/Mace,sw+4 cr,1,12,"$1,200",',
].join('\n');
const scenarioOf = (sheet: string, more = '') =>
  `ruleset: martial\nweapons: ${sheet}\n${more}roster: { wielder: me }\nfighters: { me: { st: 12, skills: { broadsword: 13 }, tactic: plain } }`;

test("the designer's table comes back with a column of fair prices, and can be read again", async () => {
  const folder = scratch({
    'arms.csv': SHEET,
    'old.yaml': scenarioOf('arms.csv'),
    'new.yaml': scenarioOf('out/priced-table.csv', 'columns: { cost: Fair price }\n'),
  });
  const out = join(folder, 'out');
  const result = await price(join(folder, 'old.yaml'), { duels: 512, workers: 1, out, export: 'csv' });
  const read = (name: string) => readFileSync(join(out, name), 'utf8');
  expect(read('priced-table.csv').split('\r\n').slice(1, 5)).toEqual([
    'Weapon,Skill,Dmg,Reach,Min ST,Price,Secret,Fair price',
    expect.stringMatching(/^Sword,Broadsword,sw\+1 cut,1,10,\$250,"'=for the sequel",\d+$/),
    'or,,thr+2 imp,1,,,,',
    expect.stringMatching(/^Club,/),
  ]);
  expect(read('result.json')).not.toContain('sequel');

  const { weapons }: any = (await validate(join(folder, 'new.yaml'))).scenario;
  for (const { name, fair } of result.prices) {
    expect(weapons[name]).toEqual({ ...(result.scenario.weapons as object)[name], cost: expect.any(Number) });
    expect(Math.abs(weapons[name].cost - fair.value)).toBeLessThanOrEqual(0.5 + 0.005 * fair.value);
  }
  const rates = Object.fromEntries(
    result.formula!.rates.map(({ trait, strength }) => [trait, strength.value]),
  );
  expect(rates.damage).toBeGreaterThan(0);
  expect(rates.cutting).toBeGreaterThan(0);
});

test('a change that is not in the sheet is written beside the price that rests on it', async () => {
  const folder = scratch({ 'arms.csv': SHEET, 'old.yaml': scenarioOf('arms.csv') });
  const set = ['weapons.Maul.attacks.0.damage=sw cr'];
  await price(join(folder, 'old.yaml'), {
    duels: 16,
    workers: 1,
    out: join(folder, 'out'),
    export: 'csv',
    set,
  });
  const rows = readFileSync(join(folder, 'out', 'priced-table.csv'), 'utf8').split('\r\n');
  expect(rows.slice(1, 6).map((row) => row.split(',').at(-1))).toEqual([
    'Priced with these changes',
    '',
    '',
    '',
    'attacks.0.damage: sw cr',
  ]);
});

test('equal weapons get one price in the table, and a dash stays a dash', async () => {
  const rows = ['a,1d4,100', 'b,1d8,400', 'c,1d8,500', 'd,1d8,600', 'e,1d12,900'];
  const folder = scratch({
    'arms.csv': ['name,damage,cost,notes', ...rows.map((row) => `${row},-`)].join('\n'),
    's.yaml':
      'ruleset: d20\nweapons: arms.csv\nroster: { wielder: me }\nfighters: { me: { hp: 12, ac: 12 } }',
  });
  const out = join(folder, 'out');
  const { prices } = await price(join(folder, 's.yaml'), { duels: 2000, workers: 1, out, export: 'csv' });
  expect(new Set(prices.map(({ fair }) => Math.round(fair.value))).size).toBe(5);
  const cells = readFileSync(join(out, 'priced-table.csv'), 'utf8')
    .split('\r\n')
    .slice(1, 6)
    .map((row) => row.split(','));
  expect(cells.map((row) => row[3]).join('')).toBe('-----');
  const [a, b, c, d, e] = cells.map((row) => Number(row[4]));
  expect([c, d]).toEqual([b, b]);
  expect(a < b && b < e).toBe(true);
});

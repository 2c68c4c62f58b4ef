import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { ownFile } from '../../engine/files/package.ts';
import { openSheet, workbook } from '../../engine/sheets/sheets.fixture.ts';
import { WEAPON } from './schema/weapon.ts';
import { SHEET } from './sheet.ts';

const game = { name: 'martial', catalogs: { weapons: { entry: WEAPON } }, sheet: SHEET };
const open = (content, more?, name?) => openSheet(game, content, more, name);
const sample = (name) => readFileSync(ownFile('scenarios/sheets', name), 'utf8');

const CLEAN = JSON.stringify({
  'Arming sword': {
    cost: 600,
    skill: 'broadsword',
    attacks: [
      { damage: 'sw+1 cut', reach: '1' },
      { damage: 'thr+2 imp', reach: '1' },
    ],
    min_st: 10,
    weight: 3,
  },
  Cudgel: {
    cost: 10,
    skill: 'broadsword',
    attacks: [{ damage: 'sw+1 cr', reach: '1' }],
    min_st: 10,
    weight: 3,
  },
  'Court sword': {
    cost: 1200,
    skill: 'fencing',
    attacks: [{ damage: 'thr+1 imp', reach: '1-2' }],
    weight: 1.5,
  },
  'Long knife': {
    cost: 40,
    skill: 'knife',
    attacks: [
      { damage: 'sw-2 cut', reach: 'C-1' },
      { damage: 'thr imp', reach: 'C' },
    ],
    weight: 1,
  },
});

const FORMS = {
  'clean.csv': sample('clean.csv'),
  'as-saved-by-excel.csv': sample('as-saved-by-excel.csv'),
  'japanese.tsv': sample('japanese.tsv'),
  'cells joined by slashes': `Weapon;Skill;Dmg;Rch;Min ST;Price;Wt;Parry
Arming sword;Broadsword;Cut/Sw+1/Imp/Thr+2;1/1;10/10;600$;3/3;0
Cudgel;Broadsword;swing+1 crushing;1;10;10$;3 lbs.;0U
Court sword;Fencing;thrust + 1 imp.;1, 2;n/a;1,200;1 1/2 lb.;0F
Long knife;Knife;sw-2 cut / thr imp;1,C / C;--;40;1;-1`,
  'the type in its own column': `武器;技能;攻撃型;ダメージ;射程;必要体力;価格;重量;備考
Arming sword;broadsword;切り/刺し;振り+1/突き+2;１;１０;＄６００;３;
Cudgel;〃;叩き;振り+1;1;10;10;3;木
Court sword;fencing;imp;thr+1 imp;1～2;なし;1200;1,5;
Long knife;knife;cutting;sw-2;C、1;なし;40;1;
または;;impaling;thr;C;;;;`,
  'Swing and Thrust columns': `Skill;Name;Thrust;Swing;Reach;ST;Cost ($);Weight (lb);Type
Broadsword;Arming sword;+2 imp;+1 cut;1;10;600;3;Sword
;Cudgel;–;sw+1 cr;1;10;10;3;Club
Fencing;Court sword;突き+1 (刺);;1-2;;1200;1.5;Sword
Knife;Long knife;imp;-2 cut;C-1/C;;40;1;Knife`,
  'line breaks in cells': `name;skill;damage;type;reach;min_st;cost;weight
"Arming\nsword";broadsword;"sw+1\r\nthr+2";"cut\nimp";"1\n1";"10\n10";"600\n–";3
Cudgel;broadsword;"sw+1\ncr";;1;10;10;3
Court sword;fencing;thr+1;imp;1-2;;1200;1.5
Long knife;knife;"sw-2 cut,\nthr imp";;"C,1\nC";;40;1`,
  'sections in the skill column, and a reach left blank': `Skill;Weapon;Damage;Reach;ST;Cost;Weight
BROADSWORD (DX-5);;;;;;
;Arming sword;sw+1 cut;1;10;600;3
;or;thr+2 imp;;10;–;–
;Cudgel;sw+1 cr;1;10;10;3
Fencing:;;;;;;
;Court sword;thr+1 imp;1-2;;1200;1.5
Knife;;;;;;
;Long knife;sw-2 cut or thr imp;C-1/C;;40;1`,
};

describe.each(Object.entries(FORMS))('%s', (_, text) => {
  test('gives the weapons of the clean sheet, to the byte', async () => {
    const { weapons, problems } = await open(text);
    expect(problems).toEqual([]);
    expect(JSON.stringify(weapons)).toBe(CLEAN);
  });

  test('and so does its workbook', async () => {
    const delimiter = ['\t', ';', ','].find((one) => text.includes(one));
    const rows = Papa.parse<string[]>(text, { delimiter }).data.map((row) =>
      row.map((cell) => (/^[\d.]+$/.test(cell) ? Number(cell) : cell)),
    );
    expect(JSON.stringify((await open(workbook({ Sheet1: rows }), '', 'a.xlsx')).weapons)).toBe(CLEAN);
  });
});

const read = async (rows, header = 'name;damage;reach;st;wt') => {
  const { weapons, problems } = await open(`${header}\n${rows}`);
  return weapons ?? problems;
};

test('a dagger takes two hands, and a double dagger leaves the weapon unready', async () => {
  expect(await read('staff;sw+2 cr;1–3*;10†\nhalberd;sw+5 cut;2, 3*;13‡\n;thr+3 imp;1-3*;12†')).toEqual({
    staff: { attacks: [{ damage: 'sw+2 cr', reach: '1-3*' }], min_st: 10, hands: 2 },
    halberd: {
      attacks: [
        { damage: 'sw+5 cut', reach: '2-3*' },
        { damage: 'thr+3 imp', reach: '1-3*', min_st: 12, ready: 0 },
      ],
      min_st: 13,
      hands: 2,
      ready: 1,
    },
  });
});

test('a second attack in two hands is a weapon of its own', async () => {
  expect(await read('Spear\nspear;thr+2 imp;1;9;4\n;thr+3 imp;1-2*;9†')).toEqual({
    spear: { skill: 'spear', attacks: [{ damage: 'thr+2 imp', reach: '1' }], min_st: 9, weight: 4 },
    'spear (two hands)': {
      skill: 'spear',
      attacks: [{ damage: 'thr+3 imp', reach: '1-2*' }],
      min_st: 9,
      weight: 4,
      hands: 2,
    },
  });
});

test('one name under two skills is two weapons', async () => {
  expect(Object.keys(await read('Broadsword\nBastard;sw+1 cut\n2H Sword\nBastard;sw+2 cut'))).toEqual([
    'Bastard (broadsword)',
    'Bastard (two_handed_sword)',
  ]);
});

test.each([
  ['1D6+2', ['1d6+2 cr']],
  ['2D3', ['2d3 cr']],
  ['1d+1 cr.', ['1d6+1 cr']],
  ['振り (切)', ['sw cut']],
  ['sw+4 cut or cr', ['sw+4 cut', 'sw+4 cr']],
  ['sw+1/thr+2 cut/imp', ['sw+1 cut', 'thr+2 imp']],
])('the damage %s', async (typed, damages) => {
  expect((await read(`x;${typed}`)).x.attacks).toEqual(damages.map((damage) => ({ damage })));
});

test.each([
  ['wt', '1/4 lb.', 0.25],
  ['wt', '1½', 1.5],
  ['wt', '1.5kg', 3.307],
  ['wt', '1,250', 1.25],
  ['Weight (kg)', '1,5', 3.307],
  ['重量（kg）', '2 lb', 2],
  ['weight_oz', '8', 0.5],
])('under %s, %s is %d pounds', async (header, typed, pounds) => {
  expect((await read(`x;1d;${typed}`, `name;damage;${header}`)).x.weight).toBe(pounds);
});

test.each([
  ['x;sw+1 / thr+2 imp', 'B2: '],
  ['x;sw+1 pi', 'B2: '],
  ['x;1/2/2024', 'B2: "1/2/2024" is a date'],
  ['x;sw cut/thr imp;1/1/2', 'C2: "1/1/2" has 3 parts, and the row has 2 attacks'],
  ...['2-Jan', '1月2日', '01/02/2024', '02. Jan', '2024-01-02', '45293'].map((date) => [
    `x;sw cut;${date}`,
    `C2: "${date}" is a date`,
  ]),
  ['x;sw cut;1;strong', 'D2: "strong" is not a minimum ST'],
  ['x;sw cut;1;10;3 stone', 'E2: '],
])('%s is refused at its cell', async (row, message) => {
  expect(await read(row)).toEqual([expect.stringContaining(`a.csv:${message}`)]);
});

test('a slash parts two skills or prices, but not Axe/Mace or a fraction', async () => {
  const header = 'name;skill;damage;cost;wt';
  const { x, y } = await read('x;Knife/Knife;sw cut/thr imp;;1/2\ny;Axe/Mace;sw cut/sw imp;;', header);
  expect([x.skill, x.weight, y.skill]).toEqual(['knife', 0.5, 'axe_mace']);
  expect(await read('x;;sw cut/thr imp;10/20;', header)).toEqual([
    expect.stringContaining('D2: "x" has one cost'),
  ]);
  expect(await read('x;;sw cut;10/20;', header)).toEqual([
    expect.stringContaining('D2: "10/20" is not a number'),
  ]);
});

test('a type that its damage contradicts is refused', async () => {
  expect(await read('x;sw cut;imp', 'name;damage;type')).toEqual([expect.stringContaining('a.csv:C2: ')]);
});

describe('any sheet gives weapons or placed problems', () => {
  const words = [
    ...new Set(Object.values(FORMS).flatMap((text) => text.split(/[;\t\n,]/))),
    '__proto__',
    'constructor',
    '12‡',
    'Range',
    'Bow',
    'x15/x20',
    'DX-2',
    'two hands',
    '"',
  ];
  const cell = fc.oneof(
    { arbitrary: fc.constantFrom(...words), weight: 6 },
    { arbitrary: fc.constant(''), weight: 3 },
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const placed = ({ problems }): void => {
    expect(problems.filter((line) => !/^(?:a\.(?:csv|xlsx|ods|md)|s\.yaml)/.test(line))).toEqual([]);
  };

  test('with cells swapped in, and no filled row goes unaccounted for', async () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(), cell), { maxLength: 4 });
    const property = fc.asyncProperty(
      fc.constantFrom(...Object.values(FORMS)),
      edits,
      async (text, changes) => {
        const rows = Papa.parse<string[]>(text, {
          delimiter: ['\t', ';', ','].find((one) => text.includes(one)),
        }).data;
        for (const [y, x, value] of changes) rows[y % rows.length][x % rows[0].length] = value;
        const opened = await open(Papa.unparse(rows, { newline: '\n' }));
        placed(opened);
        if (!opened.weapons) return;
        const listed = opened.sheets[0].rows.map(({ row }) => row);
        rows.forEach((row, at) => {
          if (/[\p{L}\d]/u.test(row.join(''))) expect(listed).toContain(at + 1);
        });
        for (const { cost: _, label: __, ...weapon } of Object.values<any>(opened.weapons))
          expect(WEAPON.parse(weapon)).toEqual(weapon);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 300) });
  });

  test('with bytes damaged', async () => {
    const files = fc.constantFrom<[string, Uint8Array]>(
      ['a.csv', Buffer.from(FORMS['japanese.tsv'])],
      ['a.md', Buffer.from('# Knife\n|name|damage|\n|-|-|\n|x|1d|')],
      ['a.ods', new Uint8Array(readFileSync(ownFile('engine/sheets/samples/styled.ods')))],
      [
        'a.xlsx',
        workbook({
          x: [
            ['name', 'damage'],
            ['x', '1d'],
          ],
        }),
      ],
    );
    const property = fc.asyncProperty(files, fc.nat(), fc.nat(255), async ([name, bytes], at, byte) =>
      placed(await open(bytes.with(at % bytes.length, byte), '', name)),
    );
    await fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 200) });
  });
});

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ownFile } from '../../engine/files/package.ts';
import { resolve } from '../../engine/scenario/resolve.ts';
import { openSheet } from '../../engine/sheets/sheets.fixture.ts';
import { Training } from './build/training.ts';
import { martial } from './ruleset.ts';

const open = (content, more?, name?) => openSheet(martial, content, more, name);
const sample = (name, more?) => open(readFileSync(ownFile('engine/sheets/samples', name)), more, name);
const ROSTER = 'roster: { wielder: w }\nfighters: { w: { dx: 12, skills: { broadsword: 14 } } }';

const sword = (damage, more) => ({ skill: 'broadsword', attacks: [{ damage, reach: '1' }], ...more });
const Sabre = sword('sw+1 cut', { min_st: 9, cost: 700, weight: 2 });
const Cudgel = sword('sw+1 cr', { min_st: 10, cost: 10, weight: 3 });

describe('a sheet as a person keeps it', () => {
  test.each([
    ['clean.csv', ''],
    ['footnote.csv', ''],
    ['footnote.xlsx', ''],
    ['libreoffice.ods', ''],
    ['yen.csv', 'encoding: shift_jis'],
  ])('%s is the clean one', async (name, more) => {
    const { weapons, summary } = await sample(name, more);
    expect([weapons, summary]).toEqual([{ Sabre, Cudgel }, undefined]);
  });

  test('what is struck out is left out, and named', async () => {
    const { weapons, summary } = await sample('struck-out.xlsx');
    expect([weapons, summary]).toEqual([{ Sabre, Cudgel }, 'left out as struck out: row 4 ("Old axe").']);
  });

  test('a hidden row plays, and is named', async () => {
    const { weapons, summary } = await sample('hidden-row.xlsx');
    expect(Object.keys(weapons)).toEqual(['Sabre', 'Old axe', 'Cudgel']);
    expect(summary).toBe('hidden, and read all the same: row 3 ("Old axe").');
  });

  test('a unit in the number format counts', async () => {
    expect((await sample('unit-in-format.xlsx')).weapons.Sabre.weight).toBe(4.409);
  });

  test.each([
    ['never-calculated.xlsx', [/F2: this formula was saved without/, /F3: this formula was saved without/]],
    ['lone-quote.tsv', [/H2: the quote/]],
  ])('%s is refused by cell', async (name, messages) => {
    expect((await sample(name)).problems).toEqual(messages.map((one) => expect.stringMatching(one)));
  });

  // Saved by LibreOffice, with print titles, a collapsed group, a comment, a merged cell and a hidden tab.
  test.each(['styled.ods', 'styled.xlsx'])('%s gives what it shows', async (name) => {
    const { weapons, summary } = await sample(name);
    const attacks = ['sw+2 cr', 'thr+2 cr'].map((damage) => ({ damage, reach: '1-2' }));
    expect(weapons).toEqual({
      Sabre: { ...Sabre, weight: 4.409 },
      Cudgel,
      'Long staff': { skill: 'staff', attacks, min_st: 6, hands: 2, cost: 1200, weight: 2.756 },
    });
    expect(summary).toBe(
      'left out as struck out: row 4 ("Old axe"); hidden, and read all the same: row 3 ("Cudgel").',
    );
  });

  test.each(['ST req', 'Req. STR', 'Strength required', '必要ST'])(
    '%s heads the minimum ST',
    async (header) => {
      const { weapons } = await open(`name,damage,${header},金額\nx,1d,9,30金`);
      expect(weapons.x).toMatchObject({ min_st: 9, cost: 30 });
    },
  );

  test('a table in Portuguese needs only its words', async () => {
    const text =
      'Arma;Dano;Alcance;Peso (kg);ST\nFACA (DX-4)\nFacão;GeB-2 corte;C, 1;0,5;6\nou;GdP perf;C;;6';
    const words =
      'Arma: name, Dano: damage, Alcance: reach, Peso: weight, faca: knife, ou: or, GeB: sw, GdP: thr, corte: cut, perf: imp';
    const attacks = [
      { damage: 'sw-2 cut', reach: 'C-1' },
      { damage: 'thr imp', reach: 'C' },
    ];
    expect((await open(text, `words: { ${words} }`)).weapons).toEqual({
      Facão: { skill: 'knife', attacks, min_st: 6, weight: 1.102 },
    });
  });

  test("Markdown's headings give skills only where one of them names a skill", async () => {
    const table = '\n|Name|Damage|\n|-|-|\n|x|sw cut<br>thr imp|';
    expect((await open(`# KNIFE (DX-4)${table}`, '', 'a.md')).weapons.x).toEqual({
      skill: 'knife',
      attacks: [{ damage: 'sw cut' }, { damage: 'thr imp' }],
    });
    expect((await open(`# Weapons${table}`, '', 'a.md')).weapons.x.skill).toBeUndefined();
  });

  test('a row may say that plain dice are swung, or that it is the weapon above in two hands', async () => {
    const { weapons } = await open(
      'name;damage;swing;swung\na;1d cut;;x\nb;1d cut/1d imp;;yes/no\nc;;1d cut;\ntwo hands;2d cut;;',
    );
    expect(['a', 'b', 'c'].map((name) => weapons[name].attacks.map(({ swung }) => swung))).toEqual([
      [true],
      [true, false],
      [true],
    ]);
    expect(weapons['c (two hands)'].hands).toBe(2);
  });
});

describe('a column that decides duels', () => {
  test.each([
    ['Length', '1', '3', 'reach'],
    ['Length', '90 cm', '3 m', 'reach'],
    ['Alcance', 'C,1', '2', 'reach'],
    ['Mindeststärke', '11', '12†', 'min_st'],
    ['Group', 'Knife', 'Polearm', 'skill'],
    ['Masse', '0,5', '12 kg', 'weight'],
    ['Kind', 'cutting', 'impaling', 'type'],
    ['Handedness', 'one', 'two', 'hands'],
  ])('is asked for where %s, with %s and %s, could be the %s', async (header, x, y, key) => {
    const { problems } = await open(`name;damage;${header}\nx;1d;${x}\ny;2d;${y}`);
    expect(problems).toEqual([expect.stringContaining(`add "columns: { ${key}: ${header} }"`)]);
  });

  test('is not asked for where another column gave it', async () => {
    const { weapons } = await open('name,damage,Range,Length,wt\n,,,,kg\npike,thr imp,3,4,1');
    expect(weapons.pike).toEqual({ attacks: [{ damage: 'thr imp', reach: '3' }], weight: 2.205 });
  });

  test('is read once the scenario names it', async () => {
    const { weapons } = await open('name,damage,Length\npike,thr imp,3', 'columns: { reach: Length }');
    expect(weapons.pike.attacks[0].reach).toBe('3');
  });

  test('is reported as a default where nothing could be it, or where a cell is blank', async () => {
    const { summary } = await open(
      'name,skill,damage,reach,TL,Parry\nx,knife,sw cut,,2,1\ny,kusari,sw cr,2,3,1',
    );
    expect(summary).toBe(
      'left at the default: min_st, weight for every weapon and reach in row 2; not used: columns E ("TL"), F ("Parry"); without rules of their own in this game: skill "kusari".',
    );
  });
});

describe('a skill cell', () => {
  const read = (cell, more?) => open(`name;damage;skill\nx;sw cut/thr imp;${cell}\ny;1d;knife`, more);

  test.each([
    ['Knife (Main-Gauche)', 'knife'],
    ['Main-Gauche (Knife)', 'knife'],
    ['Knife [1]', 'knife'],
    ['Jitte/Sai', 'jitte_sai'],
    ['Two-Handed Axe/Mace', 'two_handed_axe_mace'],
    ['Guns (Pistol)', 'guns_(pistol)'],
    ['DX − 2', 'dx-2'],
  ])('%s is the one skill %s', async (cell, skill) => {
    expect((await read(cell)).weapons.x).toEqual({
      skill,
      attacks: [{ damage: 'sw cut' }, { damage: 'thr imp' }],
    });
  });

  test('gives each attack its own where the rulebook has one of them', async () => {
    const { x } = (await read('Knife/Main-Gauche')).weapons;
    expect([x.skill, x.attacks[1].skill]).toEqual(['knife', 'main_gauche']);
  });

  test.each(['Brawling, Karate, or DX', 'Knife or Shortsword', 'Broadsword-2'])(
    '%s is refused, with words that settle it',
    async (cell) => {
      const [problem] = (await read(cell)).problems;
      expect(problem).toMatch(/^a.csv:C2: /);
      expect((await read(cell, /add "(words: .*?})"/.exec(problem)![1])).weapons.x.skill).toBe(
        /\w+/.exec(cell)![0].toLowerCase(),
      );
    },
  );

  test.each([
    ['DX-2', 10],
    ['DX', 12],
  ])('%s is rolled at %d by a wielder of DX 12 and skill 14', async (cell, level) => {
    const scenario: any = resolve((await read(cell, ROSTER)).draft);
    expect(new Training(scenario.fighters.x).skill(scenario.weapons.x.skill).level).toBe(level);
  });
});

describe('a range', () => {
  const ranges = { half_range: '15xST', max_range: '20xST' };
  const bow = (more) => ({
    skill: 'bow',
    hands: 2,
    ready: 2,
    attacks: [{ damage: 'thr+1 imp', ranged: 'missile', ...more }],
  });

  test.each([
    ['name;skill;damage;reach;range\nx;Bow;thr+1 imp;-;x15/x20', ranges],
    ['name;skill;damage;range\nx;Bow;thr+1 imp;ST×15 / ST×20\ny;Spear;thr imp;1-2*', ranges],
    ['name;damage;射程\nBOW (DX-5)\nx;thr+1 imp;10', { max_range: '10' }],
    ['name;skill;damage;reach\nx;Bow;thr+1 imp;150', { max_range: '150' }],
    ['name;skill;damage;1/2D;Max range\nx;Bow;thr+1 imp;15xST;20xST', ranges],
    ['name;skill;damage\nx;Bow;thr+1 imp', {}],
  ])('makes a bow a missile weapon: %#', async (text, more) => {
    const { weapons, problems, summary } = await open(text);
    expect(problems).toEqual([]);
    expect(summary).toMatch(/left at the default: [^;]*ready/);
    expect(weapons.x).toEqual(bow(more));
  });

  test('goes with the shots, the accuracy and the weight of a published table', async () => {
    const { weapons } = await open(
      'Weapon;Damage;Acc;Range;Weight;Shots;ST\nProdd;thr+4 cr;2;x20/x25;6/0.06;1(4);7†\nDart;thr imp;1;x2/x3;1/4;T(1);6',
    );
    expect(weapons.Prodd).toMatchObject({
      ready: 4,
      weight: 6,
      hands: 2,
      attacks: [{ ranged: 'missile', accuracy: 2 }],
    });
    expect(weapons.Dart).toMatchObject({ weight: 0.25, attacks: [{ ranged: 'thrown', max_range: '3xST' }] });
  });

  test('beside a reach adds a throw, in a scenario that plays', async () => {
    const { weapons, draft } = await open(
      'name;damage;reach;range;acc\nKnife;sw cut/thr imp;C,1/C;5/10;1\nLongbow;thr imp;;150;3',
      ROSTER,
    );
    expect(weapons.Knife.attacks).toEqual([
      { damage: 'sw cut', reach: 'C-1' },
      { damage: 'thr imp', reach: 'C' },
      { damage: 'thr imp', ranged: 'thrown', accuracy: 1, half_range: '5', max_range: '10' },
    ]);
    expect(weapons.Longbow.attacks[0].ranged).toBe('missile');
    expect(resolve(draft).matchups).toHaveLength(1);
  });

  test('is a reach where it is short, and refused where it could be either', async () => {
    const text = 'name;skill;damage;range\nBow staff;staff;sw cr;2\nx;;thr imp;8';
    expect((await open(text)).problems).toEqual([expect.stringContaining('D3: "8" could be a reach or')]);
    const { weapons } = await open(text, 'columns: { reach: Range }');
    expect([weapons['Bow staff'].attacks, weapons.x.attacks]).toEqual([
      [{ damage: 'sw cr', reach: '2' }],
      [{ damage: 'thr imp', reach: '8' }],
    ]);
  });
});

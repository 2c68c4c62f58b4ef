import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadScenario } from '../files/load.ts';
import { scratch } from '../files/scratch.fixture.ts';
import { resolve } from '../scenario/resolve.ts';
import { brawl } from '../testing/brawl.fixture.ts';
import { noticeOf } from './reading.ts';
import { odsFile, openSheet, workbook } from './sheets.fixture.ts';

// The brawl says nothing of sheets, so its headers are its weapon's keys.
const CSV = 'name,damage,weight,cost\nClub,1d6,3,5\n,1d4,,\nÉpée,2d6,9,1200\n';
const ROWS = [
  ['name', 'damage', 'weight', 'cost'],
  ['Club', '1d6', 3, 5],
  ['', '1d4'],
  ['Épée', '2d6', 9, 1200],
];
const WEAPONS = {
  Club: { cost: 5, attacks: [{ damage: '1d6' }, { damage: '1d4' }], weight: 3 },
  Épée: { cost: 1200, attacks: [{ damage: '2d6' }], weight: 9 },
};

const open = (content, more?, name?) => openSheet(brawl, content, more, name);
const openBook = (bytes, more?) => open(bytes, more, 'a.xlsx');
const withCell = (cell) => ROWS.with(3, ['Épée', '2d6', cell, 1200]);

describe('a text sheet', () => {
  test.each([
    ['as it is', CSV],
    [
      'with semicolons, under a title full of commas',
      `Arms, armor, and more, and more\n\n${CSV.replaceAll(',', ';')}`,
    ],
    ["after Excel's sep line", `sep=|\n${CSV.replaceAll(',', '|')}`],
    [
      'as Unicode text',
      Buffer.from(`\ufeff${CSV.replaceAll(',', '\t').replaceAll('\n', '\r\n')}`, 'utf16le'),
    ],
    ['with old Mac line ends', CSV.replaceAll('\n', '\r')],
    ['with accents apart', CSV.normalize('NFD')],
    ['with spaces before its quotes', CSV.replace(',1200', ', "1,200"')],
    ['one column in', CSV.replaceAll(/^(?=.)/gm, ',')],
    [
      'with its header repeated in another order',
      CSV.replace('Épée,2d6,9,1200', 'Cost,Name,Weight,Damage\n1200,Épée,9,2d6'),
    ],
    ['with a name on a row of its own', CSV.replace('Club,1d6,3,5', 'Club,,3,5\n,1d6,,')],
    ['sorted apart', 'name,damage,weight,cost\nClub,1d6,3,5\nÉpée,2d6,9,1200\nCLUB,1d4,3,5'],
    ['under a row that groups its columns', `Weapon,,,Price\n${CSV}`],
    ['with a row of units', CSV.replace('Club', ',,-,($)\nClub')],
    ['with a total', `${CSV}Total,,12,1205`],
  ])('reads %s', async (_, content) => {
    expect(JSON.stringify((await open(content)).weapons)).toBe(JSON.stringify(WEAPONS));
  });

  test.each([
    ['$1,300', 1300],
    ['10$', 10],
    ['1 300 €', 1300],
    ['1.300,50', 1300.5],
    ['1,300.50', 1300.5],
    ['1.300.000', 1_300_000],
    ['1,300,000', 1_300_000],
    ['１，３００円', 1300],
    ['1,5', 1.5],
    ['1.30E+03', 1300],
    ['12 gp', 12],
    ['30金', 30],
    ['15 GM', 15],
    ['40 руб.', 40],
    ['\\700', 700],
    ['700¹', 700],
    ['700 [1]', 700],
  ])('reads the price %s', async (typed, cost) => {
    expect((await open(`name,damage,cost\nx,1,"${typed}"`)).weapons.x.cost).toBe(cost);
  });

  test('takes 1.300 for a price only beside a decimal comma', async () => {
    expect((await open('name;damage;cost\nx;1;1.300\ny;1;2,5')).weapons.x.cost).toBe(1300);
    expect((await open('name;damage;cost\nx;1;1.300')).problems).toEqual([
      'a.csv:C2: "1.300" could be 1300 or 1.3. Write the one that is meant.',
    ]);
  });

  test.each([
    ['cost', '3万', '5万', 'C2: "3万" is not a number'],
    ['cost', '30金', '5銀', 'C3: "5銀" is not in the currency of "30金"'],
    ['cost', '30', '5 each', 'C3: "5 each" is not in the currency of "30"'],
    ['Cost (gp)', '30', '5 sp', 'C3: "5 sp" is not in the currency of "30"'],
  ])('under %s, refuses the prices %s and %s', async (header, x, y, message) => {
    expect((await open(`name,damage,${header}\nx,1,${x}\ny,1,${y}`)).problems[0]).toContain(message);
  });

  test.each([',', ';', '\t', ', '])(
    'refuses a lone quote that would swallow a row, between %j',
    async (separator) => {
      const text = 'name,damage,notes\nx,1d6,"the curved one\ny,1d4,grip of 6"'.replaceAll(',', separator);
      expect((await open(text)).problems).toEqual([
        expect.stringContaining('a.csv:C2: the quote that opens'),
      ]);
    },
  );

  test('keeps a note of several lines', async () => {
    const { weapons } = await open('name,damage,notes\nx,1d6,"long\nthin, light, and sharp"\ny,1d4,');
    expect(Object.keys(weapons)).toEqual(['x', 'y']);
  });

  test('lists every bad cell at once, in order', async () => {
    const { problems } = await open(
      'name,damage,weight,cost\na,2x6,heavy,1.2k\n\nb,2-Jan,#REF!,5 gp\nc,1,100,5 sp\n,1,7,\nd,,3,\ne,1,3,1,200',
    );
    expect(problems.map((line) => line.replace(/\. [A-Z].*/, ''))).toEqual([
      'a.csv:B2: weapons.a.attacks.0.damage: "2x6" is not a dice expression',
      'a.csv:C2: "heavy" is not a number',
      'a.csv:D2: "1.2k" is not a number',
      'a.csv:B4: "2-Jan" is a date: a spreadsheet turns what is typed as 1-2 or 1/4 into one',
      'a.csv:C4: this formula gives #REF!',
      'a.csv:C5: weapons.c.weight: 100 is too large',
      'a.csv:D5: "5 sp" is not in the currency of "5 gp" at a.csv:D4',
      'a.csv:C6: "c" has one weight, and "7" differs from "100" at a.csv:C5',
      'a.csv:A7: weapons.d.attacks.0 has no "damage"',
      'a.csv:E8: this row has 5 cells, and the header has 4',
    ]);
  });

  test('names all that it did not use', async () => {
    const { sheets } = await open('Draft\nname,damage,notes,\nBlunt\nClub,1d6,x,y\n* a footnote');
    expect(noticeOf(sheets[0])).toBe(
      'a.csv: left at the default: weight for every weapon; not used: columns C ("notes"), D and rows 1 ("Draft"), 5 ("* a footnote"); read as section headings: row 3 ("Blunt").',
    );
    expect(noticeOf((await open(CSV)).sheets[0])).toBeUndefined();
  });

  test('is an input, and later errors name its cells', async () => {
    const { draft, inputs, folder } = await open(
      CSV.replace(',9,', ',60,'),
      'fighters: { x: { skill: 1 } }\nroster: { wielder: x }',
    );
    expect(inputs).toContain(join(folder, 'a.csv'));
    expect(() => resolve(draft)).toThrow('a.csv:C4: Épée: too heavy');
  });

  test('is found from the file that names it', async () => {
    const folder = scratch({
      's.yaml': 'ruleset: brawl\ninclude: lib/arms.yaml\nweapons: { Club: { extends: Club, cost: 6 } }',
      'lib/arms.yaml': 'weapons: a.csv',
      'lib/a.csv': CSV,
    });
    const { draft } = await loadScenario(join(folder, 's.yaml'), [brawl]);
    expect(draft.data.weapons).toEqual({ ...WEAPONS, Club: { ...WEAPONS.Club, cost: 6 } });
  });

  test.each([
    ['', /a.csv:A1: this sheet is empty/],
    ['name,damage\n', /no weapons under this header/],
    ['name,damage\n,1d6', /a.csv:A2: this row has no name/],
    ['name,damage\nx,"1d6\ny,1d4', /a.csv:B2: the quote/],
    ['name,damage\n__proto__,1', /cannot be a name/],
    [`name,damage\n${'x,1\n'.repeat(10_001)}`, /too large/],
  ])('refuses bad sheet %#', async (content, message) => {
    expect((await open(content)).problems.join()).toMatch(message);
  });
});

describe('what is ambiguous', () => {
  const harm = CSV.replace('damage', 'Harm');
  const twice = CSV.replace('cost', 'cost,Price').replace('3,5', '3,5,6').replace('1200', '1200,7');
  const tabs = workbook({ Notes: [['hello']], Old: withCell(1), New: ROWS });

  test.each([
    [harm, 'a.csv', 'columns: { damage: HEADER }', 'columns: { damage: harm }'],
    [harm, 'a.csv', '"Harm"', 'columns: { Harm: damage }'],
    [twice, 'a.csv', 'columns: { cost: D }', 'columns: { cost: D }'],
    [twice, 'a.csv', 'could each be the cost', 'columns: { Price: ignore }'],
    [Buffer.from(CSV, 'latin1'), 'a.csv', 'encoding: ', 'encoding: windows-1252'],
    [tabs, 'a.xlsx', 'sheet: Old', 'sheet: new'],
    [tabs, 'a.xlsx', '"Old", "New"', 'sheet: 3'],
  ])('is refused, and then settled by a setting: %#', async (content, name, hint, setting) => {
    expect((await open(content, '', name)).problems[0]).toContain(hint);
    expect((await open(content, setting, name)).weapons).toEqual(WEAPONS);
  });

  test('Shift-JIS reads when named', async () => {
    const bytes = Buffer.concat([Buffer.from('name,damage\n'), Buffer.from([0x8c, 0x95]), Buffer.from(',1')]);
    expect(Object.keys((await open(bytes, 'encoding: Shift_JIS')).weapons)).toEqual(['剣']);
  });

  test.each([
    [CSV, 'a.csv', 'sheet: x', 's.yaml:3:1: "sheet" is for a workbook'],
    [tabs, 'a.xlsx', 'encoding: utf-8', 's.yaml:3:1: "encoding" is for a CSV, TSV or Markdown file'],
    [tabs, 'a.xlsx', 'sheet: Nwe', 'Did you mean "New"?'],
    [CSV, 'a.csv', 'encoding: klingon', 'unknown encoding'],
    [CSV, 'a.csv', 'columns: { damage: Harm }', 's.yaml:3:12: columns: the sheet has no column "Harm"'],
    [CSV, 'a.csv', 'columns: { damgae: Harm }', 'Did you mean "damage"?'],
    [CSV, 'a.xls', '', 'Save it as .xlsx, .ods or .csv'],
  ])('a setting that would do nothing is refused: %#', async (content, name, setting, message) => {
    expect((await open(content, setting, name)).problems[0]).toContain(message);
  });

  test('a setting with no sheet is refused', async () => {
    const { draft } = await loadScenario({ ruleset: 'brawl', encoding: 'utf-8' }, [brawl]);
    expect(() => resolve(draft)).toThrow('"encoding" says how to read a sheet');
  });
});

describe('a workbook', () => {
  test('gives the one tab that holds weapons, and never a hidden one', async () => {
    const bytes = workbook({ Notes: [['hello']], Old: withCell(1), Arms: ROWS }, { hidden: ['Old'] });
    expect((await openBook(bytes)).weapons).toEqual(WEAPONS);
  });

  test("reads a formula's saved result, without its rounding noise", async () => {
    const cell = { xml: '><f>0.9*10</f><v>9.0000000000000018</v>' };
    expect((await openBook(workbook({ Arms: withCell(cell) }))).weapons).toEqual(WEAPONS);
  });

  test('reads cells and rows that do not state their address', async () => {
    const cell = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
    const rows = ROWS.map(
      (row, at) => `<row${at === 3 ? ' hidden="1"' : ''}>${row.map(cell).join('')}</row>`,
    );
    const parts = {
      'xl/worksheets/sheet0.xml': `<worksheet><sheetData>${rows.join('')}</sheetData></worksheet>`,
    };
    const { weapons, summary } = await openBook(workbook({ Arms: [] }, { parts }));
    expect([weapons, summary]).toEqual([WEAPONS, 'hidden, and read all the same: row 4 ("Épée").']);
  });

  test('is not made large by a blank cell that has a style', async () => {
    const bytes = workbook({ Arms: [...ROWS, [{ at: 'XFD1048576', xml: 's="2">' }]] });
    expect((await openBook(bytes)).weapons).toEqual(WEAPONS);
  });

  test.each([
    ['"$"#,##0', 1199.6, 1199.6],
    ['#,##0.00\\ [$€-407]', 1.125, 1.125],
    ['General" gp"', 1200, 1200],
    ['0.0,"gp"', 1200, 1.2],
    ['_("$"* #,##0_);_("$"* \\(#,##0\\);_("$"* "-"_)', 0, 0],
    ['# ?/?', 1.5, 1.5],
  ])('under the format %s, %d is a price of %d', async (format, value, cost) => {
    const rows = ROWS.with(3, ['Épée', '2d6', 9, { xml: `s="2"><v>${value}</v>` }] as any);
    expect((await openBook(workbook({ Arms: rows }, { format }))).weapons.Épée.cost).toBe(cost);
  });

  test.each([
    ['000', 0, '007'],
    ['0"d6"', 1, 'Épée'],
  ])('takes what the format %s shows', async (format, column, name) => {
    const row = ['Épée', '7d6'].with(column, { xml: 's="2"><v>7</v>' } as any);
    const { weapons } = await openBook(workbook({ Arms: [ROWS[0], row] }, { format }));
    expect(weapons[name].attacks).toEqual([{ damage: '7d6' }]);
  });

  test('leaves out a weapon whose name is struck out with all its rows, and a lone struck cell', async () => {
    const struck = (text) => ({ xml: `s="3" t="inlineStr"><is><t>${text}</t></is>` });
    const rows = [...ROWS.slice(0, 3), [struck('Axe'), '1d8'], ['', '1d10'], ['Épée', '2d6', 9, struck('5')]];
    const { weapons, summary } = await openBook(workbook({ Arms: rows }));
    expect(weapons).toEqual({ ...WEAPONS, Épée: { ...WEAPONS.Épée, cost: undefined } });
    expect(summary).toBe('left out as struck out: rows 4 ("Axe"), 5 ("Axe") and cell D6.');
  });

  test('gives a merged cell to each of its rows', async () => {
    const after = '<mergeCells><mergeCell ref="C2:C4"/></mergeCells>';
    expect((await openBook(workbook({ Arms: withCell(null) }, { after }))).weapons.Épée.weight).toBe(3);
  });

  test.each([
    ['t="e"><f>1/0</f><v>#DIV/0!</v>', 'this formula gives #DIV/0!'],
    ['><f>1+2</f><v></v>', 'this formula was saved without its result'],
    ['s="1"><v>45293</v>', '"2024-01-02" is a date'],
  ])('refuses the cell %s', async (xml, message) => {
    const { problems } = await openBook(workbook({ 'My arms': withCell({ xml }) }));
    expect(problems).toEqual([expect.stringContaining(`a.xlsx:My arms!C4: ${message}`)]);
  });

  test.each([
    ['cut off', workbook({ Arms: ROWS }).slice(0, 500), 'damaged'],
    ['that is text', CSV, 'not an XLSX workbook'],
    [
      'with a cell far away',
      workbook({ Arms: [...ROWS, [{ at: 'XFD1048576', xml: '><v>1</v>' }]] }),
      'too large',
    ],
    [
      'that is a zip bomb',
      workbook({ Arms: ROWS }, { parts: { 'xl/x.xml': ' '.repeat(34e6) } }),
      'unpacks to too much',
    ],
  ])('%s is refused', async (_, bytes, message) => {
    expect((await openBook(bytes)).problems).toEqual([expect.stringContaining(message)]);
  });
});

describe('an ODS file', () => {
  const cell = (text, more = '') => `<t:table-cell ${more}><x:p>${text}</x:p></t:table-cell>`;
  const row = (cells, more = '') => `<t:table-row ${more}>${cells.join('')}</t:table-row>`;
  const header = row(ROWS[0].map((text) => cell(text)));
  const openOds = (rows, styles?) => open(odsFile(rows, styles), '', 'a.ods');

  test('counts repeated cells and rows, without writing out the blank ones', async () => {
    const blank = row(
      ['<t:table-cell t:number-columns-repeated="16384"/>'],
      't:number-rows-repeated="500000"',
    );
    const twice = cell('3,0', 'o:value-type="float" o:value="3" t:number-columns-repeated="2"');
    const { weapons, sheets } = await openOds(header + blank + row([cell('x'), cell('1d6'), twice]) + blank);
    expect(weapons.x).toMatchObject({ weight: 3, cost: 3 });
    expect(sheets[0].rows[1].row).toBe(500_002);
  });

  test("takes a cell's style from its column", async () => {
    const styles =
      '<s:style s:name="gone" s:family="table-cell"><s:text-properties s:text-line-through-style="solid"/></s:style>';
    const column = '<t:table-column t:default-cell-style-name="gone"/>';
    const kept = (text) => cell(text, 't:style-name="Default"');
    const rows = [
      [kept('name'), cell('damage')],
      [kept('x'), cell('1')],
      [cell('y'), cell('1')],
    ].map((cells) => row(cells));
    expect(Object.keys((await openOds(column + rows.join(''), styles)).weapons)).toEqual(['x']);
  });

  test.each([
    [cell('02/01/24', 'o:value-type="date"'), 'C2: "02/01/24" is a date'],
    [
      cell('#DIV/0!', 't:formula="of:=1/0" o:value-type="float" o:value="0"'),
      'C2: this formula gives #DIV/0!',
    ],
    ['<t:table-cell t:formula="of:=1"/>', 'C2: this formula was saved without its result'],
    [cell('1', 't:number-columns-repeated="1000000000"'), 'too large'],
    ['<t:table-cell>', 'not an ODS workbook'],
  ])('refuses %s', async (bad, message) => {
    const { problems } = await openOds(header + row([cell('x'), cell('1d6'), bad]));
    expect(problems).toEqual([expect.stringContaining(message)]);
  });

  test('refuses a filled row that is repeated past the limit', async () => {
    const { problems } = await openOds(header + row([cell('x')], 't:number-rows-repeated="1000000"'));
    expect(problems).toEqual([expect.stringContaining('too large')]);
  });
});

describe('a Markdown file', () => {
  const FILE = `# Arms, and what they cost

## Blunt

| Name | Damage | Weight | Cost |
| :--- | ------ | -----: | ---- |
| **Club**[^1] | \`1d6\` | 3<sup>2</sup> | ~~9~~ 5 |
| *or* | 1d4 |
| ~~Maul~~ | 3d6 | 12 | 80 |

## Sharp

Name | Damage | Weight | Cost
-|-|-|-
[&Eacute;pée](epee.md) | 2d6 | 9 | $1,200

## Armor

| Item | Cost |
|---|---|
| Helm | 5 |

\`\`\`
| Name | Damage |
|---|---|
| Example | 1 |
\`\`\`
`;
  const openFile = (text, more?) => open(text, more, 'a.md');

  test('gives the weapons of all its tables, as they show', async () => {
    const { weapons, summary } = await openFile(FILE);
    expect(weapons).toEqual(WEAPONS);
    expect(summary).toBe(
      'left out as struck out: row 9 ("Maul"); not used: table at line 19 ("Item, Cost").',
    );
  });

  test('keeps the stars that multiply dice', async () => {
    const { weapons } = await openFile(FILE.replace('2d6', '2*1d4+3*1d6').replace('| 1d4 |', '| *1d4* |'));
    expect(weapons).toEqual({ ...WEAPONS, Épée: { ...WEAPONS.Épée, attacks: [{ damage: '2*1d4+3*1d6' }] } });
  });

  test.each(['sheet: sharp', 'sheet: 2', 'rows: { only: { section: Sharp } }'])(
    'gives one table with %s',
    async (more) => {
      expect((await openFile(FILE, more)).weapons).toEqual({ Épée: WEAPONS.Épée });
    },
  );

  test.each([
    [FILE.replace('2d6', '2x6'), 'a.md:B15: '],
    [FILE.replace('2d6', '2d6 | 1'), 'a.md:E15: this row has 5 cells, and the header has 4'],
    [`|Name|Damage|\n|-|-|\n${'|x|1|\n'.repeat(100_000)}`, 'a.md: this sheet is too large'],
    ['| Name | Damage |\n| x | 1 |', 'there is no table'],
    ['| Name | Harm |\n|-|-|\n| x | 1 |', 'a.md:A1: no column of the header row is the damage'],
  ])('refuses bad file %#', async (text, message) => {
    expect((await openFile(text)).problems).toEqual([expect.stringContaining(message)]);
  });
});

import { describe, expect, test } from 'vitest';
import { brawl } from '../testing/brawl.fixture.ts';
import { openSheet } from './sheets.fixture.ts';

const open = (content, more?) => openSheet(brawl, content, more);

describe('rows', () => {
  const CSV = `name,damage,weight,TL,Traits
Blunt
Club,1d6,3,0,"Cheap, Thrown"
,1d4,,,
Net,special,#REF!,1,Thrown
or,1d2,,,
Sharp
007,2d6,9,1.5,`;

  test.each([
    ['{ except: Net }', ['Club', '007']],
    ['{ except: [net, 007] }', ['Club']],
    ['[Club]', ['Club']],
    ['{ only: { TL: [0, 1.50] } }', ['Club', '007']],
    ['{ only: { Traits: thrown }, except: { damage: special } }', ['Club']],
    ['{ only: [{ section: Blunt, D: 0 }, 007] }', ['Club', '007']],
    ['{ only: { Traits: null } }', ['007']],
  ])('%s gives %j', async (rows, names) => {
    const { weapons, problems } = await open(CSV, `rows: ${rows}`);
    expect(problems).toEqual([]);
    expect(Object.keys(weapons)).toEqual(names);
    // It keeps its own second row, and does not gain the net's.
    if (weapons.Club) expect(weapons.Club.attacks).toEqual([{ damage: '1d6' }, { damage: '1d4' }]);
  });

  test('can leave out one attack, and says what it left out', async () => {
    const { weapons, summary } = await open(CSV, 'rows: { except: [Net, { damage: 1d4 }] }');
    expect(weapons.Club.attacks).toHaveLength(1);
    expect(summary).toContain('left out by "rows": rows 4 ("Club"), 5 ("Net"), 6 ("Net")');
  });

  test('is offered for the weapons that are refused, and the offer works', async () => {
    const text = `${CSV}\n"Bob's: axe, old",1x,,,`;
    const offer = /add "(rows: .*)" to the scenario/.exec((await open(text)).problems.at(-1))![1];
    expect(Object.keys((await open(text, offer)).weapons)).toEqual(['Club', '007']);
  });

  test.each([
    ['{ except: [Net, Clubb] }', 's.yaml:3:23: rows: no row has the name "Clubb". Did you mean "Club"?'],
    ['{ except: [Net, { Trait: x }] }', 'rows: the sheet has no column "Trait". Did you mean "Traits"?'],
    ['{ except: [Net, { TL: 15 }] }', 'rows: no row has the TL "15"'],
    ['{ only: Net, except: Net }', '"rows" leaves out every weapon'],
    ['{ exept: Net }', 'Did you mean "except"?'],
  ])('%s is refused', async (rows, message) => {
    expect((await open(CSV, `rows: ${rows}`)).problems).toEqual([expect.stringContaining(message)]);
  });
});

describe('words', () => {
  const GERMAN = 'Waffe;Schaden;Gewicht\nW Keule;2W6 Wucht;schwer\noder;w4;';
  const WORDS = 'Waffe: name, Schaden: damage, Gewicht: weight, W: d, Wucht: null, oder: or';

  test('are replaced whole, in headers and cells, and never in a name', async () => {
    const { weapons, summary } = await open(GERMAN, `words: { ${WORDS}, weight: { schwer: 9, leicht: 1 } }`);
    expect(weapons).toEqual({ 'W Keule': { attacks: [{ damage: '2d6' }, { damage: '1d4' }], weight: 9 } });
    expect(summary).toBe('not found: word "leicht".');
  });

  test('that are for one key count in no other', async () => {
    const { problems } = await open(GERMAN, `words: { ${WORDS}, cost: { schwer: 9 } }`);
    expect(problems).toEqual([expect.stringContaining('C2: "schwer" is not a number')]);
    expect((await open(GERMAN, 'words: { wieght: { x: 1 } }')).problems[0]).toContain(
      'Did you mean "weight"?',
    );
  });

  test('need no spaces in a script that has none', async () => {
    const { weapons } = await open('name,damage\nx,2面体六', 'words: { 面体: d, 六: 6 }');
    expect(weapons.x.attacks).toEqual([{ damage: '2d6' }]);
  });
});

describe("a key of a designer's own game that has no column", () => {
  test.each([
    ['Heft', '3', 'Heft'],
    ['Wieght', 'heavy', 'Wieght'],
    ['', '3', 'C'],
  ])('is asked about if %j, holding %s, could be it', async (header, cell, name) => {
    const text = `name,damage,${header}\nx,1d6,${cell}`;
    const [problem] = (await open(text)).problems;
    expect(problem).toMatch(/^a.csv:C1: no column is the weight/);
    expect(problem).toContain(`"columns: { weight: ${name} }"`);
    const { summary } = await open(text, /If not, add "(.*)"/.exec(problem)![1]);
    expect(summary).toContain('left at the default: weight for every weapon');
  });

  test.each(['Notes,3', 'Color,red', 'Year,1350'])('takes its default beside %s', async (column) => {
    const [header, cell] = column.split(',');
    expect((await open(`name,damage,${header}\nx,1d6,${cell}`)).weapons.x.weight).toBe(1);
  });
});

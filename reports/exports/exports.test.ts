import { strFromU8, unzipSync } from 'fflate';
import papa from 'papaparse';
import readWorkbook from 'read-excel-file/node';
import { beforeAll, expect, test } from 'vitest';
import { run } from '../../library/index.ts';
import { present } from '../present.ts';
import { numbered, ODD_NAMES, roster } from '../scenarios.fixture.ts';
import { exportFiles } from './files.ts';
import { parseFormats } from './formats.ts';
import { escapeMarkdown, toMarkdown } from './markdown.ts';
import { missingFont, toPng } from './png.ts';
import { toXlsx } from './sheets.ts';

let result;
let files;
beforeAll(async () => {
  result = await run(roster(ODD_NAMES, { duels: 100, title: 'Bell \u0007 <i>&amp;' }));
  files = await exportFiles(await present(result), parseFormats('svg,csv, XLSX,md'), (notice) =>
    expect.fail(notice),
  );
});

test("no file is named after users' text", () => {
  for (const name of files.keys()) expect(name).toMatch(/^[a-z-]+\.(vl\.json|svg|csv|xlsx|md)$/);
});

test('CSV holds the exact estimates, and no name can be a formula', () => {
  const text = files.get('matchups.csv').join('');
  const { data } = papa.parse(text, { header: true, dynamicTyping: true, skipEmptyLines: true });
  const { value, low, high } = result.matchups[0].sides.a.win_rate;
  expect(text[0]).toBe('\ufeff');
  expect(data[0]).toMatchObject({ Wins: value, 'Wins low': low, 'Wins high': high });
  expect(new Set(data.map((row) => row.Fighter))).toEqual(
    new Set(ODD_NAMES.map((name) => name.replace(/^=/, "'="))),
  );
});

test('no export is cut, however many fighters there are', async () => {
  const large = await run(roster(numbered(62), { duels: 512 }));
  const made = await exportFiles(await present(large), parseFormats('csv,md'), () => {});
  const rowsOf = (name) =>
    papa.parse(made.get(name).join(''), { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
  const { fighters, win_matrix } = large.ranking;
  expect(rowsOf('win-matrix.csv').map((row) => row['31'])).toEqual(
    win_matrix.map((row, at) => (at === 30 ? null : row[30])),
  );
  expect(JSON.parse(made.get('win-matrix.vl.json')).data.values).toHaveLength(62 * 61);
  expect(made.get('report.md').match(/^\| weapon \d+ \| weapon \d+ \|/gm).length).toBeGreaterThanOrEqual(
    62 * 61,
  );

  const ranking = rowsOf('ranking.csv');
  expect(fighters.some(({ dominated_by }) => dominated_by.length > 2)).toBe(true);
  expect(ranking.map((row) => row['Dominated by'] ?? '')).toEqual(
    fighters.map(({ dominated_by }) => dominated_by.join('; ')),
  );
  expect(ranking[0]['Strength over its price']).toBeCloseTo(100 * fighters[0].surplus.value, 9);
});

test('XLSX holds every name as text, and numbers as numbers', async () => {
  const sheets = await readWorkbook(Buffer.from(files.get('report.xlsx')));
  const [, ...rows] = sheets.find(({ sheet }) => sheet === 'matchups')!.data;
  expect(new Set(rows.map(([name]) => name))).toEqual(new Set(ODD_NAMES));
  expect(rows[0][2]).toBe(result.matchups[0].sides.a.win_rate.value);
  expect(sheets.at(-1)!.data[0][0]).toMatch(/^Bell +<i>&amp;$/);
});

test.each([
  ['_x0041_', '_x005F_x0041_'],
  ['_x0041_x000d_', '_x005F_x0041_x005F_x000d_'],
  ['war_xiphos_2', 'war_xiphos_2'],
])('XLSX stores %s as %s, which a spreadsheet reads back as it was', async (name, stored) => {
  const table = { name: 't', title: 't', columns: [{ label: 'Name', unit: 'text' }], rows: [[name]] };
  expect(strFromU8(unzipSync(await toXlsx([table]))['xl/sharedStrings.xml'])).toContain(`<t>${stored}</t>`);
});

test('a table too large for a workbook is written whole as CSV, with a notice', async () => {
  const table = (name, length) => ({
    name,
    title: name,
    columns: [{ label: 'n', unit: 'count' }],
    rows: Array(length).fill([1]),
  });
  const report = {
    title: 't',
    subtitle: 's',
    findings: [],
    sections: [{ title: 's', tables: [table('huge', 300_000), table('small', 2)] }],
  };
  const notices = [];
  const made = await exportFiles(report, parseFormats('xlsx'), (notice) => notices.push(notice));
  expect((await readWorkbook(Buffer.from(made.get('report.xlsx')))).map(({ sheet }) => sheet)).toEqual([
    'small',
    'findings',
  ]);
  expect(notices).toEqual([expect.stringMatching(/"huge".*huge\.csv/)]);
  expect(made.get('huge.csv').join('').split('\n')).toHaveLength(300_002);
});

test('in Markdown, no name opens a tag or splits a cell', () => {
  const outsideListings = files.get('report.md').replace(/^```text$[\s\S]*?^```$/gm, '');
  expect(outsideListings).not.toContain('<');
  for (const table of outsideListings.match(/(^\|.*\n)+/gm))
    expect(
      new Set(
        table
          .trim()
          .split('\n')
          .map((line) => line.split(/(?<!\\)\|/).length),
      ).size,
    ).toBe(1);
  expect(escapeMarkdown('[x](y) *a* _b_ snake_case')).toBe('\\[x\\](y) \\*a\\* \\_b\\_ snake_case');
  expect(
    toMarkdown({ title: 't', subtitle: 's', findings: ['1. x'], sections: [{ title: 'l', listing: '```' }] }),
  ).toMatch(/- 1\\\. x[\s\S]*````text\n```\n````/);
});

test('in SVG, names are text', () => {
  const svg = files.get('headline-rates.svg');
  for (const name of ['&lt;/script&gt;&lt;b&gt;x', '=1+1', 'a.b', 'constructor'])
    expect(svg).toContain(`>${name}<`);
  expect(svg).not.toContain('<b>');
});

test('with no Japanese font, a PNG is still made, and a notice names one', async () => {
  const svg = files.get('headline-rates.svg');
  expect(Buffer.from(await toPng(svg, false)).toString('latin1', 1, 4)).toBe('PNG');
  expect(await missingFont([svg], false)).toMatch(/lack 古.*Noto Sans CJK JP/);
  expect(await missingFont([files.get('duel-length.svg'), '<text>Меч</text>'], false)).toBeUndefined();
});

test.runIf(process.env.CI === 'true')("a PNG takes Japanese from the system's fonts", async () => {
  expect(await missingFont([files.get('headline-rates.svg')])).toBeUndefined();
});

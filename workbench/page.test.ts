import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { YARDSTICKS } from '../cli/pommel.fixture.ts';
import { formatEstimate } from '../reports/format.ts';
import { numbered, ODD_NAMES, roster } from '../reports/scenarios.fixture.ts';
import { clippedTexts, inBrowser, openPage, reportOf } from './browser.fixture.ts';

const resultIn = (folder) => JSON.parse(readFileSync(join(folder, 'result.json'), 'utf8'));
const filesIn = (folder, ending) => readdirSync(folder).filter((name) => name.endsWith(ending));

inBrowser('the report page', () => {
  test.each(Object.entries(YARDSTICKS))(
    'of two %s fighters draws every chart, in under 2.5 MB',
    async (_, file) => {
      const folder = await reportOf('run', file, '--duels=2000');
      const page = await openPage(folder);
      expect(await page.locator('figure svg.marks').count()).toBe(filesIn(folder, '.vl.json').length);
      expect(await page.locator('[data-name=win-rates] .mark-rect path').count()).toBeGreaterThanOrEqual(2);
      expect(statSync(join(folder, 'report.html')).size).toBeLessThan(2_500_000);
    },
  );

  test("keeps odd and long names as text, unclipped, on a phone and in each chart's SVG", async () => {
    const folder = await reportOf('run', roster(ODD_NAMES, { title: '</title><b>x' }), '--export=svg');
    const page = await openPage(folder, { viewport: { width: 375, height: 740 } });
    expect(await page.title()).toBe('</title><b>x');
    expect(
      (await page.locator('.table[data-name=averages] tbody td:first-child').allTextContents()).sort(),
    ).toEqual(ODD_NAMES.toSorted());
    expect(await page.locator('b:text-is("x")').count()).toBe(0);
    expect(await clippedTexts(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

    const svgs = filesIn(folder, '.svg').map((name) => readFileSync(join(folder, name), 'utf8'));
    const flaws = await page.evaluate((texts) => {
      const pictures = texts.map(
        (text) => new DOMParser().parseFromString(text, 'image/svg+xml').documentElement,
      );
      document.body.replaceChildren(...pictures);
      return document.querySelectorAll('parsererror').length;
    }, svgs);
    expect([flaws, await page.locator('svg.marks').count(), await clippedTexts(page)]).toEqual([
      0,
      svgs.length,
      [],
    ]);
  });

  test('reads without scripts', async () => {
    const page = await openPage(await reportOf('run', YARDSTICKS.skirmish, '--duels=20000'), {
      javaScriptEnabled: false,
    });
    expect(await page.innerText('main')).toMatch(
      /swordsman has a slight edge[\s\S]*Wins and headline rates[\s\S]*seed 1/,
    );
  });

  test('follows the dark scheme, charts included, and prints light', async () => {
    const page = await openPage(await reportOf('run', YARDSTICKS.skirmish, '--duels=200'), {
      colorScheme: 'dark',
    });
    const ink = () => page.$eval('.role-legend-label text', (text) => getComputedStyle(text).fill);
    const dark = await ink();
    await page.emulateMedia({ media: 'print' });
    const printed = await ink();
    await page.emulateMedia({ media: 'screen' });
    await page.click('#shade');
    expect([dark, printed, await ink()]).toEqual([
      'rgb(230, 234, 239)',
      'rgb(28, 33, 40)',
      'rgb(28, 33, 40)',
    ]);
  });

  test('sorts and filters a table, and opens a matchup, all by keyboard', async () => {
    const folder = await reportOf('run', roster(numbered(12)));
    const { matchups } = resultIn(folder);
    const best = matchups
      .flatMap(({ sides }) => [sides.a.win_rate, sides.b.win_rate])
      .sort((x, y) => y.value - x.value)[0];
    const page = await openPage(folder);
    const table = page.locator('main .table[data-name=matchups]');
    await table.locator('summary').press('Enter');
    await table.getByRole('button', { name: 'Wins' }).press('Enter');
    expect(await table.locator('tbody td').nth(2).textContent()).toBe(formatEstimate(best, 'rate'));
    await table.getByRole('searchbox').fill('12');
    expect(await table.locator('.more span').textContent()).toBe('12 of 22 rows');
    await table.getByRole('button', { name: 'Open' }).first().press('Enter');
    await page.waitForSelector('dialog [data-name=winner-health] svg');
    expect(await page.textContent('dialog h1')).toContain('vs weapon 12');
    await page.keyboard.press('Escape');
    await page.waitForSelector('dialog', { state: 'detached' });
  });

  test('opens a matchup from its cell, playing it again where the page is too large to carry it', async () => {
    const folder = await reportOf('run', roster(numbered(33), { duels: 130 }));
    const page = await openPage(folder);
    const cell = page.locator('[data-name=win-matrix] .mark-rect.role-mark path').nth(40);
    const { a, b, sides } =
      resultIn(folder).matchups[await cell.evaluate((path) => path.__data__.datum.matchup)];
    await cell.click({ force: true });
    const cells = page.locator('dialog .table[data-name=matchups] tbody td');
    await cells.first().waitFor();
    expect((await cells.allTextContents()).slice(0, 4)).toEqual([
      a,
      b,
      formatEstimate(sides.a.win_rate, 'rate'),
      formatEstimate(sides.a.hit_rate, 'rate'),
    ]);
  });
});

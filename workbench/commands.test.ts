import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pommel } from '../cli/pommel.fixture.ts';
import { COMMANDS } from '../reports/present.ts';
import { ODD_NAMES, roster } from '../reports/scenarios.fixture.ts';
import { clippedTexts, inBrowser, openPage, reportOf } from './browser.fixture.ts';

const names = [ODD_NAMES[7], ODD_NAMES[0], 'constructor'];
const scenario = roster(names, { duels: 200, expect: { between: [0.01, 0.99] } });
const wounds = `fighters.${names[0]}.wounds`;

const USES = [
  ['run'],
  ['replay', '--duel=3'],
  ['compare', `--set=${wounds}=20`],
  ['sweep', `--vary=${wounds}=6,12,24`],
  ['sweep', `--vary=${wounds}=6,24`, '--vary=rules.check=2d6,3d6'],
  ['weights', `--fighter=${names[0]}`],
  ['tune', `--vary=${wounds}=~2`],
  ['coach'],
  ['worth'],
  ['validate'],
  ['check'],
];

test('every command with a result is tried below', () => {
  expect(new Set([...USES.map(([command]) => command), 'dice'])).toEqual(new Set(COMMANDS));
});

inBrowser("each command's report", () => {
  test.each(USES.map((use) => [use.join(' '), use]))('%s', async (_, [command, ...flags]) => {
    const folder = await reportOf(command, scenario, ...flags);
    const specs = readdirSync(folder).filter((name) => name.endsWith('.vl.json'));
    expect(await pommel(['report', '.', '--export=csv,xlsx,md'], folder)).toMatchObject({
      code: 0,
      stderr: '',
    });

    const page = await openPage(folder, { viewport: { width: 375, height: 740 } });
    expect(await page.locator('figure svg.marks').count()).toBe(specs.length);
    expect(await clippedTexts(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    expect(await page.locator('body.has-game .form').count()).toBe(1);
  });

  test('dice, which has no game', async () => {
    const folder = await reportOf('dice', '2d6ro<=2+1d8!', '2*(1d8+3)', '4dF');
    const page = await openPage(folder, { viewport: { width: 375, height: 740 } });
    expect(await page.locator('figure svg.marks').count()).toBe(2);
    expect(await clippedTexts(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    expect(await page.locator('#workbench').count()).toBe(0);
  });
});

import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compare, type Options, run } from 'pommel';
import type { Browser, Page } from 'puppeteer-core';
import { launchBrowser } from './browsers.ts';
import { FOLDER, rosterFile } from './inputs.ts';
import { printTable, timed, times } from './measure.ts';
import { yardstickFile } from './yardsticks.ts';

const OUT = join(FOLDER, 'page');
const EDITS = [
  ['martial', 'fighters.swordsman.st=13'],
  ['skirmish', 'fighters.swordsman.wounds=13'],
];

const seconds = (time: number): string => `${time.toFixed(2)} s`;

async function open(browser: Browser, file: string, options: Options): Promise<[Page, number]> {
  await run(file, { ...options, out: OUT });
  const page = await browser.newPage();
  page.setDefaultTimeout(600_000);
  await page.setViewport({ width: 1366, height: 768 });
  const time = await timed(async () => {
    await page.goto(pathToFileURL(join(OUT, 'report.html')).href);
    await page.waitForFunction(
      () => document.querySelector('.headline') && !document.querySelector('figure[aria-busy=true]'),
    );
  });
  await page.waitForFunction(() => !document.querySelector('[aria-busy=true]'));
  return [page, time];
}

/** Seconds from an edit to its first figures and to its final ones, by the page's own clock. */
async function timeEdit(page: Page, edit: string): Promise<number[]> {
  await page.type('.edit-list input', edit);
  return page.evaluate(() => {
    const started = performance.now();
    let first: number | undefined;
    document.querySelector<HTMLFormElement>('.edit-list form')?.requestSubmit();
    return new Promise<number[]>((report) => {
      new MutationObserver(() => {
        const time = (performance.now() - started) / 1000;
        if (/\d/.test(document.querySelector('.edit-status p')?.textContent ?? '')) first ??= time;
        if (first && document.querySelector('.edit-status[data-status=done]')) report([first, time]);
      }).observe(document.body, { childList: true, subtree: true, attributes: true, characterData: true });
    });
  });
}

export async function benchPage(): Promise<void> {
  const browser = await launchBrowser('chromium');
  const rosters: string[][] = [];
  for (const fighters of [2, 12, 60, 200]) {
    const [page, opening] = await open(browser, rosterFile('skirmish', fighters), { duels: 2000 });
    const weapon = await page.$eval('#entry optgroup[label=Weapons] option', ({ value }) => value);
    const edit = await timeEdit(page, `${weapon}.damage=3d6`);
    const size = `${(statSync(join(OUT, 'report.html')).size / 1e6).toFixed(1)} MB`;
    rosters.push([String(fighters), size, ...[opening, ...edit].map(seconds)]);
    await page.close();
  }
  printTable(
    "A roster's page, and an edit to one weapon",
    ['Weapons', 'Size', 'Opens in', 'First figures', 'Final figures'],
    rosters,
  );

  const duels: string[][] = [];
  for (const [ruleset, edit] of EDITS) {
    const [file, options] = [yardstickFile(ruleset), { duels: 4e6 * availableParallelism() }];
    const command = await timed(() => compare(file, { ...options, set: [edit] }));
    const [page] = await open(browser, file, options);
    const [first, last] = await timeEdit(page, edit);
    duels.push([ruleset, ...[first, last, command].map(seconds), times(last / command)]);
    await page.close();
  }
  printTable(
    'An edit to a long duel',
    ['Duel', 'First figures', 'Final figures', 'The command', 'Ratio'],
    duels,
  );
  await browser.close();
}

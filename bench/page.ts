import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium, type Page } from 'playwright-core';
import { compare, type Options, run } from 'pommel';
import { CHROMIUM } from './chromium.ts';
import { FOLDER, rosterFile } from './inputs.ts';
import { millions, pace, printTable, timed, times } from './measure.ts';
import { yardstickFile } from './yardsticks.ts';

const PAGE = join(FOLDER, 'page', 'report.html');
const EDITS = [
  ['martial', 'fighters.swordsman.st', '13'],
  ['skirmish', 'fighters.swordsman.wounds', '13'],
];

async function open(browser: Browser, file: string, options: Options): Promise<[Page, number]> {
  await run(file, { ...options, out: join(FOLDER, 'page') });
  const page = await browser.newPage();
  const seconds = await timed(async () => {
    await page.goto(pathToFileURL(PAGE).href);
    await page.waitForSelector('body.ready');
  });
  return [page, seconds];
}

/** Milliseconds from an edit to its first estimate, by the page's own clock. */
function firstEstimate(page: Page, path: string, value: string): Promise<number> {
  return page.locator(`[name="${path}"]`).evaluate((control: HTMLInputElement, typed) => {
    const started = performance.now();
    control.value = typed;
    control.dispatchEvent(new Event('input', { bubbles: true }));
    return new Promise<number>((report) => {
      const outcome = document.querySelector('.outcome') as Element;
      new MutationObserver(
        () => outcome.querySelector('[data-estimate]') && report(performance.now() - started),
      ).observe(outcome, { childList: true, subtree: true });
    });
  }, value);
}

/** Duels per second as `pace` takes them, from when a fifth are in to the last, by the count that the page shows. */
function pagePace(page: Page, duels: number): Promise<number> {
  return page.locator('.outcome').evaluate(
    (outcome: HTMLElement, planned) =>
      new Promise<number>((report) => {
        let first: [played: number, time: number] | undefined;
        new MutationObserver(() => {
          const played = Number(outcome.querySelector('.count')?.textContent?.replace(/\D/g, ''));
          if (played >= planned / 5) first ??= [played, performance.now()];
          if (first && played === planned)
            report((1000 * (played - first[0])) / (performance.now() - first[1]));
        }).observe(outcome, { childList: true, subtree: true });
      }),
    duels,
  );
}

export async function benchPage(): Promise<void> {
  if (!CHROMIUM) return console.log('\nThe page is not timed: there is no chromium on PATH.');
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: ['--disable-gpu'] });
  const drawn: string[][] = [];
  for (const fighters of [2, 12, 50]) {
    const [page, seconds] = await open(browser, rosterFile('skirmish', fighters), { duels: 2000 });
    drawn.push([String(fighters), `${(statSync(PAGE).size / 1e6).toFixed(1)} MB`, `${seconds.toFixed(2)} s`]);
    await page.close();
  }
  printTable('Opening the page', ['Fighters', 'Size', 'Until it is drawn'], drawn);

  const played: string[][] = [];
  for (const [ruleset, path, value] of EDITS) {
    const [file, duels] = [yardstickFile(ruleset), 4e6 * availableParallelism()];
    const command = await pace((options) => compare(file, { ...options, duels, set: [`${path}=${value}`] }));
    const [page] = await open(browser, file, { duels });
    await page.locator(`[name="${path}"]`).focus();
    const wait = await firstEstimate(page, path, value);
    // Each duel is played before the edit and after it.
    const own = 2 * (await pagePace(page, duels));
    played.push([ruleset, `${wait.toFixed(0)} ms`, millions(own), millions(command), times(own / command)]);
    await page.close();
  }
  printTable(
    'An edit in the workbench',
    ['Duel', 'First estimate', 'Duels per second', 'The command', 'Ratio'],
    played,
  );
  await browser.close();
}

import { readFileSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { BROWSERS, findBrowser, launchBrowser } from '../bench/browsers.ts';
import { pommel } from '../cli/pommel.fixture.ts';

export const LAPTOP = { width: 1366, height: 768 };
export const PHONE = { width: 375, height: 740 };
const PATIENCE = 100_000;

let browser;
let root;
const reports = new Map();

/** A suite in each real browser. Without the browser it is skipped, and says so; in CI it fails instead. */
export function inBrowsers(title: string, tests: (name: string) => void) {
  beforeAll(async () => {
    root = await mkdtemp(join(tmpdir(), 'pommel-pages-'));
    reports.clear();
  });
  afterAll(() => rm(root, { recursive: true, force: true }));
  for (const name of Object.keys(BROWSERS)) {
    const isSkipped = !findBrowser(name) && process.env.CI !== 'true';
    if (isSkipped) process.stderr.write(`Skipping the tests of ${title} in ${name}, which is not on PATH.\n`);
    describe.skipIf(isSkipped)(`${title}, in ${name}`, () => {
      beforeAll(async () => {
        browser = await launchBrowser(
          name,
          await mkdtemp(join(root, 'downloads-')).then((folder) => (downloads.folder = folder)),
        );
      });
      afterAll(() => browser?.close());
      tests(name);
    });
  }
}

export const downloads = { folder: '' };

/** Runs a command on a scenario, given by path or as data, once for all browsers. Gives the folder that it filled. */
export function reportOf(command: string, scenario: string | object, ...flags: string[]): Promise<string> {
  const key = JSON.stringify([command, scenario, flags]);
  const make = async () => {
    const folder = await mkdtemp(join(root, 'report-'));
    if (typeof scenario !== 'string')
      await writeFile(join(folder, 'scenario.yaml'), JSON.stringify(scenario));
    const file = typeof scenario === 'string' ? scenario : 'scenario.yaml';
    const { code, stderr } = await pommel(
      [command, file, '--out=.', '--workers=1', ...flags].filter(
        (word) => command !== 'dice' || word !== '--workers=1',
      ),
      folder,
    );
    expect(code, stderr).toBe(0);
    return folder;
  };
  if (!reports.has(key)) reports.set(key, make());
  return reports.get(key);
}

/** Waits until the page has drawn all that it shows and has played all that it was asked to. */
export async function settled(page) {
  await page.waitForFunction(
    async () => {
      // What an event changed is rendered, and its work begun, within two frames.
      await new Promise((resume) => requestAnimationFrame(() => requestAnimationFrame(resume)));
      return document.querySelector('#app main') && !document.querySelector('[aria-busy=true]');
    },
    { polling: 20 },
  );
}

/** Opens a folder's page from its file: URL. The test then fails if the page logs anything or asks for anything. */
export async function openPage(folder: string, { hash = '', viewport = LAPTOP, isSettled = true } = {}) {
  const url = pathToFileURL(join(folder, 'report.html')).href;
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  const trouble = [];
  page.on('console', (message) => trouble.push(message.text()));
  page.on('pageerror', (error) => trouble.push(error.stack));
  page.on(
    'request',
    (request) =>
      !request.url().startsWith(url) && !/^(blob|data):/.test(request.url()) && trouble.push(request.url()),
  );
  onTestFinished(async () => {
    await page.close();
    expect(trouble).toEqual([]);
  });
  await page.setViewport(viewport);
  await page.goto(`${url}#${hash}`);
  if (isSettled) await settled(page);
  return page;
}

/** Clicks with the real pointer, having checked that nothing covers the element. */
export async function clickOn(page, element) {
  const { x, y, isReachable } = await element.evaluate((target) => {
    target.scrollIntoView({ block: 'center', inline: 'center' });
    const [{ left, top, width, height }] = target.getClientRects();
    const [x, y] = [left + Math.min(width / 2, 40), top + Math.min(height / 2, 12)];
    return { x, y, isReachable: target.contains(document.elementFromPoint(x, y)) };
  });
  if (!isReachable)
    expect.fail(`Something covers ${await element.evaluate((target) => target.outerHTML.slice(0, 200))}`);
  await page.mouse.click(x, y);
}

/** Clicks the first visible match whose text or label starts with `name`, and waits for what follows. */
export async function click(page, selector: string, name = '') {
  const element = await page.waitForFunction(
    (selector, name) =>
      [...document.querySelectorAll(selector)].find(
        (one) =>
          one.checkVisibility() &&
          [one.ariaLabel ?? '', one.textContent.trim()].some((text) => text.startsWith(name)),
      ),
    {},
    selector,
    name,
  );
  await clickOn(page, element);
  await settled(page);
}

/** Types over what a box holds, key by key, and presses Enter. */
export async function typeIn(page, selector: string, text: string, lastKey = 'Enter') {
  const box = await page.waitForSelector(selector);
  await clickOn(page, box);
  await box.evaluate((input) => input.select());
  await page.keyboard.press('Backspace');
  await page.keyboard.type(text);
  if (lastKey) await page.keyboard.press(lastKey);
}

export const textsOf = (page, selector: string): Promise<string[]> =>
  page.$$eval(selector, (all) => all.map((one) => one.textContent.trim()));

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** What axe-core finds serious or critical. */
export async function seriousViolations(page) {
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(`${AXE}; 0`);
  return page.evaluate(async () => {
    const { violations } = await globalThis.axe.run({ resultTypes: ['violations'], preload: false });
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes: [node] }) => `${id}: ${node.html.slice(0, 150)} ${node.failureSummary}`);
  });
}

/** What is wrong with the layout: a page wider than its window, texts outside their chart, bars out of line. */
export function layoutFaults(page) {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    const clipped = [...document.querySelectorAll('svg.marks text')].filter((text) => {
      const [own, all] = [text, text.ownerSVGElement].map((element) => element.getBoundingClientRect());
      const isInside =
        own.left > all.left - 1 &&
        own.right < all.right + 1 &&
        own.top > all.top - 1 &&
        own.bottom < all.bottom + 1;
      return own.width > 0 && getComputedStyle(text).opacity !== '0' && !isInside;
    });
    const blank = [...document.querySelectorAll('figure')].filter(
      (figure) => !figure.querySelector('.role-mark *'),
    );
    const ragged = [...document.querySelectorAll('.table')].filter(
      (table) =>
        new Set([...table.querySelectorAll('.bar')].map((bar) => bar.getBoundingClientRect().left)).size > 1,
    );
    return [
      ...ragged.map((table) => `bars out of line: ${table.dataset.name}`),
      ...(scrollWidth > clientWidth ? [`the page is ${scrollWidth} wide`] : []),
      ...clipped.map((text) => `clipped: ${text.textContent}`),
      ...blank.map((figure) => `blank: ${figure.dataset.name}`),
    ];
  });
}

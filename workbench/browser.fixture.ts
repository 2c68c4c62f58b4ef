import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { CHROMIUM_NAMES, CHROMIUM as executablePath } from '../bench/chromium.ts';
import { pommel } from '../cli/pommel.fixture.ts';
import { scratch } from '../engine/files/scratch.fixture.ts';

let browser;

/** A suite in real Chromium. Without one it is skipped, and says so; in CI it fails instead. */
export function inBrowser(name: string, tests: () => void) {
  const isSkipped = !executablePath && process.env.CI !== 'true';
  if (isSkipped)
    process.stderr.write(
      `Skipping the browser tests of ${name}: none of ${CHROMIUM_NAMES.join(', ')} is on PATH.\n`,
    );
  describe.skipIf(isSkipped)(name, () => {
    beforeAll(async () => {
      if (!executablePath) throw new Error('The browser tests need chromium on PATH.');
      browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
    });
    afterAll(() => browser?.close());
    tests();
  });
}

/** Runs a command on a scenario, given by path or as data, and gives the folder that it filled. */
export async function reportOf(command: string, scenario: string | object, ...flags: string[]) {
  const folder = scratch(typeof scenario === 'string' ? {} : { 'scenario.yaml': JSON.stringify(scenario) });
  const file = typeof scenario === 'string' ? scenario : 'scenario.yaml';
  const { code, stderr } = await pommel([command, file, '--out=.', ...flags], folder);
  expect(code, stderr).toBe(0);
  return folder;
}

/** Opens a folder's page from its file: URL. The test then fails if the page logs anything or asks for anything. */
export async function openPage(folder: string, options = {}) {
  const url = pathToFileURL(join(folder, 'report.html')).href;
  const page = await browser.newPage(options);
  const trouble = [];
  page.on('console', (message) => trouble.push(message.text()));
  page.on('pageerror', (error) => trouble.push(error.stack));
  page.on(
    'request',
    (request) => request.url() !== url && !request.url().startsWith('blob:') && trouble.push(request.url()),
  );
  onTestFinished(async () => {
    await page.close();
    expect(trouble).toEqual([]);
  });
  await page.goto(url);
  if (options.javaScriptEnabled !== false) await page.waitForSelector('body.ready');
  return page;
}

/** The texts in a page's pictures that reach outside them. */
export function clippedTexts(page) {
  return page.$$eval('svg.marks text', (texts) =>
    texts.flatMap((text) => {
      const [own, all] = [text, text.ownerSVGElement].map((element) => element.getBoundingClientRect());
      const isShown = own.width > 0 && getComputedStyle(text).opacity !== '0';
      const isInside =
        own.left > all.left - 1 &&
        own.right < all.right + 1 &&
        own.top > all.top - 1 &&
        own.bottom < all.bottom + 1;
      return isShown && !isInside ? [text.textContent] : [];
    }),
  );
}

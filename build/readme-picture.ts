// Makes docs/report.png: the shipped skirmish roster's page, with the edit that it suggests being tried.
import { execFileSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchBrowser } from '../bench/browsers.ts';

const folder = await mkdtemp(join(tmpdir(), 'pommel-picture-'));
execFileSync(process.execPath, ['dist/pommel.js', 'run', 'scenarios/skirmish/roster.yaml', '--out', folder]);
const browser = await launchBrowser('chromium');
try {
  const page = await browser.newPage();
  page.setDefaultTimeout(600_000);
  await page.setViewport({ width: 1366, height: 824, deviceScaleFactor: 1.5 });
  await page.goto(`${pathToFileURL(join(folder, 'report.html'))}#theme=light`);
  // The editor starts on the weapon that the report suggests changing.
  await page.locator('[aria-label="Lower Damage"]').click();
  await page.waitForSelector('.edit-status[data-status=done]');
  await page.mouse.move(0, 0);
  await page.screenshot({ path: 'docs/report.png' });
} finally {
  await browser.close();
  await rm(folder, { recursive: true });
}

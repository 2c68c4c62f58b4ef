import { type Browser, launch } from 'puppeteer-core';
import { findProgram } from './programs.ts';

/** The programs to look for on PATH. */
export const BROWSERS = {
  chromium: ['chromium', 'chromium-browser', 'google-chrome'],
  firefox: ['firefox-esr', 'firefox'],
} as const;

export type BrowserName = keyof typeof BROWSERS;

export function findBrowser(name: BrowserName): string | undefined {
  return findProgram(BROWSERS[name]);
}

/** Starts it headless. `downloads` is the folder for the files that a page saves. */
export function launchBrowser(name: BrowserName, downloads?: string): Promise<Browser> {
  const executablePath = findBrowser(name);
  if (!executablePath) throw new Error(`None of ${BROWSERS[name].join(', ')} is on PATH.`);
  const common = { executablePath, timeout: 120_000 };
  if (name === 'firefox') {
    const extraPrefsFirefox = downloads
      ? { 'browser.download.folderList': 2, 'browser.download.dir': downloads }
      : {};
    return launch({ ...common, browser: 'firefox', extraPrefsFirefox });
  }
  // Chromium will not start its sandbox as root.
  const args = [
    '--disable-gpu',
    '--disable-component-update',
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
  return launch({
    ...common,
    args,
    ...(downloads && { downloadBehavior: { policy: 'allow', downloadPath: downloads } }),
  });
}

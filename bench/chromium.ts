import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** The browser on PATH, if there is one. */
export const CHROMIUM: string | undefined = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => CHROMIUM_NAMES.map((name) => join(folder, name)))
  .find(existsSync);

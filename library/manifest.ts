import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { digestOf, digestOfFile, type Target } from './overwrite.ts';

/** The manifest is a separate file, and not part of the page, because people move or rename the page. */
export const MANIFEST_FILE = '.pommel-files.json';

/** What Pommel wrote in an output folder, so that a later run can tell its own files from the user's. */
export interface Manifest {
  /** The digest of the result that the files were drawn from. */
  readonly result?: string | undefined;
  /** By name, the digests that each file may have. There are two while the folder is being replaced. */
  readonly files: ReadonlyMap<string, readonly string[]>;
}

/** Only a bare file name is accepted, since the files in a manifest may be deleted. */
const NAME = /\w[\w.-]*/.source;
const STORED = z.object({
  result: z.string(),
  files: z.record(z.string().regex(new RegExp(`^${NAME}$`)), z.array(z.string())),
});

export function formatManifest({ result, files }: Manifest): string {
  return `${JSON.stringify({ result, files: Object.fromEntries([...files].sort()) })}\n`;
}

/** Releases up to 0.3.0 kept the list in the page, which had no digest of its own. */
async function readFromPage(folder: string): Promise<Manifest | undefined> {
  const page = await readFile(join(folder, 'report.html')).catch(() => undefined);
  const list = /^<meta name="pommel-files" content="([^"]*)">/m.exec(page?.toString('utf8', 0, 65_536) ?? '');
  if (!page || !list) return undefined;
  const entries = [...list[1].matchAll(new RegExp(`(${NAME}):(\\w+)`, 'g'))];
  const files = new Map(entries.map(([, name, digest]) => [name, [digest]]));
  return { result: files.get('result.json')?.[0], files: files.set('report.html', [digestOf(page)]) };
}

/** Empty if the folder has none, or a damaged one. */
export async function readManifest(folder: string): Promise<Manifest> {
  const stored = await readFile(join(folder, MANIFEST_FILE), 'utf8')
    .then((text) => STORED.parse(JSON.parse(text), { jitless: true }))
    .catch(() => undefined);
  if (stored) return { result: stored.result, files: new Map(Object.entries(stored.files)) };
  return (await readFromPage(folder)) ?? { files: new Map() };
}

/**
 * `next` is the digest of the new content. A file that already has that content may be replaced, whoever wrote
 * it.
 */
export function targetIn(folder: string, name: string, { files }: Manifest, next?: string): Target {
  return {
    file: join(folder, name),
    async ownership(file) {
      if ([next, ...(files.get(name) ?? [])].includes(await digestOfFile(file))) return 'own';
      return files.has(name) ? 'changed' : 'unknown';
    },
  };
}

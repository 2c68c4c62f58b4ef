import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { lstat, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Content } from '../engine/files/write.ts';

/**
 * Each file that was written beside a page, with a digest of what it held. The page keeps the list, so a later
 * run can tell which files of a folder are Pommel's own and untouched.
 */
export type Manifest = Map<string, string>;

const HEAD_BYTES = 65_536;

export function digestOf(content: Content): string {
  const hash = createHash('sha256');
  for (const piece of typeof content === 'string' || content instanceof Uint8Array ? [content] : content)
    hash.update(piece);
  return hash.digest('hex').slice(0, 16);
}

export function formatManifest(manifest: Manifest): string {
  return [...manifest]
    .sort()
    .map(([name, digest]) => `${name}:${digest}`)
    .join(' ');
}

/** Empty unless the folder holds a page of Pommel's. */
export async function readManifest(folder: string): Promise<Manifest> {
  const start = await text(createReadStream(join(folder, 'report.html'), { end: HEAD_BYTES })).catch(
    () => '',
  );
  const list = /<meta name="pommel-files" content="([^"]*)">/.exec(start)?.[1] ?? '';
  const entries = list.split(' ').map((entry) => /^(\w[\w.-]*):(\w+)$/.exec(entry));
  return new Map(entries.flatMap((entry) => (entry ? [[entry[1], entry[2]]] : [])));
}

export async function isUntouched(file: string, digest: string | undefined): Promise<boolean> {
  const isPlain = (await lstat(file).catch(() => undefined))?.isFile() ?? false;
  return isPlain && digestOf(await readFile(file).catch(() => '')) === digest;
}

import { type Channel, channel } from 'node:diagnostics_channel';
import { readFile, stat } from 'node:fs/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../errors.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'part of the path is a file, not a folder',
  EEXIST: 'a file is in the way',
  EISDIR: 'a folder is in the way',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EBUSY: 'it is in use',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'it is larger than this disk or account allows',
};

/** Why the system refused, in plain words. */
export function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

/**
 * The path of each input is published here just before it is read, even if the read then fails. `--watch`
 * listens.
 */
export const READS: Channel = channel('pommel:read');

/** Reads an input by `read`, and gives the system's refusals as `InputError`s. `from` is where another file named it. */
export async function readInput<Content>(
  file: string,
  mostBytes: number,
  from: string | undefined,
  read: () => Promise<Content>,
): Promise<Content> {
  const refuse = (cause: string, fix: string): InputError =>
    new InputError({ place: from ?? file, message: `cannot read ${from ? file : 'it'}: ${cause}`, fix });
  const fail = (error: unknown): never => {
    throw error instanceof InputError ? error : refuse(causeOf(error), 'Check the path.');
  };
  READS.publish(file);
  const entry = await stat(file).catch(fail);
  if (!entry.isFile())
    throw refuse(entry.isDirectory() ? 'it is a folder' : 'it is not a plain file', 'Name a file.');
  if (entry.size > mostBytes) throw refuse('it is too large', `The limit is ${mostBytes / 1024 / 1024} MB.`);
  return read().catch(fail);
}

export function readBytes(file: string, mostBytes: number, from?: string): Promise<Uint8Array> {
  return readInput(file, mostBytes, from, () => readFile(file));
}

/**
 * Decodes a file. A byte-order mark overrides `encoding`. The tables for Shift-JIS and the like are loaded by
 * sheet.ts.
 */
export function decodeText(
  bytes: Uint8Array,
  file: string,
  encoding = 'utf-8',
  fix = 'Save the file with the UTF-8 encoding.',
): string {
  const text = legacyHookDecode(bytes, encoding);
  const at = text.search(/[\0\ufffd]/);
  if (at < 0) return text;
  const lines = text.slice(0, at).split('\n');
  throw new InputError({
    place: `${file}:${lines.length}:${lines[lines.length - 1].length + 1}`,
    message: `the text here is not ${encoding.toUpperCase()}`,
    fix,
  });
}

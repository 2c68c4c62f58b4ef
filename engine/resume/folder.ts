import { hash } from 'node:crypto';
import { chmodSync, lstatSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { RunError } from '../errors.ts';

const PREFIX = `.pommel-resume-`;
const FOLDER_NAME = /^\.pommel-resume-[\da-f]{16}$/;
/** The two files of a journal, and the temporary name of one. */
const FILE_NAME = /^(?:finished|open(?:\.\d+)?)$/;
const ABANDONED_MILLISECONDS = 30 * 24 * 3600 * 1000;

/**
 * The journal's folder, named after a hash of `subject`. It is in the output folder, or else in the temporary
 * folder.
 */
export function journalFolder(subject: unknown, out: string | undefined): string {
  const owner = out === undefined ? process.getuid?.() : undefined;
  return join(out ?? tmpdir(), PREFIX + hash('sha256', JSON.stringify([subject, owner])).slice(0, 16));
}

/**
 * Refuses a journal in the shared temporary folder that another user owns, since its tallies would enter the
 * result.
 */
export function checkOwner(folder: string): void {
  if (dirname(folder) !== tmpdir() || !process.getuid) return;
  const entry = lstatSync(folder);
  if (!entry.isDirectory() || entry.uid !== process.getuid())
    throw new RunError(`${folder} belongs to another user`);
  chmodSync(folder, 0o700);
}

/** Removes a journal's own files, and then its folder if that holds nothing else. */
export function removeJournal(folder: string): void {
  try {
    if (!lstatSync(folder).isDirectory()) return;
    for (const name of readdirSync(folder)) if (FILE_NAME.test(name)) rmSync(join(folder, name));
    rmdirSync(folder);
  } catch {
    // Another run of the same scenario may be saving there, and will remove it in turn.
  }
}

/** The journals of other scenarios beside this one. */
export async function otherJournals(folder: string): Promise<string[]> {
  const names = await readdir(dirname(folder)).catch(() => []);
  return names
    .filter((name) => FOLDER_NAME.test(name) && name !== basename(folder))
    .map((name) => join(dirname(folder), name));
}

/** Removes other scenarios' journals that are 30 days old, or with `all`, every one. */
export async function removeOthers(folder: string, all: boolean): Promise<void> {
  for (const other of await otherJournals(folder)) {
    const touched = (await stat(other).catch(() => undefined))?.mtimeMs ?? 0;
    if (all || Date.now() - touched > ABANDONED_MILLISECONDS) removeJournal(other);
  }
}

import { createHash, type Hash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { lstat } from 'node:fs/promises';
import { InputError, type Problem } from '../engine/errors.ts';
import type { Content } from '../engine/files/write.ts';

/** Whether a file is as Pommel wrote it, was changed since, or is not known to be Pommel's at all. */
export type Ownership = 'own' | 'changed' | 'unknown';

/** A file that is to be written, with a test of whether its present content is Pommel's. */
export interface Target {
  readonly file: string;
  readonly ownership: (file: string) => Promise<Ownership>;
}

const shortened = (hash: Hash): string => hash.digest('hex').slice(0, 16);

export function digestOf(content: Content): string {
  const hash = createHash('sha256');
  for (const piece of typeof content === 'string' || content instanceof Uint8Array ? [content] : content)
    hash.update(piece);
  return shortened(hash);
}

/** The same for a file, which is never held whole: a result may be larger than the memory to spare. */
export async function digestOfFile(file: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const piece of createReadStream(file)) hash.update(piece);
  return shortened(hash);
}

/** Undefined where there is nothing to lose: no file, or an empty one such as `mktemp` makes. */
export async function ownershipOf({ file, ownership }: Target): Promise<Ownership | undefined> {
  const entry = await lstat(file).catch(() => undefined);
  if (!entry || (entry.isFile() && entry.size === 0)) return undefined;
  // Pommel makes no symbolic links, so anything but a plain file is the user's.
  return entry.isFile() ? ownership(file).catch(() => 'unknown' as const) : 'unknown';
}

const LOSSES = {
  changed: 'this file has changed since Pommel wrote it, and would be replaced',
  unknown: 'Pommel has no record of writing this file, and would replace it',
};

/** Throws an `InputError` that names every file whose content would be lost. */
export async function refuseLoss(targets: readonly Target[]): Promise<void> {
  const problems: Problem[] = [];
  for (const target of targets) {
    const found = await ownershipOf(target);
    const fix = 'Move it, write somewhere else, or add --force.';
    if (found && found !== 'own') problems.push({ place: target.file, message: LOSSES[found], fix });
  }
  if (problems.length > 0) throw new InputError(problems);
}

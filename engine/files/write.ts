import { randomUUID } from 'node:crypto';
import { renameSync } from 'node:fs';
import { mkdir, realpath, rm, rmdir, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { InputError, RunError } from '../errors.ts';
import { causeOf } from './read.ts';

export type Content = string | Uint8Array | Iterable<string>;

export interface WriteOptions {
  /** Real paths of files that must not be written over. */
  readonly inputs?: readonly string[] | undefined;
  readonly signal?: AbortSignal | undefined;
}

const tempBeside = (file: string): string => join(dirname(file), `.pommel-${randomUUID()}.tmp`);

async function refuseTarget(file: string, inputs: readonly string[]): Promise<void> {
  const real = await realpath(file).catch(() => undefined);
  if (real === undefined) return;
  const fix = 'Send the output somewhere else.';
  if (inputs.includes(real))
    throw new InputError({ place: file, message: 'this is an input, and would be written over', fix });
  if (!(await stat(real)).isFile())
    throw new InputError({ place: file, message: 'cannot write it: it is not a plain file', fix });
}

/** Finds out, before any duel is played, whether these files could be written. Leaves nothing behind. */
export async function checkWritable(files: readonly string[], inputs: readonly string[] = []): Promise<void> {
  for (const file of files) await refuseTarget(file, inputs);
  for (const [folder, file] of new Map(files.map((file) => [dirname(file), file]))) {
    const probe = tempBeside(file);
    let made: string | undefined;
    try {
      made = await mkdir(resolve(folder), { recursive: true });
      await writeFile(probe, '\n');
    } catch (error) {
      throw new InputError({
        place: folder,
        message: `cannot write here: ${causeOf(error)}`,
        fix: 'Choose another folder.',
      });
    } finally {
      await rm(probe, { force: true }).catch(() => {});
      // Only empty folders go: another run may have begun to use them.
      for (let up = resolve(folder); made && up.length >= made.length; up = dirname(up))
        await rmdir(up).catch(() => {});
    }
  }
}

/** Writes every file or none: each is finished under another name, and only then are they all renamed. */
export async function writeFiles(
  files: ReadonlyMap<string, Content>,
  { inputs = [], signal }: WriteOptions = {},
): Promise<void> {
  const staged = new Map<string, string>();
  for (const file of files.keys()) await refuseTarget(file, inputs);
  let current = '';
  try {
    for (const [file, content] of files) {
      current = file;
      staged.set(file, tempBeside(file));
      await mkdir(dirname(file), { recursive: true });
      await writeFile(staged.get(file) as string, content, { signal, flush: true });
    }
    signal?.throwIfAborted();
    for (const [file, temp] of staged) renameSync(temp, file);
  } catch (error) {
    for (const temp of staged.values()) await rm(temp, { force: true }).catch(() => {});
    signal?.throwIfAborted();
    throw new RunError(`${current}: cannot write it: ${causeOf(error)}. Earlier output is as it was.`, {
      cause: error,
    });
  }
}

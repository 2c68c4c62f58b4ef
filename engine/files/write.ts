import { copyFileSync, linkSync, lstatSync, renameSync, rmSync } from 'node:fs';
import { mkdir, realpath, rm, rmdir, stat, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { InputError, RunError } from '../errors.ts';
import { causeOf } from './read.ts';
import { clearStaleTemps, tempBeside } from './temporary.ts';

export type Content = string | Uint8Array | Iterable<string>;

/** A file to write, or with null, to remove. */
export type FileChange = readonly [file: string, content: Content | null];

async function refuseTarget(file: string, inputs: readonly string[]): Promise<void> {
  const real = await realpath(file).catch(() => undefined);
  if (real === undefined) return;
  const fix = 'Send the output somewhere else.';
  if (inputs.includes(real))
    throw new InputError({ place: file, message: 'this file is an input, and would be overwritten', fix });
  if (!(await stat(real)).isFile())
    throw new InputError({ place: file, message: 'cannot write it: it is not a plain file', fix });
}

/**
 * Checks that these files could be written, and leaves nothing behind. `inputs` are real paths that must not be
 * overwritten.
 */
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
      // Removes the folders that this check created, but only if empty, since another run may have begun to use
      // them.
      for (let up = resolve(folder); made && up.length >= made.length; up = dirname(up))
        await rmdir(up).catch(() => {});
    }
  }
}

/** Keeps a file under a second name, so that it can be restored. Returns false if there is no such file. */
function backUp(file: string, backup: string): boolean {
  if (!lstatSync(file, { throwIfNoEntry: false })) return false;
  try {
    linkSync(file, backup);
  } catch {
    // FAT disks and some network drives have no hard links.
    copyFileSync(file, backup);
  }
  return true;
}

/** Puts `source` in the place of a file, or without one, removes the file. */
function replace(file: string, source: string | undefined): void {
  if (source === undefined) rmSync(file, { force: true });
  else renameSync(source, file);
}

/** Restores files from their backups, the latest first. Returns a sentence that says whether that worked. */
function undo(done: readonly (readonly [file: string, backup: string | undefined])[]): string {
  for (const [at, [file, backup]] of [...done.entries()].reverse()) {
    try {
      replace(file, backup);
    } catch {
      const changed = new Set(done.slice(0, at + 1).map(([name]) => name));
      return `These files were changed already, and could not be put back: ${[...changed].join(', ')}.`;
    }
  }
  return 'Earlier output is unchanged.';
}

/** Windows gives these for a file that another program has open. */
const IN_USE = ['EBUSY', 'EPERM', 'EACCES'];

/**
 * Makes all the changes or none. Each file is written under a temporary name, and only then are they all
 * renamed, in order. If a rename fails, the earlier ones are undone.
 */
export async function writeFiles(steps: readonly FileChange[], signal?: AbortSignal): Promise<void> {
  const plans = steps.map(([file, content]) => ({
    file,
    content,
    staged: tempBeside(file),
    backup: tempBeside(file),
  }));
  const done: [file: string, backup: string | undefined][] = [];
  let current = '';
  let isStaged = false;
  for (const folder of new Set(plans.map(({ file }) => dirname(file)))) await clearStaleTemps(folder);
  try {
    for (const { file, content, staged } of plans) {
      if (content === null) continue;
      current = file;
      // Node loops forever on a relative path if the working folder has been deleted.
      await mkdir(resolve(dirname(file)), { recursive: true });
      await writeFile(staged, content, { signal, flush: true });
    }
    signal?.throwIfAborted();
    isStaged = true;
    // Synchronous, so that Ctrl-C cannot come between two renames.
    for (const { file, content, staged, backup } of plans) {
      current = file;
      const existed = backUp(file, backup);
      replace(file, content === null ? undefined : staged);
      done.push([file, existed ? backup : undefined]);
    }
  } catch (error) {
    if (!isStaged) signal?.throwIfAborted();
    const mayBeOpen = isStaged && IN_USE.includes((error as NodeJS.ErrnoException).code ?? '');
    const fix = mayBeOpen ? ' If another program has it open, close it there.' : '';
    throw new RunError(`${current}: cannot write it: ${causeOf(error)}.${fix} ${undo(done)}`, {
      cause: error,
    });
  } finally {
    const temps = plans.flatMap(({ staged, backup }) => [staged, backup]);
    await Promise.allSettled(temps.map((temp) => rm(temp, { force: true })));
  }
}

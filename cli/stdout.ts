import { fstatSync, writeFileSync } from 'node:fs';
import { RunError } from '../engine/errors.ts';
import { causeOf } from '../engine/files/read.ts';

// `print` hears of each failure from its own write. Unheard, the stream's event would end the process with exit code 1.
process.stdout.on('error', () => {});

/** Writes to stdout, and rejects unless all of it arrives or the reader has gone. */
export async function print(text: string): Promise<void> {
  const { stdout } = process;
  try {
    // On a file, the stream takes a write that was cut short by a full disk for a whole one.
    if (fstatSync(stdout.fd).isFile()) return writeFileSync(stdout.fd, text);
    await new Promise<void>((done, fail) => stdout.write(text, (error) => (error ? fail(error) : done())));
  } catch (error) {
    // A reader such as `head` may close the pipe early, which is no failure.
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') process.exit();
    throw new RunError(`stdout: cannot write it: ${causeOf(error)}.`, { cause: error });
  }
}

import { fstatSync, writeFileSync } from 'node:fs';
import { RunError } from '../engine/errors.ts';
import { causeOf } from '../engine/files/read.ts';

// `print` gets each failure from its own write. Without a listener, the stream's error event would end the process
// with exit code 1.
process.stdout.on('error', () => {});

/** Writes to stdout, and rejects unless all of it arrives or the reader has gone. */
export async function print(text: string): Promise<void> {
  const { stdout } = process;
  try {
    // Node's stream reports success for a write to a file that a full disk cut short, so files are written
    // directly.
    if (fstatSync(stdout.fd).isFile()) return writeFileSync(stdout.fd, text);
    await new Promise<void>((done, fail) => stdout.write(text, (error) => (error ? fail(error) : done())));
  } catch (error) {
    // A reader such as `head` may close the pipe early, which is no failure.
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') process.exit();
    throw new RunError(`stdout: cannot write it: ${causeOf(error)}.`, { cause: error });
  }
}

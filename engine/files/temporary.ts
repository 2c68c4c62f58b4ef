import { hash, randomUUID } from 'node:crypto';
import { lstat, readdir, rm } from 'node:fs/promises';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';

/** The machine and the process say whether a file is still in use. Releases up to 0.3.0 named neither. */
const NAME = /^\.pommel-(?:([\da-f]{8})\.(\d+)-)?[\da-f-]{36}\.tmp$/;
const MACHINE = hash('sha256', hostname()).slice(0, 8);
/** No write takes this long. It decides for another machine's files, whose process cannot be asked. */
const ABANDONED_MILLISECONDS = 3600 * 1000;

/** An unused name in the same folder, and so on the same disk, where a rename is atomic. */
export function tempBeside(file: string): string {
  return join(dirname(file), `.pommel-${MACHINE}.${process.pid}-${randomUUID()}.tmp`);
}

function hasEnded(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** Removes the temporary files that killed runs left in a folder, and none that a running one needs. */
export async function clearStaleTemps(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const [isTemp, machine, pid] = NAME.exec(name) ?? [];
    const entry = isTemp && (await lstat(join(folder, name)).catch(() => undefined));
    if (!entry) continue;
    const isOld = Date.now() - entry.ctimeMs > ABANDONED_MILLISECONDS;
    if (isOld || machine === undefined || (machine === MACHINE && hasEnded(Number(pid))))
      await rm(join(folder, name)).catch(() => {});
  }
}

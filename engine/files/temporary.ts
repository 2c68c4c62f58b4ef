import { hash, randomUUID } from 'node:crypto';
import { lstat, readdir, rm, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** The machine and the process say whether a file is still in use. Releases up to 0.3.0 named neither. */
const NAME = /^\.pommel-(?:([\da-f]{8})\.(\d+)-)?[\da-f-]{36}\.tmp$/;
const MACHINE = hash('sha256', hostname()).slice(0, 8);
/** No write takes this long. It decides for another machine's files, whose process cannot be asked. */
const ABANDONED_MILLISECONDS = 3600 * 1000;
/** How long another run's turn at a folder is waited for. */
const LOCK_MILLISECONDS = 20_000;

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

/** Removes the temporary files that killed runs left in a folder. Returns those that were only just made. */
export async function clearStaleTemps(folder: string): Promise<string[]> {
  const recent: string[] = [];
  for (const name of await readdir(folder).catch(() => [])) {
    const [isTemp, machine, pid] = NAME.exec(name) ?? [];
    const file = join(folder, name);
    const entry = isTemp && (await lstat(file).catch(() => undefined));
    if (!entry) continue;
    const age = Date.now() - entry.ctimeMs;
    if (
      age > ABANDONED_MILLISECONDS ||
      machine === undefined ||
      (machine === MACHINE && hasEnded(Number(pid)))
    )
      await rm(file).catch(() => {});
    else if (Math.abs(age) < LOCK_MILLISECONDS) recent.push(file);
  }
  return recent;
}

/**
 * Does `work` while no other run is at this folder, so that two runs neither mix their files nor take each other's
 * for the user's. A run leaves a temporary file as its mark, and steps back for a moment if it then sees another.
 */
export async function withFolderLock<Answer>(folder: string, work: () => Promise<Answer>): Promise<Answer> {
  const mark = tempBeside(join(folder, 'mark'));
  const unmark = (): Promise<void> => rm(mark, { force: true }).catch(() => {});
  try {
    for (;;) {
      // If the folder is missing or cannot be written, that is for `work` to find.
      await writeFile(mark, '').catch(() => {});
      if ((await clearStaleTemps(folder)).every((file) => file === mark)) return await work();
      await unmark();
      await sleep(10 + 100 * Math.random());
    }
  } finally {
    await unmark();
  }
}

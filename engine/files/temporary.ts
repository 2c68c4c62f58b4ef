import { hash, randomUUID } from 'node:crypto';
import { lstat, readdir, rm, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/**
 * A temporary file's name holds its machine and process, which tell whether it is still in use. Releases up to
 * 0.3.0 included neither.
 */
const NAME = /^\.pommel-(?:([\da-f]{8})\.(\d+)-)?[\da-f-]{36}\.tmp$/;
const MACHINE = hash('sha256', hostname()).slice(0, 8);
/**
 * An older temporary file is abandoned. This decides for another machine's files, whose process cannot be
 * checked.
 */
const ABANDONED_MILLISECONDS = 3600 * 1000;
/** The longest that a run waits for another run's lock on a folder. */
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

/** Removes the temporary files that killed runs left in a folder. Returns the recent ones, which may be locks. */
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
 * Does `work` while no other run is writing to this folder, so that two runs do not mix their files or mistake
 * each other's for the user's. The lock is a temporary file. A run that then sees another's removes its own, and
 * tries again shortly.
 */
export async function withFolderLock<Answer>(folder: string, work: () => Promise<Answer>): Promise<Answer> {
  const mark = tempBeside(join(folder, 'mark'));
  const unmark = (): Promise<void> => rm(mark, { force: true }).catch(() => {});
  try {
    for (;;) {
      // If the folder is missing or read-only, `work` will report that.
      await writeFile(mark, '').catch(() => {});
      if ((await clearStaleTemps(folder)).every((file) => file === mark)) return await work();
      await unmark();
      await sleep(10 + 100 * Math.random());
    }
  } finally {
    await unmark();
  }
}

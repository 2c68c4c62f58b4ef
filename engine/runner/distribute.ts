// Distributes jobs that cannot be split, such as solving a matchup, over a backend's threads. Each thread works
// through a range of the list in order, because the solver reuses its last solution for a setup of the same family.
// An idle thread takes over the later half of the longest range.
import { groupBy } from '../collections.ts';
import type { Backend, Chunk, PlayedChunk } from './chunk.ts';

const BATCH_MILLISECONDS = 25;
/**
 * If the backend cannot be asked for a particular thread, up to this many jobs of one family are sent as one
 * batch.
 */
const FAMILY_BATCH = 8;

export interface Job {
  readonly chunk: Chunk;
  /** Jobs with the same family are quicker one after the other in one thread. */
  readonly family?: string | undefined;
  finish(answer: PlayedChunk): void;
}

interface Range {
  next: number;
  end: number;
}

function byFamily<Own extends Job>(jobs: readonly Own[]): Own[] {
  return [...groupBy(jobs, (job) => job.family ?? job).values()].flat();
}

/** `explain` turns the failure of a batch into the error to reject with. */
export function distributeJobs<Own extends Job>(
  backend: Backend,
  given: readonly Own[],
  explain: (error: unknown, batch: readonly Own[]) => unknown,
  signal: AbortSignal | undefined,
): Promise<void> {
  const jobs = byFamily(given);
  const ranges: Range[] = [{ next: 0, end: jobs.length }];
  const busy = new Set<number>();
  const isSameFamily = (at: number): boolean =>
    jobs[at].family !== undefined && jobs[at].family === jobs[at - 1].family;
  let pace = Number.POSITIVE_INFINITY;

  const takeOver = (): Range => {
    const longest = ranges.reduce((most, one) => (one.end - one.next > most.end - most.next ? one : most));
    const { next, end } = longest;
    const middle = (next + end) >> 1;
    let cut = middle;
    while (cut > next && cut < end && isSameFamily(cut)) cut++;
    // A family is split only when a thread would otherwise stay idle.
    longest.end = cut < end ? cut : middle;
    return { next: longest.end, end };
  };
  const takeBatch = (range: Range): Own[] => {
    const from = range.next;
    const fits = Math.floor((backend.batchMilliseconds ?? BATCH_MILLISECONDS) / pace);
    range.next = Math.min(range.end, from + Math.max(1, fits));
    if (backend.threads === undefined)
      while (range.next < Math.min(range.end, from + FAMILY_BATCH) && isSameFamily(range.next)) range.next++;
    return jobs.slice(from, range.next);
  };

  return new Promise((finish, reject) => {
    let hasFailed = false;
    const abort = (): void => fail(signal?.reason);
    const fail = (error: unknown): void => {
      hasFailed = true;
      signal?.removeEventListener('abort', abort);
      reject(error);
    };
    const feed = (): void => {
      for (let thread = 0; thread < (backend.threads ?? backend.lanes); thread++) {
        if (busy.has(thread)) continue;
        if (!ranges[thread] || ranges[thread].next === ranges[thread].end) ranges[thread] = takeOver();
        const batch = takeBatch(ranges[thread]);
        if (batch.length === 0) continue;
        busy.add(thread);
        backend
          .play(
            batch.map(({ chunk }) => chunk),
            thread,
          )
          .then((answers) => {
            if (hasFailed) return;
            busy.delete(thread);
            pace = Math.max(0.1, ...answers.map(({ milliseconds }) => milliseconds));
            for (const [at, job] of batch.entries()) job.finish(answers[at]);
            feed();
          })
          .catch((error: unknown) => fail(explain(error, batch)));
      }
      if (busy.size > 0 || ranges.some(({ next, end }) => next < end)) return;
      signal?.removeEventListener('abort', abort);
      finish();
    };
    signal?.throwIfAborted();
    signal?.addEventListener('abort', abort);
    feed();
  });
}

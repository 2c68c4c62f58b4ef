import { Piscina, queueOptionsSymbol } from 'piscina';
import { RunError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import type { Chunk } from '../runner/chunk.ts';
import { faultAt, ThreadStatus } from '../runner/fault.ts';
import { POOL_STARTS } from './channel.ts';
import type { Answer, Task, ThreadData } from './task.ts';

/** A chunk that crashes its thread this many times is taken to be the cause of the crash. */
const MOST_CRASHES = 3;

/** A second task waits in each thread, so that none idles while the calling thread merges. */
const TASKS_PER_THREAD = 2;

type Balancer = NonNullable<Piscina['options']['loadBalancer']>;

/** Picks the task's preferred thread if it has room, and otherwise the least busy thread that has. */
const chooseThread: Balancer = (task, workers) => {
  const { thread = -1 } = task[queueOptionsSymbol] as { readonly thread?: number };
  const open = workers.filter(({ currentUsage }) => currentUsage < TASKS_PER_THREAD);
  if (open.includes(workers[thread])) return workers[thread];
  return open.sort((one, other) => one.currentUsage - other.currentUsage)[0] ?? null;
};

interface Watch {
  readonly status: Int32Array;
  seen: string;
  /** Seconds for which the thread's status has not changed. */
  still: number;
}

const isStuck = ({ still }: Watch): boolean => still >= LIMITS.rulesetSeconds;

/** Worker threads that play one game. The pool replaces a thread that crashes, and stops one that hangs. */
export class ThreadPool {
  private readonly start: () => Piscina<Task, Answer>;
  private readonly watched = new Set<Watch>();
  private readonly spareStatuses: Int32Array[] = [];
  // It counts timer ticks and not elapsed time, so that a laptop waking from sleep does not find every thread
  // stuck.
  private readonly watchdog = setInterval(() => this.watch(), 1000).unref();
  private piscina: Piscina<Task, Answer> | undefined;
  private closed = false;

  /** `filename` is the threads' entry. */
  constructor(filename: string, threads: number, workerData: ThreadData) {
    POOL_STARTS.publish(threads);
    this.start = () => {
      const piscina = new Piscina<Task, Answer>({
        filename,
        workerData,
        minThreads: threads,
        maxThreads: threads,
        concurrentTasksPerWorker: TASKS_PER_THREAD,
        loadBalancer: chooseThread,
        recordTiming: false,
        // Under a lower ceiling V8 collects sooner, and a thread holds far less garbage.
        resourceLimits: { maxOldGenerationSizeMb: 1024 },
        // A thread that waits on atomics never returns to its event loop, and until it does V8 frees nothing that a
        // WeakRef has held.
        atomics: 'disabled',
      });
      // A thread that dies idle is replaced, and nothing is lost.
      piscina.on('error', () => {});
      return piscina;
    };
    this.piscina = this.start();
  }

  async play(chunks: readonly Chunk[], thread?: number): Promise<Answer> {
    for (let crashes = 0, failures = 0; ; ) {
      if (this.closed) throw new RunError('The threads were stopped.');
      const status = this.spareStatuses.pop() ?? new Int32Array(new SharedArrayBuffer(4 * ThreadStatus.Size));
      const watch: Watch = { status: status.fill(-1), seen: '', still: 0 };
      this.piscina ??= this.start();
      const { piscina } = this;
      const task = { chunks, status, [queueOptionsSymbol]: { thread } };
      this.watched.add(watch);
      try {
        const answer = await piscina.run(task);
        this.spareStatuses.push(status);
        return answer;
      } catch (error) {
        if (isStuck(watch)) return { fault: faultAt(status, 'hang') };
        if (piscina !== this.piscina) continue;
        const cause = (error as Error).message;
        if (status[ThreadStatus.Chunk] >= 0 && ++crashes === MOST_CRASHES)
          return { fault: faultAt(status, 'crash', cause) };
        // A task that failed before it began was either queued behind another's crash, or no thread can start at
        // all.
        if (++failures === 10 * MOST_CRASHES) throw new RunError(`The threads keep failing: ${cause}`);
      } finally {
        this.watched.delete(watch);
      }
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    clearInterval(this.watchdog);
    await this.stopThreads();
  }

  async stopThreads(): Promise<void> {
    const { piscina } = this;
    this.piscina = undefined;
    await piscina?.destroy();
  }

  private watch(): void {
    for (const watch of this.watched) {
      const now = watch.status.join();
      watch.still = watch.status[ThreadStatus.Chunk] >= 0 && now === watch.seen ? watch.still + 1 : 0;
      watch.seen = now;
    }
    // Piscina cannot stop one task of a thread that holds two. So all threads are stopped, and the other tasks are
    // retried.
    if ([...this.watched].some(isStuck)) void this.stopThreads();
  }
}

import type { DuelRecord } from '../../engine/duel/replay.ts';
import type { Backend, PlayedChunk } from '../../engine/runner/chunk.ts';
import { ChunkFault } from '../../engine/runner/fault.ts';
import type { ReplayRequest, Reply, Request } from './messages.ts';

const MOST_WORKERS = 16;
/**
 * A worker that is still busy this long after its work was cancelled is replaced. One that finishes sooner is
 * kept, with its compiled code.
 */
const GRACE_MILLISECONDS = 400;

interface Job {
  readonly request: Request;
  readonly signal: AbortSignal;
  settle(reply: Reply): void;
}

/** A Web Worker, started when it is first needed, and the jobs that it has been sent. */
class Thread {
  private jobs: Job[] = [];
  private worker: Worker | undefined;
  private readonly start: () => Worker;

  constructor(start: () => Worker) {
    this.start = start;
  }

  ask<Value>(request: Request, signal: AbortSignal): Promise<Value> {
    return new Promise((resolve, reject) => {
      const onAbort = (): void => {
        reject(signal.reason);
        setTimeout(() => this.jobs.includes(job) && this.restart(), GRACE_MILLISECONDS);
      };
      const settle = (reply: Reply): void => {
        signal.removeEventListener('abort', onAbort);
        if ('value' in reply) resolve(reply.value as Value);
        else reject('fault' in reply ? new ChunkFault(reply.fault) : new Error(reply.error));
      };
      const job = { request, signal, settle };
      signal.throwIfAborted();
      signal.addEventListener('abort', onAbort);
      this.send(job);
    });
  }

  private send(job: Job): void {
    if (!this.worker) {
      this.worker = this.start();
      this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.jobs.shift()?.settle(data);
      this.worker.onerror = ({ message }) => {
        for (const { settle } of this.jobs.splice(0))
          settle({ error: message || 'This browser would not start a Web Worker.' });
        this.restart();
      };
    }
    this.jobs.push(job);
    this.worker.postMessage(job.request);
  }

  private restart(): void {
    const wanted = this.jobs.filter(({ signal }) => !signal.aborted);
    this.worker?.terminate();
    [this.worker, this.jobs] = [undefined, []];
    for (const job of wanted) this.send(job);
  }
}

/** A Web Worker for each core to play batches, and one more so that a replay never waits behind them. */
export class WorkerPool {
  private readonly threads: Thread[];
  private readonly replayer: Thread;

  constructor(workerCode: string, rulesetCode: string) {
    const url = URL.createObjectURL(new Blob([workerCode], { type: 'text/javascript' }));
    const start = (): Worker => {
      const worker = new Worker(url);
      worker.postMessage(rulesetCode);
      return worker;
    };
    const length = Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 2);
    this.threads = Array.from({ length }, () => new Thread(start));
    this.replayer = new Thread(start);
  }

  /** A backend for one piece of work, which `signal` cancels. */
  backend(signal: AbortSignal): Backend {
    const { threads } = this;
    return {
      threads: threads.length,
      // A second batch waits in each worker, so that none idles while the page draws.
      lanes: 2 * threads.length,
      play: (chunks, thread = 0) => threads[thread].ask<PlayedChunk[]>({ chunks }, signal),
      close: async () => {},
    };
  }

  replay(request: ReplayRequest, signal: AbortSignal): Promise<DuelRecord> {
    return this.replayer.ask(request, signal);
  }
}

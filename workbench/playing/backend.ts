import type { Backend, Chunk, PlayedChunk } from '../../engine/runner/chunk.ts';

/** A worker's reply: the played chunks, or what went wrong. */
export type Answer = PlayedChunk[] | string;

const MOST_WORKERS = 16;

class Thread {
  /** A worker answers in the order that it was asked. */
  readonly waiting: ((answer: Answer) => void)[] = [];
  readonly worker: Worker;
  private failure: string | undefined;

  constructor(url: string, rulesetCode: string) {
    this.worker = new Worker(url);
    this.worker.onmessage = ({ data }: MessageEvent<Answer>) => this.waiting.shift()?.(data);
    this.worker.onerror = ({ message }) => {
      this.failure = message || 'This browser would not start a Web Worker.';
      for (const settle of this.waiting.splice(0)) settle(this.failure);
    };
    this.worker.postMessage(rulesetCode);
  }

  async play(chunks: readonly Chunk[]): Promise<PlayedChunk[]> {
    this.worker.postMessage(chunks);
    const answer = this.failure ?? (await new Promise<Answer>((settle) => this.waiting.push(settle)));
    if (typeof answer === 'string') throw new Error(answer);
    return answer;
  }
}

/** Up to a Web Worker for each core. Another starts only when all that there are have work. */
export function workerBackend(workerCode: string, rulesetCode: string): Backend {
  const url = URL.createObjectURL(new Blob([workerCode], { type: 'text/javascript' }));
  const count = Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 2);
  const threads: Thread[] = [];
  return {
    // A second batch waits in each worker, so that none idles while the page draws.
    lanes: 2 * count,
    play(chunks: readonly Chunk[]): Promise<PlayedChunk[]> {
      if (threads.length < count && threads.every(({ waiting }) => waiting.length > 0))
        threads.push(new Thread(url, rulesetCode));
      return threads
        .reduce((idlest, one) => (one.waiting.length < idlest.waiting.length ? one : idlest))
        .play(chunks);
    },
    async close(): Promise<void> {
      for (const { worker } of threads) worker.terminate();
    },
  };
}

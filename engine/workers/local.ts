import type { Piscina } from 'piscina';
import type { Game } from '../duel/types.ts';
import { type Backend, type Chunk, inlineBackend, type PlayedChunk } from '../runner/chunk.ts';

export interface Task {
  readonly game: string;
  readonly chunks: readonly Chunk[];
}

/** Starting threads takes about as long as this many plain duels, or this much time. */
const WORTH_THREADS = { duels: 100_000, milliseconds: 100 };

async function startPool(filename: string, threads: number): Promise<Piscina<Task, PlayedChunk[]>> {
  const { Piscina } = await import('piscina');
  return new Piscina({
    filename,
    minThreads: threads,
    maxThreads: threads,
    // A second task waits in each thread, so that none idles while this one merges.
    concurrentTasksPerWorker: 2,
    recordTiming: false,
  });
}

/** This machine's cores. Small jobs stay in the calling thread. `filename` is the worker's entry. */
export function localBackend(game: Game, filename: string, threads: number): Backend {
  const inline = inlineBackend(game);
  let pool: ReturnType<typeof startPool> | undefined;
  let spent = 0;
  return {
    get lanes(): number {
      return pool ? 2 * threads : 1;
    },
    expect(duels: number): void {
      if (duels > WORTH_THREADS.duels) pool ??= startPool(filename, threads);
    },
    async play(chunks: readonly Chunk[]): Promise<PlayedChunk[]> {
      if (pool) return (await pool).run({ game: game.name, chunks });
      const played = await inline.play(chunks);
      for (const { milliseconds } of played) spent += milliseconds;
      if (spent > WORTH_THREADS.milliseconds) pool ??= startPool(filename, threads);
      return played;
    },
    async close(): Promise<void> {
      await (await pool)?.destroy();
    },
  };
}

import type { Game } from '../duel/types.ts';
import { type Backend, type Chunk, inlineBackend, type PlayedChunk } from '../runner/chunk.ts';
import type { ThreadPool } from './pool.ts';
import { playedOf, type ThreadData } from './task.ts';

/** Threads are started only for more work than this, since starting them takes about as long. */
const WORTH_THREADS = { duels: 100_000, milliseconds: 100 };

/**
 * A backend on this machine's cores. `filename` is the threads' entry. Small jobs stay in the calling thread,
 * with three exceptions: a user's code, which might never return; a plain game, which the threads would have to
 * solve again; and a game that is played in two versions.
 */
export function localBackend(
  game: Game,
  filename: string,
  threads: number,
  data: ThreadData = { game: game.name },
): Backend {
  const inline = inlineBackend(game);
  let pool: Promise<ThreadPool> | undefined;
  let spent = 0;
  const startPool = (): void => {
    pool ??= import('./pool.ts').then(({ ThreadPool }) => new ThreadPool(filename, threads, data));
  };
  return {
    get lanes(): number {
      return pool ? 2 * threads : 1;
    },
    get threads(): number {
      return pool ? threads : 1;
    },
    expect(duels: number): void {
      if (duels > WORTH_THREADS.duels) startPool();
    },
    async play(chunks: readonly Chunk[], thread?: number): Promise<PlayedChunk[]> {
      if (data.code !== undefined || data.old || game.listsFor) startPool();
      if (pool) return playedOf(await (await pool).play(chunks, thread));
      const played = await inline.play(chunks);
      for (const { milliseconds } of played) spent += milliseconds;
      if (spent > WORTH_THREADS.milliseconds) startPool();
      return played;
    },
    async stopThreads(): Promise<void> {
      await (await pool)?.stopThreads();
    },
    async close(): Promise<void> {
      await (await pool)?.close();
    },
  };
}

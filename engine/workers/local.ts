import type { Game } from '../duel/types.ts';
import { type Backend, type Chunk, inlineBackend, type PlayedChunk } from '../runner/chunk.ts';
import type { ThreadPool } from './pool.ts';
import { playedOf, type ThreadData } from './task.ts';

/** Starting threads takes about as long as this many plain duels, or this much time. */
const WORTH_THREADS = { duels: 100_000, milliseconds: 100 };

/**
 * This machine's cores. `filename` is the threads' entry. Small jobs stay in the calling thread, unless the game
 * is a user's code, which might never return, a plain game, which the threads would then have to solve again, or
 * played in two versions.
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
    async close(): Promise<void> {
      await (await pool)?.close();
    },
  };
}

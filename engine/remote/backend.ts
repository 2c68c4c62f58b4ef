import { RunError } from '../errors.ts';
import type { Backend, Chunk, PlayedChunk } from '../runner/chunk.ts';
import { playedOf } from '../workers/task.ts';
import { parseAddress } from './address.ts';
import { Coordinator } from './coordinator.ts';
import { RedisLink } from './link.ts';

/** Sending a job through Redis costs far more than a message to a thread, so each job holds more work. */
const BATCH_MILLISECONDS = 200;
/** One job in play, one waiting in the thread, and one in the queue. */
const JOBS_PER_THREAD = 3;

function answers(played: readonly PlayedChunk[], chunks: readonly Chunk[]): boolean {
  return chunks.every(({ setups, from, to, task }, at) =>
    task
      ? Array.isArray(played?.[at]?.tallies)
      : setups.every((_, variant) => played?.[at]?.tallies?.[variant]?.duels === to - from),
  );
}

/**
 * A backend that plays on the workers attached to a Redis. `stamp` identifies the ruleset and version that they
 * must have, and at most `mostThreads` of their threads are used. It connects at the first chunk, so a command
 * that plays no duel needs no Redis.
 */
export function redisBackend(url: string, stamp: string, mostThreads = Number.POSITIVE_INFINITY): Backend {
  const address = parseAddress(url);
  let opening: Promise<Coordinator> | undefined;
  let coordinator: Coordinator | undefined;
  return {
    batchMilliseconds: BATCH_MILLISECONDS,
    get lanes(): number {
      return JOBS_PER_THREAD * Math.min(mostThreads, coordinator?.registry.threads || 1);
    },
    async play(chunks: readonly Chunk[]): Promise<PlayedChunk[]> {
      opening ??= RedisLink.open(address).then((link) => new Coordinator(link, stamp));
      coordinator = await opening;
      const played = playedOf(await coordinator.play(chunks));
      if (!answers(played, chunks))
        throw new RunError('A worker answered with other duels than it was asked for.');
      return played;
    },
    async close(): Promise<void> {
      await (await opening?.catch(() => undefined))?.close();
    },
  };
}

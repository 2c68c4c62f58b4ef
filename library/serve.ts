import { cached } from '../engine/collections.ts';
import { InputError } from '../engine/errors.ts';
import { parseAddress } from '../engine/remote/address.ts';
import type { Chunk } from '../engine/runner/chunk.ts';
import type { Ruleset } from '../engine/scenario/ruleset.ts';
import type { ThreadPool } from '../engine/workers/pool.ts';
import type { Answer } from '../engine/workers/task.ts';
import { threadDataOf, threadEntry } from './backends.ts';
import { type Options, threadsOf } from './options.ts';
import { findRuleset, stampOf } from './plugins.ts';
import { RULESETS } from './rulesets.ts';

export interface WorkerOptions extends Pick<Options, 'redis' | 'workers' | 'onNotice'> {
  /** Games of your own to serve beside the shipped ones. */
  readonly ruleset?: string | URL | readonly (string | URL)[] | undefined;
  /** Aborting it lets the current jobs finish, and then resolves. */
  readonly signal?: AbortSignal | undefined;
}

/** The pairs of versions of the same game, which a worker can play together for `compare`. */
function versionPairs(rulesets: readonly Ruleset[]): Ruleset[][] {
  return rulesets.flatMap((one) =>
    rulesets.flatMap((old) => (old !== one && old.name === one.name ? [[one, old]] : [])),
  );
}

/** Plays the chunks that runs put on a Redis, until it is stopped. */
export async function worker(options: WorkerOptions): Promise<void> {
  const { redis, ruleset: own = [], signal, onNotice: notify = () => {} } = options;
  if (!redis) {
    throw new InputError({
      message: 'a worker needs a Redis',
      fix: 'Give --redis URL, or set POMMEL_REDIS_URL.',
    });
  }
  const address = parseAddress(redis);
  const threads = threadsOf(options);
  const rulesets = [...RULESETS, ...(await Promise.all([own].flat().map(findRuleset)))];
  const [{ RedisLink }, { RedisWorker }, { ThreadPool }] = await Promise.all([
    import('../engine/remote/link.ts'),
    import('../engine/remote/redis-worker.ts'),
    import('../engine/workers/pool.ts'),
  ]);
  // One pool for each game, because V8 optimizes the duel loop best in a thread that has seen only one.
  const pools = new Map<string, ThreadPool>();
  const games = new Map(
    [...rulesets.map((ruleset) => [ruleset]), ...versionPairs(rulesets)].map(([ruleset, old]) => {
      const stamp = stampOf(ruleset, old);
      const data = { ...threadDataOf(ruleset, old), vet: true };
      const play = (chunks: readonly Chunk[]): Promise<Answer> =>
        cached(pools, stamp, () => new ThreadPool(threadEntry(true), threads, data)).play(chunks);
      return [stamp, play];
    }),
  );
  try {
    await new RedisWorker(await RedisLink.open(address), { games, threads, notify }).serve(signal);
  } finally {
    await Promise.all([...pools.values()].map((pool) => pool.close()));
  }
}

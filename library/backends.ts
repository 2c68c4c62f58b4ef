import { createRequire } from 'node:module';
import type { Backend } from '../engine/runner/chunk.ts';
import type { Ruleset } from '../engine/scenario/ruleset.ts';
import { localBackend } from '../engine/workers/local.ts';
import type { ThreadData } from '../engine/workers/task.ts';
import { GAMES } from './games.ts';
import { type Options, threadsOf } from './options.ts';
import { pluginOf, stampOf } from './plugins.ts';

/** The entry file of worker threads. The `full` one also loads the schemas. */
export function threadEntry(full: boolean): string {
  return createRequire(import.meta.url).resolve(full ? '#full-worker' : '#worker');
}

export function threadDataOf(ruleset: Ruleset, old?: Ruleset): ThreadData {
  return { game: ruleset.name, code: pluginOf(ruleset)?.code, old: old && threadDataOf(old) };
}

/** The backend that the options ask for: Redis, or this machine's threads. */
export async function backendFor(ruleset: Ruleset, options: Options, old?: Ruleset): Promise<Backend> {
  if (options.redis) {
    const { redisBackend } = await import('../engine/remote/backend.ts');
    const mostThreads = options.workers === undefined ? undefined : threadsOf(options);
    return redisBackend(options.redis, stampOf(ruleset, old), mostThreads);
  }
  const data = threadDataOf(ruleset, old);
  const isFull = Boolean(data.code ?? old) || !GAMES.some(({ name }) => name === ruleset.name);
  return localBackend(ruleset, threadEntry(isFull), threadsOf(options), data);
}

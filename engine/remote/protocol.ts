import type { QueueBaseOptions } from 'bullmq';
import { z } from 'zod';
import { FULL_BLOCK } from '../duel/blocks.ts';
import { LIMITS } from '../limits.ts';
import { MOST_CHUNK_DUELS } from '../runner/chunk.ts';
import type { RedisLink } from './link.ts';

// Each run has a queue of its own, so that removing the queue removes every trace of it. Runs and workers find
// each other by publishing, which stores nothing. Calls and replies must stay readable by every version.

export const PREFIX = 'pommel';
export const RUN = z.string().regex(/^run-[\da-f-]{36}$/);
const STAMP = z.string().max(300);

/** A run publishes this every second, and once more when it is over. */
export const CALL = z.object({ run: RUN, stamp: STAMP, over: z.boolean().optional() });
export type Call = z.infer<typeof CALL>;

/** A worker's reply to each call. With no threads, it cannot play this run or has left it. */
export const REPLY = z.object({
  worker: z.string().max(300),
  threads: z.int().min(0).max(LIMITS.workers),
  serves: z.array(STAMP).max(100),
});
export type Reply = z.infer<typeof REPLY>;

const DUEL = z.int().min(0).max(LIMITS.duels);
const WORD = z.int32();

const TASK = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('solve'), mayFail: z.boolean(), insteadOf: z.int().min(1).optional() }),
  z.strictObject({
    kind: z.literal('advise'),
    side: z.literal([0, 1]),
    name: z.string(),
    duels: z.int().min(1).max(MOST_CHUNK_DUELS),
    leastGain: z.number().positive(),
    isSolved: z.boolean(),
  }),
]);

const CHUNK = z
  .strictObject({
    key: z.tuple([WORD, WORD, WORD, WORD]),
    setups: z.array(z.string()).min(1),
    from: DUEL,
    to: DUEL,
    task: TASK.optional(),
  })
  .refine(
    ({ from, to, task }) => task || (from < to && to - from <= MOST_CHUNK_DUELS + FULL_BLOCK),
    'too few or too many duels',
  );

export const JOB = z.strictObject({ stamp: STAMP, chunks: z.array(CHUNK).min(1) });

/** Channels are shared between a server's databases, so each names its own. */
export function channelOf(link: RedisLink, run = 'calls'): string {
  return `${PREFIX}:${link.redis.options.db ?? 0}:${run}`;
}

export function queueOptions(link: RedisLink): QueueBaseOptions & { prefix: string } {
  // The version check also prints advice of BullMQ's own, once for each connection.
  return { connection: link.redis, prefix: PREFIX, skipVersionCheck: true };
}

/** Calls `hear` with each message on a channel that fits the schema. Other messages are ignored. */
export async function listen<Message>(
  link: RedisLink,
  channel: string,
  schema: z.ZodType<Message>,
  hear: (message: Message) => void,
): Promise<void> {
  const read = (text: string): Message | undefined => {
    try {
      return schema.parse(JSON.parse(text));
    } catch {
      return undefined;
    }
  };
  link.listener.on('message', (from: string, text: string) => {
    const message = from === channel ? read(text) : undefined;
    if (message) hear(message);
  });
  await link.listener.subscribe(channel);
}

/** Removes all that Redis holds of a run. */
export async function removeRun(link: RedisLink, run: string): Promise<void> {
  const queue = new link.bull.Queue(run, { ...queueOptions(link), skipMetasUpdate: true });
  queue.on('error', () => {});
  // This fails if another process removes the queue at the same moment, which has the same effect.
  await queue.obliterate({ force: true }).catch(() => {});
  await queue.close();
}

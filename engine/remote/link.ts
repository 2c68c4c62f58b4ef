import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis, RedisOptions } from 'ioredis';
import { InputError, RunError } from '../errors.ts';

/** Redis is given up for absent or lost after this long. */
export const PATIENCE_SECONDS = 5;

export type Bull = typeof import('bullmq');

/** The URL as it may be shown: without the user and the password. */
export function labelOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  // With a stray `/`, `?` or `#` in a password, part of it would be read as the host, and then printed.
  const sound = parsed?.hostname && /^\/?\d*$/.test(parsed.pathname) && !parsed.search && !parsed.hash;
  if (!sound || !/^rediss?:$/.test(parsed.protocol) || /%(?![\da-f]{2})/i.test(url)) {
    throw new InputError({
      place: '--redis',
      message: 'this is not a Redis URL',
      fix: 'Write it like redis://host:6379 or rediss://user:password@host:6379/0, with any / ? # % in the password percent-encoded.',
    });
  }
  return `${parsed.protocol}//${parsed.host}${parsed.pathname}`;
}

async function loadPeers(): Promise<[Bull, typeof Redis]> {
  try {
    const [bull, { Redis }] = await Promise.all([import('bullmq'), import('ioredis')]);
    return [bull, Redis];
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw error;
    throw new InputError({
      place: '--redis',
      message: 'this needs two more packages',
      fix: 'Run "npm install bullmq ioredis" where Pommel is installed (with -g if Pommel is global).',
    });
  }
}

/** Waits for something that may never settle once Redis is gone. Gives undefined if it fails or is late. */
export async function atMost<Value>(seconds: number, work: Promise<Value>): Promise<Value | undefined> {
  const late = new AbortController();
  const deadline = sleep(seconds * 1000, undefined, { signal: late.signal });
  return Promise.race([work, deadline])
    .catch(() => undefined)
    .finally(() => late.abort());
}

const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/ECONNREFUSED/, 'nothing is listening there'],
  [/ENOTFOUND|EAI_AGAIN/, 'there is no such host'],
  [/WRONGPASS|NOAUTH/, 'the password is wrong or missing'],
];

/** Every connection of one process to one Redis, including those that BullMQ makes for itself. */
export class Link {
  readonly bull: Bull;
  readonly label: string;
  readonly redis: Redis;
  /** For subscriptions only. */
  readonly listener: Redis;
  private readonly clients = new Set<Redis>();
  private readonly password: string;
  private unanswered = 0;

  private constructor(url: string, bull: Bull, Client: typeof Redis) {
    const connect = (more?: RedisOptions): Redis => {
      const client = new Client(url, {
        ...more,
        maxRetriesPerRequest: null,
        retryStrategy: () => 500,
        disconnectTimeout: 100,
      });
      // `isLost` decides when errors have gone on for too long.
      client.on('error', () => {}).on('end', () => this.clients.delete(client));
      client.on('connecting', () => this.clients.add(client));
      client.duplicate = connect as Redis['duplicate'];
      this.clients.add(client);
      return client;
    };
    this.bull = bull;
    this.label = labelOf(url);
    this.password = decodeURIComponent(new URL(url).password);
    this.redis = connect();
    this.listener = connect();
  }

  static async open(url: string): Promise<Link> {
    const label = labelOf(url);
    const link = new Link(url, ...(await loadPeers()));
    const outcome = await atMost(
      PATIENCE_SECONDS,
      new Promise<Error | true>((settle) =>
        link.redis.once('error', settle).once('ready', () => settle(true)),
      ),
    );
    if (outcome === true) return link;
    link.close();
    throw new RunError(
      `Cannot reach Redis at ${label}: ${outcome ? link.causeOf(outcome) : 'it does not answer'}.`,
    );
  }

  /** An error of Redis in plain words, safe to print. */
  causeOf(error: unknown): string {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const cause = CAUSES.find(([pattern]) => pattern.test(`${code} ${message}`))?.[1];
    return cause ?? (this.password ? message.replaceAll(this.password, '***') : message).replace(/\.$/, '');
  }

  /** Call it once a second. Calls are counted, not the clock, so that a busy or sleeping process is not misled. */
  isLost(seconds = PATIENCE_SECONDS): boolean {
    this.redis.ping().then(
      () => {
        this.unanswered = 0;
      },
      () => {},
    );
    return this.unanswered++ >= seconds;
  }

  close(): void {
    for (const client of this.clients) client.disconnect();
  }
}

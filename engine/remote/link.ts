import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis, RedisOptions } from 'ioredis';
import { InputError, RunError } from '../errors.ts';
import type { Address } from './address.ts';

/** Redis counts as absent or lost after this long without an answer. */
export const TIMEOUT_SECONDS = 5;

export type Bull = typeof import('bullmq');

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

/** Waits for a promise that may never settle if Redis is gone. Gives undefined if it rejects or takes too long. */
export async function withTimeout<Value>(seconds: number, work: Promise<Value>): Promise<Value | undefined> {
  const late = new AbortController();
  const deadline = sleep(seconds * 1000, undefined, { signal: late.signal });
  return Promise.race([work, deadline])
    .catch(() => undefined)
    .finally(() => late.abort());
}

const CLUSTER = 'it is a Redis Cluster, and Pommel needs a single server';

const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/ECONNREFUSED/, 'nothing is listening there'],
  [/ENOTFOUND|EAI_AGAIN/, 'there is no such host'],
  [/WRONGPASS|NOAUTH/, 'the password is wrong or missing'],
  [/ECONNRESET|EPIPE/, 'it closed the connection. If it takes only TLS, write rediss://'],
  [/ERR_TLS_CERT_ALTNAME_INVALID/, 'its certificate is for another host'],
  [
    /SELF_SIGNED_CERT|UNABLE_TO_(?:VERIFY_LEAF|GET_ISSUER)/,
    "its certificate is not trusted. For an authority of your own, set NODE_EXTRA_CA_CERTS to that authority's certificate file",
  ],
  // A hosted cluster may look like a single server, and show itself only by these errors.
  [/CROSSSLOT|CLUSTERDOWN|\bMOVED \d|not allowed in cluster mode/, CLUSTER],
];

/** Every connection of one process to one Redis, including those that BullMQ makes for itself. */
export class RedisLink {
  readonly bull: Bull;
  readonly label: string;
  readonly redis: Redis;
  /** For subscriptions only. */
  readonly listener: Redis;
  private readonly clients = new Set<Redis>();
  private readonly password: string;
  private unanswered = 0;
  private closed = false;

  private constructor({ label, options }: Address, bull: Bull, Client: typeof Redis) {
    const connect = (more?: RedisOptions): Redis => {
      const client = new Client({
        ...options,
        ...more,
        maxRetriesPerRequest: null,
        // BullMQ may reopen a connection after we have closed it. Not retrying then lets the process exit.
        retryStrategy: () => (this.closed ? null : 500),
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
    this.label = label;
    this.password = options.password ?? '';
    this.redis = connect();
    this.listener = connect();
  }

  static async open(address: Address): Promise<RedisLink> {
    const link = new RedisLink(address, ...(await loadPeers()));
    const isTls = address.options.tls !== undefined;
    const obstacle =
      (await withTimeout(TIMEOUT_SECONDS, link.findObstacle())) ??
      `it does not answer${isTls ? '. If it does not take TLS, its URL starts with redis://' : ''}`;
    if (obstacle === false) return link;
    link.close();
    throw new RunError(
      `Cannot ${obstacle === CLUSTER ? 'use' : 'reach'} Redis at ${link.label}: ${obstacle}.`,
    );
  }

  /** Waits for the first connection, and says why this server cannot be used, if it cannot. */
  private async findObstacle(): Promise<string | false> {
    try {
      await once(this.redis, 'ready');
    } catch (error) {
      return this.causeOf(error);
    }
    // The server's access rules may forbid INFO.
    const info = await this.redis.info('cluster').catch(() => '');
    return info.includes('cluster_enabled:1') && CLUSTER;
  }

  /** An error of Redis in plain words, safe to print. */
  causeOf(error: unknown): string {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const cause = CAUSES.find(([pattern]) => pattern.test(`${code} ${message}`))?.[1];
    return cause ?? (this.password ? message.replaceAll(this.password, '***') : message).replace(/\.$/, '');
  }

  /**
   * Call it once a second. It counts unanswered pings and not time, so that a busy or suspended process does not
   * conclude that Redis is lost.
   */
  isLost(seconds = TIMEOUT_SECONDS): boolean {
    this.redis.ping().then(
      () => {
        this.unanswered = 0;
      },
      () => {},
    );
    return this.unanswered++ >= seconds;
  }

  close(): void {
    this.closed = true;
    for (const client of this.clients) {
      // ioredis handles only a socket's first error, and a socket that is closed during its TLS handshake emits
      // two.
      client.stream?.on('error', () => {});
      client.disconnect();
    }
  }
}

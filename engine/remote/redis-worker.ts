import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import type { Worker } from 'bullmq';
import { RunError } from '../errors.ts';
import type { Chunk } from '../runner/chunk.ts';
import type { Answer } from '../workers/task.ts';
import { type RedisLink, TIMEOUT_SECONDS, withTimeout } from './link.ts';
import {
  CALL,
  type Call,
  channelOf,
  JOB,
  listen,
  PREFIX,
  queueOptions,
  type Reply,
  RUN,
  removeRun,
} from './protocol.ts';

/**
 * With these settings, another worker takes over a killed worker's jobs within 6 s: the lock, and then two
 * checks.
 */
const STALLED_JOB_OPTIONS = {
  lockDuration: 4000,
  stalledInterval: 1000,
  maxStalledCount: 10,
  runRetryDelay: 500,
};
/** Long enough for a worker to survive a restart of Redis. */
const GIVE_UP_SECONDS = 60;

export interface RedisWorkerOptions {
  /** What plays each ruleset, by its stamp. */
  readonly games: ReadonlyMap<string, (chunks: readonly Chunk[]) => Promise<Answer>>;
  readonly threads: number;
  readonly notify: (notice: string) => void;
}

interface Attachment {
  readonly worker: Worker;
  /** Seconds for which the run has had no subscriber, which means that its process is gone. */
  unheard: number;
}

/** What `pommel worker` runs. It answers the calls that runs publish, and takes jobs from each run's queue. */
export class RedisWorker {
  private readonly name = `${hostname()}-${randomUUID()}`;
  private readonly link: RedisLink;
  private readonly options: RedisWorkerOptions;
  private readonly runs = new Map<string, Attachment>();
  private lastRefused = '';
  private lostSeconds = 0;
  private inHand = 0;
  private leaving = false;

  constructor(link: RedisLink, options: RedisWorkerOptions) {
    this.link = link;
    this.options = options;
  }

  /** Serves until the signal is aborted and the current jobs are finished. Rejects if Redis stays away. */
  async serve(signal?: AbortSignal): Promise<void> {
    const { link } = this;
    let clock: NodeJS.Timeout | undefined;
    try {
      await new Promise<void>((stop, fail) => {
        const leave = (): void => void this.leave().then(stop, () => stop());
        if (signal?.aborted) leave();
        signal?.addEventListener('abort', leave, { once: true });
        clock = setInterval(() => this.tick(stop, fail), 1000);
        this.begin().catch((error: unknown) =>
          fail(new RunError(`Redis at ${link.label} refused this worker: ${link.causeOf(error)}.`)),
        );
      });
    } finally {
      this.leaving = true;
      clearInterval(clock);
      await withTimeout(0.2, Promise.all([...this.runs.values()].map(({ worker }) => worker.close(true))));
      link.close();
    }
  }

  /** Takes no more jobs, and waits for those in hand, however long they take. */
  private async leave(): Promise<void> {
    this.leaving = true;
    if (this.inHand > 0) this.options.notify('Finishing the current jobs.');
    const finish = async ([run, { worker }]: [string, Attachment]): Promise<void> => {
      // Unlike closing, a pause can still be cut short when the run ends or Redis is lost.
      await worker.pause();
      this.runs.delete(run);
      await worker.close(true);
      await this.reply(run, 0);
    };
    await Promise.all([...this.runs].map(finish));
  }

  private async begin(): Promise<void> {
    const { link, options } = this;
    await listen(link, channelOf(link), CALL, (call) => void this.answer(call).catch(() => {}));
    const threads = `${options.threads} thread${options.threads === 1 ? '' : 's'}`;
    options.notify(
      `Ready at ${link.label}, with ${threads}, for:\n  ${[...options.games.keys()].join('\n  ')}`,
    );
    // Removes the queues of runs that were killed along with all their workers, since nobody else will.
    for await (const keys of link.redis.scanStream({ match: `${PREFIX}:run-*:meta`, count: 1000 })) {
      for (const run of (keys as string[]).map((key) => key.split(':')[1]))
        if (RUN.safeParse(run).success && !(await this.hasSubscriber(run))) await removeRun(link, run);
    }
  }

  private async answer({ run, stamp, over }: Call): Promise<void> {
    const { games, threads, notify } = this.options;
    if (over) return this.detach(run, 'is over');
    // A worker that is leaving still answers the runs whose jobs it holds, or they would give up on it.
    if (this.leaving && !this.runs.has(run)) return;
    const plays = games.has(stamp);
    if (plays && !this.runs.has(run)) this.attach(run, stamp);
    if (!plays && stamp !== this.lastRefused) {
      this.lastRefused = stamp;
      notify(`Refused a run of ${stamp}.`);
    }
    await this.reply(run, plays ? threads : 0);
  }

  private async reply(run: string, threads: number): Promise<void> {
    const reply: Reply = { worker: this.name, threads, serves: [...this.options.games.keys()] };
    await this.link.redis.publish(channelOf(this.link, run), JSON.stringify(reply));
  }

  private attach(run: string, stamp: string): void {
    const { link, options } = this;
    const settings = { ...queueOptions(link), ...STALLED_JOB_OPTIONS, concurrency: 2 * options.threads };
    const worker = new link.bull.Worker(run, ({ data }) => this.play(data), settings);
    // Errors need no handling: a lost lock means that another worker has the job, and `tick` notices a lost
    // connection.
    worker.on('error', () => {});
    this.runs.set(run, { worker, unheard: 0 });
    options.notify(`Joined ${run.slice(0, 12)}, of ${stamp}.`);
  }

  private async play(data: unknown): Promise<Answer> {
    const { data: job, error } = JOB.safeParse(data);
    if (error)
      throw new Error(`the job is not valid (${error.issues[0].path.join('.')}: ${error.issues[0].message})`);
    const play = this.options.games.get(job.stamp);
    if (!play) throw new Error(`the job is for ${job.stamp}, which this worker does not have`);
    this.inHand++;
    return play(job.chunks).finally(() => this.inHand--);
  }

  private async detach(run: string, why: string): Promise<void> {
    const attachment = this.runs.get(run);
    if (!attachment) return;
    this.runs.delete(run);
    await attachment.worker.close(true);
    await removeRun(this.link, run);
    await this.reply(run, 0);
    this.options.notify(`Left ${run.slice(0, 12)}, which ${why}.`);
  }

  /** A run that is paused or busy keeps its subscription, and one that was killed does not. */
  private async hasSubscriber(run: string): Promise<boolean> {
    const reply = await this.link.redis.pubsub('NUMSUB', channelOf(this.link, run));
    return Number(reply[1]) > 0;
  }

  private tick(stop: () => void, fail: (error: RunError) => void): void {
    const { link, options } = this;
    const lost = link.isLost();
    // When leaving, there is no point in finishing jobs whose answers cannot be delivered.
    if (this.leaving && (lost || this.runs.size === 0)) {
      stop();
      return;
    }
    if (lost && this.lostSeconds === 0)
      options.notify(`Lost Redis at ${link.label}. Trying for ${GIVE_UP_SECONDS} s.`);
    if (!lost && this.lostSeconds > 0) options.notify('Redis is back.');
    this.lostSeconds = lost ? this.lostSeconds + 1 : 0;
    if (this.lostSeconds > GIVE_UP_SECONDS) fail(new RunError(`Redis at ${link.label} did not come back.`));
    if (link.redis.status !== 'ready') return;
    for (const [run, attachment] of this.runs) {
      const check = async (): Promise<void> => {
        attachment.unheard = (await this.hasSubscriber(run)) ? 0 : attachment.unheard + 1;
        if (attachment.unheard >= TIMEOUT_SECONDS / 2) await this.detach(run, 'was abandoned');
      };
      check().catch(() => {});
    }
  }
}

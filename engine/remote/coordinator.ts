import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import type { Queue, QueueEvents } from 'bullmq';
import { RunError } from '../errors.ts';
import type { Chunk } from '../runner/chunk.ts';
import type { Answer } from '../workers/task.ts';
import { type RedisLink, withTimeout } from './link.ts';
import { type Call, channelOf, listen, queueOptions, REPLY, removeRun } from './protocol.ts';
import { WorkerRegistry } from './worker-registry.ts';

/**
 * An unanswered job is added again this often. Redis ignores it if it still has the job, and gets it back if it
 * restarted empty.
 */
const RESEND_SECONDS = 5;
/**
 * More events than one job ever causes. Trimming the stream to this many per open job therefore drops no unread
 * event.
 */
const EVENTS_PER_JOB = 20;

interface Sent {
  readonly chunks: readonly Chunk[];
  readonly settle: (answer: Answer) => void;
  readonly fail: (error: unknown) => void;
  seconds: number;
}

/** The part of a run that talks to Redis. It owns the run's queue, and waits for the answers to its jobs. */
export class Coordinator {
  readonly registry: WorkerRegistry;
  private readonly run = `run-${randomUUID()}`;
  private readonly link: RedisLink;
  private readonly stamp: string;
  private readonly sent = new Map<string, Sent>();
  private readonly replies = new EventEmitter();
  private readonly clock = setInterval(() => this.tick(), 1000);
  /** Created when the first worker answers, so that a run that finds no worker stores nothing in Redis. */
  private queue: Queue | undefined;
  private events: QueueEvents | undefined;
  private failure: RunError | undefined;
  private jobs = 0;
  private mostOpen = 1;
  private over = false;

  constructor(link: RedisLink, stamp: string) {
    this.link = link;
    this.stamp = stamp;
    this.registry = new WorkerRegistry(stamp);
    const listening = listen(link, channelOf(link, this.run), REPLY, (reply) => {
      this.registry.hear(reply);
      if (reply.threads > 0 && !this.queue && !this.over) this.openQueue();
      this.replies.emit('reply');
    });
    this.watch(listening.then(() => this.call()));
  }

  play(chunks: readonly Chunk[]): Promise<Answer> {
    return new Promise((settle, fail) => {
      if (this.failure) throw this.failure;
      const id = `job-${this.jobs++}`;
      this.sent.set(id, { chunks, settle, fail, seconds: 0 });
      this.mostOpen = Math.max(this.mostOpen, this.sent.size);
      this.add(id, chunks);
    });
  }

  async close(): Promise<void> {
    this.over = true;
    this.sent.clear();
    clearInterval(this.clock);
    const stopped = this.events?.close();
    if (this.queue && this.link.redis.status === 'ready') {
      // The workers must leave first, or their next poll of the queue would create its keys again.
      await withTimeout(1, this.dismissWorkers());
      await withTimeout(1, removeRun(this.link, this.run));
    }
    this.link.close();
    await withTimeout(0.2, Promise.all([stopped, this.queue?.close()]));
  }

  private async dismissWorkers(): Promise<void> {
    await this.call();
    while (this.registry.threads > 0) await once(this.replies, 'reply');
  }

  private call(): Promise<unknown> {
    const call: Call = { run: this.run, stamp: this.stamp, over: this.over };
    return this.link.redis.publish(channelOf(this.link), JSON.stringify(call));
  }

  private openQueue(): void {
    const { link, run } = this;
    const defaultJobOptions = { removeOnComplete: true, removeOnFail: true };
    const streams = { events: { maxLen: 1_000_000 } };
    this.queue = new link.bull.Queue(run, { ...queueOptions(link), defaultJobOptions, streams });
    this.events = new link.bull.QueueEvents(run, { ...queueOptions(link), lastEventId: '0-0' });
    this.queue.on('error', () => {});
    this.events.on('error', (error) => error.name === 'ReplyError' && this.watch(Promise.reject(error)));
    this.events.on('completed', ({ jobId, returnvalue }) =>
      this.take(jobId)?.settle(returnvalue as unknown as Answer),
    );
    this.events.on('failed', ({ jobId, failedReason }) =>
      this.take(jobId)?.fail(new RunError(`A job failed on the workers: ${failedReason}`)),
    );
    for (const [id, { chunks }] of this.sent) this.add(id, chunks);
  }

  /** Removes a job from those awaited and returns it, so that an answer that arrives twice is counted once. */
  private take(id: string): Sent | undefined {
    const job = this.sent.get(id);
    this.sent.delete(id);
    return job;
  }

  private add(jobId: string, chunks: readonly Chunk[]): void {
    this.watch(this.queue?.add('chunks', { stamp: this.stamp, chunks }, { jobId }));
  }

  /** A command that Redis turns down, as when it is out of memory, ends the run. */
  private watch(command: Promise<unknown> | undefined): void {
    const { link } = this;
    command?.catch((error: unknown) =>
      this.fail(`Redis at ${link.label} refused the work: ${link.causeOf(error)}.`),
    );
  }

  private fail(message: string): void {
    this.failure ??= new RunError(message);
    for (const id of this.sent.keys()) this.take(id)?.fail(this.failure);
  }

  private tick(): void {
    const { link, registry } = this;
    if (link.isLost()) this.fail(`Lost Redis at ${link.label}.`);
    if (registry.hasNoWorkers()) this.fail(registry.explainAbsence(link.label));
    this.watch(this.call());
    // Answers stay in the event stream until it is trimmed, and would fill Redis's memory.
    this.watch(this.queue?.trimEvents(EVENTS_PER_JOB * this.mostOpen));
    for (const [id, job] of this.sent) if (++job.seconds % RESEND_SECONDS === 0) this.add(id, job.chunks);
  }
}

import { TIMEOUT_SECONDS } from './link.ts';
import type { Reply } from './protocol.ts';

/** A worker that has missed this many calls is taken to be gone. */
const MISSED_CALLS = 3;
/** A little longer than the timeout for Redis, so that a lost Redis is not reported as having no workers. */
const NO_WORKER_SECONDS = TIMEOUT_SECONDS + 2;

/** Tracks the workers that answer the call that a run publishes every second. */
export class WorkerRegistry {
  private readonly members = new Map<string, { threads: number; heard: number }>();
  /** The rulesets of the workers that cannot play this run, for the error message. */
  private readonly others = new Set<string>();
  private readonly stamp: string;
  private calls = 0;
  private heard = 0;

  constructor(stamp: string) {
    this.stamp = stamp;
  }

  get threads(): number {
    let threads = 0;
    for (const member of this.members.values()) threads += member.threads;
    return threads;
  }

  hear({ worker, threads, serves }: Reply): void {
    if (threads > 0) {
      this.members.set(worker, { threads, heard: this.calls });
      this.heard = this.calls;
      return;
    }
    this.members.delete(worker);
    if (!serves.includes(this.stamp)) for (const stamp of serves) this.others.add(stamp);
  }

  /** Call it once a second. Returns whether the run has been without workers for too long. */
  hasNoWorkers(): boolean {
    this.calls++;
    for (const [worker, { heard }] of this.members)
      if (this.calls - heard > MISSED_CALLS) this.members.delete(worker);
    return this.calls - this.heard >= NO_WORKER_SECONDS;
  }

  explainAbsence(label: string): string {
    if (this.others.size === 0)
      return `No worker is attached to Redis at ${label}. Start one on each machine: pommel worker --redis URL`;
    return [
      `No worker at ${label} can play ${this.stamp}. Those attached refuse it, because they have:`,
      ...[...this.others].map((stamp) => `  ${stamp}`),
      'Start workers of the same version, with the same --ruleset if the game is your own.',
    ].join('\n');
  }
}

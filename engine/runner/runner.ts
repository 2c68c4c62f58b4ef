import { roundUp, STRIDE } from '../duel/blocks.ts';
import { mergeTally } from '../duel/tally.ts';
import type { Backend, Chunk, PlayedChunk } from './chunk.ts';
import type { Trial, Until } from './trial.ts';

export interface Progress {
  /** What is being played, in a few words. */
  readonly stage: string;
  /** Duels, each variant's counted. `planned` grows when a stopping rule asks for more. */
  readonly played: number;
  readonly planned: number;
  /** Undefined until there is a pace to go by. */
  readonly secondsLeft: number | undefined;
}

export interface RunnerOptions {
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

/** Long enough to hide the cost of a message, short enough that no core waits long for the last batch. */
const BATCH_MILLISECONDS = 25;
/** Matchups differ a thousandfold in pace, so one that is not yet timed starts small. */
const MOST_UNTIMED = 16_384;
const FIRST_GUESS_MILLISECONDS = 0.05;

interface Work {
  readonly trial: Trial;
  target: number;
  /** The first duel that is not yet handed out. */
  next: number;
  setups: string[] | undefined;
  /** Milliseconds per duel and variant. */
  pace: number | undefined;
  /** Chunks that came back ahead of an earlier one, by their first duel. */
  readonly early: Map<number, PlayedChunk>;
}

/**
 * Plays trials on a backend. Chunks are sized by the clock, but they split only between blocks, and a trial is
 * looked at only at the counts that `until` names, so timing and threads never reach a result.
 */
export class Runner {
  /** Duels played so far, each variant's counted. */
  played = 0;
  private readonly backend: Backend;
  private readonly options: RunnerOptions;
  private pace = FIRST_GUESS_MILLISECONDS;

  constructor(backend: Backend, options: RunnerOptions = {}) {
    this.backend = backend;
    this.options = options;
  }

  /** Plays each trial on from where it stands: to a fixed count, or until the rule is content. */
  play(trials: readonly Trial[], until: number | Until, stage = 'Playing'): Promise<void> {
    const { signal, onProgress } = this.options;
    const [started, playedBefore] = [performance.now(), this.played];
    const waiting: Work[] = [];
    let [planned, open] = [0, 0];

    const look = (work: Work): void => {
      const { trial } = work;
      const target = typeof until === 'number' ? until : until(trial);
      if (target <= trial.duels) {
        work.setups = undefined;
        return;
      }
      planned += (target - trial.duels) * trial.setups.length;
      work.target = target;
      waiting.push(work);
    };
    const report = (): void => {
      const [played, seconds] = [this.played - playedBefore, (performance.now() - started) / 1000];
      const secondsLeft = played > 0 && seconds > 0.5 ? (seconds * (planned - played)) / played : undefined;
      onProgress?.({ stage, played, planned, secondsLeft });
    };

    return new Promise<void>((finish, reject) => {
      let failed = false;
      const abort = (): void => fail(signal?.reason);
      const fail = (error: unknown): void => {
        failed = true;
        signal?.removeEventListener('abort', abort);
        reject(error);
      };
      const feed = (): void => {
        while (waiting.length > 0 && open < this.backend.lanes) {
          const batch = this.takeBatch(waiting);
          open++;
          this.backend
            .play(batch.map(([, chunk]) => chunk))
            .then((answers) => {
              if (failed) return;
              open--;
              batch.forEach(([work, chunk], index) => {
                this.absorb(work, chunk, answers[index]);
                if (work.trial.duels === work.target) look(work);
              });
              feed();
              report();
            })
            .catch(fail);
        }
        if (open > 0) return;
        signal?.removeEventListener('abort', abort);
        finish();
      };
      signal?.throwIfAborted();
      // The list is a stack, so a trial that needs more goes on while its setup is still prepared.
      for (const trial of trials.toReversed()) {
        look({ trial, target: 0, next: trial.duels, setups: undefined, pace: undefined, early: new Map() });
      }
      signal?.addEventListener('abort', abort);
      this.backend.expect?.(planned);
      feed();
    });
  }

  private takeBatch(waiting: Work[]): [Work, Chunk][] {
    const batch: [Work, Chunk][] = [];
    for (let budget = BATCH_MILLISECONDS; budget > BATCH_MILLISECONDS / 4 && waiting.length > 0; ) {
      const work = waiting[waiting.length - 1];
      const { trial, next: from } = work;
      const perDuel = (work.pace ?? this.pace) * trial.setups.length;
      const fits = Math.min(BATCH_MILLISECONDS / perDuel, work.pace === undefined ? MOST_UNTIMED : 1 << 20);
      const to = Math.min(work.target, roundUp(from + Math.max(STRIDE, fits)));
      work.setups ??= trial.setups.map((setup) => JSON.stringify(setup));
      work.next = to;
      if (to === work.target) waiting.pop();
      batch.push([work, { key: trial.key, setups: work.setups, from, to }]);
      budget -= (to - from) * perDuel;
      if (to < work.target) break;
    }
    return batch;
  }

  /** Merges in order of duels, so that a trial always holds an unbroken stretch from duel 0. */
  private absorb(work: Work, chunk: Chunk, answer: PlayedChunk): void {
    const { trial, early } = work;
    const duels = (chunk.to - chunk.from) * chunk.setups.length;
    this.played += duels;
    work.pace = Math.max(answer.milliseconds, 0.01) / duels;
    this.pace = (this.pace + work.pace) / 2;
    early.set(chunk.from, answer);
    for (let next = early.get(trial.duels); next; next = early.get(trial.duels)) {
      early.delete(trial.duels);
      for (const [variant, tally] of next.tallies.entries()) mergeTally(trial.tallies[variant], tally);
    }
  }
}

import { FULL_BLOCK, roundUp } from '../duel/blocks.ts';
import { EXACT, mergeTally, type Tally } from '../duel/tally.ts';
import type { Game, Setup } from '../duel/types.ts';
import { type Backend, type Chunk, MOST_CHUNK_DUELS, type PlayedChunk, type Task } from './chunk.ts';
import { distributeJobs } from './distribute.ts';
import { ChunkFault } from './fault.ts';
import { Forecast } from './forecast.ts';
import type { Journal, Stretch } from './journal.ts';
import { RulesetError, UnsolvedError } from './ruleset-error.ts';
import type { StoppingRule, Trial } from './trial.ts';
import { joinVariants, splitVariants } from './variant-groups.ts';

export interface Progress {
  /** What is being played, in a few words. */
  readonly stage: string;
  /** What `played` and `planned` count, if not duels. */
  readonly unit?: 'matchups';
  /** Duels, summed over variants. Under a stopping rule, `planned` is a forecast. */
  readonly played: number;
  readonly planned: number;
  /** Undefined until the speed has been measured. */
  readonly secondsLeft: number | undefined;
  /** What the threads spent on duels since the last report, added up. */
  readonly threadSeconds: number;
}

export interface RunnerOptions {
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  readonly journal?: Journal | undefined;
  readonly game?: Pick<Game, 'family' | 'cachesMuch'> | undefined;
}

/** Long enough to hide the cost of a message, short enough that no core waits long for the last batch. */
const BATCH_MILLISECONDS = 25;
const UNSPLIT_MILLISECONDS = 200;
/** Matchups differ a thousandfold in speed, so a matchup's first chunk has at most this many duels. */
const MOST_UNTIMED = 16_384;
/** Of a game that `cachesMuch`. */
const MOST_VARIANTS = 4;
const FIRST_GUESS_MILLISECONDS = 0.05;
/**
 * A whole study's time left is estimated only after this long, when the time to start its threads no longer
 * distorts it.
 */
const WARM_UP_SECONDS = 10;

/** A task for one variant of a trial. */
export interface TaskRequest {
  readonly trial: Trial;
  readonly variant: number;
  readonly task: Task;
}

interface Work {
  readonly stretch: Stretch;
  /** The first duel that is not yet handed out. */
  next: number;
  setups: string[] | undefined;
  /** Milliseconds per duel and variant. */
  pace: number | undefined;
  /**
   * The thread that last played this trial. It is preferred, because it has the matchup prepared and its tactics
   * learned.
   */
  thread: number | undefined;
  /** Chunks that came back ahead of an earlier one, by their first duel. */
  early: Map<number, PlayedChunk> | undefined;
}

/** The index of the last waiting work that no other thread has begun, or else of the last. */
function nextFor(thread: number, waiting: readonly Work[]): number {
  const own = waiting.findLastIndex((work) => (work.thread ?? thread) === thread);
  return own < 0 ? waiting.length - 1 : own;
}

/** Turns a `ChunkFault`, which has only indices, into an error that names the matchup and the duel. */
function explain(error: unknown, batch: readonly Pick<TaskRequest, 'trial' | 'variant'>[]): unknown {
  if (!(error instanceof ChunkFault)) return error;
  const { fault } = error;
  const { trial, variant } = batch[fault.chunk];
  const { seed, pairing, stream, setups } = trial;
  if (fault.kind === 'unsolvable') return new UnsolvedError(pairing, fault.detail);
  return new RulesetError(fault, { seed, pairing, stream, setup: setups[variant + fault.variant] });
}

/**
 * Plays trials on a backend. Chunk sizes depend on measured speed. But chunks split only between blocks, and a
 * stopping rule sees a trial only at the counts that it asked for, so timing and threads never affect a result.
 */
export class Runner {
  /** Duels played so far, summed over variants. */
  played = 0;
  /** The part of `played` that came from the journal. It is left out when the speed is measured. */
  private recalled = 0;
  private readonly backend: Backend;
  private readonly options: RunnerOptions;
  /**
   * Solved setups, because a search asks about a setup again to confirm it. Undefined marks one that cannot be
   * solved.
   */
  private readonly solved = new WeakMap<Setup, Tally | undefined>();
  private pace = FIRST_GUESS_MILLISECONDS;
  private threadSeconds = 0;
  private outlook: { readonly started: number; duels: number } | undefined;

  constructor(backend: Backend, options: RunnerOptions = {}) {
    this.backend = backend;
    this.options = options;
  }

  /**
   * For a study that makes many small calls of `play`: the duels that it expects in all, so that progress covers
   * the whole study.
   */
  expectDuels(duels: number): void {
    this.outlook = { started: this.outlook?.started ?? performance.now(), duels };
  }

  /**
   * Call during long work between duels. It lets the event loop handle Ctrl-C, and throws if the run was
   * aborted.
   */
  async yieldToSignals(): Promise<void> {
    await new Promise((resume) => setTimeout(resume));
    this.options.signal?.throwIfAborted();
  }

  /** Call when the duels are over and a large result is yet to be made, so that it can have the threads' memory. */
  async stopThreads(): Promise<void> {
    await this.backend.stopThreads?.();
  }

  /** Continues each trial from where it stands, to a fixed count of duels or until the stopping rule is met. */
  async play(trials: readonly Trial[], until: number | StoppingRule, stage = 'Playing'): Promise<void> {
    const toSolve: Trial[] = [];
    await this.sampleInGroups(
      trials,
      (trial) => {
        const duels = typeof until === 'number' ? until : until(trial);
        if (duels !== EXACT || trial.duels === EXACT) return duels;
        toSolve.push(trial);
        return 0;
      },
      stage,
    );
    if (toSolve.length > 0) await this.solve(toSolve.reverse(), false);
  }

  /** Runs each task on one thread. Throws an `UnsolvedError` for a matchup that cannot be solved. */
  async runTasks(requests: readonly TaskRequest[], stage: string): Promise<PlayedChunk[]> {
    const { signal, onProgress, journal, game } = this.options;
    const answers: PlayedChunk[] = [];
    const started = performance.now();
    let played = 0;
    const jobs = requests.flatMap(({ trial, variant, task }, at) => {
      const setup = trial.setups[variant];
      const chunk: Chunk = { key: trial.key, setups: [JSON.stringify(setup)], from: 0, to: 0, task };
      const recalled = journal?.recallTask(chunk);
      if (recalled) answers[at] = recalled;
      const finish = (answer: PlayedChunk): void => {
        answers[at] = answer;
        journal?.recordTask(chunk, answer);
        played++;
        report(answer.milliseconds / 1000);
      };
      return recalled ? [] : [{ trial, variant, chunk, family: game?.family?.(setup), finish }];
    });
    const report = (threadSeconds: number): void => {
      const [planned, seconds] = [jobs.length, (performance.now() - started) / 1000];
      const secondsLeft = seconds > 1 ? (seconds * (planned - played)) / played : undefined;
      onProgress?.({ stage, unit: 'matchups', played, planned, secondsLeft, threadSeconds });
    };
    if (jobs.length === 0) return answers;
    // This makes the backend start its threads. A task may take long, and can be interrupted only in another
    // thread.
    this.backend.expect?.(EXACT);
    report(0);
    await distributeJobs(this.backend, jobs, explain, signal);
    return answers;
  }

  /** Solves each trial whose variants can all be solved, and leaves the others as they are. */
  solveIfCan(trials: readonly Trial[]): Promise<void> {
    return this.solve(trials, true);
  }

  private async solve(trials: readonly Trial[], mayFail: boolean): Promise<void> {
    const { solved } = this;
    const asked = new Map<Setup, TaskRequest>();
    for (const trial of trials)
      for (const [variant, setup] of trial.setups.entries())
        if (!(mayFail ? solved.has(setup) : solved.get(setup)))
          asked.set(setup, { trial, variant, task: { kind: 'solve', mayFail } });
    const requests = [...asked.values()];
    const answers = await this.runTasks(requests, 'Solving');
    for (const [at, { trial, variant }] of requests.entries())
      solved.set(trial.setups[variant], answers[at].tallies[0]);
    for (const trial of trials.filter(({ setups }) => setups.every((one) => solved.get(one))))
      trial.tallies = trial.setups.map((setup) => solved.get(setup) as Tally);
  }

  private async sampleInGroups(trials: readonly Trial[], until: StoppingRule, stage: string): Promise<void> {
    const isWide = ({ setups }: Trial): boolean =>
      setups.length > MOST_VARIANTS && setups.some((setup) => this.options.game?.cachesMuch?.(setup));
    if (!trials.some(isWide)) return this.sample(trials, until, stage);
    for (let open = trials; open.length > 0; ) {
      const targets = new Map<Trial, number>();
      const split = open.flatMap((trial) => {
        const target = until(trial);
        if (target <= trial.duels) return [];
        const groups = isWide(trial) ? splitVariants(trial, MOST_VARIANTS) : [trial];
        for (const group of groups) targets.set(group, target);
        return { trial, groups };
      });
      await this.sample([...targets.keys()], (group) => targets.get(group) as number, stage);
      for (const { trial, groups } of split) joinVariants(trial, groups);
      open = split.map(({ trial }) => trial);
    }
  }

  private sample(trials: readonly Trial[], until: StoppingRule, stage: string): Promise<void> {
    const { signal, onProgress } = this.options;
    const playedBefore = this.played;
    const waiting: Work[] = [];
    const forecast = new Forecast();
    let [recalled, open] = [0, 0];
    /** The calls in progress on each thread. */
    const loads: number[] = [];

    /**
     * Asks the stopping rule for the trial's next stretch, and queues it. Stretches that the journal has in full
     * are skipped.
     */
    const look = (trial: Trial, pace?: number, thread?: number): void => {
      for (;;) {
        const stretch = {
          trial,
          start: trial.duels,
          target: until(trial),
        };
        if (stretch.target <= stretch.start) return;
        forecast.begin(stretch);
        recalled += this.recall(stretch);
        if (trial.duels === stretch.target) {
          forecast.end(stretch);
          continue;
        }
        waiting.push({ stretch, next: trial.duels, setups: undefined, pace, thread, early: undefined });
        return;
      }
    };
    // Speed is measured from the first answer on, which leaves out the time to start threads and find workers.
    let first: { fresh: number; time: number } | undefined;
    const report = (): void => {
      const [played, planned] = [this.played - playedBefore, forecast.duels];
      first ??= { fresh: played - recalled, time: performance.now() };
      const [timed, seconds] = [played - recalled - first.fresh, (performance.now() - first.time) / 1000];
      const secondsLeft = timed > 0 && seconds > 1 ? (seconds * (planned - played)) / timed : undefined;
      onProgress?.(this.overall({ stage, played, planned, secondsLeft, threadSeconds: this.threadSeconds }));
      this.threadSeconds = 0;
    };

    return new Promise<void>((finish, reject) => {
      let failed = false;
      const abort = (): void => fail(signal?.reason);
      const fail = (error: unknown): void => {
        failed = true;
        signal?.removeEventListener('abort', abort);
        reject(error);
      };
      /** Of a game's faults, the one in the earliest duel. Earlier duels are waited for, so timing does not pick it. */
      let earliest: RulesetError | undefined;
      const noteFault = (error: unknown): void => {
        if (error instanceof RulesetError && error.duel !== undefined && error.fault.kind !== 'hang') {
          if (error.duel < (earliest?.duel ?? Number.POSITIVE_INFINITY)) earliest = error;
          open--;
          feed();
        } else fail(earliest ?? error);
      };
      const feed = (): void => {
        while (!earliest && waiting.length > 0 && open < this.backend.lanes) {
          while (loads.length < (this.backend.threads ?? 1)) loads.push(0);
          const thread = loads.indexOf(Math.min(...loads));
          const batch = this.takeBatch(waiting, thread, forecast.asked - (this.played - playedBefore));
          open++;
          loads[thread]++;
          this.backend
            .play(
              batch.map(([, chunk]) => chunk),
              thread,
            )
            .then((answers) => {
              if (failed) return;
              open--;
              loads[thread]--;
              batch.forEach(([work, chunk], index) => {
                this.absorb(work, chunk, answers[index]);
                const { trial, target } = work.stretch;
                if (trial.duels < target) return;
                forecast.end(work.stretch);
                look(trial, work.pace, thread);
              });
              feed();
              report();
            })
            .catch((error: unknown) =>
              noteFault(
                explain(
                  error,
                  batch.map(([{ stretch }]) => ({ trial: stretch.trial, variant: 0 })),
                ),
              ),
            );
        }
        if (open > 0) return;
        signal?.removeEventListener('abort', abort);
        if (earliest) reject(earliest);
        else finish();
      };
      signal?.throwIfAborted();
      // `waiting` is a stack, so a trial that needs more duels continues while its setup is still cached.
      for (const trial of trials.toReversed()) look(trial);
      signal?.addEventListener('abort', abort);
      this.backend.expect?.(forecast.asked - recalled);
      feed();
    });
  }

  /** Advances a trial to where an earlier run got. Returns the number of duels that this saved. */
  private recall(stretch: Stretch): number {
    const { trial, start } = stretch;
    const tallies = this.options.journal?.recall(stretch);
    if (tallies) trial.tallies = tallies;
    const duels = (trial.duels - start) * trial.setups.length;
    this.played += duels;
    this.recalled += duels;
    return duels;
  }

  private overall(call: Progress): Progress {
    if (!this.outlook) return call;
    const { played } = this;
    const planned = Math.max(this.outlook.duels, played + call.planned - call.played);
    const seconds = (performance.now() - this.outlook.started) / 1000;
    const secondsLeft =
      seconds > WARM_UP_SECONDS ? (seconds * (planned - played)) / (played - this.recalled) : undefined;
    return { ...call, played, planned, secondsLeft };
  }

  private takeBatch(waiting: Work[], thread: number, duelsLeft: number): [Work, Chunk][] {
    const batch: [Work, Chunk][] = [];
    const { lanes, batchMilliseconds = BATCH_MILLISECONDS } = this.backend;
    // Long batches shrink toward the end, so that every lane has a share of what is left.
    const share = (duelsLeft * this.pace) / lanes;
    const milliseconds = Math.min(batchMilliseconds, Math.max(BATCH_MILLISECONDS, share));
    for (let budget = milliseconds; budget > milliseconds / 4 && waiting.length > 0; ) {
      const place = nextFor(thread, waiting);
      const work = waiting[place];
      const { trial, target } = work.stretch;
      const from = work.next;
      const perDuel = (work.pace ?? this.pace) * trial.setups.length;
      // A matchup is set up, and its tactics learned, in each thread that plays part of it. So while there are
      // matchups enough for every lane, each is split less.
      const span = waiting.length > lanes ? Math.max(milliseconds, UNSPLIT_MILLISECONDS) : milliseconds;
      const fits = Math.min(span / perDuel, work.pace === undefined ? MOST_UNTIMED : MOST_CHUNK_DUELS);
      const to = Math.min(target, roundUp(from + Math.max(FULL_BLOCK, fits)));
      work.setups ??= trial.setups.map((setup) => JSON.stringify(setup));
      work.next = to;
      work.thread = thread;
      if (to === target) waiting.splice(place, 1);
      batch.push([work, { key: trial.key, setups: work.setups, from, to }]);
      budget -= (to - from) * perDuel;
      if (to < target) break;
    }
    return batch;
  }

  /** Merges a chunk's tallies in the order of their duels, so that a trial never has a gap. */
  private absorb(work: Work, chunk: Chunk, answer: PlayedChunk): void {
    work.early ??= new Map();
    const { stretch, early } = work;
    const { trial } = stretch;
    const duels = (chunk.to - chunk.from) * chunk.setups.length;
    this.played += duels;
    this.threadSeconds += answer.milliseconds / 1000;
    work.pace = Math.max(answer.milliseconds, 0.01) / duels;
    this.pace = (this.pace + work.pace) / 2;
    early.set(chunk.from, answer);
    for (let next = early.get(trial.duels); next; next = early.get(trial.duels)) {
      early.delete(trial.duels);
      const { tallies } = trial;
      for (const [variant, tally] of next.tallies.entries()) mergeTally(tallies[variant], tally);
      trial.tallies = tallies;
    }
    if (trial.duels > stretch.start) this.options.journal?.record(stretch);
  }
}

import { Unsolvable } from '../solver/model.ts';

/**
 * Indices into the array that shows what a thread is playing. `Duel` and `Chunk` are -1 when it is playing none.
 */
export enum ThreadStatus {
  Duel = 0,
  Chunk = 1,
  Variant = 2,
  /** A heartbeat, which counts up during a very long duel or a solve. */
  Beat = 3,
  Size = 4,
}

/** What went wrong in a batch, and where, as plain data. */
export interface Fault {
  readonly kind: 'throw' | 'hang' | 'crash' | 'refusal' | 'word' | 'unsolvable' | 'mistake';
  /** The chunk's index in the batch. */
  readonly chunk: number;
  readonly variant: number;
  /** -1 while the setup was being prepared. */
  readonly duel: number;
  /** A stack, the cause of a crash or a refusal, a new word's message, or why it cannot be solved. */
  readonly detail: string;
  /** For a `GameFault`. */
  readonly mistake?: Pick<GameFault, 'message' | 'fix' | 'showsInReplay'>;
}

export class ChunkFault extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault.detail);
    this.fault = fault;
  }
}

/** A mistake in a game that would make its numbers wrong. It is bad input, like a mistake in a scenario. */
export class GameFault extends Error {
  readonly fix: string;
  /** False if it takes more than one duel to show. */
  readonly showsInReplay: boolean;

  constructor(message: string, fix: string, showsInReplay = true) {
    super(message);
    this.fix = fix;
    this.showsInReplay = showsInReplay;
  }
}

/** A user's code was stopped for taking too long. */
export class TimeLimitError extends Error {}

/** A job from another machine holds a setup that no valid scenario could give. */
export class InvalidJobError extends Error {}

/**
 * A plain game counted or offered a word that is not in its vocabulary. The message is the list's name, a space
 * and the word.
 */
export class UnknownWordError extends Error {
  constructor(list: 'counts' | 'options', word: string) {
    super(`${list} ${word}`);
  }
}

/** An error's stack, cut off at the first frame of the engine. Only the frames above it help a game's author. */
export function stackOf(error: unknown): string {
  const lines = String((error as Error | null)?.stack ?? error).split('\n');
  const engine = lines.findIndex((line, at) => at > 1 && ENGINE_FRAME.test(line));
  return lines.slice(0, engine < 0 ? undefined : engine).join('\n');
}

const ENGINE_FRAME =
  /^\s+at (?:new )?_?(?:DuelLoop|VariantPlayer|ChunkPlayer|PlainDuel|Explorer|SolvedReplay|replayDuel|EvaluatedBundle|DuelHasher|Script|evalmachine)\b/;

export function faultAt(status: Int32Array, kind: Fault['kind'], detail = ''): Fault {
  return {
    kind,
    chunk: status[ThreadStatus.Chunk],
    variant: status[ThreadStatus.Variant],
    duel: status[ThreadStatus.Duel],
    detail,
  };
}

export function faultOf(error: unknown, status: Int32Array): Fault {
  if (error instanceof TimeLimitError) return faultAt(status, 'hang');
  if (error instanceof Unsolvable) return faultAt(status, 'unsolvable', error.message);
  if (error instanceof GameFault) {
    const { message, fix, showsInReplay, stack } = error;
    return { ...faultAt(status, 'mistake', stack), mistake: { message, fix, showsInReplay } };
  }
  if (error instanceof UnknownWordError) return faultAt(status, 'word', error.message);
  return error instanceof InvalidJobError
    ? faultAt(status, 'refusal', error.message)
    : faultAt(status, 'throw', stackOf(error));
}

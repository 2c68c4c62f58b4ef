import type { Tally } from '../duel/tally.ts';
import type { Chunk, PlayedChunk } from './chunk.ts';
import type { Trial } from './trial.ts';

/** The duels of a trial between two calls of its stopping rule. */
export interface Stretch {
  readonly trial: Trial;
  readonly start: number;
  readonly target: number;
}

/**
 * Saves tallies so that a later run of the same study can resume. Studies are deterministic, so that run asks
 * for the same stretches.
 */
export interface Journal {
  /** The trial's tallies at the furthest point that an earlier run reached in this stretch. */
  recall(stretch: Stretch): Tally[] | undefined;
  /** Called whenever the trial advances within this stretch, and at its end. */
  record(stretch: Stretch): void;
  /** The same for a chunk with a `task`, which is done whole or not at all. */
  recallTask(chunk: Chunk): PlayedChunk | undefined;
  recordTask(chunk: Chunk, answer: PlayedChunk): void;
}

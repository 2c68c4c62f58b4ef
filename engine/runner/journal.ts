import type { Tally } from '../duel/tally.ts';
import type { Chunk, PlayedChunk } from './chunk.ts';
import type { Trial } from './trial.ts';

/** The duels of a trial between one look and the next. */
export interface Stretch {
  readonly trial: Trial;
  readonly start: number;
  readonly target: number;
}

/**
 * Keeps tallies for a later run of the same study. Studies are deterministic, so that run asks for the same
 * stretches, and takes the same looks at the same counts.
 */
export interface Journal {
  /** The trial's tallies as far into this stretch as an earlier run got. */
  recall(stretch: Stretch): Tally[] | undefined;
  /** The trial has moved on within this stretch, or has reached its end. */
  record(stretch: Stretch): void;
  /** The same for a chunk with a `task`, which is done whole or not at all. */
  recallTask(chunk: Chunk): PlayedChunk | undefined;
  recordTask(chunk: Chunk, answer: PlayedChunk): void;
}

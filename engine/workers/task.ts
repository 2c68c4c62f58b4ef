import type { Audit } from '../audit/audit.ts';
import type { Game } from '../duel/types.ts';
import { type AuditedGame, type Chunk, ChunkPlayer, type PlayedChunk } from '../runner/chunk.ts';
import { ChunkFault, type Fault } from '../runner/fault.ts';

/** What every thread of a pool is started with. */
export interface ThreadData {
  readonly game: string;
  /** A user's ruleset, bundled. */
  readonly code?: string | undefined;
  /** An earlier version of the game, which plays the setups that say `isOld`. */
  readonly old?: ThreadData | undefined;
  /** The chunks come from another machine, so their setups must be checked. */
  readonly vet?: boolean | undefined;
}

export interface Task {
  readonly chunks: readonly Chunk[];
  /** In shared memory, so that it can be read while the thread is stuck. */
  readonly status: Int32Array;
}

/** Plain data, because an error loses its fields between threads and machines. */
export type Answer = { readonly played: PlayedChunk[] } | { readonly fault: Fault };

export function playedOf(answer: Answer): PlayedChunk[] {
  if ('fault' in answer) throw new ChunkFault(answer.fault);
  return answer.played;
}

/** Makes the function that a worker thread runs for each task. */
export function serveTasks(game: Game, audit?: Audit, old?: AuditedGame): (task: Task) => Answer {
  const player = new ChunkPlayer(game, audit, old);
  return ({ chunks, status }) => {
    try {
      return { played: player.playBatch(chunks, status) };
    } catch (error) {
      return { fault: (error as ChunkFault).fault };
    }
  };
}

// What the page and its Web Workers say to each other. The first message to a worker is the ruleset's code.
import type { MatchupKey } from '../../engine/dice/key.ts';
import type { Setup } from '../../engine/duel/types.ts';
import type { Chunk } from '../../engine/runner/chunk.ts';
import type { Fault } from '../../engine/runner/fault.ts';

export interface ReplayRequest {
  readonly setup: Setup;
  readonly key: MatchupKey;
  readonly duel: number;
}

export type Request = { readonly chunks: readonly Chunk[] } | ReplayRequest;

/** Each request gets one reply, in order. */
export type Reply = { readonly value: unknown } | { readonly fault: Fault } | { readonly error: string };

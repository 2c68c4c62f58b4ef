/**
 * The size of a full block of duels. Every multiple of it starts a block, so work that is split at such a
 * multiple gives the same tally however it is split.
 */
export const FULL_BLOCK = 128;

/**
 * The size of the block that holds this duel. Intervals are worked out from blocks of duels, because the attacks
 * within one duel are not independent. Early blocks are small, so that a short run has enough of them. Every
 * size is even, so that each side moves first equally often in a block.
 */
export function blockSize(duel: number): number {
  return Math.min(FULL_BLOCK, Math.max(2, 1 << Math.max(0, 25 - Math.clz32(duel))));
}

/** The first duel of the block that holds this duel. */
export function blockStart(duel: number): number {
  return duel - (duel % blockSize(duel));
}

/** The first duel of the next block. */
export function blockEnd(duel: number): number {
  return blockStart(duel) + blockSize(duel);
}

/** Rounds up to a count of duels at which a run can pause and go on without playing any duel twice. */
export function roundUp(duels: number): number {
  return Math.ceil(duels / FULL_BLOCK) * FULL_BLOCK;
}

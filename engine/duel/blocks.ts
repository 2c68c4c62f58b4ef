/** Every multiple of this is the start of a block, so work split there tallies the same however it is split. */
export const FULL_BLOCK = 128;

/**
 * Attacks within a duel are not independent, but blocks of duels are. Early blocks are small, so that a short
 * run has enough of them; all are even, so that each has both sides moving first equally often.
 */
export function blockEnd(duel: number): number {
  const size = Math.min(FULL_BLOCK, Math.max(2, 1 << Math.max(0, 25 - Math.clz32(duel))));
  return duel - (duel % size) + size;
}

/** The first count at or above `duels` at which a run may pause without changing its numbers. */
export function roundUp(duels: number): number {
  return Math.ceil(duels / FULL_BLOCK) * FULL_BLOCK;
}

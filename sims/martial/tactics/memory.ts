import type { Mind } from './mind.ts';

/** About 15 MB of decisions. */
const MOST_KEPT = 30_000;

/** The minds of the latest matchups, oldest first. A search plays dozens of them by turns, a few duels at a time. */
const kept = new Set<Mind[]>();

/** Keeps these from being collected for a while, and lets the oldest go. No result depends on what is kept. */
export function keepInMemory(minds: Mind[]): void {
  kept.delete(minds);
  let size = 0;
  for (const pair of kept) size += pair[0].size + pair[1].size;
  for (const oldest of kept) {
    if (size <= MOST_KEPT) break;
    size -= oldest[0].size + oldest[1].size;
    kept.delete(oldest);
  }
  kept.add(minds);
}

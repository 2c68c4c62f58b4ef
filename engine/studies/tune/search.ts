import type { Bench, Candidate } from './bench.ts';
import { descend } from './descend.ts';
import { countSettings, levelsOf } from './dials.ts';
import { nearest, sift } from './sift.ts';

/** Checking a setting takes about as long as listing five matchups more than it has. This is the work allowed. */
const EFFORT = 60_000;

export interface Found {
  /** The scenario as it is. */
  readonly origin: Candidate;
  /** The smallest change that is confirmed; or else the smallest that seems to meet the promises; or the nearest. */
  readonly best: Candidate;
  /** When none meets them: the candidates that `best` was chosen from. */
  readonly others: readonly Candidate[];
  readonly close: readonly Candidate[];
  /** Whether every setting that could have beaten `best` was tried. */
  readonly exhaustive: boolean;
}

/**
 * Tries settings in order of their steps, so the first to pass is the smallest. Where there are too many for that,
 * it first walks downhill, and then tries as many of the settings that are smaller still as there is room for.
 */
export async function search(bench: Bench): Promise<Found> {
  const { dials } = bench;
  const room = Math.ceil(EFFORT / (bench.scenario.matchups.length + 5));
  const [origin] = await bench.enter([dials.map(() => 0)]);
  const { winner, close } = await sift(bench, [origin]);
  if (winner) return { origin, best: origin, others: [], close, exhaustive: true };

  const fits = countSettings(dials) <= room;
  const walk = fits ? undefined : await descend(bench, origin, room / 2);
  const losers = [origin];
  for (const [steps, level] of levelsOf(dials, room)) {
    if (walk?.met && steps >= walk.best.steps)
      return { origin, best: walk.best, others: [], close, exhaustive: true };
    if (steps === 0) continue;
    const candidates = await bench.enter(level);
    const sifted = await sift(bench, candidates);
    close.push(...sifted.close);
    if (sifted.winner) return { origin, best: sifted.winner, others: [], close, exhaustive: true };
    losers.push(...candidates);
  }
  if (walk?.met) return { origin, best: walk.best, others: [], close, exhaustive: false };
  // With many matchups, nothing a step or two from the start is as near as the end of the walk.
  const others = !walk ? losers : bench.scenario.matchups.length > 1 ? [walk.best] : [...losers, walk.best];
  const likely = close.find((candidate) => bench.isLikely(candidate));
  return {
    origin,
    best: likely ?? (await nearest(bench, others)) ?? origin,
    others,
    close,
    exhaustive: fits,
  };
}

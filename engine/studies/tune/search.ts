import { descend } from './descend.ts';
import type { Candidate, Evaluator } from './evaluator.ts';
import { countSettings, levelsOf } from './parameters.ts';
import { nearest, race } from './race.ts';

/** The search's budget. A setting costs its number of matchups, plus five for resolving the scenario. */
const EFFORT = 60_000;

export interface Found {
  /** The scenario as it is. */
  readonly origin: Candidate;
  /**
   * The smallest change that is confirmed. Failing that, the smallest that seems to meet the promises, or else
   * the nearest miss.
   */
  readonly best: Candidate;
  /** If no candidate meets the promises: those that `best` was chosen from. */
  readonly others: readonly Candidate[];
  readonly close: readonly Candidate[];
  /** Whether every setting that could have beaten `best` was tried. */
  readonly exhaustive: boolean;
}

/**
 * Tries settings in order of their steps, so that the first to pass is the smallest. If there are too many for
 * that, it first runs a local search, and then tries as many of the smaller settings as the budget allows.
 */
export async function search(evaluator: Evaluator): Promise<Found> {
  const { parameters } = evaluator;
  const room = Math.ceil(EFFORT / (evaluator.scenario.matchups.length + 5));
  const [origin] = await evaluator.candidatesFor([parameters.map(() => 0)]);
  const { winner, close } = await race(evaluator, [origin]);
  if (winner) return { origin, best: origin, others: [], close, exhaustive: true };

  const fits = countSettings(parameters) <= room;
  const walk = fits ? undefined : await descend(evaluator, origin, room / 2);
  const losers = [origin];
  for (const [steps, level] of levelsOf(parameters, room)) {
    if (walk?.met && steps >= walk.best.steps)
      return { origin, best: walk.best, others: [], close, exhaustive: true };
    if (steps === 0) continue;
    const candidates = await evaluator.candidatesFor(level);
    const raced = await race(evaluator, candidates);
    close.push(...raced.close);
    if (raced.winner) return { origin, best: raced.winner, others: [], close, exhaustive: true };
    losers.push(...candidates);
  }
  if (walk?.met) return { origin, best: walk.best, others: [], close, exhaustive: false };
  // With many matchups, no setting near the start comes as close as the result of the local search.
  const others = !walk
    ? losers
    : evaluator.scenario.matchups.length > 1
      ? [walk.best]
      : [...losers, walk.best];
  const likely = close.find((candidate) => evaluator.isLikely(candidate));
  return {
    origin,
    best: likely ?? (await nearest(evaluator, others)) ?? origin,
    others,
    close,
    exhaustive: fits,
  };
}

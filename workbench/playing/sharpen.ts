import { STRIDE } from '../../engine/duel/blocks.ts';
import { EXACT } from '../../engine/duel/tally.ts';
import type { Runner } from '../../engine/runner/runner.ts';
import type { Trial, Until } from '../../engine/runner/trial.ts';

/** Each pass plays this many times the duels of the one before. */
const GROWTH = 4;

/**
 * Plays the trials in passes, so that all of them sharpen together. `until` is asked at just the counts that it
 * would be asked at in one go, so every trial ends with the numbers that the command gives.
 */
export async function sharpen(runner: Runner, trials: readonly Trial[], until: Until): Promise<void> {
  const goals = new Map<Trial, number>();
  const goalOf = (trial: Trial): number => {
    if (trial.duels >= (goals.get(trial) ?? 0)) goals.set(trial, until(trial));
    return goals.get(trial) as number;
  };
  for (let [open, cap] = [trials, STRIDE]; open.length > 0; cap *= GROWTH) {
    await runner.play(open, (trial) => (goalOf(trial) === EXACT ? EXACT : Math.min(goalOf(trial), cap)));
    open = open.filter((trial) => goalOf(trial) > trial.duels);
  }
}

import type { Game } from '../duel/types.ts';
import type { Runner, TaskRequest } from './runner.ts';
import { type Length, mostDuels } from './stopping-rules.ts';
import type { Trial } from './trial.ts';

/**
 * The duels that solving would save. Undefined unless the scenario asks for a precision, which an exact answer
 * always meets.
 */
export function duelsToSave(scenario: Length): number | undefined {
  return (scenario.precision ?? scenario.strength_precision) === undefined ? undefined : mostDuels(scenario);
}

/**
 * Solves each trial for which that is quicker than playing its duels. The choice depends on counts and not on
 * time, so it is the same on every machine.
 */
export async function solveIfQuicker(
  game: Game,
  runner: Runner,
  trials: readonly Trial[],
  duelsOf: (trial: Trial) => number | undefined,
): Promise<void> {
  const requests = trials.flatMap((trial): TaskRequest | [] => {
    const insteadOf = duelsOf(trial);
    return insteadOf !== undefined && game.isWorthSolving?.(trial.setups[0], insteadOf)
      ? { trial, variant: 0, task: { kind: 'solve', mayFail: true, insteadOf } }
      : [];
  });
  for (const [at, { tallies }] of (await runner.runTasks(requests, 'Solving')).entries())
    if (tallies.length > 0) requests[at].trial.tallies = tallies;
}

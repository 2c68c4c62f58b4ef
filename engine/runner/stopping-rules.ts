import { roundUp } from '../duel/blocks.ts';
import { metersOf } from '../duel/meters.ts';
import { EXACT } from '../duel/tally.ts';
import type { Game } from '../duel/types.ts';
import { LIMITS } from '../limits.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Estimate } from '../statistics/estimate.ts';
import { measure, measureChange } from '../statistics/measure.ts';
import type { StoppingRule, Trial } from './trial.ts';

/** The fewest duels under `precision`. With fewer, a run of luck could give a falsely narrow interval. */
const LEAST_DUELS = 1024;

export function halfWidth(estimate: Estimate | null): number {
  return estimate ? Math.max(estimate.high - estimate.value, estimate.value - estimate.low) : 0;
}

type Length = Pick<Scenario, 'duels' | 'precision' | 'exact'>;

/** The scenario's `duels`, or as many as bring every `watched` estimate within its `precision`. */
export function untilPrecise(
  { duels = LIMITS.duels, precision, exact }: Length,
  watched: (trial: Trial) => readonly (Estimate | null)[],
): StoppingRule {
  if (exact) return () => EXACT;
  if (precision === undefined) return () => duels;
  return (trial) => {
    // The first look has enough duels that a rate which has not shown up yet is below the precision.
    if (trial.duels === 0) return Math.min(duels, roundUp(Math.max(LEAST_DUELS, 10 / precision)));
    const excess = watched(trial).reduce((widest, one) => Math.max(widest, halfWidth(one)), 0) / precision;
    return excess <= 1 ? trial.duels : Math.min(duels, roundUp(trial.duels * excess * excess * 1.01));
  };
}

/** The most duels that the scenario asks of a matchup: its `duels`, or what its `precision` takes at 50%. */
export function mostDuels({ duels = LIMITS.duels, precision, exact }: Length): number {
  if (exact) return EXACT;
  return precision === undefined
    ? duels
    : Math.min(duels, roundUp(Math.max(LEAST_DUELS, 1 / (precision * precision))));
}

/** The stopping rule of `run`, where `precision` applies to both sides' win rates. */
export function untilWinRates(game: Game, scenario: Scenario): StoppingRule {
  return untilPrecise(scenario, ({ tallies }) =>
    [0, 1].map((side) => measure(tallies[0], metersOf(game), side)),
  );
}

/** The stopping rule of `compare`, where `precision` applies to the change in both sides' win rates. */
export function untilWinRateChanges(scenario: Scenario): StoppingRule {
  return untilPrecise(scenario, ({ tallies: [first, later] }) =>
    [0, 1].map((side) => measureChange(first, later, side)),
  );
}

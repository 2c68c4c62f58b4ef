import { sum } from 'simple-statistics';
import { roundUp } from '../duel/blocks.ts';
import { metersOf } from '../duel/meters.ts';
import { EXACT } from '../duel/tally.ts';
import type { Game } from '../duel/types.ts';
import { LIMITS } from '../limits.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Estimate } from '../statistics/estimate.ts';
import { halfWidth } from '../statistics/estimate.ts';
import { measure, measureChange } from '../statistics/measure.ts';
import { meetingsInPairings } from '../statistics/strength.ts';
import type { StoppingRule, Trial } from './trial.ts';

/** The fewest duels under `precision`. With fewer, a run of luck could give a falsely narrow interval. */
const LEAST_DUELS = 1024;
/**
 * In pairs, about so many early duels tell less than later ones, since less of their luck cancels. They overstate what
 * is needed, so a look that rests on them goes only part of the way.
 */
const EARLY_DUELS = 4096;

export type Length = Pick<Scenario, 'duels' | 'precision' | 'strength_precision' | 'exact' | 'matchups'>;

/** How finely each matchup is to be known, and the duels that it gets before it is first looked at. */
function targetOf({
  precision,
  strength_precision,
  matchups,
}: Length): { within: number; least: number } | undefined {
  // The first look has enough duels that a rate which has not shown up yet is below the precision.
  const own = precision && { within: precision, least: Math.max(LEAST_DUELS, 10 / precision) };
  if (strength_precision === undefined) return own || undefined;
  // A strength is a mean over foes, so it is as many times sharper than a matchup as the root of their number.
  const sides = meetingsInPairings(matchups);
  const shares = [...sides.values()].map((meetings) => sum(meetings.map(({ weight }) => weight * weight)));
  const within = strength_precision / Math.sqrt(shares.length > 0 ? Math.max(...shares) : 1);
  // Half of what an even matchup may need. Stopping any sooner would tilt many matchups the same way.
  const least = Math.max(0.5 / (within * within), 10 / within);
  return own
    ? { within: Math.min(within, own.within), least: Math.max(least, own.least) }
    : { within, least };
}

/** The scenario's `duels`, or as many as bring every `watched` estimate within its `precision`. */
export function untilPrecise(
  length: Length,
  watched: (trial: Trial) => readonly (Estimate | null)[],
): StoppingRule {
  const { duels = LIMITS.duels, exact } = length;
  if (exact) return () => EXACT;
  const target = targetOf(length);
  if (target === undefined) return () => duels;
  return (trial) => {
    if (trial.duels === 0) return Math.min(duels, roundUp(target.least));
    const excess =
      watched(trial).reduce((widest, one) => Math.max(widest, halfWidth(one)), 0) / target.within;
    if (excess <= 1) return trial.duels;
    const needed = trial.duels * excess * excess * 1.01;
    const share = trial.tallies[0].paired ? trial.duels / (trial.duels + EARLY_DUELS) : 1;
    return Math.min(duels, roundUp(Math.min(needed, Math.max(2 * trial.duels, share * needed))));
  };
}

/** The most duels that the scenario asks of a matchup: its `duels`, or what its `precision` takes at 50%. */
export function mostDuels(length: Length): number {
  const { duels = LIMITS.duels, exact } = length;
  if (exact) return EXACT;
  const target = targetOf(length);
  return target === undefined
    ? duels
    : Math.min(duels, roundUp(Math.max(target.least, 1 / (target.within * target.within))));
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

/** For a study that measures strengths: the duels that one strength rests on, over all of its matchups. */
export function duelsPerStrength({ precision, strength_precision, ...length }: Length): number {
  const asked = [precision, strength_precision].filter((one) => one !== undefined);
  return mostDuels({ ...length, ...(asked.length > 0 && { precision: Math.min(...asked) }) });
}

/** A share of `total` duels in whole blocks, from `least` up to `total`. An exact answer stays exact. */
export function shareOfDuels(total: number, share: number, least: number, most = total): number {
  return total === EXACT ? EXACT : Math.min(total, most, roundUp(Math.max(least, total * share)));
}

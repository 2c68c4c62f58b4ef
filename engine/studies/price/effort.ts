// How much `price` plays. With a default tactic, a new setup is expensive and each further duel of it is cheap, so
// the number of setups grows only slowly with the scenario's `duels`.
import { duelsPerStrength, shareOfDuels } from '../../runner/stopping-rules.ts';
import type { Scenario } from '../../scenario/scenario.ts';

const MOST_SETUPS = 240;
const LEAST_PROBES = 6;
const LEAST_DUELS = 256;
/** With no more matchups than this for each item, twice as many duels are cheap. */
const FEW_MATCHUPS = 24;
/**
 * The share of the duels that measures traits. More would gain little, since a trait's worth also varies from
 * weapon to weapon.
 */
const TRAIT_SHARE = 0.5;

export interface Effort {
  /** Duels of each matchup that measures strength. */
  readonly duels: number;
  /** The meetings in which each trait is given and taken away. */
  readonly probes: number;
  readonly probeDuels: number;
}

/**
 * Each item plays the scenario's `duels` in total, spread over its `matchups`. `meetings` is the count over all
 * items.
 */
export function effortOf(scenario: Scenario, matchups: number, traits: number, meetings: number): Effort {
  const most = duelsPerStrength(scenario);
  const setups = Math.min(MOST_SETUPS, Math.sqrt(most) * 1.4);
  const probes =
    traits === 0 ? 0 : Math.min(meetings, Math.max(LEAST_PROBES, Math.floor(setups / (traits + 1))));
  return {
    duels: shareOfDuels(most, 1 / matchups, matchups > FEW_MATCHUPS ? LEAST_DUELS : 2 * LEAST_DUELS),
    probes,
    probeDuels: shareOfDuels(most, TRAIT_SHARE / (probes || 1), LEAST_DUELS),
  };
}

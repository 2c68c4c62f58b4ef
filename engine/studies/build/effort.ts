// How much `build` plays. With a default tactic, a new matchup is expensive and each further duel of it is cheap,
// so the number of matchups grows only slowly with the scenario's `duels`.

import { InputError } from '../../errors.ts';
import { LIMITS } from '../../limits.ts';
import { duelsPerStrength, shareOfDuels } from '../../runner/stopping-rules.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { quote } from '../../typed-text.ts';

const [LEAST_TRIES, MOST_TRIES] = [240, 300];
/** The matchups in which the search's leaders are played again, at greater length. */
const SHORTLIST_MATCHUPS = 20;
const MANY_FOES = 6;

export interface Effort {
  /** The most matchups of the search. */
  readonly tries: number;
  /** How many builds are played again before the last are chosen, and how many that really differ are confirmed. */
  readonly shortlist: number;
  readonly listed: number;
  /** Duels per matchup, by stage. */
  readonly duels: Readonly<Record<'search' | 'shortlist' | 'confirm' | 'rivals', number>>;
}

/** Each confirmed build plays the scenario's `duels` in total, spread over its `matchups`. */
export function effortOf(scenario: Scenario, matchups: number, tries: number | string | undefined): Effort {
  if (
    tries !== undefined &&
    !(Number.isInteger(Number(tries)) && Number(tries) >= 1 && Number(tries) <= LIMITS.buildTries)
  ) {
    const fix = `Give a whole number from 1 to ${LIMITS.buildTries}.`;
    throw new InputError({ place: '--tries', message: `${quote(tries)} is not a number of matchups`, fix });
  }
  const most = duelsPerStrength(scenario);
  return {
    tries: Number(tries ?? Math.round(Math.min(MOST_TRIES, Math.max(LEAST_TRIES, 0.8 * Math.sqrt(most))))),
    shortlist: Math.floor(SHORTLIST_MATCHUPS / matchups),
    listed: matchups > MANY_FOES ? 4 : 5,
    duels: {
      search: shareOfDuels(most, 0.01, 256, 1024),
      shortlist: shareOfDuels(most, 0.2 / matchups, 1024),
      confirm: shareOfDuels(most, 1 / matchups, 512),
      rivals: shareOfDuels(most, 0.03, 512),
    },
  };
}

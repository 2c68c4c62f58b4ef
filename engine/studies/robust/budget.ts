// How much `robust` plays. With the conditions that it picks itself, it keeps to counts that take about half a minute
// on two cores. They are counts and not times, so that the result is the same on every machine.
import { z } from 'zod';
import { roundUp } from '../../duel/blocks.ts';
import { InputError } from '../../errors.ts';
import { LIMITS } from '../../limits.ts';
import { mostDuels } from '../../runner/stopping-rules.ts';
import { checkFlag } from '../../scenario/check-value.ts';
import type { Draft } from '../../scenario/draft.ts';
import { applyEdits } from '../../scenario/edit.ts';
import { placeAt } from '../../scenario/places.ts';
import { resolve } from '../../scenario/resolve.ts';
import { SAMPLING_KEYS } from '../../scenario/scenario.ts';
import { whole, word } from '../../scenario/value-schemas.ts';
import type { Meeting } from '../../statistics/strength.ts';
import { FEWEST_FOES } from './foe-sample.ts';

/**
 * Totals over all conditions. With a default tactic, a matchup's first duels cost as much as a thousand later
 * ones.
 */
const MATCHUPS = 470;
const DUELS = 115_000;
const FEWEST_DUELS = 256;

/** How many foes each fighter is to meet: an even number, or undefined for all. `conditions` is 0 for no budget. */
export function foesToMeet(
  field: ReadonlyMap<string, readonly Meeting[]>,
  conditions: number,
  given: number | string | undefined,
): number | undefined {
  if (word(['all']).safeParse(given).success) return undefined;
  const others = field.size - 1;
  const meetings = [...field.values()];
  const isRoundRobin = meetings.every((own) => new Set(own.map(({ foe }) => foe)).size === others);
  if (given !== undefined && !isRoundRobin) {
    const fix = 'Leave it out, or shorten the list of matchups.';
    throw new InputError({ place: '--foes', message: 'this needs a scenario in which all pairs meet', fix });
  }
  const matchups = (meetings.flat().length / 2) * conditions;
  if (given === undefined && (!isRoundRobin || matchups <= MATCHUPS)) return undefined;
  const foes =
    given === undefined
      ? Math.max(FEWEST_FOES, 2 * Math.floor((others * MATCHUPS) / matchups / 2))
      : checkFlag(FOES, given, '--foes');
  return foes < others ? foes : undefined;
}

const FOES = whole(FEWEST_FOES, LIMITS.matchups).pipe(
  z.number().multipleOf(2, 'give an even number, or "all"'),
);

/** The draft with its duels per matchup cut to the budget, unless a flag set them. */
export function withinBudget(draft: Draft, matchups: number): Draft {
  const scenario = resolve(draft);
  const duels = Math.max(FEWEST_DUELS, roundUp(DUELS / matchups));
  const isFlagged = SAMPLING_KEYS.some((key) => placeAt(draft.data, [key])?.startsWith('--'));
  if (isFlagged || scenario.exact || mostDuels(scenario) <= duels) return draft;
  return applyEdits(draft, [{ path: ['duels'], value: duels }]);
}

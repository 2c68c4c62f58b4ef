// Works out the effect of pasting a tactic into the scenario's file.
import type { Setup } from '../../duel/types.ts';
import type { Draft } from '../../scenario/draft.ts';
import { type Data, isMap } from '../../scenario/places.ts';
import type { Pairing } from '../../scenario/scenario.ts';
import { fighterAt, replaceFighter, type Seat, seatsOf, setupAfterEdit } from '../seat.ts';

export interface Pasted {
  /** The value to write under the fighter's `tactic`. */
  readonly tactic: unknown;
  /** The matchup with only this seat changed. */
  readonly setup: Setup;
  /** The other fighters of the matchup that would inherit the tactic through `extends`. */
  readonly heirs: readonly string[];
}

/** A key that is equal for two tactics that differ only in name. */
export function tacticKey(setup: Setup, seat: Seat): string {
  return JSON.stringify({ ...(fighterAt(setup, seat).tactic as Data), name: undefined });
}

/** Undefined if the ruleset refuses the tactic. */
export function paste(
  draft: Draft,
  pairing: Pairing,
  setup: Setup,
  seat: Seat,
  given: unknown,
): Pasted | undefined {
  const write = (tactic: unknown): Pasted | undefined => {
    const edited = setupAfterEdit(draft, pairing, seat.name, ['tactic'], tactic)?.setup;
    const own = edited && replaceFighter(draft.ruleset, setup, seat, fighterAt(edited, seat));
    if (!own) return undefined;
    const heirs = seatsOf(pairing).filter(
      (other) => other.name !== seat.name && tacticKey(edited, other) !== tacticKey(setup, other),
    );
    return { tactic, setup: own, heirs: [...new Set(heirs.map(({ name }) => name))] };
  };
  const merged = write(given);
  if (!isMap(given)) return merged;
  // A fighter that extends another has its tactic merged into the inherited one, unless the tactic says `extends:
  // null`.
  const whole = write({ extends: null, ...given });
  return !whole || (merged && tacticKey(merged.setup, seat) === tacticKey(whole.setup, seat))
    ? merged
    : whole;
}

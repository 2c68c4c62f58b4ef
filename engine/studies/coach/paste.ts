// What a tactic comes to once it is written into the scenario's file.
import type { Setup } from '../../duel/types.ts';
import type { Draft } from '../../scenario/draft.ts';
import { type Data, isMap } from '../../scenario/places.ts';
import type { Pairing } from '../../scenario/scenario.ts';
import { fighterAt, replaceFighter, type Seat, seatsOf, setupAfterEdit } from '../seat.ts';

export interface Pasted {
  /** What has to be written. */
  readonly tactic: unknown;
  /** The matchup with only this seat changed. */
  readonly setup: Setup;
  /** The others in it that the edit would change too, through `extends`. */
  readonly heirs: readonly string[];
}

/** The same for two tactics that differ only in what they are called. */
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
  // An heir's tactic is laid over the one that it inherits, unless it says what it extends.
  const whole = write({ extends: null, ...given });
  return !whole || (merged && tacticKey(merged.setup, seat) === tacticKey(whole.setup, seat))
    ? merged
    : whole;
}

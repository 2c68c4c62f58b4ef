import type { Named, Setup, Side } from '../duel/types.ts';
import { InputError } from '../errors.ts';
import type { Draft } from '../scenario/draft.ts';
import type { Data } from '../scenario/places.ts';
import { resolve } from '../scenario/resolve.ts';
import type { Path, Ruleset } from '../scenario/ruleset.ts';
import { type Entry, membersOf, type Pairing, type Scenario, sideName } from '../scenario/scenario.ts';
import { setupOf } from '../scenario/setup.ts';
import { suggest } from '../suggest.ts';
import { quote } from '../typed-text.ts';
import { findMatchup } from './replay.ts';
import { tryEdits } from './vary.ts';

/** A fighter's place in a matchup. Copies of it on one side share a seat, and `member` is the first of them. */
export interface Seat {
  readonly name: string;
  readonly side: Side;
  readonly member: number;
}

/** Limits a study to one matchup or one fighter. */
export interface Focus {
  /** `'x,y'` or `['x', 'y']`. Default: every matchup. */
  readonly matchup?: string | Pairing | undefined;
  /** Default: every fighter. */
  readonly fighter?: string | undefined;
}

export interface FocusedMatchup {
  readonly pairing: Pairing;
  readonly seats: readonly Seat[];
}

export const isMirror = ([a, b]: Pairing): boolean => sideName(a) === sideName(b);

export function seatsOf(pairing: Pairing): Seat[] {
  return ([0, 1] as const).flatMap((side) => {
    const members = membersOf(pairing[side]);
    return [...new Set(members)].map((name) => ({ name, side, member: members.indexOf(name) }));
  });
}

/** The matchups in focus, each with the seats to study. A mirror match is studied from side a. */
export function focusOn(scenario: Scenario, { matchup, fighter }: Focus): FocusedMatchup[] {
  const pairings = matchup === undefined ? scenario.matchups : [findMatchup(scenario, matchup)];
  const found = pairings.flatMap((pairing) => {
    const seats = seatsOf(pairing).filter(
      ({ name, side }) => (fighter ?? name) === name && !(side === 1 && isMirror(pairing)),
    );
    return seats.length > 0 ? [{ pairing, seats }] : [];
  });
  if (found.length > 0) return found;
  throw new InputError({
    place: '--fighter',
    message: `${quote(fighter)} is ${matchup === undefined ? 'in no matchup' : 'not in that matchup'}`,
    fix: suggest(String(fighter), [...new Set(pairings.flat(2))]),
  });
}

/**
 * Sets one value of a fighter as an edit of the file would, and gives the matchup's setup and the fighter's
 * entry. Undefined if the edit is not valid.
 */
export function setupAfterEdit(
  draft: Draft,
  pairing: Pairing,
  name: string,
  path: Path,
  value: unknown,
): { setup: Setup; entry: Entry } | undefined {
  const edited = tryEdits(draft, [
    // Only this matchup is kept. In a roster, checking all the others again would take longer than the duels.
    { path: ['matchups'], value: [pairing] },
    { path: ['expect'], value: null },
    { path: ['fighters', name, ...path], value },
  ]);
  const scenario = edited && resolve(edited);
  return scenario && { setup: setupOf(draft.ruleset, scenario, pairing), entry: scenario.fighters[name] };
}

export function fighterAt(setup: Setup, { side, member }: Seat): Named<Data> {
  return setup.sides[side][member] as Named<Data>;
}

/**
 * The setup with only this seat's fighter replaced. The same fighter on the other side, and those that extend
 * it, stay as they are. Undefined if the ruleset refuses it.
 */
export function replaceFighter(
  ruleset: Ruleset,
  setup: Setup,
  seat: Seat,
  fighter: Named<Data>,
): Setup | undefined {
  if (setup.conditions) throw new Error('A fighter cannot be replaced in a setup that has conditions.');
  const [a, b] = setup.sides.map((members, side) =>
    members.map((member) => (side === seat.side && member.name === seat.name ? fighter : member)),
  );
  const changed: Setup = { ...setup, sides: [a, b] };
  return ruleset.check?.(changed).length ? undefined : changed;
}

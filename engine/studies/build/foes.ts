// The foes of a build, and its strength against them.
import type { Named } from '../../duel/types.ts';
import { InputError } from '../../errors.ts';
import { Trial } from '../../runner/trial.ts';
import type { Draft } from '../../scenario/draft.ts';
import type { Data } from '../../scenario/places.ts';
import { resolve } from '../../scenario/resolve.ts';
import { type Lineup, type Pairing, sideName } from '../../scenario/scenario.ts';
import { setupOf } from '../../scenario/setup.ts';
import { isBothWays, sidesDiffer } from '../../scenario/sides.ts';
import type { Estimate } from '../../statistics/estimate.ts';
import { type Meeting, scoreOf, strength } from '../../statistics/strength.ts';
import { suggest } from '../../suggest.ts';
import { quote } from '../../typed-text.ts';
import { isMirror, replaceFighter, type Seat, seatsOf } from '../seat.ts';

/** One matchup of the fighter that is built. `matchup` is its index among them. */
export interface FoeMatchup extends Meeting {
  readonly pairing: Pairing;
  readonly seat: Seat;
}

/**
 * By default, the fighter's own matchups. One that is in none, such as a roster's wielder, meets every side. A foe of
 * its own name is the fighter as it is written.
 */
export function foeMatchupsOf(draft: Draft, name: string, against: readonly string[]): FoeMatchup[] {
  const scenario = resolve(draft);
  const sides = new Map<string, Lineup>(scenario.matchups.flat().map((lineup) => [sideName(lineup), lineup]));
  const known = new Map([
    ...Object.keys(scenario.fighters).map((one): [string, Lineup] => [one, one]),
    ...sides,
  ]);
  const seated = (pairing: Pairing): { pairing: Pairing; seat: Seat; foe: string }[] =>
    seatsOf(pairing)
      .filter((seat) => seat.name === name)
      .slice(0, 1)
      .map((seat) => ({ pairing, seat, foe: sideName(pairing[1 - seat.side]) }));
  const own = scenario.matchups.flatMap(seated);
  const isTurned =
    sidesDiffer(draft.ruleset, scenario) || (scenario.matchups.length > 1 && isBothWays(scenario.matchups));
  const meet = (foe: string): typeof own => {
    const lineup = known.get(foe);
    if (!lineup)
      throw new InputError({
        place: '--against',
        message: `no fighter is named ${quote(foe)}`,
        fix: suggest(foe, [...known.keys()]),
      });
    const listed = own.filter((one) => one.foe === foe);
    if (listed.length > 0) return listed;
    const seat = { name, side: 0, member: 0 } as const;
    const there = { pairing: [name, lineup] as const, seat, foe };
    return isTurned ? [there, { pairing: [lineup, name], seat: { ...seat, side: 1 }, foe }] : [there];
  };
  const named = against.flatMap((text) =>
    known.has(text) ? text : text.split(',').map((one) => one.trim()),
  );
  const others = own.filter(({ pairing }) => !isMirror(pairing));
  const usual = own.length === 0 ? [...sides.keys()].flatMap(meet) : others.length > 0 ? others : own;
  const all = named.length > 0 ? [...new Set(named)].flatMap(meet) : usual;
  const foes = all.map(({ foe }) => foe);
  const weightOf = (foe: string): number =>
    1 / (new Set(foes).size * foes.filter((one) => one === foe).length);
  return all.map((one, matchup) => ({ ...one, matchup, side: one.seat.side, weight: weightOf(one.foe) }));
}

/** Undefined if the ruleset refuses the fighter in this matchup. Every build sees the same dice of a `stream`. */
export function trialOf(
  draft: Draft,
  fighter: Named<Data>,
  { pairing, seat }: FoeMatchup,
  stream: string,
): Trial | undefined {
  const scenario = resolve(draft);
  const setup = replaceFighter(draft.ruleset, setupOf(draft.ruleset, scenario, pairing), seat, fighter);
  return setup && new Trial(scenario.seed, pairing, [setup], stream);
}

/** `trials` has one for each matchup of the opposition, of which `met` may be only some. */
export function strengthIn(trials: readonly Trial[], met: readonly Meeting[]): Estimate {
  return strength(met, (matchup) => scoreOf(trials[matchup].tallies[0]));
}

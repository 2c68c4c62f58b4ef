import { Unsolvable } from '../solver/model.ts';
import { binOf } from './lengths.ts';
import { type Addend, metersOf } from './meters.ts';
import { isOpenEnded } from './stalemate.ts';
import { bestMethods, emptyTally, roundExact, type Tally, toArray } from './tally.ts';
import type { Game, Setup } from './types.ts';

/** What one duel of a solved matchup comes to on average, as a tally. Throws `Unsolvable`. */
export function exactTally(game: Game, setup: Setup, beat: () => void): Tally {
  const prepared = game.prepare(setup);
  if (!prepared.expectation)
    throw new Unsolvable(
      `the ruleset ${game.name} keeps its state to itself, in "prepare". A game written as "state" and "turn" can be solved`,
    );
  const { counters, usage, lengths, health } = prepared.expectation(beat);
  const sum = (addends: readonly Addend[]): number =>
    addends.reduce((total, [counter, sign]) => total + sign * counters[counter], 0);
  const longest = Math.max(1, lengths.findLastIndex(roundExact) + 1);
  const bins: number[] = [];
  for (let rounds = 1; rounds <= longest; rounds++) {
    const bin = isOpenEnded(setup) ? binOf(rounds) : rounds - 1;
    bins[bin] = (bins[bin] ?? 0) + lengths[rounds - 1];
  }
  const best = bestMethods(prepared, beat);
  return {
    ...emptyTally(),
    exact: { longest },
    // A meter's count and denominator, with no spread.
    moments: metersOf(game).flatMap(({ count, per }) => [sum(count), sum(per), 0, 0, 0]),
    lengths: bins.map(roundExact),
    health: health.map(roundExact),
    usage: toArray(usage).map(roundExact),
    ...(best && { best }),
  };
}

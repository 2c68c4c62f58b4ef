import { Unsolvable } from '../solver/model.ts';
import { prepareSetup } from './conditions.ts';
import { histogramsIn } from './damage.ts';
import { binOf } from './lengths.ts';
import { type Addend, metersOf } from './meters.ts';
import { isOpenEnded } from './stalemate.ts';
import { bestMethods, emptyTally, roundExact, type Tally, toArray } from './tally.ts';
import type { Game, Setup } from './types.ts';

/** Solves a matchup, and gives a tally that holds the expected counts of one duel. Throws `Unsolvable`. */
export function exactTally(game: Game, setup: Setup, beat: () => void, insteadOf?: number): Tally {
  const prepared = prepareSetup(game, setup);
  if (!prepared.expectation)
    throw new Unsolvable(
      `the ruleset ${game.name} hides its state inside "prepare". A game written as "state" and "turn" can be solved`,
    );
  const { counters, usage, lengths, wins, damage, health } = prepared.expectation(beat, insteadOf);
  const sum = (addends: readonly Addend[]): number =>
    addends.reduce((total, [counter, sign]) => total + sign * counters[counter], 0);
  const longest = Math.max(1, lengths.findLastIndex(roundExact) + 1);
  const bins: number[] = [];
  const winBins: number[] = [];
  for (let rounds = 1; rounds <= longest; rounds++) {
    const bin = isOpenEnded(setup) ? binOf(rounds) : rounds - 1;
    bins[bin] = (bins[bin] ?? 0) + lengths[rounds - 1];
    for (const side of [0, 1])
      winBins[2 * bin + side] = (winBins[2 * bin + side] ?? 0) + (wins[2 * (rounds - 1) + side] ?? 0);
  }
  const best = bestMethods(prepared, beat);
  return {
    ...emptyTally(),
    exact: { longest },
    // Each meter gets its count and denominator. The sums of squares are 0, since nothing was sampled.
    moments: metersOf(game).flatMap(({ count, per }) => [sum(count), sum(per), 0, 0, 0]),
    lengths: bins.map(roundExact),
    wins: winBins.map(roundExact),
    damage: histogramsIn(toArray(damage).map(roundExact)),
    health: health.map(roundExact),
    usage: toArray(usage).map(roundExact),
    ...(best && { best }),
  };
}

// Takes luck out of the win rates (control variates). A game counts how much better each side rolled than it should
// expect to, which has a mean of exactly 0. The first duels show how many wins that is worth. In each later block,
// the wins that its luck explains go back to the other side. What is moved has a mean of 0, so no rate is biased,
// and the blocks differ less, so the intervals that are worked out from them are narrower.
import { indexOfHighest } from '../collections.ts';
import { type MatchupKey, scramble } from '../dice/key.ts';
import { Regression } from '../statistics/regression.ts';
import { blockEnd } from './blocks.ts';
import { gameCounter, LoopCounter, wayCounter } from './meters.ts';
import type { Game, Side } from './types.ts';
import { waysOf } from './ways.ts';

/** A run of up to so many duels has plain counts. */
export const PILOT_DUELS = 1024;
/**
 * A side must have won so often in the pilot, in one way, or too few wins may be left to move. From there to twice
 * as many, the slopes are brought in by degrees, so that two variants of a matchup are treated nearly alike.
 */
const FEWEST_WINS = 32;

const SIDES = [0, 1] as const;

export class Luck {
  /** The pilot's duels that have been seen, from the first. */
  seen = 0;
  private readonly game: Game;
  private readonly key: MatchupKey;
  /** Where both sides' luck is among a block's counters. */
  private readonly places: readonly number[];
  /** Of side a's lead in wins, on the luck and the number of duels. */
  private readonly regression: Regression;
  private readonly observed: number[] = [];
  /** The pilot's counters, added up. */
  private readonly totals: number[] = [];
  /** By side: whether its wins have been the first mover's in every block. */
  private readonly movesFirst = [true, true];
  private slopes: readonly number[] = [];
  /** By side: the counters that a win is moved in. */
  private wins: readonly (readonly number[])[] = [];

  constructor(game: Game, key: MatchupKey) {
    const { luck = [] } = game;
    this.game = game;
    this.key = key;
    this.places = SIDES.flatMap((side) => luck.map((name) => gameCounter(game, side, name)));
    this.regression = new Regression(this.places.length + 1);
  }

  /** Call with the counters of duels `from` up to `to`. The pilot's blocks must all have come before any later one. */
  closeBlock(counters: Float64Array, from: number, to: number): void {
    if (from >= PILOT_DUELS) this.moveWins(counters, from);
    else if (from === this.seen && to === blockEnd(from)) this.observe(counters, to);
  }

  private moveWins(counters: Float64Array, block: number): void {
    const { slopes, places, wins } = this;
    let explained = 0;
    for (let at = 0; at < places.length; at++) explained += slopes[at] * counters[places[at]];
    // Rounded at random, which keeps the counts whole and adds no bias.
    const moved = Math.floor(explained + (scramble(block ^ this.key[0]) >>> 0) / 2 ** 32);
    for (const counter of wins[0]) counters[counter] -= moved;
    for (const counter of wins[1]) counters[counter] += moved;
  }

  private observe(counters: Float64Array, to: number): void {
    const { observed, places, totals, movesFirst } = this;
    const duels = counters[LoopCounter.Duels];
    for (let at = 0; at < places.length; at++) observed[at] = counters[places[at]];
    observed[places.length] = duels;
    observed[places.length + 1] = (counters[LoopCounter.WinsA] - counters[LoopCounter.WinsB]) / 2;
    this.regression.add(observed, 1 / duels);
    for (let at = 0; at < counters.length; at++) totals[at] = (totals[at] ?? 0) + counters[at];
    for (const side of SIDES)
      movesFirst[side] &&= counters[LoopCounter.FirstMoverWins] === counters[LoopCounter.WinsA + side];
    this.seen = to;
    if (to === PILOT_DUELS) this.fit();
  }

  private fit(): void {
    this.wins = SIDES.map((side) => this.countersOfWins(side));
    const fewest = Math.min(...this.wins.flat().map((counter) => this.totals[counter]));
    const share = Math.max(0, Math.min(1, fewest / FEWEST_WINS - 1));
    this.slopes = this.regression.slopes().map((slope) => share * slope);
  }

  /** With its commonest way, and the first mover's wins if those are the same, so that the figures still agree. */
  private countersOfWins(side: Side): number[] {
    const [first, ways] = [wayCounter(this.game, side), waysOf(this.game).length];
    return [
      LoopCounter.WinsA + side,
      ...(ways > 1 ? [first + indexOfHighest(this.totals.slice(first, first + ways))] : []),
      ...(this.movesFirst[side] ? [LoopCounter.FirstMoverWins] : []),
    ];
  }
}

import type { Dice } from '../dice/dice.ts';
import { DamageCounts } from './damage.ts';
import { LoopCounter, wayCounter } from './meters.ts';
import type { Game, Table, Trace } from './types.ts';
import { waysOf } from './ways.ts';

/** A `Table`, with the two arrays of which its `counts`, `open` and `used` are views. */
export interface CountingTable extends Table {
  /** The duel loop's own counters, then side a's, then side b's, then each side's wins by way. */
  readonly counters: Float64Array;
  /** Side a's `open`, side b's `open`, side a's `used`, side b's `used`. */
  readonly usage: Float64Array;
}

export function createTable(game: Game, dice: Dice, trace?: Trace, beat = (): void => {}): CountingTable {
  const [size, options] = [game.counters.length, game.options?.length ?? 0];
  const counters = new Float64Array(wayCounter(game, 1) + waysOf(game).length);
  const usage = new Float64Array(4 * options);
  const part = (index: number): Float64Array => usage.subarray(index * options, (index + 1) * options);
  return {
    dice,
    counts: [
      counters.subarray(LoopCounter.Size, LoopCounter.Size + size),
      counters.subarray(LoopCounter.Size + size, LoopCounter.Size + 2 * size),
    ],
    open: [part(0), part(1)],
    used: [part(2), part(3)],
    damage: new DamageCounts(),
    trace,
    beat,
    counters,
    usage,
  };
}

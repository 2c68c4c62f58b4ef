import type { Dice } from '../dice/dice.ts';
import type { Game, Table, Trace } from './types.ts';

export function layTable(game: Game, dice: Dice, trace?: Trace): Table {
  const options = game.options?.length ?? 0;
  return {
    dice,
    counts: [new Int32Array(game.counters.length), new Int32Array(game.counters.length)],
    open: [new Float64Array(options), new Float64Array(options)],
    used: [new Float64Array(options), new Float64Array(options)],
    trace,
  };
}

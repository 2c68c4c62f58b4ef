// A typed array drops a write outside its ends without a word, and keeps one under a name where nothing reads it.

import type { MatchupKey } from '../dice/key.ts';
import { KeyedDice } from '../dice/keyed-dice.ts';
import { DuelLoop } from '../duel/duel-loop.ts';
import { NAN_FIX } from '../duel/health.ts';
import { isPaired } from '../duel/pairs.ts';
import { type CountingTable, createTable } from '../duel/table.ts';
import { type Game, SIDE_NAMES, type Table } from '../duel/types.ts';
import type { PreparedSetup } from '../duel/variant-player.ts';
import type { Hasher } from '../hash.ts';
import { GameFault, ThreadStatus } from '../runner/fault.ts';
import { quote } from '../typed-text.ts';

const LISTS = ['counts', 'open', 'used'] as const;
type List = (typeof LISTS)[number];

const PADDING = 64;

function namesOf(game: Game, list: List): readonly string[] {
  return list === 'counts' ? game.counters : (game.options?.map(({ name }) => name) ?? []);
}

function strayFault(game: Game, list: List, key: string): GameFault {
  const [names, source] = [namesOf(game, list), list === 'counts' ? '"counters"' : '"options"'];
  const index = Number.isNaN(Number(key)) && key !== 'undefined' && key !== 'NaN' ? quote(key) : key;
  const fix = names.includes(key)
    ? `Write its index in ${source}, which is ${names.indexOf(key)}.`
    : names.length > 0
      ? `The index is a place in ${source}: 0 for ${quote(names[0])}, up to ${names.length - 1}.`
      : `List it under the ruleset's ${source} first.`;
  return new GameFault(`the game writes to ${list}[side][${index}], where the count is lost`, fix);
}

function fractionFault(game: Game, list: List, side: number, at: number, count: number): GameFault {
  const fix = Number.isFinite(count) ? 'Round what is added, or count in smaller units.' : NAN_FIX;
  const what = `${list === 'counts' ? 'the count' : `${quote(list)} for`} ${quote(namesOf(game, list)[at])}`;
  return new GameFault(`${what} of side ${SIDE_NAMES[side]} is ${count}, and must be a whole number`, fix);
}

/**
 * A table that throws at the first write that would be lost. V8 runs code three times slower once it has met
 * this table's proxies, so use it only on a copy of the game or to locate a known fault.
 */
export function strictTable(...[game, ...rest]: Parameters<typeof createTable>): CountingTable {
  const table = createTable(game, ...rest);
  const strict = (list: List): Float64Array[] =>
    table[list].map(
      (counts, side) =>
        new Proxy(counts, {
          get(_, key): unknown {
            const value = Reflect.get(counts, key);
            return typeof value === 'function' && key !== 'constructor' ? value.bind(counts) : value;
          },
          set(_, key, count): boolean {
            const at = Number(String(key));
            if (counts[at] === undefined) throw strayFault(game, list, String(key));
            counts[at] = count;
            if (Number.isFinite(counts[at])) return true;
            throw fractionFault(game, list, side, at, counts[at]);
          },
        }),
    );
  return { ...table, ...Object.fromEntries(LISTS.map((list) => [list, strict(list)])) };
}

/**
 * A table with spare room past the end of each list, where `takeCounts` finds stray writes. Unlike
 * `strictTable`, it slows nothing down.
 */
export function paddedTable(...[game, ...rest]: Parameters<typeof createTable>): CountingTable {
  const table = createTable(game, ...rest);
  const padded = (list: List): Float64Array[] =>
    table[list].map(({ length }) => new Float64Array(length + PADDING));
  return { ...table, ...Object.fromEntries(LISTS.map((list) => [list, padded(list)])) };
}

/** Adds a table's counts to a hash, and leaves them at 0. */
export function takeCounts(game: Game, table: Table, hasher: Hasher): void {
  table.damage.clear();
  for (const list of LISTS) {
    const size = list === 'counts' ? game.counters.length : (game.options?.length ?? 0);
    for (let side = 0; side < 2; side++) {
      const counts = table[list][side].slice();
      table[list][side].fill(0);
      for (let at = 0; at < counts.length; at++) {
        if (at < size) hasher.addFloat(counts[at]);
        // NaN in the padding is ignored. It comes from a loop over the whole array, which is harmless at the
        // array's true length.
        else if (Math.abs(counts[at]) > 0) throw strayFault(game, list, String(at));
      }
    }
  }
}

export function checkCountNames(table: Table): void {
  for (const list of LISTS)
    for (const counts of table[list])
      if (Object.keys(counts).length > counts.length)
        throw new GameFault(`the game writes to ${list}[side] under a name`, 'Use an index.', false);
}

/** Plays a chunk with a bad count again, one duel at a time, and throws at the first bad count. */
export function locateBadCount(
  stage: PreparedSetup,
  key: MatchupKey,
  from: number,
  to: number,
  status: Int32Array,
): void {
  const { game, prepared, maxRounds, overtime } = stage;
  const dice = new KeyedDice(key, isPaired(game, stage.written));
  const table = strictTable(game, dice, undefined, () => status[ThreadStatus.Beat]++);
  const loop = new DuelLoop(prepared(table), dice, maxRounds, overtime, table.beat);
  for (let index = from; index < to; index++) {
    status[ThreadStatus.Duel] = index;
    loop.play(index);
    loop.duel.tally?.();
    loop.duel.flush?.();
    for (const list of LISTS)
      for (const [side, counts] of table[list].entries()) {
        const at = counts.findIndex((count) => !Number.isInteger(count));
        if (at >= 0) throw fractionFault(game, list, side, at, counts[at]);
      }
  }
  status[ThreadStatus.Duel] = -1;
}

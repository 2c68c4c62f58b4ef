import type { Dice } from '../dice/dice.ts';
import { layTable } from '../duel/table.ts';
import type { Duel, Game } from '../duel/types.ts';
import { LIMITS } from '../limits.ts';
import { Seats } from '../tactics/seats.ts';
import { PlainDuel } from './duel.ts';
import type { PlainRuleset, PlainSetup } from './types.ts';
import { Words } from './words.ts';

/** A duel that calls the game's own `turn` and solves nothing: `best` chooses at random. Its counts go nowhere. */
export function trialDuel(written: PlainRuleset, setup: PlainSetup, dice: Dice): Duel {
  const { counts = [], options = [] } = setup.vocabulary ?? {};
  const words = new Words(written, { counts, options, spare: LIMITS.words });
  const game = { ...words, ways: written.ways } as unknown as Game;
  const table = layTable(game, dice);
  const seats = new Seats(game, setup, table, { choose: (_decider, menu) => dice.die(menu.offered) - 1 });
  return new PlainDuel(written, setup, words, table, seats);
}

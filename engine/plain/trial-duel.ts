import type { Dice } from '../dice/dice.ts';
import { createTable } from '../duel/table.ts';
import type { Duel, Game } from '../duel/types.ts';
import { LIMITS } from '../limits.ts';
import { Seats } from '../tactics/seats.ts';
import { PlainDuel } from './duel.ts';
import { withFreeChoice } from './survey.ts';
import type { PlainRuleset, PlainSetup } from './types.ts';
import { WordLists } from './words.ts';

/**
 * A duel that calls the game's own `turn` and solves nothing, with `best` choosing at random. If `choices` is
 * given, those dice make every choice, ignoring tactics and bans. Its counts are discarded.
 */
export function trialDuel(written: PlainRuleset, given: PlainSetup, dice: Dice, choices?: Dice): Duel {
  const setup = choices ? withFreeChoice(given) : given;
  const { counts = [], options = [] } = setup.vocabulary ?? {};
  const words = new WordLists(written, { counts, options, spare: LIMITS.words });
  const game = { ...words, ways: written.ways } as unknown as Game;
  const table = createTable(game, dice);
  const seats = new Seats(game, setup, table, {
    choose: (_decider, menu) => (choices ?? dice).die(menu.offered) - 1,
  });
  return new PlainDuel(written, setup, words, table, seats);
}

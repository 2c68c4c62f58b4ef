// A few duels with every choice made at random, to see what a plain game counts and offers.

import { matchupKey } from '../dice/key.ts';
import { KeyedDice } from '../dice/keyed-dice.ts';
import { DuelLoop } from '../duel/duel-loop.ts';
import { createTable } from '../duel/table.ts';
import type { Game } from '../duel/types.ts';
import { ANY_WORDS } from '../duel/vocabulary.ts';
import type { Chooser } from '../tactics/decider.ts';
import { Seats } from '../tactics/seats.ts';
import { PlainDuel } from './duel.ts';
import type { PlainRuleset, PlainSetup } from './types.ts';
import { WordLists } from './words.ts';

const ROUNDS = { inAll: 3000, leastEach: 100, inADuel: 50 };

export interface Survey {
  readonly words: WordLists['found'];
  /** By fighter's name: each list that it was offered. */
  readonly offers: Map<string, (readonly string[])[]>;
  /** The words that were seen in a state, in lower case. */
  readonly stateWords: Set<string>;
}

/** The same setup with no priority lists and no bans, so that every choice goes to the duel's `Chooser`. */
export function withFreeChoice(setup: PlainSetup): PlainSetup {
  const free = (members: PlainSetup['sides'][0]): PlainSetup['sides'][0] =>
    members.map((fighter) => ({
      ...fighter,
      tactic: { otherwise: 'best' },
      rules: { ...fighter.rules, banned: [] },
    }));
  return {
    ...setup,
    rules: { ...setup.rules, banned: [] },
    sides: [free(setup.sides[0]), free(setup.sides[1])],
  };
}

/** Errors are ignored here. The real run meets them too, and can name the duel. */
export function survey(written: PlainRuleset, setups: readonly PlainSetup[]): Survey {
  const words = new WordLists(written, ANY_WORDS);
  const found: Survey = { words: words.found, offers: new Map(), stateWords: new Set() };
  const dice = new KeyedDice(matchupKey(0, '', '', 'survey'));
  const game = { ...words, ways: written.ways } as unknown as Game;
  const table = createTable(game, dice);
  let duel: PlainDuel;
  const note = (): void => {
    for (const { state } of duel.fighters)
      for (const value of Object.values(state))
        if (typeof value === 'string') found.stateWords.add(value.toLowerCase());
  };
  const chooser: Chooser = {
    choose: (_decider, menu) => {
      note();
      return dice.die(menu.offered) - 1;
    },
  };
  for (const setup of setups) {
    const unbanned = withFreeChoice(setup);
    const seats = new Seats(game, unbanned, table, chooser);
    try {
      duel = new PlainDuel(written, unbanned, words, table, seats);
      const loop = new DuelLoop(duel, dice, ROUNDS.inADuel);
      for (
        let index = 0, rounds = 0;
        rounds < Math.max(ROUNDS.leastEach, ROUNDS.inAll / setups.length);
        rounds += loop.rounds
      ) {
        loop.play(index++);
        note();
      }
    } catch {}
    for (const [name, offered] of seats.offers<string>('actions'))
      found.offers.set(name, [...(found.offers.get(name) ?? []), offered]);
  }
  return found;
}

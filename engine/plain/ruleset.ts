// Makes a whole ruleset of a plain game's `state` and `turn`.

import { cached } from '../collections.ts';
import type { Game, Named, Prepared, Setup } from '../duel/types.ts';
import { ANY_WORDS } from '../duel/vocabulary.ts';
import type { Ruleset } from '../scenario/ruleset.ts';
import { makesTable, prepareDecisions } from '../tactics/prepare.ts';
import { PlainDuel } from './duel.ts';
import { hasOwnWeapons } from './lineup.ts';
import { objectionsTo, unseenWordsOf } from './objections.ts';
import { schemasOf } from './schema.ts';
import { survey } from './survey.ts';
import { trialDuel } from './trial-duel.ts';
import type { PlainFighter, PlainRuleset, PlainSetup } from './types.ts';
import { WordLists } from './words.ts';

const MOST_ON_A_SIDE = 8;

/** The setup without the `hp` of lone fighters. Setups that differ only in that can share a solution. */
function familyOf(setup: PlainSetup): string {
  const sides = setup.sides.map((members) =>
    members.length > 1 ? members : { ...members[0], hp: undefined },
  );
  return JSON.stringify({ ...setup, sides });
}

export function plainRuleset(written: PlainRuleset): Ruleset {
  const { state: _state, turn: _turn, quiet: _quiet, teamTurns: _teamTurns, ...shared } = written;
  const games = new Map<string, { readonly game: Game; readonly words: WordLists }>();
  const gameFor = (vocabulary = ANY_WORDS): { readonly game: Game; readonly words: WordLists } =>
    cached(games, JSON.stringify(vocabulary), () => {
      const words = new WordLists(written, vocabulary);
      const { counters, metrics, options } = words;
      return { words, game: { ...shared, counters, metrics, options, prepare, swapsLuck: true } };
    });

  function prepare(setup: Setup): Prepared {
    const { game, words } = gameFor(setup.vocabulary);
    const prepared = prepareDecisions(game, setup as PlainSetup, {
      build: (table, seats, reads) => new PlainDuel(written, setup as PlainSetup, words, table, seats, reads),
      family: familyOf(setup as PlainSetup),
    });
    const { best } = prepared;
    if (words.options.length > 0 || setup.sides.flat().length > 2) return prepared;
    // A game with no choices has nothing to learn, so its report must not warn that learned play is imperfect.
    const unlessLearned: Prepared['best'] = (side, beat) =>
      best?.(side, beat) === 'solved' ? 'solved' : undefined;
    return Object.assign(prepared, { best: unlessLearned });
  }

  return {
    sideSize: MOST_ON_A_SIDE,
    ...gameFor().game,
    ...schemasOf(written),
    ...(!hasOwnWeapons(written) && {
      sheet: { isPartial: true, ...written.sheet },
      overridden: ({ weapon = {} }) => Object.keys(weapon as object),
    }),
    written,
    family: (setup) => familyOf(setup as PlainSetup),
    isWorthSolving: (setup, duels) => makesTable(setup as PlainSetup, duels),
    listsFor: (vocabulary) => gameFor(vocabulary).words,
    trialDuel: (setup, ...dice) => trialDuel(written, setup as PlainSetup, ...dice),
    survey: (setups) => survey(written, setups as PlainSetup[]).words,
    check: (setup) => [...objectionsTo(written, setup as PlainSetup), ...(written.check?.(setup) ?? [])],
    remark: (fighter, setup) => [
      ...unseenWordsOf(written, fighter as Named<PlainFighter>, setup as PlainSetup),
      ...(written.remark?.(fighter, setup) ?? []),
    ],
  };
}

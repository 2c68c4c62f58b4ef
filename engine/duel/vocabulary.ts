import type { Game, Vocabulary } from './types.ts';

/** The keys that make a plain game one with this vocabulary. */
export function keysFor(game: Game, vocabulary: Vocabulary): Partial<Game> {
  const { counters, metrics, options } = game.listsFor?.(vocabulary) ?? game;
  return { counters, metrics, ...(options && { options }), vocabulary };
}

/** The same game, laid out for what it counts and offers in one scenario. Any but a plain game is given back as it is. */
export function withVocabulary<Played extends Game>(
  game: Played,
  vocabulary: Vocabulary | undefined,
): Played {
  return vocabulary && game.listsFor ? Object.assign(Object.create(game), keysFor(game, vocabulary)) : game;
}

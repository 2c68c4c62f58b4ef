import { LIMITS } from '../limits.ts';
import type { Game, Vocabulary } from './types.ts';

/** A vocabulary that accepts any word and measures none, for a survey, a replay or a test. */
export const ANY_WORDS: Vocabulary = { counts: [], options: [], spare: LIMITS.words };

/** The properties of a plain game that depend on its vocabulary. */
export function keysFor(game: Game, vocabulary: Vocabulary): Partial<Game> {
  const { counters, metrics, options } = game.listsFor?.(vocabulary) ?? game;
  return { counters, metrics, ...(options && { options }), vocabulary };
}

/**
 * A plain game with the counters, metrics and options of one scenario's vocabulary. Any other game is returned
 * unchanged.
 */
export function withVocabulary<Played extends Game>(
  game: Played,
  vocabulary: Vocabulary | undefined,
): Played {
  return vocabulary && game.listsFor ? Object.assign(Object.create(game), keysFor(game, vocabulary)) : game;
}

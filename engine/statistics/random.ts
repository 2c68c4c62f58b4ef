import type { Random } from '../dice/distribution.ts';
import { matchupKey } from '../dice/key.ts';
import { KeyedDice } from '../dice/keyed-dice.ts';

/** Chance for a study's own choices, which follows from the seed and is apart from the dice of every duel. */
export function seededRandom(seed: number, purpose: string): Random {
  const dice = new KeyedDice(matchupKey(seed, '', '', purpose));
  dice.startDuel(0);
  return () => dice.random();
}

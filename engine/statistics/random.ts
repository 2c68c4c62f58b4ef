import type { Random } from '../dice/distribution.ts';
import { matchupKey } from '../dice/key.ts';
import { KeyedDice } from '../dice/keyed-dice.ts';

/** Random numbers for a study's own choices. They depend on the seed, and are independent of every duel's dice. */
export function seededRandom(seed: number, purpose: string): Random {
  const dice = new KeyedDice(matchupKey(seed, '', '', purpose));
  dice.startDuel(0);
  return () => dice.random();
}

import { matchupKey } from '../dice/key.ts';
import { KeyedDice } from '../dice/keyed-dice.ts';
import type { Game, Setup } from '../duel/types.ts';
import { DuelHasher } from './duel-hasher.ts';

const DUELS_IN_ALL = 1000;
const LEAST_DUELS = 10;

/** Whether a plain game's duels go round for round the same, whatever is chosen in them. */
export function ignoresChoices(game: Game, setups: readonly Setup[]): boolean {
  const duels = Math.max(LEAST_DUELS, DUELS_IN_ALL / setups.length);
  return setups.every((setup) => {
    const [one, other] = ['one', 'other'].map((stream) => {
      const [dice, choices] = ['dice', stream].map((name) => new KeyedDice(matchupKey(0, '', '', name)));
      choices.startDuel(0);
      const duel = game.trialDuel?.(setup, dice, choices);
      return duel && new DuelHasher(game, setup, { duel, dice });
    });
    try {
      for (let index = 0; index < duels; index++)
        if (!one || one.play(index) !== other?.play(index)) return false;
      return true;
    } catch {
      // The game threw only under random choices, which shows that choices do have an effect.
      return false;
    }
  });
}

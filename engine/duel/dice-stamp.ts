import { matchupKey } from '../dice/key.ts';
import { KeyedDice } from '../dice/keyed-dice.ts';
import { Hasher } from '../hash.ts';
import { DuelLoop } from './duel-loop.ts';
import { type Duel, Outcome } from './types.ts';

/** A hash of the rolls in a few duels. It changes when the dice do, with no version number to remember to raise. */
export function diceStamp(): string {
  const dice = new KeyedDice(matchupKey(1, 'a', 'b', ''), true);
  const stream = dice.stream(0);
  const hasher = new Hasher();
  const duel: Duel = {
    start: (index) => (index % 2 === 0 ? 0 : 1),
    playRound(): Outcome {
      hasher.add(dice.roll3d6()).add(dice.die(20)).addFloat(dice.random()).add(stream.die(4096));
      return Outcome.Ongoing;
    },
    health: () => 1,
  };
  const loop = new DuelLoop(duel, dice, 3);
  for (let index = 0; index < 8; index++) for (const first of [0, 10_000]) loop.play(first + index);
  return hasher.take().toString(36);
}

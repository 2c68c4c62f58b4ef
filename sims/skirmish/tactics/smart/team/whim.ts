import { scramble } from '../../../../../engine/game.ts';
import type { Fighter } from '../../../fighter.ts';
import type { Activation } from '../../../rules/activation.ts';

/** What a whim is about. */
export enum Whim {
  Hold = 0,
  Gather = 1,
  Poise = 2,
  Margin = 3,
  Patience = 4,
  Attack = 5,
}

/** From -1 to 1. The same in the two duels of a pair, so that each side goes first once with it. */
function draw(duel: number, about: number): number {
  return scramble((scramble(duel >> 1) + about) | 0) / 0x8000_0000;
}

/**
 * Fixed for a duel, round, fighter and option. It settles close choices differently from duel to duel.
 * Without it every duel would open alike, and a win rate would hang on the chance details of that one opening.
 */
export function whim({ duel, round }: Activation, { id }: Fighter, option: Whim): number {
  return draw(duel, (round << 10) | (id << 5) | option);
}

/** One that a whole side shares, throughout a duel. */
export function sidesWhim({ duel }: Activation, { side }: Fighter, option: Whim): number {
  return draw(duel, (side << 5) | option);
}

// A5: the sides take turns, each in its listed order. When one has nobody left to go, the other goes on.
import type { Side } from '../../../engine/game.ts';
import type { Fighter } from '../fighter.ts';
import { firstOf } from '../sets.ts';
import type { Activation } from './activation.ts';

/** The id of the next to activate. `side` is the field's `sideSet` of the side whose turn it is. */
export const nextOf = (waiting: number, side: number): number => firstOf(waiting & side || waiting);

/** Those who activate before a standing fighter next takes an action, if nobody falls. `first` begins each round. */
export function actingBefore(activation: Activation, fighter: Fighter, first: Side): number {
  const { field, actor, actions } = activation;
  if (fighter === actor && actions > 0) return 0;
  let waiting = activation.waiting & field.standing;
  let before = 0;
  for (let side = ~field.sideSet(actor.side); ; side = ~side) {
    if (waiting === 0) {
      waiting = field.standing;
      side = field.sideSet(first);
    }
    const next = 1 << nextOf(waiting, side);
    if (next === fighter.bit) return before;
    before |= next;
    waiting &= ~next;
  }
}

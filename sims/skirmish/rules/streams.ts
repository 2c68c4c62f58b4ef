import { type Dice, streamOf } from '../../../engine/game.ts';

export enum Purpose {
  Contest = 0,
  Damage = 1,
}

/** Each side's dice for a purpose. Teams roll by the turn, which keeps each fighter's rolls in step between variants. */
export function streamsFor(dice: Dice, purpose: Purpose, fighters: number): Dice[] {
  return ([0, 1] as const).map((side) => (fighters === 2 ? streamOf(dice, side, purpose) : dice));
}

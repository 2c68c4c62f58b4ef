// The choices of a target. Each is a way to pick among the enemies, so that it means the same in any fight.
import { distanceBetween } from '../field/ray.ts';
import type { Fighter } from '../fighter.ts';
import { firstOf } from '../sets.ts';
import type { TargetEntry } from '../setup.ts';

export interface TargetChoice {
  readonly entry: TargetEntry;
  /** The enemies that score highest are picked. */
  score(me: Fighter, foe: Fighter): number;
}

export const TARGETS: readonly TargetChoice[] = [
  { entry: { do: 'any' }, score: () => 0 },
  { entry: { do: 'nearest' }, score: (me, foe) => -Math.round(distanceBetween(me, foe) * 1e4) },
  { entry: { do: 'weakest' }, score: (_, foe) => -foe.wounds },
  { entry: { do: 'strongest' }, score: (_, foe) => foe.wounds },
  { entry: { do: 'busiest' }, score: (_, foe) => foe.combats },
];
export const [ANY_TARGET, , WEAKEST] = TARGETS;

/** Those of a set of enemies that a choice picks. `otherwise` settles which of them it is. */
export function pickedBy(
  choice: TargetChoice,
  me: Fighter,
  fighters: readonly Fighter[],
  set: number,
): number {
  if (choice === ANY_TARGET) return set;
  let picked = 0;
  let most = Number.NEGATIVE_INFINITY;
  for (let rest = set; rest !== 0; rest &= rest - 1) {
    const foe = fighters[firstOf(rest)];
    const score = choice.score(me, foe);
    if (score >= most) picked = score > most ? foe.bit : picked | foe.bit;
    most = Math.max(most, score);
  }
  return picked;
}

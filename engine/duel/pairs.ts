import type { Game, Setup } from './types.ts';

/** Whether a matchup's duels are played in pairs that swap luck. Teams take turns in no pattern that could be swapped. */
export function isPaired({ swapsLuck }: Game, { sides }: Setup): boolean {
  return swapsLuck === true && sides.every((side) => side.length === 1);
}

import type { Game, Setup } from './types.ts';

/**
 * Whether a matchup's duels are played in pairs that swap luck. Team fights are not, since their turn order has
 * no symmetry.
 */
export function isPaired({ swapsLuck }: Game, { sides }: Setup): boolean {
  return swapsLuck === true && sides.every((side) => side.length === 1);
}

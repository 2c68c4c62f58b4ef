import { GameFault } from '../runner/fault.ts';
import { type Duel, SIDE_NAMES, type Side } from './types.ts';

export const NAN_FIX = 'Look for a misspelt key, a key that a fighter lacks, or a division by 0.';

/**
 * Throws if a side's health is not finite. A fighter with NaN hit points is never out, so its duels would count
 * as wins or stalemates.
 */
export function checkHealth(duel: Duel): void {
  for (let side = 0; side < 2; side++) {
    const health = duel.health(side as Side);
    if (health - health !== 0)
      throw new GameFault(`the health of side ${SIDE_NAMES[side]} is ${health}`, NAN_FIX);
  }
}

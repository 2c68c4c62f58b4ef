import { GameFault } from '../runner/fault.ts';
import { type Duel, SIDE_NAMES, type Side } from './types.ts';

export const NAN_FIX = 'Look for a misspelt key, a key that a fighter lacks, or a division by 0.';

/** A fighter with NaN hit points is never out, and its duels would pass for wins or stalemates. */
export function checkHealth(duel: Duel): void {
  for (let side = 0; side < 2; side++) {
    const health = duel.health(side as Side);
    if (health - health !== 0)
      throw new GameFault(`the health of side ${SIDE_NAMES[side]} is ${health}`, NAN_FIX);
  }
}

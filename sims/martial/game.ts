import type { Game, Prepared } from '../../engine/game.ts';

import { MartialDuel } from './duel.ts';
import { COUNTERS, METRICS } from './metrics.ts';
import { OPTIONS } from './options.ts';
import type { MartialSetup } from './setup.ts';
import { loreOf } from './tactics/lore.ts';
import { keepInMemory } from './tactics/memory.ts';
import { Mind } from './tactics/mind.ts';
import { compileTactic } from './tactics/tactic.ts';
import { WAYS } from './ways.ts';

function prepare(setup: MartialSetup): Prepared {
  // What one chunk of duels has worked out serves the next, but does not keep its memory from being taken back.
  let learned: WeakRef<Mind[]> | undefined;
  return (table) => {
    const minds =
      learned?.deref() ??
      loreOf(setup).map((lore, side) => new Mind(compileTactic(setup.sides[side][0].tactic, lore), lore));
    learned = new WeakRef(minds);
    keepInMemory(minds);
    return new MartialDuel(setup, minds, table);
  };
}

export const martialGame: Game<MartialSetup> = {
  name: 'martial',
  version: 4,
  counters: COUNTERS,
  metrics: METRICS,
  options: OPTIONS,
  ways: WAYS,
  prepare,
};

import type { Game, Prepared } from '../../engine/game.ts';
import { Profile } from './build/profile.ts';
import { MartialDuel } from './duel.ts';
import { COUNTERS, METRICS } from './metrics.ts';
import { OPTIONS } from './options.ts';
import type { MartialSetup } from './setup.ts';
import { Mind } from './tactics/mind.ts';
import { outlooksOf } from './tactics/smart/outlook.ts';
import { compileTactic } from './tactics/tactic.ts';

function prepare(setup: MartialSetup): Prepared {
  const [[a], [b]] = setup.sides;
  const profiles = [new Profile(a, b, setup), new Profile(b, a, setup)];
  const tactics = outlooksOf(profiles).map((outlook, side) => compileTactic(profiles[side], outlook));
  // What one chunk of duels has worked out serves the next, but does not keep its memory from being taken back.
  let learned: WeakRef<Mind[]> | undefined;
  return (table) => {
    const minds = learned?.deref() ?? tactics.map((tactic) => new Mind(tactic));
    learned = new WeakRef(minds);
    return new MartialDuel(setup, profiles, minds, table);
  };
}

export const martialGame: Game<MartialSetup> = {
  name: 'martial',
  version: 1,
  counters: COUNTERS,
  metrics: METRICS,
  options: OPTIONS,
  prepare,
};

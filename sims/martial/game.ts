import type { Game, Prepared } from '../../engine/game.ts';
import { Profile } from './build/profile.ts';
import { MartialDuel } from './duel.ts';
import { COUNTERS, METRICS } from './metrics.ts';
import { OPTIONS } from './options.ts';
import type { MartialSetup } from './setup.ts';
import { compileTactic } from './tactics/tactic.ts';

function prepare(setup: MartialSetup): Prepared {
  const [[a], [b]] = setup.sides;
  const profiles = [new Profile(a, b, setup), new Profile(b, a, setup)];
  const tactics = profiles.map((profile) => compileTactic(profile, setup.rules));
  return (table) => new MartialDuel(setup, profiles, tactics, table);
}

export const martialGame: Game<MartialSetup> = {
  name: 'martial',
  version: 1,
  counters: COUNTERS,
  metrics: METRICS,
  options: OPTIONS,
  prepare,
};

import { type DuelMaker, type Game, prepareDecisions } from '../../engine/game.ts';
import { profileOf } from './build/profile.ts';
import { MartialDuel } from './duel.ts';
import { COUNTERS, Count, METRICS } from './metrics.ts';
import { OPTIONS } from './options.ts';
import type { MartialSetup } from './setup.ts';
import { WAYS } from './ways.ts';

export function martialDuels(setup: MartialSetup): DuelMaker {
  const [[a], [b]] = setup.sides;
  const profiles = [profileOf(a, b, setup), profileOf(b, a, setup)];
  return {
    build: (table, seats) => new MartialDuel(setup, profiles, table, seats),
    unsolvable: 'martial has far too many states: postures, holds, wounded limbs and shock all multiply',
  };
}

export const martialGame: Game<MartialSetup> = {
  name: 'martial',
  version: 6,
  counters: COUNTERS,
  metrics: METRICS,
  options: OPTIONS,
  ways: WAYS,
  swapsLuck: true,
  luck: COUNTERS.slice(Count.HitLuck),
  cachesMuch: ({ sides }) => sides.some(([{ tactic }]) => tactic.otherwise !== 'plain'),
  prepare: (setup) => prepareDecisions(martialGame, setup, martialDuels(setup)),
};

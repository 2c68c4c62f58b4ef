import { type DuelMaker, type Game, makesTable, prepareDecisions } from '../../engine/game.ts';
import { Skirmish } from './duel.ts';
import { Matchup } from './matchup.ts';
import { COUNTERS, Count, METRICS, WAYS } from './metrics.ts';
import { OPTIONS } from './options.ts';
import type { SkirmishSetup } from './setup.ts';
import { SingleCombat } from './single-combat.ts';
import { Smart } from './tactics/smart/smart.ts';

/** With checks that go higher than this, few margins would come up twice. */
const HIGHEST_REMEMBERED = 250;
/** Solving a matchup takes about as long as this many duels of it. */
const DUELS_PER_SOLUTION = 2_000_000;

function whyUnsolvable({ sides, arena }: SkirmishSetup): string | undefined {
  if (sides.flat().length > 2)
    return 'only one against one can be solved: teams can stand in too many places';
  return arena.terrain.length > 0
    ? 'only open ground can be solved: among terrain, fighters can stand in too many places'
    : undefined;
}

export function skirmishDuels(setup: SkirmishSetup): DuelMaker {
  const matchup = new Matchup(setup);
  const smart = new Smart(matchup);
  const unsolvable = whyUnsolvable(setup);
  if (unsolvable !== undefined)
    return { unsolvable, build: (table, seats) => new Skirmish(matchup, smart, table, seats) };
  return {
    build: (table, seats, reads) => new SingleCombat(matchup, smart, table, seats, reads),
    isRolling: matchup.highestResult <= HIGHEST_REMEMBERED,
  };
}

export const skirmishGame: Game<SkirmishSetup> = {
  name: 'skirmish',
  version: 9,
  counters: COUNTERS,
  metrics: METRICS,
  options: OPTIONS,
  ways: WAYS,
  swapsLuck: true,
  luck: COUNTERS.slice(Count.PointsLuck),
  isWorthSolving: (setup, duels) =>
    whyUnsolvable(setup) === undefined && makesTable(setup, duels, DUELS_PER_SOLUTION),
  prepare: (setup) => prepareDecisions(skirmishGame, setup, skirmishDuels(setup)),
};

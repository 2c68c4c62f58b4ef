import type { Game, Prepared } from '../../engine/game.ts';
import { Skirmish } from './duel.ts';
import { Matchup } from './matchup.ts';
import { COUNTERS, METRICS, WAYS } from './metrics.ts';
import { OPTIONS } from './options.ts';
import { pairsOf } from './pair/pair.ts';
import { Contest } from './rules/contest.ts';
import { Damage } from './rules/damage.ts';
import type { SkirmishSetup } from './setup.ts';
import { tacticsOf } from './tactics/compile.ts';

export const skirmishGame: Game<SkirmishSetup> = {
  name: 'skirmish',
  version: 6,
  counters: COUNTERS,
  metrics: METRICS,
  options: OPTIONS,
  ways: WAYS,
  swapsLuck: true,
  prepare(setup: SkirmishSetup): Prepared {
    const matchup = new Matchup(setup);
    const tactics = tacticsOf(matchup);
    const pairs = pairsOf(matchup, tactics);
    return (table) => {
      if (pairs && !table.trace) return pairs(table);
      const contest = new Contest(table, matchup.checkDice, tactics.length);
      return new Skirmish(matchup, tactics, table, contest, new Damage(table, matchup));
    };
  },
};

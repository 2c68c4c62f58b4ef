// Finds the few changes to a fighter's tactic that give most of what `best` would gain. It sees a game only through
// its decisions. It all runs in one thread, so that `best` is solved or learned only once.
import type { MatchupKey } from '../dice/key.ts';
import { KeyedDice } from '../dice/keyed-dice.ts';
import type { Game, Setup } from '../duel/types.ts';
import type { WrittenTactic } from '../tactics/decision.ts';
import { type Decisions, decisionsOf } from '../tactics/prepare.ts';
import type { PlayingSetup } from '../tactics/seats.ts';
import { type CoachedFighter, type TacticChange, tacticOf, withTactic } from './changes.ts';
import { exactComparison, sampledComparison } from './compare-setups.ts';
import { gatherSamples } from './samples.ts';
import { searchChanges } from './search.ts';
import { LearnedValuer, SolvedValuer } from './valuer.ts';

/**
 * A search tries about a hundred tactics. If one solution takes at most this much work, each tactic is solved
 * and not sampled.
 */
const MOST_WORK_TO_SOLVE_EACH = 60_000;

export interface AdviceTask extends CoachedFighter {
  readonly kind: 'advise';
  /** The most duels for one tactic. */
  readonly duels: number;
  /** What each change must add to the score. */
  readonly leastGain: number;
  /** Whether the matchup as it is written can be solved. */
  readonly isSolved: boolean;
}

export function advise(
  game: Game,
  given: Setup,
  key: MatchupKey,
  task: AdviceTask,
  beat: () => void,
): TacticChange[] {
  const setup = given as PlayingSetup;
  const { side, duels, leastGain, isSolved } = task;
  const best = decisionsOf(
    game.prepare(withTactic(setup, task, { name: 'best', otherwise: 'best' })),
  ) as Decisions;
  const solver = best.solver(beat);
  const policy = (): ReturnType<Decisions['policy']> => best.policy(beat);
  const valuer = solver
    ? new SolvedValuer(game, best, solver.solution, new KeyedDice(key))
    : new LearnedValuer(game, best, policy(), setup.maxRounds, new KeyedDice(key));
  // Separate dice, for a tactic that chooses at random.
  const dice = new KeyedDice([key[1], key[0], key[3], key[2]]);
  const written = tacticOf(setup, task);
  return searchChanges({
    written,
    leastGain,
    compareSetups:
      isSolved && solver && solver.work <= MOST_WORK_TO_SOLVE_EACH
        ? exactComparison(game, side, beat)
        : sampledComparison(game, side, { key, duels, policy }, beat),
    setupWith: (tactic: WrittenTactic) => withTactic(setup, task, { name: 'tactic', ...tactic }),
    samplesOf: (tactic) => gatherSamples(game, valuer, task, [written, tactic], dice, beat),
  });
}

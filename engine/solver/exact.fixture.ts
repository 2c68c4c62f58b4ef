import { gameCounter, LoopCounter } from '../duel/meters.ts';
import { resolve } from '../scenario/resolve.ts';
import { setupOf } from '../scenario/setup.ts';
import { surveyed } from '../scenario/surveyed.ts';
import { draftOf } from '../testing/scenarios.ts';

/** The exact outcome of a scenario's first matchup. `score` is side a's. */
export function exactly(written, scenario) {
  const draft = surveyed(draftOf(written, scenario));
  const { ruleset } = draft;
  const resolved = resolve(draft);
  const { counters } = ruleset.prepare(setupOf(ruleset, resolved, resolved.matchups[0])).expectation!(
    () => {},
  );
  const [a, b, timeouts, rounds] = [
    LoopCounter.WinsA,
    LoopCounter.WinsB,
    LoopCounter.Timeouts,
    LoopCounter.Rounds,
  ].map((at) => counters[at]);
  const count = (side, name) => counters[gameCounter(ruleset, side, name)];
  return { a, b, timeouts, rounds, score: (1 + a - b) / 2, count };
}

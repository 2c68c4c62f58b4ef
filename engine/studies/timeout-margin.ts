// How timeouts affect a verdict. If `max_rounds` is stated, a timeout is a result. Otherwise it is a duel whose end
// is unknown, and a verdict must hold whichever way such duels would have gone. The same applies to the score of a
// matchup that mostly times out, even under `max_rounds`.

import { metersOf } from '../duel/meters.ts';
import { isOpenEnded } from '../duel/stalemate.ts';
import type { Game } from '../duel/types.ts';
import type { Trial } from '../runner/trial.ts';
import { readMeter } from '../statistics/measure.ts';
import { doubtfulTimeouts, TIMEOUT_METER } from '../statistics/strength.ts';
import type { Band, Question } from './promises.ts';

export interface TimeoutMargin {
  /** The share of the question's duels whose timeouts leave it in doubt. */
  readonly timeouts: number;
  /**
   * A value in this narrower band keeps the promise however the timeouts would have ended. The band may be
   * empty.
   */
  readonly sure: Band;
  /** A value outside this wider band breaks the promise however the timeouts would have ended. */
  readonly possible: Band;
}

function doubtfulIn({ setups, tallies }: Trial, isScore: boolean): number {
  const [share, isStated] = [readMeter(tallies[0], TIMEOUT_METER)?.value ?? 0, !isOpenEnded(setups[0])];
  return isStated && !isScore ? 0 : doubtfulTimeouts(share, isStated);
}

/** How far down and up the value could move, if a share of its duels were played out. */
function reachOf(game: Game, { reads, kind }: Question, trial: Trial, share: number): Band {
  if (typeof reads !== 'number') return [share / 2, share / 2];
  if (reads === TIMEOUT_METER) return [0, 0];
  if (metersOf(game)[reads].binomial) return [0, share];
  if (kind === 'rate') return [share, share];
  // A mean has no upper bound, so this is a guess. It is small while timeouts are few, and grows without limit as
  // their share nears 1.
  const value = Math.abs(readMeter(trial.tallies[0], reads)?.value ?? 0);
  return [0, (value * share) / Math.max(1 - share, 1e-6)];
}

export function timeoutMarginOf(
  game: Game,
  question: Question,
  trialAt: (matchup: number) => Trial,
): TimeoutMargin {
  const { subject, kind, matchups, reads } = question;
  const parts = typeof reads === 'number' ? [{ matchup: matchups[0], weight: 1 }] : reads;
  const timeouts = parts.reduce(
    (sum, { matchup, weight }) => sum + weight * doubtfulIn(trialAt(matchup), parts === reads),
    0,
  );
  const [least, most] = subject.between;
  const [down, up] = timeouts > 0 ? reachOf(game, question, trialAt(matchups[0]), timeouts) : [0, 0];
  // A rate cannot pass 0 or 1, so a band's edge there needs no margin.
  const [isFloor, isCeiling] = [kind === 'rate' && least <= 0, kind === 'rate' && most >= 1];
  return {
    timeouts,
    sure: [isFloor ? least : least + down, isCeiling ? most : most - up],
    possible: [least - up, most + down],
  };
}

/** Whether timeouts are what keeps the value from being clearly inside or outside its band. */
export function hangsOnTimeouts(value: number | undefined, { sure, possible }: TimeoutMargin): boolean {
  const isIn = ([least, most]: Band): boolean => value !== undefined && value >= least && value <= most;
  return isIn(possible) && !isIn(sure);
}

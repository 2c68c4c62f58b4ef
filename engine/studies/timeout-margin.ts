// Under a stated `max_rounds`, a timeout is a result. Otherwise it is a duel that the engine stopped, whose end is
// not known, and a verdict must hold whichever way such duels would have gone. So must a verdict on the
// score of a matchup that mostly times out, whoever set the limit.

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
  /** A value in this band is in the promised one however they would have ended. It may be empty. */
  readonly sure: Band;
  /** A value outside this band is outside the promised one however they would have ended. */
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
  // A mean has no bound. This one is slight while timeouts are few, and grows without limit as they become all.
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
  // Nothing can take a rate past the ends of its scale.
  const [isFloor, isCeiling] = [kind === 'rate' && least <= 0, kind === 'rate' && most >= 1];
  return {
    timeouts,
    sure: [isFloor ? least : least + down, isCeiling ? most : most - up],
    possible: [least - up, most + down],
  };
}

/** Whether it is the timeouts that keep a value from being either in its band or out of it. */
export function hangsOnTimeouts(value: number | undefined, { sure, possible }: TimeoutMargin): boolean {
  const isIn = ([least, most]: Band): boolean => value !== undefined && value >= least && value <= most;
  return isIn(possible) && !isIn(sure);
}

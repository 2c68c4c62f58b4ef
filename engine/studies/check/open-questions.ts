import { metersOf } from '../../duel/meters.ts';
import { type Game, SIDE_NAMES } from '../../duel/types.ts';
import type { Trial } from '../../runner/trial.ts';
import { child } from '../../scenario/places.ts';
import { measure } from '../../statistics/measure.ts';
import { estimateQuestion, type Question, type QuestionSubject } from '../promises.ts';
import { type TimeoutMargin, timeoutMarginOf } from '../timeout-margin.ts';
import type { BaselineMatchup } from './baseline.ts';
import type { BandPosition, Claim } from './judge.ts';
import type { Probed } from './probe.ts';
import {
  type BaselineValue,
  baselineValueOf,
  duelsForTail,
  isRare,
  leewayOf,
  type Tolerance,
} from './tolerance.ts';

/** A claim that the check is testing, with its state so far. */
export interface OpenQuestion extends Claim {
  readonly subject: QuestionSubject;
  /** The indices of the matchups whose duels answer it. */
  readonly matchups: readonly number[];
  readonly isMain: boolean;
  /** For drift: the baseline's value, or null if it has none. Undefined for a promise. */
  readonly before?: BaselineValue | null;
  /**
   * Whether the event is too rare to judge. Such a question can still fail, but no duel is played for it and the
   * verdict does not wait for it.
   */
  isRare(): boolean;
  /** The fewest duels on which it may pass, given its value. */
  leastDuels(value: number): number;
  /**
   * For a promise: how timeouts narrow and widen its band. Drift has none, as it compares timeouts like any
   * other rate.
   */
  slack?(): TimeoutMargin;
  /** `stalled` means that timeouts leave the question open, so more duels would not help. */
  standing: BandPosition | 'stalled';
  /** The duels at which it was last judged, and its 95% estimate then. */
  duels: number;
  found: ReturnType<Claim['estimate']>;
}

const OPEN = { standing: 'unsettled', duels: 0, found: null } as const;

/** What all the questions of one scenario share. */
export interface CheckContext {
  readonly game: Game;
  readonly tolerance: Tolerance;
  readonly cap: number;
  /** The chance of a false pass. */
  readonly risk: number;
}

export function promiseQuestion(
  { game, cap, risk }: CheckContext,
  question: Question,
  trials: readonly Trial[],
): OpenQuestion {
  const { subject, kind, matchups } = question;
  const estimate: Claim['estimate'] = (miss) =>
    estimateQuestion(game, question, (at) => trials[at].tallies[0], miss);
  return {
    ...OPEN,
    subject,
    kind,
    matchups,
    band: subject.between,
    doubt: 0,
    isMain: true,
    isRare: () => false,
    leastDuels: (value) =>
      kind === 'mean' && value > 0
        ? Math.min(cap, duelsForTail(Math.max(0, subject.between[1] / value - 1), risk))
        : 0,
    slack: () => timeoutMarginOf(game, question, (at) => trials[at]),
    estimate,
  };
}

/**
 * A question for each metric of a matchup that the baseline has, except those that the probe has shown to be
 * unchanged.
 */
export function driftQuestions(
  { game, tolerance, risk }: CheckContext,
  trial: Trial,
  index: number,
  old: BaselineMatchup,
  vouches: Probed['vouches'],
): OpenQuestion[] {
  const meters = metersOf(game);
  const [matchup, matchups] = [[trial.a, trial.b] as const, [index]];
  // An exact baseline has no error from which to tell that an event is rare, so that is judged from the check's own
  // duels.
  const isRareNow = (meter: number): boolean => {
    const [tally] = trial.tallies;
    if (tally.duels === 0) return false;
    const figure = baselineValueOf(tally, meters, meter);
    return !figure || isRare(figure, meters[meter].metric.kind, tally.duels);
  };
  return meters.flatMap(({ key, metric: { name, kind }, side, binomial }, meter): OpenQuestion | [] => {
    if (!Object.hasOwn(old.metrics, key)) return [];
    const before = (child(old.metrics, key) ?? null) as BaselineValue | null;
    const rare = !before || isRare(before, kind, old.duels);
    // A rare event is listed even if the probe matched, so that the report shows what is not guarded.
    if (!rare && (vouches === 'all' || (vouches === 'shares' && binomial))) return [];
    const [value, error] = before ?? [0, 0];
    const leeway = before ? leewayOf(before, kind, tolerance) : 0;
    const band = [value - leeway, value + leeway] as const;
    return {
      ...OPEN,
      subject: {
        metric: name,
        matchup,
        ...(side !== undefined && { side: SIDE_NAMES[side] }),
        between: band,
      },
      kind,
      matchups,
      band,
      // The edges of a mean's band are multiples of the baseline's value, and so is their error.
      doubt: error * (kind === 'mean' ? 1 + tolerance.mean : 1),
      before,
      isMain: name === 'win_rate',
      isRare: () => rare || (old.exact === true && isRareNow(meter)),
      leastDuels: () => (binomial ? 0 : duelsForTail(tolerance.mean, risk)),
      estimate: (miss) => measure(trial.tallies[0], meters, meter, miss),
    };
  });
}

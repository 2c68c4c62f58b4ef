import { metersOf } from '../../duel/meters.ts';
import { type Game, SIDE_NAMES } from '../../duel/types.ts';
import type { Trial } from '../../runner/trial.ts';
import { child } from '../../scenario/places.ts';
import { measure } from '../../statistics/measure.ts';
import { answer, type Question, type Subject } from '../promises.ts';
import type { BaselineMatchup } from './baseline.ts';
import type { Claim, Standing } from './judge.ts';
import { type Figure, isRare, leewayOf, type Tolerance } from './terms.ts';

/** A claim on its way to an answer. */
export interface Inquiry extends Claim {
  readonly subject: Subject;
  /** The indices of the matchups whose duels answer it. */
  readonly matchups: readonly number[];
  readonly isMain: boolean;
  /** For drift: the baseline's figure, or null if it has none. */
  readonly before?: Figure | null;
  /** It can fail, but no duel is played for it and the verdict does not wait on it. */
  readonly isRare: boolean;
  standing: Standing;
  /** The duels at which it was last judged, and its 95% estimate then. */
  duels: number;
  found: ReturnType<Claim['estimate']>;
}

const OPEN = { standing: 'unsettled', duels: 0, found: null } as const;

export function promiseInquiry(game: Game, question: Question, trials: readonly Trial[]): Inquiry {
  const { subject, kind, matchups } = question;
  const estimate: Claim['estimate'] = (risk) => answer(game, question, (at) => trials[at].tallies[0], risk);
  return {
    ...OPEN,
    subject,
    kind,
    matchups,
    band: subject.between,
    doubt: 0,
    isMain: true,
    isRare: false,
    estimate,
  };
}

/** One for each metric of a matchup that the baseline has. */
export function driftInquiries(
  game: Game,
  trial: Trial,
  index: number,
  old: BaselineMatchup,
  tolerance: Tolerance,
): Inquiry[] {
  const meters = metersOf(game);
  const [matchup, matchups] = [[trial.a, trial.b] as const, [index]];
  return meters.flatMap(({ key, metric: { name, kind }, side }, meter): Inquiry | [] => {
    if (!Object.hasOwn(old.metrics, key)) return [];
    const before = (child(old.metrics, key) ?? null) as Figure | null;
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
      isRare: !before || isRare(before, kind, old.duels),
      estimate: (risk) => measure(trial.tallies[0], meters, meter, risk),
    };
  });
}

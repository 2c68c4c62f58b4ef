import type { ResultHead } from '../../engine/results/result.ts';
import type { Estimate } from '../../engine/statistics/estimate.ts';
import { STALLED } from '../../engine/statistics/strength.ts';
import { counted, formatChance, formatCount, formatRate } from '../format.ts';
import { type Labeler, labeler, pairLabel } from '../names.ts';

/** From this share of timeouts up, a report explains their effect on the results. */
export const MANY_TIMEOUTS = 0.01;

export interface Played {
  readonly a: string;
  readonly b: string;
  /** 0 if it was solved. */
  readonly duels: number;
  readonly metrics: { readonly timeout_rate: Estimate };
  /** Which variant of the matchup it is, such as `after the change`. */
  readonly when?: string;
}

const ADVICE =
  'See in a replay whether they can hurt each other, or state max_rounds to accept timeouts as results.';

/** What a timeout is under a stated `max_rounds`. Undefined without one. */
export function limitOf({ max_rounds }: { readonly max_rounds?: number | undefined }): string | undefined {
  return max_rounds ? `still going after ${counted(max_rounds, 'round')}` : undefined;
}

/** What timeouts there were among the matchups of any study, and what they mean for its conclusions. */
export function tellTimeouts(head: ResultHead, played: readonly Played[]): string[] {
  return tellTimeoutsIn(played, labeler(head), limitOf(head.scenario));
}

export function tellTimeoutsIn(
  played: readonly Played[],
  label: Labeler,
  limit: string | undefined,
): string[] {
  const rateOf = ({ metrics }: Played): number => metrics.timeout_rate.value;
  const stalled = played.filter((matchup) => rateOf(matchup) > 0);
  if (stalled.length === 0) return [];
  const worst = stalled.reduce((most, one) => (rateOf(one) > rateOf(most) ? one : most));
  const rate = rateOf(worst);
  const cause = limit ?? 'stopped as stalemates';
  const share =
    worst.duels > 0
      ? `${formatCount(Math.round(rate * worst.duels))} of ${counted(worst.duels, 'duel')} (${formatRate(rate)})`
      : `${formatChance(rate)} of duels`;
  const tally = `${share}${worst.when ? ` ${worst.when}` : ''}`;
  const [some, all] = [stalled, played].map((list) => new Set(list.map(({ a, b }) => `${a}\n${b}`)).size);
  const meaning = limit
    ? `${rate > STALLED ? 'With so many, a score or a strength is near 50% however unequal the sides are, and shows no balance.' : 'The scenario sets that limit, so they are taken as results.'} To play such duels out, raise max_rounds or leave it out.`
    : `If they had been played to the end, a win rate could be up to ${(rate * 100).toFixed(1)} points higher, so any smaller difference is inconclusive. ${ADVICE}`;
  const told =
    all === 1
      ? `Timeouts: ${tally}, ${cause}, count for neither side.`
      : `Timeouts (duels ${cause}) come up in ${formatCount(some)} of ${counted(all, 'matchup')}, most in ${pairLabel(label, worst)}: ${tally}.`;
  return [rate >= MANY_TIMEOUTS ? `${told} ${meaning}` : told];
}

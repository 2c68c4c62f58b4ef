import type { MatchupEstimates } from '../../engine/results/matchup.ts';
import type { ResultHead } from '../../engine/results/result.ts';
import { STALLED } from '../../engine/statistics/strength.ts';
import { formatEstimate, formatRate } from '../format.ts';
import { type Labeler, sideLabels } from '../names.ts';
import { MANY_TIMEOUTS } from './timeouts.ts';

/** Upper bounds on the winner's share of the decided duels, each with the words for a win of that size. */
const MARGINS: readonly [number, string][] = [
  [0.55, 'has a slight edge over'],
  [0.7, 'beats'],
  [Number.POSITIVE_INFINITY, 'overwhelms'],
];

const overlap = ({ sides: { a, b } }: MatchupEstimates, slack: number): boolean =>
  a.win_rate.low <= b.win_rate.high + slack && b.win_rate.low <= a.win_rate.high + slack;

/** Whether either side may be ahead, given the intervals and any duels that the engine stopped. */
export function isUndecided({ scenario }: ResultHead, matchup: MatchupEstimates): boolean {
  return overlap(matchup, scenario.max_rounds ? 0 : matchup.metrics.timeout_rate.value);
}

/** Who won a matchup, in a sentence. */
export function verdict(head: ResultHead, label: Labeler, matchup: MatchupEstimates): string {
  const [nameA, nameB] = sideLabels(label, matchup);
  const [a, b] = [matchup.sides.a.win_rate, matchup.sides.b.win_rate];
  const timeouts = matchup.metrics.timeout_rate.value;
  const [winner, loser, won, lost] = a.value >= b.value ? [nameA, nameB, a, b] : [nameB, nameA, b, a];
  const score = `${formatEstimate(won, 'rate')} to ${matchup.exact ? formatEstimate(lost, 'rate') : formatRate(lost.value)}`;
  if (timeouts > STALLED)
    return `${nameA} and ${nameB} stall: ${formatRate(timeouts)} of their duels end in a timeout.`;
  const stalls = timeouts >= MANY_TIMEOUTS ? ` ${formatRate(timeouts)} of duels end in a timeout.` : '';
  if (isUndecided(head, matchup)) {
    if (stalls && !head.scenario.max_rounds)
      return `${winner} against ${loser} is inconclusive: ${score}, and the ${formatRate(timeouts)} of duels that end in a timeout could turn it.`;
    const isKnown = won.high - lost.low <= 0.04;
    return `${winner} and ${loser} are ${isKnown ? 'even' : 'too close to call on this many duels'}: ${score}.${stalls}`;
  }
  const share = won.value / (won.value + lost.value);
  return `${winner} ${MARGINS.find(([under]) => share < under)?.[1]} ${loser}: ${score}.${stalls}`;
}

import type { MatchupEstimates } from '../../engine/results/matchup.ts';
import { formatEstimate, formatRate } from '../format.ts';
import { type Labeler, sideLabels } from '../names.ts';

/** A winner's share of the decided duels, and the word for anything under it. */
const MARGINS: readonly [number, string][] = [
  [0.55, 'has a slight edge over'],
  [0.7, 'beats'],
  [Number.POSITIVE_INFINITY, 'overwhelms'],
];

/** Whether the two sides' intervals overlap. */
export function isUndecided({ sides: { a, b } }: MatchupEstimates): boolean {
  return a.win_rate.low <= b.win_rate.high && b.win_rate.low <= a.win_rate.high;
}

/** Who won a matchup, in a sentence. */
export function verdict(label: Labeler, matchup: MatchupEstimates): string {
  const [nameA, nameB] = sideLabels(label, matchup);
  const [a, b] = [matchup.sides.a.win_rate, matchup.sides.b.win_rate];
  const timeouts = matchup.metrics.timeout_rate.value;
  const [winner, loser, won, lost] = a.value >= b.value ? [nameA, nameB, a, b] : [nameB, nameA, b, a];
  const score = `${formatEstimate(won, 'rate')} to ${formatRate(lost.value)}`;
  if (timeouts > 0.5)
    return `${nameA} and ${nameB} stall: ${formatRate(timeouts)} of their duels end in a timeout.`;
  const stalls = timeouts >= 0.01 ? ` ${formatRate(timeouts)} of duels end in a timeout.` : '';
  if (isUndecided(matchup)) {
    const isKnown = won.high - lost.low <= 0.04;
    return `${winner} and ${loser} are ${isKnown ? 'even' : 'too close to call on this many duels'}: ${score}.${stalls}`;
  }
  const share = won.value / (won.value + lost.value);
  return `${winner} ${MARGINS.find(([under]) => share < under)?.[1]} ${loser}: ${score}.${stalls}`;
}

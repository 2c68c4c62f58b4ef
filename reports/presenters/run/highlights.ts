// What the first screen of a run's page says under the verdict.

import { membersOf, sideName } from '../../../engine/scenario/scenario.ts';
import { counted, formatAmount, formatMargin } from '../../format.ts';
import { sideLabels } from '../../names.ts';
import type { Highlight } from '../../report.ts';
import { EXACT_NOTE, ifSampled, tellBest } from '../basis.ts';
import { MANY_TIMEOUTS, tellTimeouts } from '../timeouts.ts';
import { isUndecided } from '../verdict.ts';
import { shortOfPrecision, tellGaps } from './findings.ts';
import { average, type RunSummary } from './summary.ts';
import { tellFieldWays, tellWays } from './ways.ts';

/** A matchup is called fair, and no change is suggested, while the two win rates are within this of each other. */
const FAIR_GAP = 0.1;

export function winRatesMargin({ matchups }: RunSummary): Highlight {
  const rates = matchups.flatMap(({ sides }) => [sides.a.win_rate, sides.b.win_rate]);
  const duels = matchups.reduce((sum, matchup) => sum + matchup.duels, 0);
  if (matchups.every(({ exact }) => exact)) return { topic: 'sure', text: EXACT_NOTE };
  const text = `Each win rate is known within ${formatMargin(rates)}, from ${counted(duels, 'duel')}.`;
  return { topic: 'sure', text };
}

/** Timeouts and a missed precision, where they are large enough to put the answer in doubt, and how `best` was played. */
export function doubts(summary: RunSummary): Highlight[] {
  const { head, matchups } = summary;
  const hasMany = matchups.some(({ metrics }) => metrics.timeout_rate.value >= MANY_TIMEOUTS);
  const texts = [
    ...(hasMany ? tellTimeouts(head, matchups) : []),
    ...shortOfPrecision(summary),
    ...tellBest(matchups, summary.label, head.scenario),
  ];
  return texts.map((text) => ({ topic: 'sure', text }));
}

export function howDuelsAreWon(summary: RunSummary): Highlight[] {
  const { matchups, sides } = summary;
  const [best, worst] = [sides[0], sides[sides.length - 1]];
  const ways = matchups.length === 1 ? tellWays(summary, matchups[0]) : tellFieldWays(summary);
  const gaps = tellGaps(summary, best, worst).map((text) =>
    matchups.length === 1 ? text : `Between the strongest and the weakest: ${text}`,
  );
  const rounds = average(matchups.map(({ metrics }) => metrics.rounds))?.value ?? 0;
  const length =
    ways.length > 0 ? [] : [`A duel lasts ${formatAmount(rounds, 'mean', 1)} rounds on average.`];
  return [...ways, ...length, ...gaps].map((text) => ({ topic: 'how', text }));
}

/** For the most uneven matchup: how far its loser is from even. The page can measure what would help it. */
export function whatWouldEvenIt({ head, label, matchups }: RunSummary): Highlight {
  const leadOf = ({ sides }: (typeof matchups)[0]): number => sides.a.win_rate.value - sides.b.win_rate.value;
  const widest = matchups.reduce((most, one) =>
    Math.abs(leadOf(one)) > Math.abs(leadOf(most)) ? one : most,
  );
  const gap = Math.abs(leadOf(widest));
  if (isUndecided(head, widest))
    return {
      topic: 'change',
      text: `Nothing${ifSampled(head, ', on these duels')}: no side is clearly ahead.`,
    };
  if (gap <= FAIR_GAP)
    return {
      topic: 'change',
      text: `Little or nothing: the sides are within ${FAIR_GAP * 100} points of each other.`,
    };
  const side = leadOf(widest) > 0 ? 1 : 0;
  const names = sideLabels(label, widest);
  const matchup = head.scenario.matchups.find(
    ([a, b]) => sideName(a) === widest.a && sideName(b) === widest.b,
  );
  return {
    topic: 'change',
    text: `To be even with ${names[1 - side]}, ${names[side]} needs to win ${(50 * gap).toFixed(0)} more duels in 100.`,
    action:
      // The help comes from `weights`, which takes no conditions.
      matchup && widest.a !== widest.b && !head.scenario.conditions
        ? { kind: 'help', fighter: membersOf(matchup[side])[0], matchup }
        : undefined,
  };
}

import { mean } from 'simple-statistics';
import { SIDE_NAMES } from '../../../engine/duel/types.ts';
import type { MatchupResult } from '../../../engine/results/matchup.ts';
import { isBothWays } from '../../../engine/scenario/sides.ts';
import { exactly, halfWidth } from '../../../engine/statistics/estimate.ts';
import { STALLED } from '../../../engine/statistics/strength.ts';
import { counted, formatAmount, formatCount, formatEstimate, formatRate, listed } from '../../format.ts';
import { pairLabel, sideLabels } from '../../names.ts';
import { isExact } from '../basis.ts';
import { tellTimeouts } from '../timeouts.ts';
import { isUndecided, verdict } from '../verdict.ts';
import { FEW_MATCHUPS } from './outcomes.ts';
import { addUses, average, type RunSummary, type SideSummary } from './summary.ts';
import { tellWays } from './ways.ts';

/** A smaller gap between two rates is not worth mentioning, even if it is certain. */
const LEAST_GAP = 0.02;

const timeouts = ({ metrics }: MatchupResult): number => metrics.timeout_rate.value;
const margin = ({ sides }: MatchupResult): number =>
  Math.abs(sides.a.win_rate.value - sides.b.win_rate.value);
const doubt = ({ sides }: MatchupResult): number =>
  Math.max(halfWidth(sides.a.win_rate), halfWidth(sides.b.win_rate));

function most(matchups: readonly MatchupResult[], score: (matchup: MatchupResult) => number): MatchupResult {
  return matchups.reduce((best, one) => (score(one) > score(best) ? one : best));
}

function share(some: readonly unknown[], { matchups }: RunSummary): string {
  return `${formatCount(some.length)} of ${counted(matchups.length, 'matchup')}`;
}

function verdicts(summary: RunSummary): string[] {
  const { head, label, matchups } = summary;
  // The two ways of a pair would otherwise seem to contradict each other.
  const namesSide = isBothWays(head.scenario.matchups);
  const told = (matchup: MatchupResult): string =>
    `${verdict(head, label, matchup)}${namesSide ? ` Here ${label(matchup.a)} is side a.` : ''}`;
  if (matchups.length <= FEW_MATCHUPS)
    return matchups.flatMap((matchup) => [told(matchup), ...tellWays(summary, matchup)]);
  const close = matchups.filter((matchup) => isUndecided(head, matchup) && timeouts(matchup) <= STALLED);
  const widest = most(matchups, margin);
  const names = listed(
    close.map((matchup) => pairLabel(label, matchup)),
    3,
  );
  return [
    ...(isUndecided(head, widest) ? [] : [`The widest gap: ${told(widest)}`]),
    ...(close.length > 0
      ? [`${isExact(head) ? 'Even' : 'Too close to call'} in ${share(close, summary)}: ${names}.`]
      : []),
  ];
}

export function shortOfPrecision(summary: RunSummary): string[] {
  const { precision } = summary.head.scenario;
  const short = summary.matchups.filter((matchup) => precision !== undefined && doubt(matchup) > precision);
  if (precision === undefined || short.length === 0) return [];
  const worst = most(short, doubt);
  const where = summary.matchups.length > 1 ? ` in ${share(short, summary)}` : '';
  return [
    `The cap of ${counted(worst.duels, 'duel')} stopped play short of the precision of ±${formatRate(precision, 2)}${where}: win rates are known within ±${formatRate(doubt(worst), 2)}. Raise "duels", or leave it out.`,
  ];
}

/**
 * Says where two sides' headline metrics or attacks clearly differ, the largest gap first. The loser may be the
 * one that leads.
 */
export function tellGaps({ head, matchups }: RunSummary, winner: SideSummary, loser: SideSummary): string[] {
  const gaps = head.definitions.metrics
    .flatMap(({ name, label, role, kind }) => {
      const [own, other] = [winner.estimates[name], loser.estimates[name]];
      // Two fighters' attacks per duel can be compared only within one matchup, where their duels are equally long.
      const isTelling = role === 'headline' || (name === 'attacks' && matchups.length === 1);
      if (!isTelling || !own || !other) return [];
      const [leader, ahead, behind] = own.value > other.value ? [winner, own, other] : [loser, other, own];
      const amounts = [ahead, behind].map(({ value }) => formatAmount(value, kind, 1)).join(' to ');
      const text = `${label.toLowerCase()} (${amounts})`;
      // Two means are compared as shares of their sum, so that their gap can be set beside those of rates.
      const size = (ahead.value - behind.value) / (kind === 'rate' ? 1 : ahead.value + behind.value);
      return ahead.low > behind.high && size >= LEAST_GAP ? [{ leader, text, size }] : [];
    })
    .sort((x, y) => y.size - x.size);
  const leads = [...new Set(gaps.map(({ leader }) => leader))].map(
    (side) =>
      `${side.label} leads on ${listed(gaps.filter(({ leader }) => leader === side).map(({ text }) => text))}.`,
  );
  return leads.length > 0 ? [leads.join(' ')] : [];
}

function leads(summary: RunSummary): string[] {
  const { matchups, sides } = summary;
  return matchups.length === 1 ? tellGaps(summary, sides[0], sides[1]) : [];
}

/**
 * What moving first is worth. That can be measured only if the sides take turns to move first, or are the same
 * fighter.
 */
function firstMove({ head, label, matchups }: RunSummary): string[] {
  const first = average(matchups.map(({ metrics }) => metrics.first_mover_win_rate));
  const decided = mean(matchups.map(({ sides }) => sides.a.win_rate.value + sides.b.win_rate.value));
  if (!first || decided === 0) return [];
  const { arena } = head.scenario;
  if (arena.first !== 'alternate' && matchups.some(({ a, b }) => a !== b)) {
    const [matchup] = matchups;
    const side = SIDE_NAMES.findIndex((name) => matchup.sides[name].win_rate.value === first.value);
    if (matchups.length > 1 || side < 0 || arena.first === undefined) return [];
    const mover = sideLabels(label, matchup)[arena.first === 'b' ? 1 : side];
    return [
      `${mover} always moves first, and its win rate includes what that is worth. To measure the first move, set arena.first to alternate.`,
    ];
  }
  const second = Math.round((decided - first.value) * 1e12) / 1e12;
  const rest = Math.abs(second);
  const other = first.low === first.high ? formatEstimate(exactly(rest), 'rate') : formatRate(rest);
  const even = decided / 2;
  const worth = first.low > even ? 'helps' : first.high < even ? 'hurts' : 'makes no clear difference';
  return [
    `Moving first ${worth}: the first mover wins ${formatEstimate(first, 'rate')} of duels, and the other ${other}.`,
  ];
}

function unusedOptions({ head, sides }: RunSummary): string[] {
  const uses = addUses(sides.map(({ options }) => options));
  const unused = head.definitions.options.filter(({ name }) => uses.get(name)?.used === 0);
  if (unused.length === 0) return [];
  const names = listed(unused.map(({ label }) => label));
  return [`Open but never used, so not measured here: ${names}.`];
}

export function findingsOf(summary: RunSummary): string[] {
  return [
    ...verdicts(summary),
    ...leads(summary),
    ...tellTimeouts(summary.head, summary.matchups),
    ...shortOfPrecision(summary),
    ...firstMove(summary),
    ...unusedOptions(summary),
  ];
}

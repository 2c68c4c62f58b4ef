import { mean } from 'simple-statistics';
import type { MatchupResult } from '../../../engine/results/matchup.ts';
import { halfWidth } from '../../../engine/runner/until.ts';
import { STALLED } from '../../../engine/statistics/strength.ts';
import { counted, formatCount, formatEstimate, formatRate, listed } from '../../format.ts';
import { pairLabel } from '../../names.ts';
import { tellTimeouts } from '../timeouts.ts';
import { isUndecided, verdict } from '../verdict.ts';
import { addUses, average, type Field } from './field.ts';
import { FEW_MATCHUPS } from './outcomes.ts';
import { tellWays } from './ways.ts';

const timeouts = ({ metrics }: MatchupResult): number => metrics.timeout_rate.value;
const margin = ({ sides }: MatchupResult): number =>
  Math.abs(sides.a.win_rate.value - sides.b.win_rate.value);
const doubt = ({ sides }: MatchupResult): number =>
  Math.max(halfWidth(sides.a.win_rate), halfWidth(sides.b.win_rate));

function most(matchups: readonly MatchupResult[], score: (matchup: MatchupResult) => number): MatchupResult {
  return matchups.reduce((best, one) => (score(one) > score(best) ? one : best));
}

function share(some: readonly unknown[], { matchups }: Field): string {
  return `${formatCount(some.length)} of ${counted(matchups.length, 'matchup')}`;
}

function verdicts(field: Field): string[] {
  const { head, label, matchups } = field;
  if (matchups.length <= FEW_MATCHUPS)
    return matchups.flatMap((matchup) => [verdict(head, label, matchup), ...tellWays(field, matchup)]);
  const close = matchups.filter((matchup) => isUndecided(head, matchup) && timeouts(matchup) <= STALLED);
  const widest = most(matchups, margin);
  const names = listed(
    close.map((matchup) => pairLabel(label, matchup)),
    3,
  );
  return [
    ...(isUndecided(head, widest) ? [] : [`The widest gap: ${verdict(head, label, widest)}`]),
    ...(close.length > 0 ? [`Too close to call in ${share(close, field)}: ${names}.`] : []),
  ];
}

function shortOfPrecision(field: Field): string[] {
  const { precision } = field.head.scenario;
  const short = field.matchups.filter((matchup) => precision !== undefined && doubt(matchup) > precision);
  if (precision === undefined || short.length === 0) return [];
  const worst = most(short, doubt);
  const where = field.matchups.length > 1 ? ` in ${share(short, field)}` : '';
  return [
    `The cap of ${counted(worst.duels, 'duel')} stopped play short of the precision of ±${formatRate(precision, 2)}${where}: win rates are known within ±${formatRate(doubt(worst), 2)}. Raise "duels", or leave it out.`,
  ];
}

/** The headline rates in which the winner of a lone matchup is clearly ahead. */
function lead({ head, matchups, sides }: Field): string[] {
  if (matchups.length > 1 || isUndecided(head, matchups[0])) return [];
  const { a, b } = matchups[0].sides;
  const [winner, loser] = a.win_rate.value > b.win_rate.value ? sides : sides.toReversed();
  const leads = head.definitions.metrics.flatMap(({ name, label, role, kind }) => {
    const [own, other] = [winner.estimates[name], loser.estimates[name]];
    if (role !== 'headline' || kind !== 'rate' || !own || !other || own.low <= other.high) return [];
    return [`${label.toLowerCase()} (${formatRate(own.value)} to ${formatRate(other.value)})`];
  });
  return leads.length > 0
    ? [`${winner.label} ${head.definitions.ways ? 'also ' : ''}leads on ${listed(leads)}.`]
    : [];
}

/** Only where the first move alternates does its win rate say anything of the move and not of the fighter. */
function firstMove({ head, matchups }: Field): string[] {
  const first = average(matchups.map(({ metrics }) => metrics.first_mover_win_rate));
  const decided = mean(matchups.map(({ sides }) => sides.a.win_rate.value + sides.b.win_rate.value));
  if (!first || decided === 0) return [];
  const second = Math.round((decided - first.value) * 1e12) / 1e12;
  const score = `${formatEstimate(first, 'rate')} of duels, and the other ${formatRate(Math.abs(second))}`;
  if (head.scenario.arena.first !== 'alternate') return [`The side that moves first wins ${score}.`];
  const even = decided / 2;
  const worth = first.low > even ? 'helps' : first.high < even ? 'hurts' : 'makes no clear difference';
  return [`Moving first ${worth}: the first mover wins ${score}.`];
}

function unusedOptions({ head, sides }: Field): string[] {
  const uses = addUses(sides.map(({ options }) => options));
  const unused = head.definitions.options.filter(({ name }) => uses.get(name)?.used === 0);
  if (unused.length === 0) return [];
  const names = listed(unused.map(({ label }) => label));
  return [`Open but never used, so not measured here: ${names}.`];
}

export function findingsOf(field: Field): string[] {
  return [
    ...verdicts(field),
    ...lead(field),
    ...tellTimeouts(field.head, field.matchups),
    ...shortOfPrecision(field),
    ...firstMove(field),
    ...unusedOptions(field),
  ];
}

import { wayIn } from '../../../engine/duel/ways.ts';
import type { CompareResult, StrengthChange } from '../../../engine/studies/compare.ts';
import { counted, formatAmount, formatCount, formatEstimate, formatRate, listed } from '../../format.ts';
import { type Labeler, pairLabel } from '../../names.ts';
import { ifSampled } from '../basis.ts';
import { tellTimeouts } from '../timeouts.ts';
import { changeUnit, type MetricShift, metricShifts, movedShifts, type WinShift } from './shifts.ts';
import { tellUnreproduced, tellVersions } from './versions.ts';

export const FEW_MATCHUPS = 3;

const beyondNoise = (result: CompareResult): string => ifSampled(result, ' beyond noise');

function tellWins({ name, foe, before, after, change, moved, flips }: WinShift): string {
  const [was, is, by] = [formatRate(before.value), formatRate(after.value), formatEstimate(change, 'points')];
  if (!moved && change.low === change.high) return `${name} wins ${is} against ${foe}, as before.`;
  if (!moved)
    return `${name} wins ${is} against ${foe}, and won ${was}: the change of ${by} points is within noise.`;
  return `${name} now wins ${is} against ${foe}, ${change.value > 0 ? 'up' : 'down'} from ${was}: ${by} points.${flips ? ' The lead changes hands.' : ''}`;
}

/** A win rate is explained first by the ways of winning, the greatest change first, and then by the headline metrics. */
const weightOf = ({ metric, change }: MetricShift): number =>
  wayIn(metric.name) === undefined ? Number(metric.role === 'headline') : 2 + Math.abs(change?.value ?? 0);

function tellMetrics(result: CompareResult, label: Labeler, { matchup }: WinShift): string[] {
  const moved = movedShifts(metricShifts(result, label, matchup)).filter(
    ({ metric }) => metric.name !== 'win_rate',
  );
  if (moved.length === 0)
    return matchup.moved.length > 0 ? [] : [`No other metric moved${beyondNoise(result)} either.`];
  const told = moved
    .sort((x, y) => weightOf(y) - weightOf(x))
    .map(({ owner, metric, change }) => {
      const amount = formatAmount(change?.value ?? 0, changeUnit(metric));
      return `${owner && `${owner}'s `}${metric.label.toLowerCase()} (${amount}${metric.kind === 'rate' ? ' points' : ''})`;
    });
  return [`${result.scenario.exact ? 'The' : 'Beyond noise, the'} change also moves ${listed(told, 4)}.`];
}

function tellStrengths(
  result: CompareResult,
  strengths: readonly StrengthChange[],
  label: Labeler,
): string[] {
  const moved = strengths
    .filter(({ moved }) => moved)
    .sort((x, y) => Math.abs(y.change.value) - Math.abs(x.change.value));
  if (moved.length === 0) return [`No fighter's strength against the field moved${beyondNoise(result)}.`];
  const [{ name, before, after, change }, ...rest] = moved;
  const place = (when: 'before' | 'after'): number =>
    1 + strengths.filter((other) => other[when].value > moved[0][when].value).length;
  const range = (when: 'before' | 'after'): string => {
    const values = strengths.map((one) => one[when].value);
    return `${formatRate(Math.min(...values))} to ${formatRate(Math.max(...values))}`;
  };
  const others = rest.map((other) => `${label(other.name)} (${formatAmount(other.change.value, 'points')})`);
  const rank =
    place('before') === place('after')
      ? `stays at rank ${place('after')}`
      : `goes from rank ${place('before')} to ${place('after')}`;
  return [
    `${label(name)} ${change.value > 0 ? 'rises' : 'falls'} from ${formatRate(before.value)} to ${formatRate(after.value)} against the field, by ${formatEstimate(change, 'points')} points, and ${rank}.`,
    ...(others.length > 0 ? [`Also moved: ${listed(others, 4)}.`] : []),
    `Strengths ran from ${range('before')}, and now run from ${range('after')}.`,
  ];
}

function tellMany(result: CompareResult, wins: readonly WinShift[]): string[] {
  const moved = wins.filter(({ moved }) => moved);
  const flips = wins.filter(({ flips }) => flips).map(({ label }) => label);
  return [
    `The change reaches ${formatCount(wins.length)} of ${counted(result.matchups.length, 'matchup')}, and moves the win rate${beyondNoise(result)} in ${moved.length === wins.length ? 'all of them' : moved.length > 0 ? formatCount(moved.length) : 'no single one'}.`,
    ...(flips.length > 0 ? [`The lead changes hands in ${listed(flips, 4)}.`] : []),
  ];
}

function tellReach(result: CompareResult, label: Labeler, wins: readonly WinShift[]): string[] {
  if (wins.length === 0) {
    return [
      result.changes.length > 0
        ? 'The changes affect none of the matchups compared, so every difference is exactly 0.'
        : 'The inputs are the same before and after, so every difference is exactly 0.',
    ];
  }
  return [
    ...(result.strengths ? tellStrengths(result, result.strengths, label) : []),
    ...(wins.length > FEW_MATCHUPS ? tellMany(result, wins) : wins.map(tellWins)),
    ...(wins.length === 1 ? tellMetrics(result, label, wins[0]) : []),
  ];
}

export function compareFindings(result: CompareResult, label: Labeler, wins: readonly WinShift[]): string[] {
  const unpaired = (['added', 'removed'] as const).flatMap((kind) => {
    const names = result[kind].map((names) => pairLabel(label, names));
    return names.length > 0
      ? [
          `Not compared, as ${counted(names.length, 'matchup')} ${names.length > 1 ? 'were' : 'was'} ${kind}: ${listed(names, 4)}.`,
        ]
      : [];
  });
  const played = result.matchups.flatMap((matchup) =>
    (['after', 'before'] as const).map((when) => ({
      ...matchup,
      ...matchup[when],
      when: matchup.touched ? `${when} the change` : '',
    })),
  );
  return [
    ...tellUnreproduced(result, label),
    ...tellReach(result, label, wins),
    ...tellVersions(result),
    ...tellTimeouts(result, played),
    ...unpaired,
  ];
}

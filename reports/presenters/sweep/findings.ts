import type { Crossover } from '../../../engine/studies/curves.ts';
import type { SweepAxis } from '../../../engine/studies/grid.ts';
import type { SweepResult } from '../../../engine/studies/sweep.ts';
import { counted, formatCount, formatEstimate, formatRate, listed } from '../../format.ts';
import { labeler } from '../../names.ts';
import { ifSampled, isExact } from '../basis.ts';
import { tellTimeouts, tellTimeoutsIn } from '../timeouts.ts';
import {
  axisLabel,
  boundsOf,
  formatEvenPoint,
  type SweepSeries,
  type SweepSeriesGroups,
  valueLabel,
} from './traces.ts';

const FEW_TRACES = 3;
const MORE_DUELS = 'More duels may settle it.';

/** Whether only a true tie can leave the lead undecided: the sweep is exact, and no duel times out. */
const isCertain = ({ scenario, points }: SweepResult): boolean =>
  scenario.exact === true &&
  points.every(({ matchups }) => matchups.every(({ metrics }) => metrics.timeout_rate.value === 0));
const tieIn = (result: SweepResult): string => (isCertain(result) ? 'even' : 'too close to call');
const noFlipIn = (result: SweepResult): string =>
  isCertain(result) ? 'Nothing flips' : 'A flip is neither shown nor ruled out';

/** `12`, or with two axes `st=12, dx=10` in full. */
function pointLabel({ axes, points }: SweepResult, point: number): string {
  const shown = (axis: SweepAxis): string => valueLabel(axis, points[point].values[axis.path]);
  return axes.length === 1 ? shown(axes[0]) : axes.map((axis) => `${axis.path}=${shown(axis)}`).join(' and ');
}

function tellCrossover(
  axis: SweepAxis,
  { name, foe = 'the field' }: SweepSeries,
  { between, rising, at }: Crossover,
): string {
  const [from, to] = between.map((value) => valueLabel(axis, value));
  const even = at
    ? `, and is even at ${axis.kind === 'bonus' ? 'a bonus of ' : ''}${formatEvenPoint(axis, at)}`
    : '';
  return `${name} ${rising ? 'overtakes' : 'falls behind'} ${foe} as ${axisLabel(axis)} goes from ${from} to ${to}${even}.`;
}

function tellTrace(result: SweepResult, trace: SweepSeries): string[] {
  const { axes, points } = result;
  const { name, foe = 'the field', scores, leans, crossovers } = trace;
  const range = boundsOf(scores)
    .map((bound) => formatRate(bound))
    .join(' to ');
  const everywhere = axes.length === 1 ? `at every value of ${axisLabel(axes[0])}` : 'at every point';
  const gap = (point: number): number => Math.abs(scores[point].value - 0.5);
  const nearest = [...scores.keys()].reduce((best, point) => (gap(point) < gap(best) ? point : best));
  const fairest = `Closest to even is ${pointLabel(result, nearest)}, where ${name} scores ${formatEstimate(scores[nearest], 'rate')}.`;
  const [ahead, behind] = [1, -1].map((way) => leans.filter((lean) => lean === way).length);
  if (trace.swing === 0)
    return [`${name} scores ${formatEstimate(scores[0], 'rate')} against ${foe} ${everywhere}.`];
  const level = tieIn(result);
  const remedy = isExact(result) ? [] : [MORE_DUELS];
  if (ahead + behind === 0)
    return [`${name} is ${level} against ${foe} ${everywhere}, scoring ${range}.`, ...remedy];
  if (ahead === 0 || behind === 0) {
    const lead = ahead > 0 ? 'ahead of' : 'behind';
    const open = [...leans.keys()]
      .filter((point) => leans[point] === 0)
      .map((point) => pointLabel(result, point));
    const steady =
      open.length === 0
        ? `Nothing flips: ${name} is ${lead} ${foe} ${everywhere}`
        : `${noFlipIn(result)}: ${name} is ${level} against ${foe} at ${listed(open, 4)}, and ${lead} it elsewhere`;
    return [`${steady}, scoring ${range}.`, fairest, ...(open.length > 0 ? remedy : [])];
  }
  if (axes.length === 1 && crossovers.length <= FEW_TRACES)
    return [...crossovers.map((crossover) => tellCrossover(axes[0], trace, crossover)), fairest];
  return [
    `${name} is ahead of ${foe} at ${formatCount(ahead)} of ${counted(points.length, 'point')} and behind at ${formatCount(behind)}, scoring ${range}.`,
    fairest,
  ];
}

/** Says whether the strongest fighter changes across the sweep. */
function tellStrongest(result: SweepResult, strengths: readonly SweepSeries[]): string {
  const tops = result.points.map((_, point) =>
    strengths.reduce((best, one) => (one.scores[point].value > best.scores[point].value ? one : best)),
  );
  const holds = (trace: SweepSeries): boolean =>
    tops.every((top, point) => trace.scores[point].high >= top.scores[point].low);
  const leads = (point: number): boolean =>
    strengths.every((one) => one === tops[0] || one.scores[point].high < tops[0].scores[point].low);
  if (tops.every((_, point) => leads(point))) return `${tops[0].name} is the strongest at every point.`;
  const steady = tops.find(holds);
  if (steady)
    return `${steady.name} is the strongest, or ${isExact(result) ? 'tied for that' : 'too close to it to call'}, at every point.`;
  const reigns = [...new Set(tops)].map((top) => `${top.name} at ${pointLabel(result, tops.indexOf(top))}`);
  return `Who is strongest depends on it: ${listed(reigns, 4)}.`;
}

function tellFlips(result: SweepResult, pairs: readonly SweepSeries[]): string {
  const isFlip = ({ leans }: SweepSeries): boolean => leans.includes(1) && leans.includes(-1);
  const flips = pairs.filter(isFlip).sort((x, y) => y.swing - x.swing);
  const open = pairs.filter((trace) => !isFlip(trace) && trace.leans.includes(0));
  const names = (traces: readonly SweepSeries[]): string =>
    listed(
      traces.map(({ label }) => label),
      4,
    );
  const all = `the ${counted(pairs.length, 'matchup')} that the sweep reaches`;
  const found =
    flips.length > 0
      ? `The lead changes hands in ${formatCount(flips.length)} of ${all}: ${names(flips)}.`
      : '';
  if (open.length === 0) return found || `The lead changes hands in none of ${all}.`;
  const which = found ? `${formatCount(open.length)} more` : `${formatCount(open.length)} of ${all}`;
  const rest = found || open.length === pairs.length ? '' : ' The others do not flip.';
  return `${found} ${noFlipIn(result)} in ${which}, ${tieIn(result)} at some point: ${names(open)}.${ifSampled(result, ` ${MORE_DUELS}`)}${rest}`.trim();
}

export function sweepTimeouts(result: SweepResult): string[] {
  const played = result.points.flatMap(({ matchups }, point) => {
    const when = `at ${result.axes.length === 1 ? `${axisLabel(result.axes[0])}=` : ''}${pointLabel(result, point)}`;
    return matchups.map(({ a, b, duels, metrics }) => ({ a, b, duels, metrics, when }));
  });
  // If `max_rounds` is itself swept, the scenario's value does not apply to the points.
  return result.axes.some(({ path }) => path === 'max_rounds')
    ? tellTimeoutsIn(played, labeler(result), 'still going at max_rounds')
    : tellTimeouts(result, played);
}

export function sweepFindings(result: SweepResult, { leading, others }: SweepSeriesGroups): string[] {
  if (leading.length === 0) {
    return result.points.some(({ matchups }) => matchups.some(({ a, b }) => a !== b))
      ? ['These values affect none of the matchups, so every point is the same.']
      : [
          'A mirror match is even at every value. To find where it flips, give the second side a name of its own.',
        ];
  }
  const isWholeField =
    others.length > 0 &&
    leading.length === result.curves.filter(({ b }) => b === null).length &&
    leading.length > 2;
  const told =
    leading.length <= FEW_TRACES && !isWholeField
      ? leading
      : [leading.reduce((most, one) => (one.swing > most.swing ? one : most))];
  const pairs = others.length > 0 || told.length === leading.length ? others : leading;
  return [
    ...(isWholeField ? [tellStrongest(result, leading)] : []),
    ...told.map(
      (trace) =>
        `${told.length < leading.length ? `It matters most to ${trace.label}. ` : ''}${tellTrace(result, trace).join(' ')}`,
    ),
    ...(pairs.length > 0 ? [tellFlips(result, pairs)] : []),
  ];
}

import { halfWidth } from '../../../engine/statistics/estimate.ts';
import { roughly } from '../../../engine/studies/check/judge.ts';
import { positionInBand } from '../../../engine/studies/promises.ts';
import type { Change, Promised, TuneResult, TuneVerdict } from '../../../engine/studies/tune.ts';
import { counted, formatAmount, formatEstimate, formatRate, listed } from '../../format.ts';
import type { Labeler } from '../../names.ts';
import { typed } from '../../typed.ts';
import { ifSampled } from '../basis.ts';
import { tellTimeouts } from '../timeouts.ts';

/** The largest multiple of the current duels that is worth suggesting. */
const MOST_TIMES = 100;

export interface TuneView {
  readonly result: TuneResult;
  readonly label: Labeler;
  unit(promise: Promised): 'rate' | 'mean';
  /** Such as `Wins of Ann against Bo`. */
  subject(promise: Promised): string;
}

const shown = (value: unknown): string => (value === null ? 'unset' : typed(value));
export const was = ({ from }: Change): string => shown(from);

export const distance = ({ after, between }: Promised): number =>
  after ? Math.max(between[0] - after.value, after.value - between[1]) : 1;

/** Results of 0.3.0 and before state no verdict, and call a promise met by its value alone. */
export function verdictOf({ verdict, after, between, met }: Promised): TuneVerdict {
  return (
    verdict ?? (!met ? 'missed' : positionInBand(after, between) === 'inside' ? 'confirmed' : 'unconfirmed')
  );
}

function spell(changes: readonly Change[]): string {
  return changes.length === 0
    ? 'no change'
    : listed(
        changes.map(({ path, to }) => `${path} = ${typed(to)}`),
        3,
      );
}

export function band({ unit }: TuneView, promise: Promised): string {
  return promise.between
    .map((edge) => (unit(promise) === 'rate' ? `${Number((edge * 100).toPrecision(10))}%` : String(edge)))
    .join(' to ');
}

function tellChange({ changes }: TuneResult): { what: string; steps: string } {
  const [only] = changes;
  const steps = Number(changes.reduce((sum, change) => sum + change.steps, 0).toPrecision(12));
  return {
    what:
      changes.length === 1
        ? `${only.path} from ${was(only)} to ${typed(only.to)}`
        : counted(changes.length, 'value'),
    steps: counted(steps, 'step'),
  };
}

function tellCloseCalls({ close_calls }: TuneResult, lead: string): string[] {
  const calls = close_calls.map((call) => spell(call.changes)).join('; ');
  return calls
    ? [`${lead} too near the edge of the band to confirm or rule out on this many duels: ${calls}.`]
    : [];
}

function confirmedFindings({ result }: TuneView, goal: string): string[] {
  if (result.changes.length === 0) return [`No change is needed: the scenario already ${goal}.`];
  const { what, steps } = tellChange(result);
  const fewest = !result.exhaustive
    ? 'the fewest found; there were too many smaller changes to try them all'
    : result.close_calls.length > 0
      ? 'the fewest that could be confirmed'
      : 'and no fewer will do';
  return [
    `Changing ${what} ${goal}${ifSampled(result, ', confirmed on fresh dice')}. That is ${steps}, ${fewest}.`,
    ...tellCloseCalls(result, 'Smaller, but'),
  ];
}

/** About the duels that would bring an interval inside its band, if the value is what it seems. */
function duelsToConfirm({ result }: TuneView, open: readonly Promised[]): string {
  const duels = result.matchups.reduce((most, matchup) => Math.max(most, matchup.duels), 0);
  const times = open.reduce((most, promise) => {
    const room = -distance(promise);
    return Math.max(
      most,
      room > 0 ? ((1.5 * halfWidth(promise.after)) / room) ** 2 : Number.POSITIVE_INFINITY,
    );
  }, 4);
  return times <= MOST_TIMES
    ? `Try --duels ${roughly(duels * times)}.`
    : `Try --duels ${roughly(duels * MOST_TIMES)}, or a wider band.`;
}

function unconfirmedFindings(view: TuneView, goal: string): string[] {
  const { result } = view;
  const open = result.promises.filter((promise) => verdictOf(promise) !== 'confirmed');
  const [stalled, edgy] = [open.filter(({ timeouts }) => timeouts), open.filter(({ timeouts }) => !timeouts)];
  const tell = (promise: Promised): string =>
    `${view.subject(promise)} is ${formatEstimate(promise.after, view.unit(promise))}, for a band of ${band(view, promise)}`;
  const others = ({ length }: readonly Promised[]): string =>
    length > 1 ? `, and likewise for ${length - 1} more` : '';
  const which = result.changes.length === 0 ? 'the scenario as it is' : `changing ${tellChange(result).what}`;
  return [
    `Inconclusive: no change is confirmed that ${goal}. The likeliest is ${which}.`,
    ...(stalled.length > 0
      ? [`Timeouts could put it on either side of the band: ${tell(stalled[0])}${others(stalled)}.`]
      : []),
    ...(edgy.length > 0
      ? [`Too few duels to tell: ${tell(edgy[0])}${others(edgy)}. ${duelsToConfirm(view, edgy)}`]
      : []),
    ...tellCloseCalls(result, 'Smaller, and also'),
    ...tellTried(result),
  ];
}

function tellTried({ ranges = [], tried }: TuneResult): string[] {
  const each = ranges.map(({ path, ordered, values }) =>
    ordered ? `${path} from ${values.map(shown).join(' to ')}` : `${path} as ${listed(values.map(shown))}`,
  );
  return each.length > 0 ? [`Tried ${counted(tried, 'setting')}, with ${listed(each, 5)}.`] : [];
}

function missedFindings(view: TuneView, goal: string): string[] {
  const { result } = view;
  const { changes, exhaustive, promises, nearest, close_calls } = result;
  const none =
    exhaustive && close_calls.length === 0
      ? `No legal value in these ranges ${goal}.`
      : `No change was found that ${goal}${exhaustive ? '' : '; there were too many to try them all'}.`;
  const promise = promises[nearest?.promise ?? 0];
  const misses = nearest?.misses ?? [];
  const [only] = misses;
  const gap =
    view.unit(promise) === 'rate'
      ? `${formatAmount(distance(promise), 'points')} points`
      : formatAmount(distance(promise), 'change');
  const kept = promises.filter(({ met }) => met).length;
  const stuck = changes.filter(({ at_limit }) => at_limit).map(({ path }) => path);
  const hints = [
    `Nothing that was tried is ${only?.lies === 'below' ? 'above' : 'below'} the band: widen a range, or vary something else.`,
    'The band falls between them: vary a second value too, for finer steps.',
  ];
  return [
    `${none} ${changes.length > 0 ? 'The changes shown come nearest.' : 'None comes nearer than the scenario as it is.'}`,
    ...(promises.length > 1
      ? [
          `${kept} of ${promises.length} ${result.scenario.expect?.length ? 'promised numbers are then confirmed in their bands' : 'matchups are then confirmed fair'}.`,
        ]
      : []),
    `${view.subject(promise)} should be ${band(view, promise)}, and ${only ? `misses that by ${gap.slice(1)}${promises.length > 1 ? ', the most of any' : ''}` : 'cannot be measured, as it never comes up'}.`,
    ...misses.map(
      (miss) =>
        `The nearest ${miss.lies} is ${formatEstimate(miss.estimate, view.unit(promise))}, with ${spell(miss.changes)}.`,
    ),
    // With several promises, a value that meets this one may have been passed over for breaking another.
    ...(only && promises.length === 1 && close_calls.length === 0 ? [hints[misses.length - 1]] : []),
    ...tellCloseCalls(result, 'Also tried, and'),
    ...tellTried(result),
    ...(stuck.length > 0
      ? [`At the end of the range, so a wider one may do better: ${listed(stuck, 4)}.`]
      : []),
  ];
}

export function findingsOf(view: TuneView): string[] {
  const { scenario, strengths, changes, idle, promises, matchups } = view.result;
  const goal = scenario.expect?.length
    ? 'meets every promise'
    : 'gives each side of every matchup a score of 45% to 55%';
  const range = (key: 'before' | 'after'): string => {
    const values = strengths.map((one) => one[key].value);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return `${((most - least) * 100).toFixed(1)} points (${formatRate(least)} to ${formatRate(most)})`;
  };
  const verdicts = promises.map(verdictOf);
  const tell = verdicts.includes('missed')
    ? missedFindings
    : verdicts.includes('unconfirmed')
      ? unconfirmedFindings
      : confirmedFindings;
  return [
    ...tell(view, goal),
    ...tellTimeouts(view.result, matchups),
    ...(strengths.length > 0 && changes.length > 0
      ? [`The spread of strength against the field goes from ${range('before')} to ${range('after')}.`]
      : []),
    ...(idle.length > 0
      ? [
          `Left alone, as no matchup depends on ${idle.length > 1 ? 'them' : 'it'}: ${listed(idle)}.${idle.some((path) => path.endsWith('.cost')) ? ' A price cannot change a duel: see "pommel price".' : ''}`,
        ]
      : []),
  ];
}

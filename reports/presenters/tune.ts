import { STRENGTH } from '../../engine/scenario/expect.ts';
import { standing } from '../../engine/studies/promises.ts';
import type { Change, Promised, TuneResult } from '../../engine/studies/tune.ts';
import { beforeAfter, shiftOf } from '../charts/before-after.ts';
import { counted, formatEstimate, formatRate, listed, shellWord } from '../format.ts';
import { type Labeler, labeler, pairLabel, sideLabels } from '../names.ts';
import type { Report, Section } from '../report.ts';
import { tableOf } from '../table-of.ts';
import { typed } from '../typed.ts';

/** Past this many promises the terminal leaves them out, and past that many the chart shows the worst. */
const [MOST_TOLD, MOST_DRAWN] = [14, 30];

interface View {
  readonly result: TuneResult;
  readonly label: Labeler;
  /** The promises to show. */
  readonly promises: readonly Promised[];
  unit(promise: Promised): 'rate' | 'mean';
  /** Such as `Wins of Ann against Bo`. */
  subject(promise: Promised): string;
}

const was = ({ from }: Change): string => (from === null ? 'unset' : typed(from));

const distance = ({ after, between }: Promised): number =>
  after ? Math.max(between[0] - after.value, after.value - between[1]) : 1;

/** The default goal is of both sides' win rates. The second is shown only where draws and timeouts make it the worse. */
function promisesOf({ scenario, promises, matchups }: TuneResult): readonly Promised[] {
  if (scenario.expect?.length) return promises;
  return matchups.map((_, at) => {
    const [a, b] = [promises[at], promises[at + matchups.length]];
    return distance(b) > distance(a) + 0.01 || (a.met && !b.met) ? b : a;
  });
}

function spell(changes: readonly Change[]): string {
  return changes.length === 0
    ? 'no change'
    : listed(
        changes.map(({ path, to }) => `${path} = ${typed(to)}`),
        3,
      );
}

function band({ unit }: View, promise: Promised): string {
  return promise.between
    .map((edge) => (unit(promise) === 'rate' ? `${Number((edge * 100).toPrecision(10))}%` : String(edge)))
    .join(' to ');
}

function metFindings(view: View, goal: string): string[] {
  const { changes, exhaustive, close_calls } = view.result;
  const steps = counted(
    Number(changes.reduce((sum, change) => sum + change.steps, 0).toPrecision(12)),
    'step',
  );
  const [only] = changes;
  const what =
    changes.length === 1
      ? `${only.path} from ${was(only)} to ${typed(only.to)}`
      : counted(changes.length, 'value');
  const lead =
    changes.length === 0
      ? `No change is needed: the scenario already ${goal}.`
      : `Changing ${what} ${goal}, confirmed on fresh dice. That is ${steps}, ${exhaustive ? 'and no fewer will do' : 'the fewest found; there were too many smaller changes to try them all'}.`;
  const edgy = view.promises.filter(({ after, between }) => standing(after, between) !== 'inside');
  return [
    lead,
    ...(edgy.length > 0
      ? [
          `Too near the edge of the band to be sure, without more duels: ${listed(edgy.map(view.subject), 3)}.`,
        ]
      : []),
    ...(close_calls.length > 0
      ? [
          `Smaller, but just outside the band or too near its edge to confirm: ${close_calls.map((call) => spell(call.changes)).join('; ')}.`,
        ]
      : []),
  ];
}

function unmetFindings(view: View, goal: string): string[] {
  const { changes, exhaustive, promises, nearest } = view.result;
  const none = exhaustive
    ? `No legal value in these ranges ${goal}.`
    : `No change was found that ${goal}; there were too many to try them all.`;
  const lead = `${none} ${changes.length > 0 ? 'The changes shown come nearest.' : 'None comes nearer than the scenario as it is.'}`;
  if (view.promises.length > MOST_TOLD) {
    const kept = view.promises.filter(({ met }) => met).length;
    const stuck = changes.filter(({ at_limit }) => at_limit).map(({ path }) => path);
    return [
      lead,
      `${kept} of ${view.promises.length} ${view.result.scenario.expect?.length ? 'promised numbers are then in their bands' : 'matchups are then fair'}.`,
      ...(stuck.length > 0
        ? [`At the end of the range, so a wider one may do better: ${listed(stuck, 4)}.`]
        : []),
    ];
  }
  const promise = promises[nearest?.promise ?? 0];
  const misses = nearest?.misses ?? [];
  const [only] = misses;
  return [
    lead,
    `${view.subject(promise)} should be ${band(view, promise)}${only ? '' : ', and cannot be measured, as it never comes up'}.`,
    ...misses.map(
      (miss) =>
        `The nearest ${miss.lies} is ${formatEstimate(miss.estimate, view.unit(promise))}, with ${spell(miss.changes)}.`,
    ),
    ...(misses.length === 1
      ? [
          `Nothing that was tried is ${only.lies === 'below' ? 'above' : 'below'} the band: widen a range, or vary something else.`,
        ]
      : []),
    ...(misses.length === 2
      ? ['The band falls between them: vary a second value too, for finer steps.']
      : []),
  ];
}

function findingsOf(view: View): string[] {
  const { met, scenario, strengths, changes, idle } = view.result;
  const goal = scenario.expect?.length
    ? 'meets every promise'
    : 'gives each side of every matchup 45% to 55% of the wins';
  const range = (key: 'before' | 'after'): string => {
    const values = strengths.map((one) => one[key].value);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return `${((most - least) * 100).toFixed(1)} points (${formatRate(least)} to ${formatRate(most)})`;
  };
  return [
    ...(met ? metFindings(view, goal) : unmetFindings(view, goal)),
    ...(strengths.length > 0 && changes.length > 0
      ? [`The spread of strength against the field goes from ${range('before')} to ${range('after')}.`]
      : []),
    ...(idle.length > 0
      ? [`Left alone, as no matchup depends on ${idle.length > 1 ? 'them' : 'it'}: ${listed(idle)}.`]
      : []),
  ];
}

function changeSections({ result: { changes, met } }: View): Section[] {
  if (changes.length === 0) return [];
  const table = tableOf('changes', met ? 'The smallest change' : 'The nearest change', changes, [
    ['Path', 'text', ({ path }) => path],
    ['From', 'text', was],
    ['To', 'text', ({ to }) => typed(to)],
    ['Cell', 'text', ({ cell }) => cell ?? ''],
  ]);
  const flags = changes.map(({ path, to }) => `--set ${shellWord(`${path}=${typed(to)}`)}`);
  return [
    { title: 'Changes', tables: [table] },
    { title: 'To try it without editing the file', listing: flags.join(' '), detail: changes.length > 6 },
  ];
}

function promiseSection(view: View): Section {
  const { promises } = view;
  const rows =
    promises.length > MOST_TOLD ? promises.toSorted((x, y) => distance(y) - distance(x)) : promises;
  const table = tableOf('promises', 'Before and after, on fresh dice', rows, [
    ['Promise', 'text', view.subject],
    ['Band', 'text', (promise) => band(view, promise)],
    ['Before', 'rate', (promise) => ({ unit: view.unit(promise), amount: promise.before })],
    ['After', 'rate', (promise) => ({ unit: view.unit(promise), amount: promise.after })],
    ['Met', 'text', ({ met }) => (met ? 'yes' : 'no')],
  ]);
  const rates = rows.flatMap((promise) => {
    const { before, after, between } = promise;
    return before && after && view.unit(promise) === 'rate'
      ? { ...shiftOf(view.subject(promise), before, after), band: between }
      : [];
  });
  const chart = beforeAfter('promises', {
    title: 'Does the change bring each rate into its band?',
    subtitle: `A ring is the rate now, and a dot after the change. Its band is shaded.${rates.length > MOST_DRAWN ? ` The ${MOST_DRAWN} worst.` : ''}`,
    rows: rates.slice(0, MOST_DRAWN),
    axisTitle: 'Rate',
  });
  return {
    title: 'Promises',
    charts: rates.length > 0 ? [chart] : [],
    tables: [{ ...table, detail: promises.length > MOST_TOLD }],
  };
}

function strengthSections({ result, label, promises }: View): Section[] {
  if (result.strengths.length === 0) return [];
  const rows = result.strengths.toSorted((x, y) => y.before.value - x.before.value);
  const title = 'Strength against the field';
  const table = tableOf('strength', title, rows, [
    ['Fighter', 'text', ({ name }) => label(name)],
    ['Before', 'rate', ({ before }) => before],
    ['After', 'rate', ({ after }) => after],
  ]);
  const chart = beforeAfter('strength', {
    title: 'How much closer does the field get?',
    subtitle: 'A ring is a fighter’s strength now, and a dot its strength after the change.',
    rows: rows.map(({ name, before, after }) => shiftOf(label(name), before, after)),
    axisTitle: title,
  });
  const isTold = promises.length <= MOST_TOLD && promises.some(({ metric }) => metric === STRENGTH);
  return [{ title, charts: [chart], tables: [{ ...table, detail: isTold }] }];
}

export function presentTune(result: TuneResult): Report {
  const label = labeler(result);
  const metrics = new Map(result.definitions.metrics.map((metric) => [metric.name, metric]));
  const view: View = {
    result,
    label,
    promises: promisesOf(result),
    unit: ({ metric }) => metrics.get(metric)?.kind ?? 'rate',
    subject({ metric, matchup, side, fighter = '' }: Promised): string {
      if (!matchup) return `Strength of ${label(fighter)}`;
      const pair = { a: matchup[0], b: matchup[1] };
      const names = sideLabels(label, pair);
      const [own, foe] = side === 'b' ? names.toReversed() : names;
      return `${metrics.get(metric)?.label ?? metric} ${side ? `of ${own} against ${foe}` : `in ${pairLabel(label, pair)}`}`;
    },
  };
  return {
    title: result.scenario.title ?? 'What is the smallest fix?',
    subtitle: `${result.ruleset}, seed ${result.seed}, ${counted(result.duels, 'duel')} to try ${counted(result.tried, 'setting')}`,
    findings: findingsOf(view),
    sections: [...changeSections(view), ...strengthSections(view), promiseSection(view)],
  };
}

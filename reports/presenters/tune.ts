import type { MetricDefinition } from '../../engine/results/result.ts';
import { STRENGTH } from '../../engine/scenario/expect.ts';
import type { Promised, TuneResult } from '../../engine/studies/tune.ts';
import { beforeAfter, shiftOf } from '../charts/before-after.ts';
import { counted, listed, shellWord } from '../format.ts';
import { labeler, pairLabel, sideLabels } from '../names.ts';
import type { Report, Section } from '../report.ts';
import { tableOf } from '../table-of.ts';
import { typed } from '../typed.ts';
import { basisOf } from './basis.ts';
import { band, distance, findingsOf, type TuneView, verdictOf, was } from './tune/findings.ts';

/** With more promises than `MOST_TOLD`, the terminal leaves them out. The chart shows the worst `MOST_DRAWN`. */
const [MOST_TOLD, MOST_DRAWN] = [14, 30];
const MET = { confirmed: 'yes', unconfirmed: 'not sure', missed: 'no' } as const;

const editsOf = (changes: TuneResult['changes']): string[] =>
  changes.map(({ path, to }) => `${path}=${typed(to)}`);

function changeSections({ result: { changes, met } }: TuneView): Section[] {
  if (changes.length === 0) return [];
  const table = tableOf('changes', met ? 'The smallest change' : 'The nearest change', changes, [
    ['Path', 'text', ({ path }) => path],
    ['From', 'text', was],
    ['To', 'text', ({ to }) => typed(to)],
    ['Cell', 'text', ({ cell }) => cell ?? '', { about: 'Where the value is in the sheet of weapons.' }],
  ]);
  const flags = editsOf(changes).map((edit) => `--set ${shellWord(edit)}`);
  return [
    { title: 'Changes', tables: [table] },
    { title: 'To try it without editing the file', listing: flags.join(' '), detail: changes.length > 6 },
  ];
}

function promiseSection(view: TuneView): Section {
  const { promises, scenario } = view.result;
  const rows =
    promises.length > MOST_TOLD ? promises.toSorted((x, y) => distance(y) - distance(x)) : promises;
  const table = tableOf('promises', `Before and after, ${scenario.exact ? 'exact' : 'on fresh dice'}`, rows, [
    ['Promise', 'text', view.subject],
    ['Band', 'text', (promise) => band(view, promise), { about: 'The range that the scenario promises.' }],
    ['Before', 'rate', (promise) => ({ unit: view.unit(promise), amount: promise.before })],
    ['After', 'rate', (promise) => ({ unit: view.unit(promise), amount: promise.after })],
    [
      'Met',
      'text',
      (promise) => MET[verdictOf(promise)],
      { about: 'Not sure: its interval lies partly outside the band.' },
    ],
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
    ...(!scenario.expect?.length && { note: 'A score is wins plus half of the draws and timeouts.' }),
    charts: rates.length > 0 ? [chart] : [],
    tables: [{ ...table, detail: promises.length > MOST_TOLD }],
  };
}

function strengthSections({ result, label }: TuneView): Section[] {
  const { promises } = result;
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
  const metrics = new Map<string, Pick<MetricDefinition, 'label' | 'kind'>>(
    result.definitions.metrics.map((metric) => [metric.name, metric]),
  );
  if (!result.scenario.expect?.length) metrics.set('score', { label: 'Score', kind: 'rate' });
  const view: TuneView = {
    result,
    label,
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
    subtitle: `${basisOf(result)}, ${result.scenario.exact ? 'trying' : `${counted(result.duels, 'duel')} to try`} ${counted(result.tried, 'setting')}`,
    findings: findingsOf(view),
    highlights:
      result.changes.length > 0
        ? [
            {
              topic: 'change',
              text: `Set ${listed(
                result.changes.map(({ path, to }) => `${path} to ${typed(to)}`),
                4,
              )}.`,
              action: { kind: 'try', set: editsOf(result.changes) },
            },
          ]
        : [],
    sections: [...changeSections(view), ...strengthSections(view), promiseSection(view)],
  };
}

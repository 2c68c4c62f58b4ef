import { stepsBetween } from '../../engine/studies/step.ts';
import { NEGLIGIBLE, type Weight, type WeightsResult } from '../../engine/studies/weights.ts';
import { intervalDots } from '../charts/interval-dots.ts';
import { counted, formatAmount, formatEstimate, formatRate, formatValue, listed, titled } from '../format.ts';
import { labeler } from '../names.ts';
import type { Chart, Report } from '../report.ts';
import { tableOf } from '../table-of.ts';
import { TERMS } from '../terms.ts';
import { ifSampled, intervalsOf, subtitleOf } from './basis.ts';
import { MANY_TIMEOUTS, tellTimeouts } from './timeouts.ts';

const VERDICTS = {
  gain: 'helps',
  loss: 'hurts',
  unresolved: 'unresolved',
  negligible: 'negligible',
  none: 'no effect',
} as const;

/** A weight, with its path cut down to what the reader needs. */
interface Row extends Weight {
  readonly stat: string;
  readonly step: string;
}

const REASONS = {
  unordered: 'Its values have no order',
  no_legal_step: 'The ruleset allows no step from here',
  not_a_stat: 'The ruleset does not list it as a stat',
} as const;

function statAt(path: string, fighter: string): string {
  const own = `fighters.${fighter}.`;
  return path.startsWith(own) ? path.slice(own.length) : path.replace(/^[^.]+\./, '');
}

function rowsOf({ fighter, weights }: WeightsResult): Row[] {
  return weights.map((weight) => {
    const stat = statAt(weight.path, fighter);
    const by = stepsBetween(weight.from, weight.to);
    const size = by === undefined ? `to ${formatValue(weight.to)}` : `${by > 0 ? '+' : ''}${by}`;
    return { ...weight, stat, step: `${stat.replaceAll('.', ' ')} ${size}` };
  });
}

function tellLeftOut({ fighter, left_out = [] }: WeightsResult): string[] {
  const [unordered, stuck] = (['unordered', 'no_legal_step'] as const).map((why) =>
    left_out.filter(({ reason }) => reason === why).map(({ path }) => statAt(path, fighter)),
  );
  return [
    unordered.length > 0 &&
      `Left out, as words and flags have no step up: ${listed(unordered, 12)}. "pommel sweep" compares the values that you list.`,
    stuck.length > 0 && `Left out, as the ruleset allows no step either way: ${listed(stuck, 12)}.`,
  ].filter((finding) => typeof finding === 'string');
}

function findings(result: WeightsResult, rows: readonly Row[], name: string, against: string): string[] {
  const named = (effect: Weight['effect']): string[] =>
    rows.filter((row) => row.effect === effect).map(({ stat }) => stat);
  const [top, ...rest] = rows.filter(({ effect }) => effect === 'gain' || effect === 'loss');
  const next = rest
    .slice(0, 3)
    .map(({ stat, win_rate }) => `${stat} (${formatAmount(win_rate.value, 'points')})`);
  const [best, ...dearer] = rows
    .filter(({ effect, cost }) => effect === 'gain' && (cost ?? 0) > 0)
    .sort((x, y) => (y.per_cost?.value ?? 0) - (x.per_cost?.value ?? 0));
  const [idle, negligible, unresolved] = [named('none'), named('negligible'), named('unresolved')];
  // Results of 0.3.0 and before have neither `matchups` nor `timeouts`.
  const { matchups = [] } = result;
  const usual = matchups.reduce((sum, { metrics }) => sum + metrics.timeout_rate.value / matchups.length, 0);
  const stalling = rows
    .filter(({ timeouts }) => timeouts >= usual + MANY_TIMEOUTS)
    .map(({ stat, timeouts }) => `${stat} (${formatRate(timeouts)} of duels)`);
  const stepped = (row: Row): string => `${row.stat} from ${formatValue(row.from)} to ${formatValue(row.to)}`;
  return [
    top &&
      `The step that matters most is ${stepped(top)}: ${formatEstimate(top.win_rate, 'points')} points.${next.length > 0 ? ` Then ${next.length > 1 ? 'come' : 'comes'} ${listed(next)}.` : ''}`,
    `As it is, ${name} wins ${formatEstimate(result.win_rate, 'rate')} against ${against}.`,
    dearer.length > 0 &&
      `The best buy is ${best.stat}, at ${formatAmount(best.per_cost?.value ?? 0, 'points', 2)} win points for each point of cost.`,
    idle.length > 0 &&
      `One step changed the winner of no duel, as when a stat is unused or past a cap: ${listed(idle, 8)}.`,
    negligible.length > 0 && `Worth under ${NEGLIGIBLE * 100} points either way: ${listed(negligible, 8)}.`,
    unresolved.length > 0 && `Unresolved on this many duels: ${listed(unresolved, 8)}.`,
    ...tellLeftOut(result),
    ...tellTimeouts(result, matchups),
    stalling.length > 0 &&
      `More duels time out after a step of ${listed(stalling)}, and a timeout is no win.`,
    result.held_still.length > 0 &&
      `Only ${name} took each step. With --set, ${listed(result.held_still)} would change too, through "extends".`,
  ].filter((finding) => typeof finding === 'string');
}

function charts(result: WeightsResult, rows: readonly Row[], name: string, against: string): Chart[] {
  const dots = (pick: (row: Row) => Row['per_cost']) =>
    rows
      .flatMap((row) => {
        const estimate = pick(row);
        return estimate ? [{ label: row.step, estimate }] : [];
      })
      .sort((x, y) => y.estimate.value - x.estimate.value);
  const priced = dots(({ per_cost }) => per_cost);
  const common = { unit: 'points', reference: 0 } as const;
  return [
    intervalDots('weights', {
      ...common,
      title: 'What is one step of each stat worth?',
      subtitle: `The change in the win rate of ${name} against ${against}, ${intervalsOf(result)}.${ifSampled(result, ' Gray cannot be told from 0.')}`,
      rows: dots(({ win_rate }) => win_rate),
      axisTitle: 'Win points',
    }),
    ...(priced.length > 1
      ? [
          intervalDots('weights-per-cost', {
            ...common,
            title: 'Which step is the best buy?',
            subtitle: "The same changes, over what each step adds to the fighter's point total.",
            rows: priced,
            axisTitle: 'Win points for each point of cost',
          }),
        ]
      : []),
  ];
}

export function presentWeights(result: WeightsResult): Report {
  const { scenario, fighter, foes, weights } = result;
  const label = labeler(result);
  const name = scenario.fighters[fighter].label || fighter;
  const met = new Set(foes.map(({ name }) => name)).size;
  const against = met === 1 ? label(foes[0].name) : `its ${counted(met, 'foe')}`;
  const rows = rowsOf(result);
  const duels = foes.reduce((sum, foe) => sum + foe.duels, 0) * (weights.length + 1);
  const table = tableOf('weights', `One step of each stat of ${name}, ${intervalsOf(result)}`, rows, [
    ['Path', 'text', ({ path }) => path],
    ['From', 'text', ({ from }) => formatValue(from)],
    ['To', 'text', ({ to }) => formatValue(to)],
    [
      'Win points',
      'points',
      ({ effect, win_rate }) => (effect === 'none' ? 0 : win_rate),
      { about: `What the step adds to the win rate. ${TERMS.points}` },
    ],
    ['Cost', 'count', ({ cost }) => cost, { about: "What the step adds to the fighter's point total." }],
    [
      'Win points per cost',
      'points',
      ({ effect, per_cost }) =>
        effect === 'unresolved' || effect === 'negligible' ? null : (per_cost?.value ?? null),
      { about: 'Win points for each point that the step costs.' },
    ],
    [
      'Verdict',
      'text',
      ({ effect }) => VERDICTS[effect],
      {
        about: `Unresolved: more duels are needed to tell it from 0. Negligible: under ${NEGLIGIBLE * 100} points either way. No effect: it changed the winner of no duel.`,
      },
    ],
  ]);
  const leftOut = tableOf('left-out', 'Values that took no step', result.left_out ?? [], [
    ['Path', 'text', ({ path }) => path],
    ['Value', 'text', ({ value }) => formatValue(value)],
    ['Why', 'text', ({ reason }) => REASONS[reason]],
  ]);
  return {
    title: titled(scenario.title, `What is each stat of ${name} worth?`),
    subtitle: subtitleOf(result, duels, foes.length),
    findings: findings(result, rows, name, against),
    sections: [
      {
        title: 'Weights',
        note: `${ifSampled(result, 'Each step is played on the same dice as the fighter without it. ')}A weight is true only of this one step: rules that round can make the next step worth more or less.`,
        charts: charts(result, rows, name, against),
        tables: leftOut.rows.length > 0 ? [table, { ...leftOut, detail: true }] : [table],
      },
    ],
  };
}

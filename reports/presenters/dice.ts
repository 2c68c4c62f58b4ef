import type { DiceOdds, DiceResult } from '../../engine/studies/dice.ts';
import { chanceLines } from '../charts/chance-lines.ts';
import { colored } from '../charts/series.ts';
import { CATEGORIES } from '../charts/theme.ts';
import { formatAmount, formatChance, listed } from '../format.ts';
import type { Chart, Column, Report, Section, Table } from '../report.ts';
import { tableOf } from '../table-of.ts';
import { everyTotal, readableBands, type TotalRange } from './dice/bands.ts';

const chanceColumn = (label: string): Column => ({ label, unit: 'chance' });
const explodes = ({ spelling }: DiceOdds): boolean => spelling.includes('!');

function totalsTable(
  name: string,
  title: string,
  dice: readonly DiceOdds[],
  bands: readonly TotalRange[],
): Table {
  return {
    name,
    title,
    columns: [
      { label: 'Total', unit: 'count' },
      ...dice.flatMap(({ spelling }) => [chanceColumn(spelling), chanceColumn(`${spelling} at least`)]),
    ],
    rows: bands.map(({ label, from, to, chances, atLeast }) => [
      from === to ? from : label,
      ...chances.flatMap((chance, at) => [chance, atLeast[at]]),
    ]),
  };
}

/** A pair of charts for as many expressions as there are colors. */
function charts(all: readonly DiceOdds[]): Chart[] {
  return Array.from({ length: Math.ceil(all.length / CATEGORIES.length) }, (_, group) => {
    const dice = all.slice(group * CATEGORIES.length, (group + 1) * CATEGORIES.length);
    const bands = readableBands(dice).filter(({ isTail }) => !isTail);
    const ending = group === 0 ? '' : `-${group + 1}`;
    const names = dice.map(({ spelling }) => spelling);
    const lines = (pick: (band: TotalRange, at: number) => number | null) =>
      colored(names).map((line, at) => ({ ...line, chances: bands.map((band) => pick(band, at)) }));
    const wide = bands.find(({ from, to }) => from < to);
    return [
      chanceLines(`chances${ending}`, {
        title: 'How likely is each total?',
        subtitle: `The exact chances of ${listed(names, 8)}.${wide ? ` A point stands for several totals, such as ${wide.label}.` : ''}`,
        totals: bands.map(({ from, to, label }) => ({ total: (from + to) / 2, label })),
        series: lines(({ chances }, at) => chances[at] || null),
        totalTitle: 'Total',
        chanceTitle: 'Chance',
      }),
      chanceLines(`at-least${ending}`, {
        title: 'How likely is at least each total?',
        subtitle: 'The chance of meeting a target number.',
        totals: bands.map(({ from }) => ({ total: from, label: `${from} or more` })),
        series: lines(({ atLeast }, at) => atLeast[at]),
        totalTitle: 'Total',
        chanceTitle: 'Chance of at least that',
      }),
    ];
  }).flat();
}

function contestSection({ dice, contests }: DiceResult): Section {
  const table: Table = {
    name: 'contests',
    title: 'One roll against another',
    columns: [
      { label: 'First', unit: 'text' },
      { label: 'Second', unit: 'text' },
      ...['First is higher', 'Tie', 'Second is higher'].map(chanceColumn),
    ],
    rows: contests.map(({ a, b, higher, equal, lower }) => [
      dice[a].spelling,
      dice[b].spelling,
      higher,
      equal,
      lower,
    ]),
  };
  return { title: 'Which is higher?', tables: [table] };
}

function findings({ dice, contests }: DiceResult): string[] {
  const mean = (odds: DiceOdds): string => String(Number(formatAmount(odds.mean, 'mean')));
  const summaries = dice.map((odds) => {
    const { spelling, least, most } = odds;
    if (least === most) return `${spelling} is always ${least}.`;
    return `${spelling} averages ${mean(odds)}${explodes(odds) ? '' : `, from ${least} to ${most}`}.`;
  });
  if (dice.length === 1) return summaries;
  if (dice.length === 2) {
    const [[first, second], [{ higher, equal, lower }]] = [dice.map(({ spelling }) => spelling), contests];
    const [wins, ties, losses] = [higher, equal, lower].map((chance) => formatChance(chance));
    return [...summaries, `${first} beats ${second} ${wins} of the time, ties ${ties} and loses ${losses}.`];
  }
  const means = dice.map((odds) => odds.mean);
  const ends = [Math.max(...means), Math.min(...means)].map((end) => {
    const found = dice.filter((odds) => odds.mean === end);
    return `${mean(found[0])}, of ${listed(found.map(({ spelling }) => spelling))}`;
  });
  return [
    ends[0] === ends[1]
      ? `All average ${mean(dice[0])}.`
      : `The highest mean is ${ends[0]}. The lowest is ${ends[1]}.`,
  ];
}

export function presentDice(result: DiceResult): Report {
  const { dice } = result;
  const summary = tableOf('summary', 'Mean, spread and range', dice, [
    ['Dice', 'text', ({ spelling }) => spelling],
    ['Mean', 'mean', ({ mean }) => mean],
    ['Standard deviation', 'mean', ({ standard_deviation }) => standard_deviation],
    ['Least', 'count', ({ least }) => least],
    ['Most', 'count', ({ most }) => most],
  ]);
  const cutoff =
    'An exploding die has no true end. It stops here once its chance to go on is under one in a trillion.';
  const totals = totalsTable(
    'totals',
    'The chance of each total, and of at least that',
    dice,
    readableBands(dice),
  );
  return {
    title: `What ${dice.length === 1 ? 'does' : 'do'} ${listed(dice.map(({ spelling }) => spelling))} give?`,
    subtitle: 'Exact chances: nothing is sampled',
    findings: [...findings(result), ...(dice.some(explodes) ? [cutoff] : [])],
    sections: [
      {
        title: 'Totals',
        charts: charts(dice),
        tables: [
          { ...totals, whole: true },
          { ...totalsTable('every-total', 'Every total', dice, everyTotal(dice)), bulk: true },
        ],
      },
      { title: 'Summary', tables: [summary] },
      contestSection(result),
    ],
  };
}

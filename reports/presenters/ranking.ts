import stringWidth from 'string-width';
import { scoreIn } from '../../engine/ranking/matrix.ts';
import type { Ranking, Standing } from '../../engine/ranking/ranking.ts';
import type { MatchupEstimates } from '../../engine/results/matchup.ts';
import type { ResultHead } from '../../engine/results/result.ts';
import { type Meeting, meetingsBySide, strength } from '../../engine/statistics/strength.ts';
import { barChart } from '../charts/bar-chart.ts';
import { costScatter } from '../charts/cost-scatter.ts';
import { type HeatCell, heatMap } from '../charts/heat-map.ts';
import { intervalDots } from '../charts/interval-dots.ts';
import { formatEstimate, formatRate } from '../format.ts';
import { type Labeler, labeler } from '../names.ts';
import type { Report, Section } from '../report.ts';
import { type ColumnOf, tableOf } from '../table-of.ts';
import { TERMS } from '../terms.ts';
import { ifSampled, intervalsOf } from './basis.ts';
import { picksOf, rankingFindings, tellCycle } from './ranking/findings.ts';
import { rankingHighlights } from './ranking/highlights.ts';

/** The part of a run's result that its ranking needs. Only each matchup's wins and timeouts are read. */
export interface RankedRun extends ResultHead {
  readonly matchups: readonly MatchupEstimates[];
  readonly ranking?: Ranking | undefined;
}

import { tellSides } from './ranking/sides.ts';

const MOST_IN_TERMINAL = 12;
/** Past this many fighters, the picture of the matrix has no tooltips, which would take megabytes. */
const MOST_WITH_INTERVALS = 64;

const COST: ColumnOf<Standing> = [
  'Cost',
  'count',
  ({ cost }) => cost,
  { about: "The fighter's own cost, or else the sum of its weapon, its armor and all else that it holds." },
];

const OVER_PRICE: ColumnOf<Standing> = [
  'Strength over its price',
  'points',
  ({ surplus }) => surplus?.value ?? null,
  {
    about:
      'Its strength, less the strength that its cost usually buys in this field, in percentage points. Above 0 it is a bargain, and below 0 it is overpriced.',
  },
];

function standings(head: ResultHead, { fighters, risk, dominance_margin }: Ranking, label: Labeler): Section {
  const isComplete = fighters.every(({ foes }) => foes === fighters.length - 1);
  const chart = intervalDots('ranking', {
    title: 'Who is strongest?',
    subtitle: `Wins plus half of the draws and timeouts, averaged over foes, ${intervalsOf(head)}.`,
    rows: fighters.map(({ name, strength }) => ({ label: label(name), estimate: strength })),
    unit: 'rate',
    axisTitle: 'Strength against the field',
    reference: 0.5,
  });
  const picked =
    'How often players who pick only to win would end up taking it, when each picks without seeing the other and price is no object.';
  const dominated = `Those that make it never worth taking: they cost no more, are at most ${dominance_margin * 100} points worse against any foe, and are cheaper or better overall.${ifSampled(head, ` The chance that any such claim is false is at most ${formatRate(risk, 0)}.`)}`;
  return {
    title: 'Ranking',
    charts: [{ ...chart, exportOnly: true }],
    tables: [
      tableOf('ranking', `Strength against the field, ${intervalsOf(head)}`, fighters, [
        ['Fighter', 'text', ({ name }) => label(name)],
        ['Rank', 'count', (_, row) => row + 1],
        ['Strength', 'rate', ({ strength }) => strength, { about: TERMS.strength, barFrom: 0.5 }],
        [
          'Foes',
          'count',
          ({ foes }) => (isComplete ? null : foes),
          { about: 'How many of the others it met.' },
        ],
        COST,
        OVER_PRICE,
        ['Share of best picks', 'rate', ({ share }) => share || null, { about: picked }],
        [
          'Dominated by',
          'text',
          ({ dominated_by }) => (dominated_by.length > 0 ? { names: dominated_by.map(label) } : ''),
          { about: dominated },
        ],
      ]),
    ],
  };
}

function matrix(
  { matchups, scenario }: RankedRun,
  { fighters, win_matrix }: Ranking,
  label: Labeler,
): Section {
  const field = meetingsBySide(matchups);
  const ranks = new Map(fighters.map(({ name }, rank) => [name, rank]));
  const meetings = fighters.map(({ name }) => {
    const row = fighters.map((): Meeting[] => []);
    for (const meeting of field.get(name) ?? []) row[ranks.get(meeting.foe) as number].push(meeting);
    // A cell opens the matchup in which its row is side a, where the pair met both ways.
    return row.map((met) => met.sort((x, y) => x.side - y.side));
  });
  const textOf = (met: readonly Meeting[]): string =>
    formatEstimate(
      strength(met, (matchup) => scoreIn(matchups[matchup], scenario)),
      'rate',
    );
  const cells = meetings.flatMap((across, row) =>
    across.flatMap((met, column): HeatCell[] => {
      if (met.length === 0) return [];
      const value = win_matrix[row][column] as number;
      return [
        {
          row,
          column,
          value,
          ...(fighters.length <= MOST_WITH_INTERVALS && { text: textOf(met) }),
        },
      ];
    }),
  );
  const names = fighters.map(({ name }) => label(name));
  const numbers = fighters.map((_, rank) => String(rank + 1));
  const numbered = names.map((name, at) => `${numbers[at]}. ${name}`);
  const byNumber = names.some((name) => stringWidth(name) > 24);
  const chart = heatMap('win-matrix', {
    title: 'Who beats whom?',
    subtitle: 'Blue: the row beats the column. Orange: it loses. The strongest come first.',
    rows: { title: '', labels: byNumber ? numbered : names },
    columns: { title: 'Against', labels: names },
    columnHeads: byNumber ? numbers : undefined,
    cells,
    legend: "The row's wins plus half of the draws and timeouts",
  });
  return {
    title: 'Win matrix',
    view: 'matchups',
    charts: [{ ...chart, exportOnly: true }],
    tables: [
      {
        name: 'win-matrix',
        title: "Each row's score against each column",
        columns: [
          { label: 'Fighter', unit: 'text' },
          ...numbers.map((number) => ({ label: number, unit: 'rate' as const })),
        ],
        rows: win_matrix.map((scores, row) => [
          numbered[row],
          ...scores.map((score, column) => (column === row ? null : score)),
        ]),
        matrix: meetings.map((across) => across.map((met) => met[0]?.matchup ?? null)),
        detail: fighters.length > MOST_IN_TERMINAL,
      },
    ],
  };
}

function prices({ fighters, price_line }: Ranking, label: Labeler): Section[] {
  const priced = fighters.flatMap(({ cost, ...standing }, at) =>
    cost === null || (price_line && !standing.surplus) ? [] : [{ ...standing, cost, rank: at + 1 }],
  );
  if (new Set(priced.map(({ cost }) => cost)).size < 2) return [];
  const outliers = priced
    .filter(({ outlier }) => outlier)
    .sort((x, y) => (y.surplus?.value ?? 0) - (x.surplus?.value ?? 0));
  const table = tableOf('prices', 'Those that are clearly off the price line', outliers, [
    ['Fighter', 'text', ({ name }) => label(name)],
    ['Rank', 'count', ({ rank }) => rank],
    COST,
    ['Strength', 'rate', ({ strength }) => strength, { about: TERMS.strength }],
    OVER_PRICE,
    ['Verdict', 'text', ({ outlier }) => outlier],
  ]);
  return [
    {
      title: 'Strength against cost',
      view: 'prices',
      detail: true,
      charts: [costScatter(priced, price_line, label)],
      tables: outliers.length > 0 ? [table] : [],
    },
  ];
}

function picks(ranking: Ranking, label: Labeler): Section[] {
  const mix = picksOf(ranking).map(({ name, share }) => ({ label: label(name), share }));
  if (mix.length < 2 && ranking.cycles.length === 0) return [];
  const bars = barChart('equilibrium', {
    title: 'What would players end up picking?',
    subtitle: 'The mix that no single pick beats, when two players choose at once and price is no object.',
    rows: mix,
    axisTitle: 'Share of picks',
  });
  const cycles = tableOf('cycles', 'The clearest cycles', ranking.cycles, [
    ['Cycle', 'text', ({ fighters }) => tellCycle(fighters, label)],
    [
      'Closest score',
      'rate',
      ({ weakest }) => weakest,
      { about: `The narrowest of its wins. ${TERMS.score}` },
    ],
  ]);
  return [
    {
      title: 'Counters and picks',
      view: 'matchups',
      charts: mix.length > 1 ? [bars] : [],
      tables: ranking.cycles.length > 0 ? [{ ...cycles, detail: true }] : [],
    },
  ];
}

/** The field as a whole. It is empty for a result with fewer than three fighters. */
export function presentRanking(result: RankedRun): Required<Omit<Report, 'title' | 'subtitle'>> {
  const { ranking } = result;
  if (!ranking) return { findings: [], highlights: [], sections: [] };
  const label = labeler(result);
  return {
    findings: rankingFindings(ranking, label).toSpliced(
      1,
      0,
      ...tellSides(result.scenario, result.matchups, ranking),
    ),
    highlights: rankingHighlights(result, ranking, label),
    sections: [
      standings(result, ranking, label),
      matrix(result, ranking, label),
      ...prices(ranking, label),
      ...picks(ranking, label),
    ],
  };
}

import stringWidth from 'string-width';
import { scoreIn } from '../../engine/ranking/matrix.ts';
import type { Ranking } from '../../engine/ranking/ranking.ts';
import { fieldOf, strength } from '../../engine/statistics/strength.ts';
import type { RunResult } from '../../engine/studies/run.ts';
import { costScatter } from '../charts/cost-scatter.ts';
import { type HeatCell, heatMap } from '../charts/heat-map.ts';
import { intervalDots } from '../charts/interval-dots.ts';
import { shareBars } from '../charts/share-bars.ts';
import { formatEstimate, formatRate, listed } from '../format.ts';
import { type Labeler, labeler } from '../names.ts';
import type { Report, Section } from '../report.ts';
import { tableOf } from '../table-of.ts';
import { picksOf, rankingFindings, tellCycle } from './ranking/findings.ts';

const MOST_IN_MATRIX = 60;
const MOST_IN_TERMINAL = 12;

function standings({ fighters, risk, dominance_margin }: Ranking, label: Labeler): Section {
  const isComplete = fighters.every(({ foes }) => foes === fighters.length - 1);
  const others = (names: readonly string[]): string =>
    names.length > 1 ? `${label(names[0])} and ${names.length - 1} more` : listed(names.map(label));
  return {
    title: 'Ranking',
    note: `Strength is the mean, over foes, of wins plus half of the draws and timeouts. One fighter dominates another if it costs no more and is at most ${dominance_margin * 100} points worse against any foe, while cheaper or better overall. The chance that any such claim is false is at most ${formatRate(risk, 0)}.`,
    charts: [
      intervalDots('ranking', {
        title: 'Who is strongest?',
        subtitle: 'Wins plus half of the draws and timeouts, averaged over foes, with 95% intervals.',
        rows: fighters.map(({ name, strength }) => ({ label: label(name), estimate: strength })),
        unit: 'rate',
        axisTitle: 'Strength against the field',
        reference: 0.5,
      }),
    ],
    tables: [
      tableOf('ranking', 'Strength against the field, with 95% intervals', fighters, [
        ['Fighter', 'text', ({ name }) => label(name)],
        ['Rank', 'count', (_, row) => row + 1],
        ['Strength', 'rate', ({ strength }) => strength],
        ['Foes', 'count', ({ foes }) => (isComplete ? null : foes)],
        ['Cost', 'count', ({ cost }) => cost],
        ['For its price', 'points', ({ surplus }) => surplus?.value ?? null],
        ['Picked', 'rate', ({ share }) => share || null],
        ['Dominated by', 'text', ({ dominated_by }) => others(dominated_by)],
      ]),
    ],
  };
}

function matrix(
  { matchups, scenario }: RunResult,
  { fighters, win_matrix }: Ranking,
  label: Labeler,
): Section {
  const half = MOST_IN_MATRIX / 2;
  const ranks = [...fighters.keys()].filter((rank) => rank < half || rank >= fighters.length - half);
  const field = fieldOf(matchups);
  const cells = ranks.flatMap((rank, row) =>
    ranks.flatMap((foeRank, column): HeatCell[] => {
      const met = field.get(fighters[rank].name)?.filter(({ foe }) => foe === fighters[foeRank].name) ?? [];
      if (met.length === 0) return [];
      const score = strength(met, (matchup) => scoreIn(matchups[matchup], scenario));
      const value = win_matrix[rank][foeRank] as number;
      return [{ row, column, value, text: formatEstimate(score, 'rate'), matchup: met[0].matchup }];
    }),
  );
  const names = ranks.map((rank) => label(fighters[rank].name));
  const numbers = ranks.map((rank) => String(rank + 1));
  const numbered = names.map((name, at) => `${numbers[at]}. ${name}`);
  const byNumber = names.some((name) => stringWidth(name) > 24);
  const cut =
    ranks.length < fighters.length ? ` These are the ${half} strongest and the ${half} weakest.` : '';
  return {
    title: 'Win matrix',
    charts: [
      heatMap('win-matrix', {
        title: 'Who beats whom?',
        subtitle: `Blue: the row beats the column. Orange: it loses. The strongest come first.${cut}`,
        rows: { title: '', labels: byNumber ? numbered : names },
        columns: { title: 'Against', labels: names },
        columnHeads: byNumber ? numbers : undefined,
        cells,
        legend: "The row's wins plus half of the draws and timeouts",
      }),
    ],
    tables: [
      {
        name: 'win-matrix',
        title: `Each row's score against each column.${cut}`.replace(/\.$/, ''),
        columns: [
          { label: 'Fighter', unit: 'text' },
          ...numbers.map((number) => ({ label: number, unit: 'rate' as const })),
        ],
        rows: ranks.map((rank, at) => [
          numbered[at],
          ...ranks.map((foeRank) => (foeRank === rank ? null : win_matrix[rank][foeRank])),
        ]),
        detail: fighters.length > MOST_IN_TERMINAL,
      },
    ],
  };
}

function prices({ fighters, price_line }: Ranking, label: Labeler): Section[] {
  const priced = fighters.flatMap(({ cost, ...standing }) => (cost === null ? [] : [{ ...standing, cost }]));
  if (new Set(priced.map(({ cost }) => cost)).size < 2) return [];
  return [{ title: 'Strength against cost', charts: [costScatter(priced, price_line, label)] }];
}

function picks(ranking: Ranking, label: Labeler): Section[] {
  const mix = picksOf(ranking).map(({ name, share }) => ({ label: label(name), share }));
  if (mix.length < 2 && ranking.cycles.length === 0) return [];
  const bars = shareBars('equilibrium', {
    title: 'What would players end up picking?',
    subtitle: 'The mix that no single pick beats, when two players choose at once and price is no object.',
    rows: mix,
    axisTitle: 'Share of picks',
  });
  const cycles = tableOf('cycles', 'The clearest cycles', ranking.cycles, [
    ['Cycle', 'text', ({ fighters }) => tellCycle(fighters, label)],
    ['Closest score', 'rate', ({ weakest }) => weakest],
  ]);
  return [
    {
      title: 'Counters and picks',
      charts: mix.length > 1 ? [bars] : [],
      tables: ranking.cycles.length > 0 ? [{ ...cycles, detail: true }] : [],
    },
  ];
}

/** The field as a whole. It is empty for a result with fewer than three fighters. */
export function presentRanking(result: RunResult): Pick<Report, 'findings' | 'sections'> {
  const { ranking } = result;
  if (!ranking) return { findings: [], sections: [] };
  const label = labeler(result);
  return {
    findings: rankingFindings(ranking, label),
    sections: [
      standings(ranking, label),
      matrix(result, ranking, label),
      ...prices(ranking, label),
      ...picks(ranking, label),
    ],
  };
}

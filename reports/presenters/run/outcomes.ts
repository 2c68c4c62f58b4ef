import { SIDE_NAMES } from '../../../engine/duel/types.ts';
import { estimateIn, type MatchupEstimates } from '../../../engine/results/matchup.ts';
import type { MetricDefinition, ResultHead } from '../../../engine/results/result.ts';
import { reverseMatchups } from '../../../engine/scenario/sides.ts';
import { shareBars } from '../../charts/shares.ts';
import { COLORS } from '../../charts/theme.ts';
import { labeler, pairLabel, sideLabels } from '../../names.ts';
import type { Cell, Chart, Column, Section, Table } from '../../report.ts';
import { intervalsOf, isExact } from '../basis.ts';
import { type RunSummary, scopeOf } from './summary.ts';

/** Past this many matchups, the terminal and the chart go by fighter. */
export const FEW_MATCHUPS = 10;

const PAIR_COLUMNS: readonly Column[] = [
  { label: 'Fighter', unit: 'text' },
  { label: 'Against', unit: 'text' },
];

const SIDE_COLUMN: Column = { label: 'As side', unit: 'text' };

export function metricColumns(metrics: readonly MetricDefinition[]): Column[] {
  return metrics.map(({ label, kind, definition }) => ({ label, unit: kind, about: definition }));
}

export function headlineMetrics({ definitions }: ResultHead): MetricDefinition[] {
  return definitions.metrics.filter(({ name, role }) => name === 'win_rate' || role === 'headline');
}

/** The given metrics of each side, two rows to a matchup. */
export function sideRows(
  head: ResultHead,
  matchups: readonly MatchupEstimates[],
  metrics: readonly MetricDefinition[],
): Pick<Table, 'columns' | 'rows'> {
  const label = labeler(head);
  // Otherwise a pair that meets both ways would have two rows of the same names.
  const hasSides = reverseMatchups(matchups.map(({ a, b }) => [a, b])).some((at) => at !== undefined);
  return {
    columns: [...PAIR_COLUMNS, ...(hasSides ? [SIDE_COLUMN] : []), ...metricColumns(metrics)],
    rows: matchups.flatMap((matchup) => {
      const names = sideLabels(label, matchup);
      // A list that is made by spreading has room to spare, which doubles the memory of a large roster's table.
      return [matchup.sides.a, matchup.sides.b].map((side, at) =>
        ([names[at], names[1 - at]] as Cell[]).concat(
          hasSides ? [SIDE_NAMES[at]] : [],
          metrics.map(({ name }) => estimateIn(side, name) ?? null),
        ),
      );
    }),
  };
}

/** Each side's win rate and headline rates, two rows to a matchup. */
function headlineTable(head: ResultHead, matchups: readonly MatchupEstimates[]): Table {
  return {
    name: 'matchups',
    title: `Wins and headline rates, ${intervalsOf(head)}`,
    ...sideRows(head, matchups, headlineMetrics(head)),
  };
}

function endingsTable({ head, label, matchups }: RunSummary): Table {
  const metrics = head.definitions.metrics.filter(({ of }) => of === 'duel');
  const isSingle = matchups.length === 1;
  return {
    name: 'endings',
    title: 'How the duels end',
    columns: [
      ...(isSingle ? [] : PAIR_COLUMNS),
      ...(isExact(head) ? [] : [{ label: 'Duels', unit: 'count' as const }]),
      ...metricColumns(metrics),
    ],
    rows: matchups.map((matchup) => [
      ...(isSingle ? [] : sideLabels(label, matchup)),
      ...(isExact(head) ? [] : [matchup.duels]),
      ...metrics.map(({ name }) => matchup.metrics[name]),
    ]),
  };
}

function winChart(summary: RunSummary): Chart {
  const { label, matchups } = summary;
  const parts = (winner: string, loser: string) => [
    { label: winner, color: COLORS.a },
    { label: 'Draw', color: COLORS.neutral },
    { label: 'Timeout', color: COLORS.stall },
    { label: loser, color: COLORS.b },
  ];
  const common = { title: 'Who wins?', axisTitle: 'Share of duels', isContest: true };
  if (matchups.length > FEW_MATCHUPS) {
    const { sides } = summary;
    return shareBars('win-rates', {
      ...common,
      subtitle: `How each fighter's duels end.${scopeOf(summary)}`,
      parts: parts('Win', 'Loss'),
      rows: sides.map(({ label, estimates }) => ({
        label,
        shares: [estimates.win_rate, estimates.draw_rate, estimates.timeout_rate, estimates.loss_rate],
      })),
    });
  }
  const isSingle = matchups.length === 1;
  const [a, b] = isSingle ? sideLabels(label, matchups[0]) : ['First named', 'Second named'];
  return shareBars('win-rates', {
    ...common,
    subtitle: 'An even matchup splits at 50%.',
    parts: parts(`${a} wins`, `${b} wins`),
    rows: matchups.map((matchup, index) => ({
      label: isSingle ? '' : pairLabel(label, matchup),
      shares: [
        matchup.sides.a.win_rate,
        matchup.metrics.draw_rate,
        matchup.metrics.timeout_rate,
        matchup.sides.b.win_rate,
      ],
      ...(!isSingle && { matchup: index }),
    })),
  });
}

/** `isAnswer` is false where a ranking leads the report. */
export function outcomesSections(summary: RunSummary, isAnswer: boolean): Section[] {
  const { head, matchups } = summary;
  const isSingle = matchups.length === 1;
  const links = isSingle ? undefined : matchups.map((_, matchup) => ({ matchup }));
  const detail = matchups.length > FEW_MATCHUPS;
  return [
    { title: 'Wins', view: isAnswer ? 'answer' : 'fighting', charts: [winChart(summary)] },
    {
      title: isSingle ? 'The figures' : 'Each matchup',
      view: isSingle ? 'fighting' : 'matchups',
      tables: [
        { ...headlineTable(head, matchups), detail, links: links?.flatMap((link) => [link, link]) },
        { ...endingsTable(summary), detail, links },
      ],
    },
  ];
}

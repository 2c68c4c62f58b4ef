import { HEALTH_BINS } from '../../../engine/duel/tally.ts';
import { histogram } from '../../charts/histogram.ts';
import { colored } from '../../charts/series.ts';
import { COLORS } from '../../charts/theme.ts';
import { formatEstimate } from '../../format.ts';
import type { Chart, Section } from '../../report.ts';
import { addCounts, average, type Field } from './field.ts';

const MOST_BINS = 34;
/** The longest duels, up to this share, go into one last bin, so that a thin tail does not flatten the rest. */
const TAIL = 0.005;

/** Groups the counts of 1 round, 2 rounds and so on into few enough bins to label. */
export function binLengths(counts: readonly number[]): { bins: string[]; counts: number[] } {
  const sum = (list: readonly number[]): number => list.reduce((total, count) => total + count, 0);
  let [kept, spare] = [counts.length, sum(counts) * TAIL];
  while (kept > 1 && counts[kept - 1] <= spare) spare -= counts[--kept];
  const width = Math.ceil(kept / MOST_BINS);
  const starts = Array.from({ length: Math.ceil(kept / width) }, (_, bin) => bin * width);
  const tailStart = starts.length * width;
  const range = (start: number): string => {
    const end = Math.min(start + width, counts.length);
    return end === start + 1 ? `${end}` : `${start + 1}–${end}`;
  };
  const hasTail = tailStart < counts.length;
  return {
    bins: [...starts.map(range), ...(hasTail ? [`${tailStart + 1}+`] : [])],
    counts: [
      ...starts.map((start) => sum(counts.slice(start, start + width))),
      ...(hasTail ? [sum(counts.slice(tailStart))] : []),
    ],
  };
}

function lengthChart({ matchups }: Field): Chart {
  // As shares, so that a matchup that was played for longer counts no more than the others.
  const shares = matchups.map(({ histograms, duels }) => histograms.rounds.map((count) => count / duels));
  const { bins, counts } = binLengths(addCounts(shares));
  const mean = formatEstimate(average(matchups.map(({ metrics }) => metrics.rounds)), 'mean');
  return histogram('duel-length', {
    title: 'How long does a duel last?',
    subtitle: `${mean} rounds on average${matchups.length > 1 ? ', over all matchups' : ''}.`,
    bins,
    series: [{ label: 'Duels', color: COLORS.neutral, counts }],
    binTitle: 'Rounds',
    shareTitle: 'Share of duels',
  });
}

function healthChart({ sides }: Field): Chart[] {
  const pooled = addCounts(sides.map(({ health }) => health));
  if (!pooled.some(Boolean)) return [];
  const apart = colored(sides.map(({ label }) => label)).map((one, at) => ({
    ...one,
    counts: sides[at].health,
  }));
  return [
    histogram('winner-health', {
      title: 'How narrow are the wins?',
      subtitle: 'The health that the winner has left.',
      bins: Array.from({ length: HEALTH_BINS }, (_, bin) => `${bin * 10}%`),
      series: sides.length === 2 ? apart : [{ label: 'Wins', color: COLORS.neutral, counts: pooled }],
      binTitle: 'Health left, up to',
      shareTitle: 'Share of wins',
    }),
  ];
}

export function lengthsSection(field: Field): Section {
  return { title: 'Duel length', charts: [lengthChart(field), ...healthChart(field)] };
}

import { sum } from 'simple-statistics';
import { HEALTH_BINS } from '../../../engine/duel/tally.ts';
import { histogram } from '../../charts/histogram.ts';
import { colored } from '../../charts/series.ts';
import { COLORS } from '../../charts/theme.ts';
import { formatEstimate } from '../../format.ts';
import type { Chart, Section } from '../../report.ts';
import { addCounts, average, type RunSummary } from './summary.ts';

const MOST_BINS = 34;
/** The longest duels, up to this share, go into one last bin, so that a thin tail does not flatten the rest. */
const TAIL = 0.005;

/**
 * Groups a histogram's entries into few enough bins to label. `ends` is the last round of each entry, where those
 * grow wider. The bins then double in width, or the short duels would all share the first.
 */
export function binLengths(
  counts: readonly number[],
  ends?: readonly number[],
): { bins: string[]; counts: number[] } {
  const endOf = (entry: number): number => ends?.[entry] ?? entry + 1;
  let [kept, spare] = [counts.length, sum([...counts]) * TAIL];
  while (kept > 1 && counts[kept - 1] <= spare) spare -= counts[--kept];
  const width = Math.ceil(kept / MOST_BINS);
  const isWide = endOf(kept + width - 1) > kept + width || endOf(kept - 1) > kept;
  const opens = (entry: number): boolean =>
    isWide ? entry === 0 || (endOf(entry - 1) & (endOf(entry - 1) - 1)) === 0 : entry % width === 0;
  const starts = [...counts.keys()].filter(opens);
  const shown = starts.slice(0, starts.filter((start) => start < kept).length + 1);
  const stopOf = (bin: number): number => shown[bin + 1] ?? counts.length;
  return {
    bins: shown.map((start, bin) => {
      const [from, to] = [endOf(start - 1) + 1, endOf(stopOf(bin) - 1)];
      return start >= kept ? `${from}+` : from === to ? `${to}` : `${from}–${to}`;
    }),
    counts: shown.map((start, bin) => sum(counts.slice(start, stopOf(bin)))),
  };
}

function lengthChart({ matchups }: RunSummary): Chart {
  // As shares, so that a matchup that was played for longer counts no more than the others. A solved one has shares already.
  const shares = matchups.map(({ histograms, duels }) =>
    histograms.rounds.map((count) => count / (duels || 1)),
  );
  const ends = matchups
    .map(({ histograms }) => histograms.round_ends ?? [])
    .reduce((most, one) => ((one.at(-1) ?? 0) > (most.at(-1) ?? 0) ? one : most));
  const { bins, counts } = binLengths(addCounts(shares), ends);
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

function healthChart({ sides }: RunSummary): Chart[] {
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

export function lengthsSection(summary: RunSummary): Section {
  return { title: 'Duel length', view: 'fighting', charts: [lengthChart(summary), ...healthChart(summary)] };
}

import { formatRate } from '../format.ts';
import type { Chart } from '../report.ts';
import { chart, type Heading, unitLabels, WIDTH } from './chart.ts';
import { nameLabels } from './labels.ts';
import { type Series, seriesColor } from './series.ts';

export interface Histogram extends Heading {
  readonly bins: readonly string[];
  readonly series: readonly (Series & { readonly counts: readonly number[] })[];
  readonly binTitle: string;
  readonly shareTitle: string;
}

/** Each series' counts as shares of its own total, side by side. */
export function histogram(name: string, options: Histogram): Chart {
  const { bins, series, binTitle, shareTitle } = options;
  const values = series.flatMap(({ label, counts }, at) => {
    const total = counts.reduce((sum, count) => sum + count, 0);
    return counts.flatMap((count, bin) => {
      const share = count / total;
      return count > 0
        ? [{ bin, range: bins[bin], series: at, part: label, share, text: formatRate(share) }]
        : [];
    });
  });
  const isGrouped = series.length > 1;
  return chart(name, options, {
    width: WIDTH,
    height: 190,
    data: { values },
    mark: 'bar',
    encoding: {
      x: {
        field: 'bin',
        type: 'ordinal',
        scale: { domain: [...bins.keys()], paddingInner: 0.15 },
        axis: {
          ...nameLabels(bins),
          title: binTitle,
          labelAngle: 0,
          labelOverlap: true,
          labelSeparation: 6,
          ticks: false,
          labelPadding: 5,
        },
      },
      ...(isGrouped && {
        xOffset: { field: 'series', type: 'nominal', scale: { domain: [...series.keys()] } },
      }),
      y: {
        field: 'share',
        type: 'quantitative',
        stack: null,
        axis: { title: shareTitle, ...unitLabels('rate') },
      },
      color: seriesColor(series),
      tooltip: [
        ...(isGrouped ? [{ field: 'part', title: 'Name' }] : []),
        { field: 'range', title: binTitle },
        { field: 'text', title: shareTitle },
      ],
    },
  });
}

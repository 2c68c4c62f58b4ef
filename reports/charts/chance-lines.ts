import { formatChance } from '../format.ts';
import type { Chart } from '../report.ts';
import { chart, type Heading, unitLabels, WIDTH } from './chart.ts';
import { type Series, seriesColor } from './series.ts';

export interface ChanceLines extends Heading {
  readonly totals: readonly { readonly total: number; readonly label: string }[];
  /** A chance for each of `totals`. One that is null has no point. */
  readonly series: readonly (Series & { readonly chances: readonly (number | null)[] })[];
  readonly totalTitle: string;
  readonly chanceTitle: string;
}

/** A line for each series, with a point at each total. */
export function chanceLines(name: string, options: ChanceLines): Chart {
  const { totals, series, totalTitle, chanceTitle } = options;
  const values = series.flatMap(({ label: part, chances }, at) =>
    totals.flatMap(({ total, label }, place) => {
      const chance = chances[place];
      return chance === null ? [] : [{ total, label, series: at, part, chance, text: formatChance(chance) }];
    }),
  );
  return chart(name, options, {
    width: WIDTH,
    height: 240,
    data: { values },
    mark: { type: 'line', strokeWidth: 1.5, point: { size: totals.length > 50 ? 14 : 34 } },
    encoding: {
      x: {
        field: 'total',
        type: 'quantitative',
        scale: { zero: false, nice: false, padding: 10 },
        axis: {
          title: totalTitle,
          format: ',d',
          tickMinStep: 1,
          tickCount: 12,
          labelOverlap: true,
          grid: false,
        },
      },
      y: { field: 'chance', type: 'quantitative', axis: { title: chanceTitle, ...unitLabels('rate') } },
      color: seriesColor(series),
      tooltip: [
        { field: 'part', title: 'Name' },
        { field: 'label', title: totalTitle },
        { field: 'text', title: chanceTitle },
      ],
    },
  });
}

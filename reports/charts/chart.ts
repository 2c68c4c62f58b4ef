import type { TopLevelSpec } from 'vega-lite';
import { valueAt } from '../../engine/scenario/places.ts';
import type { Chart, Unit } from '../report.ts';
import { wrap } from './labels.ts';
import { chartConfig } from './theme.ts';

/** The usual width of a plot. The page fits a chart of this width to the screen, and scrolls any other. */
export const WIDTH = 520;

export interface Heading {
  /** The question that the chart answers. */
  readonly title: string;
  /** How to read it. */
  readonly subtitle?: string | undefined;
}

/** Vega warns about a layer with no data, such as the crossovers of a sweep that has none. */
function withoutEmptyLayers(spec: TopLevelSpec): TopLevelSpec {
  if (!('layer' in spec)) return spec;
  const layer = spec.layer.filter(({ data }) => valueAt(data, ['values', 'length']) !== 0);
  return { ...spec, layer } as TopLevelSpec;
}

/** Gives a spec its title and the house style. Users' text goes in values, never in field names or expressions. */
export function chart(name: string, { title, subtitle }: Heading, body: TopLevelSpec): Chart {
  return {
    name,
    spec: {
      $schema: 'https://vega.github.io/schema/vega-lite/v6.json',
      description: subtitle ? `${title} ${subtitle}` : title,
      title: { text: wrap(title, 70), ...(subtitle && { subtitle: wrap(subtitle, 95) }) },
      ...withoutEmptyLayers(body),
      usermeta: { ...body.usermeta, title, subtitle },
      config: chartConfig(),
    },
  };
}

/** How an axis or a legend writes a unit. Rates and points are both fractions in the data. */
export function unitLabels(unit: Unit): { format: string } | { labelExpr: string } {
  if (unit === 'points') return { labelExpr: "datum.value ? format(datum.value * 100, '+~f') : '0'" };
  return { format: unit === 'rate' ? '.4~%' : ',~f' };
}

/** A chart's heading, unwrapped. */
export function headingOf({ spec }: Chart): Heading {
  return spec.usermeta as unknown as Heading;
}

import stringWidth from 'string-width';
import { nameLabels } from './labels.ts';
import { CATEGORIES, RAMP, STAGES } from './theme.ts';

export interface Series {
  readonly label: string;
  readonly color: string;
}

/** Gives each label a color of the palette, starting at `first`. */
export function colored(labels: readonly string[], first = 0): Series[] {
  return labels.map((label, at) => ({ label, color: CATEGORIES[(first + at) % CATEGORIES.length] }));
}

/** Spreads the labels over the colors of `STAGES`, in order. */
export function staged(labels: readonly string[]): Series[] {
  const stride = Math.max(1, (STAGES.length - 2) / Math.max(1, labels.length - 1));
  return labels.map((label, at) => ({ label, color: STAGES[Math.round(at * stride) % STAGES.length] }));
}

/** Spreads up to eight labels over `RAMP`, from its palest. */
export function ramped(labels: readonly string[]): Series[] {
  const stride = (RAMP.length - 1) / Math.max(1, labels.length - 1);
  return labels.map((label, at) => ({ label, color: RAMP[Math.round(at * stride)] }));
}

/** The width of a legend, in characters. */
const LEGEND_CELLS = 66;
const LABEL_CELLS = 30;

/** The `color` encoding of the field `series`, an index into the list. One series needs no legend. */
export function seriesColor(series: readonly Series[], shown: ReadonlySet<number> = new Set(series.keys())) {
  const domain = [...series.keys()].filter((at) => shown.has(at));
  const widest = Math.max(1, ...domain.map((at) => stringWidth(series[at].label)));
  const legend = {
    ...nameLabels(
      series.map(({ label }) => label),
      LABEL_CELLS,
    ),
    title: null,
    columns: Math.max(1, Math.floor(LEGEND_CELLS / (Math.min(widest, LABEL_CELLS) + 3))),
    rowPadding: 4,
  };
  return {
    field: 'series',
    type: 'nominal' as const,
    scale: { domain, range: domain.map((at) => series[at].color) },
    legend: series.length > 1 ? legend : null,
  };
}

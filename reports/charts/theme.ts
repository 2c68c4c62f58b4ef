import type { Config } from 'vega-lite';

/** Okabe and Ito's hues, which color-blind readers can tell apart. Each reads on both backgrounds. */
export const CATEGORIES = [
  '#2a7fbf',
  '#e08a1e',
  '#1a9e77',
  '#cc79a7',
  '#56b4e9',
  '#d55e00',
  '#b8a92c',
  '#8c7bc4',
];

/** Pale to dark, for amounts that have an order. Each reads on both backgrounds. */
export const RAMP = ['#f3e3a1', '#c5de9b', '#86cba8', '#48b3c0', '#2b8fc2', '#3567b3', '#5b4bb0', '#882255'];

export const COLORS = {
  /** Side a, a gain, a rate above 50%, "after". */
  a: CATEGORIES[0],
  /** Side b, a loss, a rate below 50%. */
  b: CATEGORIES[1],
  /** A draw, "before", or what is unresolved. */
  neutral: '#8d96a0',
  /** A timeout. */
  stall: CATEGORIES[3],
  alarm: CATEGORIES[5],
} as const;

/** Orange through pale gray to blue. Text on it is dark in the middle and white at the ends: see `inkOnScale`. */
const DIVERGING = ['#9c4a06', '#e08a1e', '#f6d3a1', '#f1f1ef', '#b3d4ec', '#4f9bd1', '#134f85'];

/** A color scale that is pale at `center` and darkest `reach` either side of it. */
function divergingScale(center: number, reach: number) {
  return {
    type: 'linear' as const,
    domain: DIVERGING.map((_, at) => center + reach * (at / 3 - 1)),
    range: DIVERGING,
    interpolate: 'lab' as const,
    clamp: true,
  };
}

/** The color scale of win rates. */
export const WIN_SCALE = divergingScale(0.5, 0.5);

/** The `color` encoding of text that is drawn on a cell of a diverging scale. */
export function inkOnScale(field: string, center = 0.5, reach = 0.5) {
  return {
    condition: { test: `abs(datum.${field} - ${center}) > ${0.78 * reach}`, value: '#ffffff' },
    value: '#15191e',
  };
}

const SHADES = {
  light: { paper: '#ffffff', ink: '#1c2128', faint: '#59636e', grid: '#e6e9ed' },
  /** The page's style sheet gives these, for light, dark and print. */
  page: { paper: 'var(--paper)', ink: 'var(--ink)', faint: 'var(--faint)', grid: 'var(--grid)' },
};

export type Shade = keyof typeof SHADES;

const FONT =
  'system-ui, "Segoe UI", Helvetica, Arial, "Hiragino Sans", "Yu Gothic", "Noto Sans CJK JP", sans-serif';

/**
 * The Vega-Lite config of every chart. The page replaces it for dark mode, so do not give text or rules a color
 * of their own. Give a reference line, such as the one at 50%, `style: 'reference'`.
 */
export function chartConfig(shade: Shade = 'light'): Config {
  const { paper, ink, faint, grid } = SHADES[shade];
  const guide = { labelColor: ink, labelFontSize: 12, titleColor: faint, titleFontSize: 12 };
  // A limit of 0 is no limit: long names are wrapped, never cut.
  const whole = { labelLimit: 0, titleLimit: 0, titleFontWeight: 'normal' as const };
  return {
    background: paper,
    font: FONT,
    padding: 8,
    view: { stroke: null },
    title: {
      anchor: 'start',
      frame: 'bounds',
      color: ink,
      fontSize: 15,
      fontWeight: 600,
      subtitleColor: faint,
      subtitleFontSize: 12,
      subtitlePadding: 5,
      offset: 14,
    },
    axis: { ...guide, ...whole, gridColor: grid, domainColor: grid, tickColor: grid, titlePadding: 8 },
    axisQuantitative: { labelColor: faint, labelFontSize: 11, tickCount: 5 },
    legend: { ...guide, ...whole, orient: 'bottom', symbolLimit: 0 },
    header: { ...guide, ...whole },
    range: { category: CATEGORIES },
    mark: { color: COLORS.a },
    text: { color: ink, fontSize: 11 },
    rule: { color: faint },
    style: {
      reference: { color: faint, strokeDash: [4, 3] },
      faint: { color: faint },
      gap: { stroke: paper },
    },
  };
}

/** Gray, then Paul Tol's muted hues from cool to warm, for the parts of a whole. None is a side's color. */
export const STAGES = [
  '#b9c0c8',
  '#88ccee',
  '#44aa99',
  '#117733',
  '#999933',
  '#ddcc77',
  '#cc6677',
  '#aa4499',
  '#882255',
  '#5b4bb0',
];

/** The color of text that is drawn on a `#rrggbb` color. */
export function inkOn(color: string): string {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue < 128 ? '#ffffff' : '#15191e';
}

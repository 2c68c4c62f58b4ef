// Draws a chart's Vega-Lite spec at the width that the page has for it.
import { parse, type Spec, type TooltipHandler, View } from 'vega';
import { compile, type TopLevelSpec } from 'vega-lite';
import { isMap } from '../../engine/scenario/places.ts';
import { WIDTH } from '../../reports/charts/chart.ts';
import { chartConfig } from '../../reports/charts/theme.ts';
import { hideTip, showTip } from '../tips.ts';

/** Below this width, names go above their rows, and a legend's entries one under another. */
const NARROW = 460;
/** A chart of a fixed size may shrink to this share of it before it scrolls. */
const LEAST_SCALE = 0.8;
const NAME_HEIGHT = 16;
/** In a chart taller than this, the axis goes on top, where it is seen first. */
const TALL = 500;

/** A chart of the usual width is fitted to the page. Any other, such as a heat map, keeps its own. */
export const isFluid = (spec: TopLevelSpec): boolean => 'width' in spec && spec.width === WIDTH;

/** Moves each row's name from its left to above it, so that a long name leaves the plot its room. */
function withNamesAbove(spec: TopLevelSpec, rowHeight: number, width: number): TopLevelSpec {
  const step = rowHeight + NAME_HEIGHT;
  const move = (node: unknown): unknown => {
    if (Array.isArray(node)) return node.map(move);
    if (!isMap(node)) return node;
    if (node.field !== 'row' || !isMap(node.axis))
      return Object.fromEntries(
        Object.entries(node).map(([key, inner]) => [key, key === 'data' ? inner : move(inner)]),
      );
    const above = {
      labelAlign: 'left',
      labelBaseline: 'bottom',
      labelPadding: 0,
      labelLimit: width - 20,
      labelFontSize: 11,
    };
    return {
      ...node,
      axis: {
        ...node.axis,
        ...above,
        ...(spec.usermeta?.unwrapped as object),
        labelOffset: 3 - rowHeight / 2,
      },
    };
  };
  return { ...(move(spec) as object), height: { step } } as TopLevelSpec;
}

export function heightOf(spec: TopLevelSpec): number {
  const { height } = spec as { height?: number | { step: number } };
  return typeof height === 'object' ? height.step * Number(spec.usermeta?.rows ?? 0) : (height ?? 0);
}

function fitted(original: TopLevelSpec, width: number): Spec {
  const { title: _shownAbove, ...body } = original;
  const isNarrow = width < NARROW;
  const rowHeight = original.usermeta?.rowHeight as number | undefined;
  const spec = isNarrow && rowHeight ? withNamesAbove(body as TopLevelSpec, rowHeight, width) : body;
  const { spec: compiled } = compile({ ...spec, config: chartConfig('page') } as TopLevelSpec);
  const { axes, legends } = compiled;
  return {
    ...compiled,
    // Set after compiling, because Vega-Lite warns about any fit when the rows decide the height.
    ...(isFluid(original) && { width, autosize: { type: 'fit-x', contains: 'padding' } }),
    axes: axes?.map((axis) =>
      axis.scale === 'x' && heightOf(original) > TALL ? { ...axis, orient: 'top' } : axis,
    ),
    legends: legends?.map((legend) => ({
      ...legend,
      orient: 'top',
      ...(legend.columns && {
        columns: Math.max(1, Math.floor((legend.columns as number) * (width / WIDTH + 0.12))),
      }),
    })),
  };
}

/** Widens the picture to show a legend or an axis title that is wider than the plot, which Vega would cut off. */
function showWhole(picture: SVGSVGElement): void {
  const { x, width } = picture.getBBox();
  const left = Math.min(0, Math.floor(x));
  const whole = Math.max(picture.width.baseVal.value, Math.ceil(x + width)) - left;
  picture.setAttribute('viewBox', `${left} 0 ${whole} ${picture.height.baseVal.value}`);
  picture.setAttribute('width', String(whole));
  picture.style.setProperty('--least', `${whole * LEAST_SCALE}px`);
}

const tooltip: TooltipHandler = (_handler, event, _item, value) => {
  // A chart that is being taken down has no event.
  if (!event) return;
  if (!value) return hideTip();
  const { clientX, clientY } = event;
  const lines = Object.entries(value).flatMap(([title, text]) => (text ? [`${title}: ${text}`] : []));
  showTip(lines, { left: clientX, top: clientY, bottom: clientY + 8 });
};

/** Replaces what `box` holds, once the new picture is ready. */
export async function drawChart(box: HTMLElement, spec: TopLevelSpec, width: number): Promise<View> {
  const container = document.createElement('div');
  const view = await new View(parse(fitted(spec, width)), {
    renderer: 'svg',
    container,
    hover: true,
    tooltip,
  }).runAsync();
  box.replaceChildren(container);
  showWhole(container.querySelector('svg') as SVGSVGElement);
  return view;
}

let queue: Promise<unknown> = Promise.resolve();

/** Draws charts one at a time, with a pause between them so that the page stays responsive. */
export function inTurn<Value>(draw: () => Promise<Value>): Promise<Value | undefined> {
  const drawing = queue.then(draw).catch((error: unknown) => void reportError(error));
  queue = drawing.then(() => new Promise((resume) => setTimeout(resume)));
  return drawing;
}

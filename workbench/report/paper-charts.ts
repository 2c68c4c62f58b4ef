// Charts for printing. A browser prints at once, without waiting for Vega, so they are drawn ahead of time.
import type { TopLevelSpec } from 'vega-lite';
import { drawChart, heightOf } from './draw-chart.ts';

const WIDTH = 680;
/** Two slices fit a page. */
const SLICE_HEIGHT = 400;
const LEAST_SLICED = 700;

const pictures = new WeakMap<TopLevelSpec, readonly Node[]>();

/**
 * A picture cannot run over a page break, so a tall one is cut between its rows. Each part has the legend and the axis
 * again. A table's repeating head would save room, but Chromium garbles an SVG there.
 */
function sliced(picture: SVGSVGElement, spec: TopLevelSpec): Node[] {
  const { x, width, height } = picture.viewBox.baseVal;
  if (heightOf(spec) < LEAST_SLICED || !spec.usermeta?.rows) return [picture.cloneNode(true)];
  const slice = (top: number, bottom: number): SVGSVGElement => {
    const copy = picture.cloneNode(true) as SVGSVGElement;
    copy.setAttribute('viewBox', `${x} ${top} ${width} ${bottom - top}`);
    copy.setAttribute('height', String(bottom - top));
    return copy;
  };
  const step = heightOf(spec) / Number(spec.usermeta.rows);
  const plotTop = (picture.querySelector('g') as SVGGElement).transform.baseVal[0].matrix.f;
  const stride = step * Math.max(1, Math.floor(SLICE_HEIGHT / step));
  const cuts = [plotTop];
  for (let cut = plotTop + stride; cut < plotTop + heightOf(spec) - 2 * step; cut += stride) cuts.push(cut);
  return cuts.map((top, at) => {
    const part = Object.assign(document.createElement('div'), { className: 'part' });
    part.append(slice(0, plotTop), slice(top, cuts[at + 1] ?? height));
    return part;
  });
}

export async function drawForPaper(spec: TopLevelSpec): Promise<void> {
  if (pictures.has(spec)) return;
  // It has to be in the page to be measured.
  const stage = document.body.appendChild(
    Object.assign(document.createElement('div'), { className: 'unseen' }),
  );
  try {
    const view = await drawChart(stage, spec, WIDTH);
    pictures.set(spec, sliced(stage.querySelector('svg') as SVGSVGElement, spec));
    view.finalize();
  } finally {
    stage.remove();
  }
}

/**
 * Puts a chart in its box for printing. If it is not drawn yet, it is drawn now, which is in time in some
 * browsers.
 */
export function placeOnPaper(box: HTMLElement, spec: TopLevelSpec): void {
  const place = (): void => box.replaceChildren(...(pictures.get(spec) ?? []));
  if (pictures.has(spec)) place();
  else drawForPaper(spec).then(place, reportError);
}

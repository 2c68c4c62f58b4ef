// Charts for printing. A browser prints at once, without waiting for Vega, so they are drawn ahead of time.
import type { TopLevelSpec } from 'vega-lite';
import { drawChart, heightOf } from './draw-chart.ts';

const WIDTH = 680;
const SLICE_HEIGHT = 300;

const pictures = new WeakMap<TopLevelSpec, readonly Node[]>();

/** A picture cannot run over a page break, so a tall one is cut between its rows into several. */
function sliced(picture: SVGSVGElement, spec: TopLevelSpec): Node[] {
  const { x, width, height } = picture.viewBox.baseVal;
  if (height < 2 * SLICE_HEIGHT || !spec.usermeta?.rows) return [picture.cloneNode(true)];
  const step = heightOf(spec) / Number(spec.usermeta.rows);
  const plotTop = (picture.querySelector('g') as SVGGElement).transform.baseVal[0].matrix.f;
  const stride = step * Math.ceil(SLICE_HEIGHT / step);
  const cuts = [0];
  for (let cut = plotTop + stride; cut < height - step; cut += stride) cuts.push(cut);
  return cuts.map((top, at) => {
    const [slice, tall] = [picture.cloneNode(true) as SVGSVGElement, (cuts[at + 1] ?? height) - top];
    slice.setAttribute('viewBox', `${x} ${top} ${width} ${tall}`);
    slice.setAttribute('height', String(tall));
    return slice;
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

import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { View } from 'vega';
import { headingOf } from '../../reports/charts/chart.ts';
import type { Chart } from '../../reports/report.ts';
import { usePage } from '../context.ts';
import { Cited } from '../explain.tsx';
import { ScrollBox } from '../scroll-box.tsx';
import type { Store } from '../store.ts';
import { hideTip } from '../tips.ts';
import { drawChart, heightOf, inTurn, isFluid } from './draw-chart.ts';
import { placeOnPaper } from './paper-charts.ts';

const MOST_WIDTH = 900;
/** A taller chart scrolls in a box of its own, so that a view of sixty weapons stays short. */
const TALL = 640;
/** Redrawing waits this long after the last resize, so that dragging a window stays smooth. */
const RESIZE_MILLISECONDS = 150;

function makeInteractive(view: View, box: HTMLElement, store: Store): void {
  view.addEventListener('pointerover', (_, item) => {
    box.style.cursor = typeof item?.datum?.matchup === 'number' ? 'pointer' : '';
  });
  view.addEventListener('click', (_, item) => {
    if (typeof item?.datum?.matchup !== 'number') return;
    hideTip();
    store.visit({ view: 'matchup', matchup: item.datum.matchup });
  });
}

export function ChartFigure({ chart }: { chart: Chart }): VNode {
  const { store, isPrinting } = usePage();
  const { spec } = chart;
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [drawn, setDrawn] = useState<{ spec: Chart['spec']; width: number }>();

  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    if (isPrinting) return placeOnPaper(element, spec);
    const measure = (): void => setWidth(Math.min(MOST_WIDTH, element.clientWidth));
    let pause: ReturnType<typeof setTimeout>;
    const observer = new ResizeObserver(() => {
      clearTimeout(pause);
      pause = setTimeout(measure, RESIZE_MILLISECONDS);
    });
    measure();
    observer.observe(element);
    return () => {
      clearTimeout(pause);
      observer.disconnect();
    };
  }, [isPrinting, spec]);

  useLayoutEffect(() => {
    if (width === 0) return;
    const element = box.current as HTMLElement;
    let isWanted = true;
    const drawing = inTurn(async () => {
      if (!isWanted) return undefined;
      const view = await drawChart(element, spec, width);
      makeInteractive(view, element, store);
      setDrawn({ spec, width });
      return view;
    });
    return () => {
      isWanted = false;
      drawing.then((view) => view?.finalize());
    };
  }, [spec, width, store]);

  const { title, subtitle = '' } = headingOf(chart);
  const isTall = heightOf(spec) > TALL;
  return (
    <figure
      data-name={chart.name}
      class={isTall || !isFluid(spec) ? 'large' : ''}
      aria-busy={drawn?.spec !== spec || drawn.width !== width}
    >
      <figcaption>
        <h3>{title}</h3>
        <p class="note">{chart.citesRules ? <Cited text={subtitle} /> : subtitle}</p>
      </figcaption>
      <ScrollBox boxRef={box} class={isTall ? 'chart scroll' : 'chart'} label={title} />
    </figure>
  );
}

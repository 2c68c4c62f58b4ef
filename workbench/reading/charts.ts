import type { Spec } from 'vega';
import embed, { type Result as Drawn } from 'vega-embed';
import type { TopLevelSpec } from 'vega-lite';
import { WIDTH } from '../../reports/charts/chart.ts';
import { chartConfig } from '../../reports/charts/theme.ts';
import type { Chart } from '../../reports/report.ts';
import { find } from '../dom.ts';

/** A plot is never squeezed below this, and scrolls instead. */
const LEAST_WIDTH = 320;
const MOST_WIDTH = 860;
/** A chart of a fixed size may shrink to this share of it before it scrolls. */
const LEAST_SCALE = 0.72;

/** A window that is being dragged to a new size is left to settle. */
const RESIZE_MILLISECONDS = 200;
/** On a screen narrower than this, a legend's entries go one under another. */
const NARROW = 440;

function stackLegends({ legends }: Spec): Pick<Spec, 'legends'> {
  return { legends: legends?.map((legend) => (legend.columns ? { ...legend, columns: 1 } : legend)) };
}

/** Vega's fit gives up on a legend or an axis title that is wider than its plot, and would cut it off. */
function showWhole(picture: SVGSVGElement): void {
  const { x, width } = picture.getBBox();
  const left = Math.min(0, Math.floor(x));
  const whole = Math.max(picture.width.baseVal.value, Math.ceil(x + width)) - left;
  picture.setAttribute('viewBox', `${left} 0 ${whole} ${picture.height.baseVal.value}`);
  picture.setAttribute('width', String(whole));
  picture.style.setProperty('--least', `${whole * LEAST_SCALE}px`);
}

/** A chart on the page. It draws itself again whenever its room changes. */
class Figure {
  private readonly box: HTMLElement;
  private readonly spec: TopLevelSpec;
  private readonly isFluid: boolean;
  private readonly onMatchup: ((matchup: number) => void) | undefined;
  private drawn: Drawn | undefined;
  private width = 0;

  constructor(figure: HTMLElement, { spec }: Chart, onMatchup: Figure['onMatchup']) {
    this.box = find('.chart', figure);
    this.spec = spec;
    this.onMatchup = onMatchup;
    this.isFluid = 'width' in spec && spec.width === WIDTH && !('facet' in spec);
    figure.classList.toggle('whole', !this.isFluid);
  }

  async draw(): Promise<void> {
    const width = Math.max(LEAST_WIDTH, Math.min(MOST_WIDTH, this.box.clientWidth));
    if (!this.box.isConnected || (this.drawn && (!this.isFluid || width === this.width))) return;
    this.width = width;
    const { title: _shownAbove, ...body } = this.spec;
    // Set after compiling, because Vega-Lite warns of any fit where rows decide the height.
    const fit = this.isFluid && { width, autosize: { type: 'fit-x', contains: 'padding' } as const };
    const holder = document.createElement('div');
    const earlier = this.drawn;
    this.drawn = await embed(holder, { ...body, config: chartConfig('page') } as TopLevelSpec, {
      patch: (compiled) => ({ ...compiled, ...fit, ...(width < NARROW && stackLegends(compiled)) }),
      actions: false,
      defaultStyle: false,
      renderer: 'svg',
      tooltip: { theme: 'page' },
    });
    earlier?.finalize();
    this.box.replaceChildren(holder);
    const picture = find<SVGSVGElement>('svg', holder);
    showWhole(picture);
    this.followMatchups(this.drawn, picture);
  }

  discard(): void {
    this.drawn?.finalize();
  }

  private followMatchups({ view }: Drawn, picture: SVGElement): void {
    const { onMatchup } = this;
    if (!onMatchup) return;
    view.addEventListener('pointerover', (_, item) => {
      picture.style.cursor = typeof item?.datum?.matchup === 'number' ? 'pointer' : '';
    });
    view.addEventListener('click', (_, item) => {
      if (typeof item?.datum?.matchup === 'number') onMatchup(item.datum.matchup);
    });
  }
}

/** Draws the charts into the figures under `root`, from the top. Gives a function that lets them go. */
export async function drawCharts(
  root: HTMLElement,
  charts: readonly Chart[],
  onMatchup?: (matchup: number) => void,
): Promise<() => void> {
  const figures = [...root.querySelectorAll('figure')].map(
    (figure, at) => new Figure(figure, charts[at], onMatchup),
  );
  const drawAll = async (): Promise<void> => {
    for (const figure of figures) {
      await figure.draw().catch(reportError);
      // Lets the browser show each one, and answer the reader, before the next.
      await new Promise((resume) => setTimeout(resume));
    }
  };
  let drawing = drawAll();
  let pause: ReturnType<typeof setTimeout> | undefined;
  const sizes = new ResizeObserver(() => {
    clearTimeout(pause);
    pause = setTimeout(() => {
      drawing = drawing.then(drawAll);
    }, RESIZE_MILLISECONDS);
  });
  sizes.observe(root);
  await drawing;
  return () => {
    sizes.disconnect();
    for (const figure of figures) figure.discard();
  };
}

// The page's one tooltip. It explains any element that has `data-tip`, under the pointer, on focus or on a tap.

const MARGIN = 8;
let tip: HTMLElement | undefined;

export function hideTip(): void {
  if (tip) tip.hidden = true;
}

/** Shows lines of text under a box on the screen, or above it where there is no room. */
export function showTip(
  lines: readonly string[],
  { left, top, bottom }: Pick<DOMRect, 'left' | 'top' | 'bottom'>,
): void {
  tip ??= document.body.appendChild(
    Object.assign(document.createElement('div'), { id: 'tip', role: 'tooltip' }),
  );
  tip.textContent = lines.join('\n');
  tip.hidden = false;
  tip.style.left = '0';
  const { width, height } = tip.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  tip.style.left = `${Math.max(MARGIN, Math.min(left, clientWidth - width - MARGIN))}px`;
  tip.style.top = `${bottom + MARGIN + height < clientHeight ? bottom + MARGIN : top - MARGIN - height}px`;
}

export function followTips(): void {
  const follow = ({ target }: Event): void => {
    const source =
      target instanceof Element ? target.closest<HTMLElement>('[data-tip], .chart, .matrix') : null;
    // Charts and the matrix show tips of their own.
    if (!source) hideTip();
    else if (source.dataset.tip) showTip([source.dataset.tip], source.getBoundingClientRect());
  };
  for (const type of ['pointerover', 'focusin', 'click']) addEventListener(type, follow);
  for (const type of ['wheel', 'touchmove', 'popstate']) addEventListener(type, hideTip, { passive: true });
  addEventListener('keydown', ({ key }) => key === 'Escape' && hideTip());
}

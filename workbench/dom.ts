import type { Markup } from '../reports/page/markup.ts';

/** The one element that some markup makes. */
export function make<Made extends Element = HTMLElement>({ text }: Markup): Made {
  const template = document.createElement('template');
  template.innerHTML = text;
  return template.content.firstElementChild as Made;
}

export function fill(element: Element, { text }: Markup): void {
  element.innerHTML = text;
}

/** An element that the page's own markup is known to hold. */
export function find<Found extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found {
  return within.querySelector(selector) as Found;
}

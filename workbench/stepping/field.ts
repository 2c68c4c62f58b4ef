import type { Figure, Obstacle, View } from '../../engine/duel/types.ts';
import { html, type Markup } from '../../reports/page/markup.ts';

/** In the game's own unit of length. */
const MARGIN = 1;
const RADIUS = 0.38;
const LEAST = { width: 9, height: 3.5 };

/** The rectangle that holds every step of a duel, so that the picture keeps still. */
export function frameOf(views: readonly View[]): Obstacle {
  const corners = views.flatMap(({ figures, obstacles = [] }) => [
    ...figures,
    ...obstacles.flatMap(({ x, y, width, height }) => [
      { x, y },
      { x: x + width, y: y + height },
    ]),
  ]);
  const span = (axis: 'x' | 'y', least: number): [number, number] => {
    const low = corners.reduce((most, corner) => Math.min(most, corner[axis]), Number.POSITIVE_INFINITY);
    const high = corners.reduce((most, corner) => Math.max(most, corner[axis]), Number.NEGATIVE_INFINITY);
    const size = Math.max(least, high - low + 2 * MARGIN);
    return [(low + high - size) / 2, size];
  };
  const [x, width] = span('x', LEAST.width);
  const [y, height] = span('y', Math.max(LEAST.height, width / 4));
  return { x, y, width, height };
}

/** What a figure is marked with, on the field and beside its health: A and B, or A1, A2 in a team. */
function markOf(figures: readonly Figure[], figure: Figure): string {
  const team = figures.filter(({ side }) => side === figure.side);
  return `${'AB'[figure.side]}${team.length > 1 ? team.indexOf(figure) + 1 : ''}`;
}

/** The field from above. SVG's y runs down, and a game's runs up. */
export function fieldMarkup({ figures, obstacles = [] }: View, frame: Obstacle): Markup {
  // On a long field, true size would be a speck.
  const radius = Math.max(RADIUS, frame.width / 50);
  const box = ({ x, y, width, height }: Obstacle, kind: string): Markup =>
    html`<rect class="${kind}" x="${x}" y="${-y - height}" width="${width}" height="${height}"/>`;
  const token = (figure: Figure): Markup => {
    const { x, y, side, facing, health } = figure;
    // Fighters in close combat share a spot.
    const crowd = figures.filter((other) => other.x === x && other.y === y);
    const shift = (crowd.indexOf(figure) - (crowd.length - 1) / 2) * radius * 1.3;
    return html`<g class="token side-${side}${health <= 0 && ' spent'}" transform="translate(${x + shift} ${-y}) scale(${radius / 10})">
${facing !== undefined && html`<path d="M15 0 8 5V-5Z" transform="rotate(${-facing})"/>`}<circle r="10"/><text>${markOf(figures, figure)}</text></g>`;
  };
  const places = figures.map(
    ({ name, x, y }) => `${name} at ${Number(x.toFixed(1))}, ${Number(y.toFixed(1))}`,
  );
  return html`<svg role="img" aria-label="${places.join('; ')}" viewBox="${frame.x} ${-frame.y - frame.height} ${frame.width} ${frame.height}">
<pattern id="squares" width="1" height="1" patternUnits="userSpaceOnUse"><path d="M0 .5H1M.5 0V1"/></pattern>
${box(frame, 'ground')}${obstacles.map((obstacle) => box(obstacle, 'obstacle'))}${figures.map(token)}</svg>`;
}

export function healthMarkup({ figures }: View, nameOf: (name: string) => string): Markup {
  const bars = figures.map((figure) => {
    const { name, side, health, fullHealth, status } = figure;
    return html`<li class="side-${side}"><span><b>${markOf(figures, figure)}</b> ${nameOf(name)} <small>${status.join(', ')}</small></span><span class="number">${health} / ${fullHealth}</span>
<span class="bar"><span style="width: ${Math.max(0, Math.min(100, (100 * health) / fullHealth))}%"></span></span></li>`;
  });
  return html`<ul class="health">${bars}</ul>`;
}

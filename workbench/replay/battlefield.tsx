import type { VNode } from 'preact';
import type { DuelEvent } from '../../engine/duel/replay.ts';
import { type Figure, type Obstacle, SIDE_NAMES, type View } from '../../engine/duel/types.ts';

/** In the game's own unit of length. */
const MARGIN = 1;
const RADIUS = 0.38;
/** Larger pieces would hide each other where a team stands in line. */
const TEAM_RADIUS = 0.6;
const LEAST = { width: 9, height: 3 };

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
  const [y, height] = span('y', Math.max(LEAST.height, width / 5));
  return { x, y, width, height };
}

/** A step gives only its side. In a team, the one who acts is the member whom its text names first. */
export function actorOf({ side, text, view }: DuelEvent): Figure | undefined {
  const team = view?.figures.filter((figure) => SIDE_NAMES[figure.side] === side) ?? [];
  if (team.length === 1) return team[0];
  return team
    .filter(({ name }) => text.includes(name))
    .sort((x, y) => text.indexOf(x.name) - text.indexOf(y.name) || y.name.length - x.name.length)[0];
}

/** A fighter's number, in its side's color and shape. Numbers are used because letters would look like rule ids. */
export function Token({ view, figure }: { view: View; figure: Figure }): VNode {
  return <span class={`token side-${figure.side}`}>{view.figures.indexOf(figure) + 1}</span>;
}

interface BattlefieldProps {
  readonly view: View;
  readonly frame: Obstacle;
  readonly actor: Figure | undefined;
}

/** The field from above. SVG's y runs down, and a game's runs up. */
export function Battlefield({ view: { figures, obstacles = [] }, frame, actor }: BattlefieldProps): VNode {
  // On a long field, a piece drawn to scale would be too small to see.
  const radius = Math.min(
    figures.length > 2 ? TEAM_RADIUS : Number.POSITIVE_INFINITY,
    Math.max(RADIUS, frame.width / 34),
  );
  const box = ({ x, y, width, height }: Obstacle, kind: string): VNode => (
    <rect class={kind} x={x} y={-y - height} width={width} height={height} />
  );
  const piece = (figure: Figure): VNode => {
    const { x, y, side, facing, health } = figure;
    // Fighters in close combat share a spot.
    const crowd = figures.filter((other) => other.x === x && other.y === y);
    const shift = (crowd.indexOf(figure) - (crowd.length - 1) / 2) * radius * 1.6;
    return (
      <g
        class={`piece side-${side}${health <= 0 ? ' spent' : ''}`}
        transform={`translate(${x + shift} ${-y}) scale(${radius / 10})`}
      >
        {figure === actor && <circle class="acting" r="16" />}
        {facing !== undefined && <path d="M15 0 8 5V-5Z" transform={`rotate(${-facing})`} />}
        <rect x="-9" y="-9" width="18" height="18" rx={side === 0 ? 9 : 3} />
        <text>{figures.indexOf(figure) + 1}</text>
      </g>
    );
  };
  const places = figures.map(
    ({ name, x, y }) => `${name} at ${Number(x.toFixed(1))}, ${Number(y.toFixed(1))}`,
  );
  return (
    <svg
      class="field"
      role="img"
      aria-label={places.join('; ')}
      viewBox={`${frame.x} ${-frame.y - frame.height} ${frame.width} ${frame.height}`}
    >
      <pattern id="squares" width="1" height="1" patternUnits="userSpaceOnUse">
        <path d="M0 .5H1M.5 0V1" />
      </pattern>
      {box(frame, 'ground')}
      {obstacles.map((obstacle) => box(obstacle, 'obstacle'))}
      {figures.map(piece)}
    </svg>
  );
}

export function Health({
  view,
  actor,
  nameOf,
}: {
  view: View;
  actor: Figure | undefined;
  nameOf(name: string): string;
}): VNode {
  return (
    <ul class="health">
      {view.figures.map((figure) => (
        <li class={`side-${figure.side}`} aria-current={figure === actor ? 'true' : undefined}>
          <Token view={view} figure={figure} />
          <span class="name">
            {nameOf(figure.name)} <small>{figure.status.join(', ')}</small>
          </span>
          <span class="number">
            {figure.health} / {figure.fullHealth}
          </span>
          <span
            class="meter"
            style={{ '--left': `${Math.max(0, Math.min(100, (100 * figure.health) / figure.fullHealth))}%` }}
          />
        </li>
      ))}
    </ul>
  );
}

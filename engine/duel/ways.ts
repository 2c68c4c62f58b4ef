import type { Duel, Game, Side, Way } from './types.ts';

/** For a game that names no way of its own. */
const DEFAULT_WAY: Way = { name: 'defeat', label: 'by defeating the foe' };

const PREFIX = 'wins_by.';

export function waysOf(game: Game): readonly Way[] {
  return game.ways ?? [DEFAULT_WAY];
}

/** The name of the metric that counts wins of this way. */
export function wayMetric({ name }: Way): string {
  return PREFIX + name;
}

/** The name of the way that a metric counts. Undefined for any other metric. */
export function wayIn(metric: string): string | undefined {
  return metric.startsWith(PREFIX) ? metric.slice(PREFIX.length) : undefined;
}

function refuse(duel: Duel, way: unknown, ways: number): never {
  if (!duel.way) throw new Error(`The ruleset names ${ways} ways, so its duel needs a method way(winner)`);
  throw new Error(`way returned ${JSON.stringify(way)}, which is not an index of "ways" (0 to ${ways - 1})`);
}

/** How the duel that just ended was won, as an index of the game's `ways`. The parameter `ways` is their number. */
export function wayWon(duel: Duel, winner: Side, ways: number): number {
  if (ways === 1) return 0;
  const way = duel.way?.(winner) as number;
  if (way >>> 0 !== way || way >= ways) refuse(duel, way, ways);
  return way;
}

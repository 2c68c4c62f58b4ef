// The fighters of a plain game, as a replay draws them.
import type { Figure, View } from '../duel/types.ts';
import type { Fighter } from './fighter.ts';
import { spaced } from './narrator.ts';

function statusOf({ state, initial }: Fighter, quiet: readonly string[]): string[] {
  if (state.hp <= 0) return ['out'];
  return Object.entries(state).flatMap(([key, value]) => {
    if (quiet.includes(key)) return [];
    if (typeof value === 'boolean') return value ? [spaced(key)] : [];
    return key === 'hp' || (value === 0 && initial[key] === 0) ? [] : [`${spaced(key)} ${value}`];
  });
}

/** A plain game has no positions, so the sides are drawn in two columns. */
export function viewOf(fighters: readonly Fighter[], quiet: readonly string[]): View {
  const figures = fighters.map((fighter): Figure => {
    const { label, side, hp, initial } = fighter;
    const y = fighters.filter((other) => other.side === side).indexOf(fighter);
    return {
      name: label,
      side,
      health: hp,
      fullHealth: initial.hp,
      x: 2 * side,
      y,
      facing: 180 * side,
      status: statusOf(fighter, quiet),
    };
  });
  return { figures };
}

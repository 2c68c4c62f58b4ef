import type { Figure, View } from '../../engine/game.ts';
import type { Field } from './field/field.ts';
import type { Fighter } from './fighter.ts';
import { Held } from './kit.ts';

const rounded = (value: number): number => Math.round(value * 1000) / 1000 + 0;

function statusOf({ wounds, prone, kit, shieldSave, profile, boons }: Fighter): string[] {
  if (wounds <= 0) return ['out'];
  const shreds = boons.shreds[0] + boons.shreds[1];
  return [
    ...(prone ? ['prone'] : []),
    ...(kit === profile.fullKit ? [] : [kit.held === Held.Nothing ? 'disarmed' : 'one weapon dropped']),
    ...(shieldSave === profile.shieldSave ? [] : ['shield destroyed']),
    ...(boons.armorGap ? ['Armor Gap kept'] : []),
    ...(shreds > 0 ? [`${shreds === 1 ? 'Shred' : `${shreds} Shreds`} kept`] : []),
  ];
}

function figureOf(fighter: Fighter): Figure {
  return {
    name: fighter.name,
    side: fighter.side,
    health: Math.max(0, fighter.wounds),
    fullHealth: fighter.profile.spec.wounds,
    x: rounded(fighter.x),
    y: rounded(fighter.y),
    facing: (Math.round((Math.atan2(fighter.facingY, fighter.facingX) * 180) / Math.PI) + 360) % 360,
    status: statusOf(fighter),
  };
}

/** The field as a replay draws it. */
export function viewOf({ fighters, terrain }: Field): View {
  const obstacles = terrain.pieces
    .filter((_, piece) => terrain.standing & (1 << piece))
    .map(({ x, y, width, height }) => ({ x, y, width, height }));
  return { figures: fighters.map(figureOf), obstacles };
}

import type { Named, Objection } from '../../engine/ruleset.ts';
import { deploy } from './field/deployment.ts';
import { footprintOf } from './field/terrain.ts';
import type { FighterSpec, SkirmishSetup } from './setup.ts';

function objectionsToFighter({ name: fighter, weapon, off_hand, shield }: Named<FighterSpec>): Objection[] {
  if (!weapon) return [{ fighter, path: [], message: 'it has no weapon', fix: 'Add "weapon".' }];
  const objections: Objection[] = [];
  const object = (key: string, message: string): void => {
    objections.push({
      fighter,
      path: [key],
      message,
      fix: `Remove "${key}", or give the weapon "hands: 1".`,
    });
  };
  const occupied = `its ${weapon.name} takes both hands`;
  if (weapon.hands === 2 && shield) object('shield', `${occupied}, so it cannot carry a shield`);
  if (weapon.hands === 2 && off_hand) object('off_hand', `${occupied}, so it cannot hold a second weapon`);
  else if (off_hand?.hands === 2)
    object('off_hand', `a two-handed ${off_hand.name} cannot be a second weapon`);
  return objections;
}

function objectionsToArena(setup: SkirmishSetup): Objection[] {
  const posts = setup.arena.terrain.length > 0 ? deploy(setup) : [];
  return setup.arena.terrain.flatMap((piece, index) => {
    const post = posts.find((one) => footprintOf(piece).holds(one));
    if (!post) return [];
    return {
      path: ['arena', 'terrain', index],
      message: `arena.terrain.${index} overlaps the base of a fighter of side ${'ab'[post.side]}, which starts at x ${post.x}, y ${post.y}`,
      fix: 'Keep terrain half a yard from that point, or change arena.distance.',
    };
  });
}

/** Why a matchup cannot be played, though each value in it is legal. */
export function objectionsTo(setup: SkirmishSetup): Objection[] {
  const objections = setup.sides.flat().flatMap(objectionsToFighter);
  return objections.length > 0 ? objections : objectionsToArena(setup);
}

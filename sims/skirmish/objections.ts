import type { Named, Objection } from '../../engine/ruleset.ts';
import { deploy } from './field/deployment.ts';
import { footprintOf } from './field/terrain.ts';
import { unusedBy } from './hands.ts';
import type { FighterSpec, SkirmishSetup } from './setup.ts';

function objectionsToFighter({ name: fighter, weapon, wounds, start }: Named<FighterSpec>): Objection[] {
  if (!weapon) return [{ fighter, path: [], message: 'it has no weapon', fix: 'Add "weapon".' }];
  if (!start || start.wounds_lost < wounds) return [];
  return [
    {
      fighter,
      path: ['start', 'wounds_lost'],
      message: `it would be out before the duel begins, with ${start.wounds_lost} of its ${wounds} wounds lost`,
      fix: `Keep "wounds_lost" under ${wounds}, or raise "wounds".`,
    },
  ];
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

/** A13: a notice for each thing that a fighter has no hand for. */
export function remarksOn(fighter: FighterSpec): Objection[] {
  return unusedBy(fighter).map((key) => {
    const isTwoHanded = fighter.weapon.hands === 2;
    const reason =
      key === 'shield' ? 'it has a weapon in each hand' : 'it takes two hands, and only one is free';
    return {
      path: [key],
      message: `its ${key === 'shield' ? 'shield' : 'second weapon'} is not used: ${isTwoHanded ? 'its weapon takes both hands' : reason} (A13)`,
      fix: `Remove "${key}", or ${key === 'shield' && !isTwoHanded ? 'remove "off_hand"' : 'give the two-handed weapon "hands: 1"'}.`,
    };
  });
}

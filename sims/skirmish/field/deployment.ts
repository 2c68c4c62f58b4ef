import type { Side } from '../../../engine/game.ts';
import { asEquipped } from '../hands.ts';
import type { SkirmishSetup } from '../setup.ts';

/** Where a fighter starts, and what it is called there. */
export interface Post {
  readonly id: number;
  readonly side: Side;
  readonly member: number;
  readonly name: string;
  readonly x: number;
  readonly y: number;
}

/**
 * A3: each side abreast and base to base, listed from its own left, with the origin midway between the
 * lines. Side b is side a turned half round, so that neither has the better ground.
 */
export function deploy({ sides, arena }: SkirmishSetup): Post[] {
  const everyone = sides.flat().map(asEquipped);
  const reaches = everyone.map(({ weapon, off_hand }) => Math.max(weapon.reach, off_hand?.reach ?? 0));
  const distance = arena.distance ?? Math.max(...reaches);
  return sides.flatMap((members, side) =>
    members.map((fighter, member): Post => {
      const id = side * sides[0].length + member;
      const isNamesake = ({ name }: { name: string }): boolean => name === fighter.name;
      const number = everyone.slice(0, id + 1).filter(isNamesake).length;
      const turn = 1 - 2 * side;
      return {
        id,
        side: side as Side,
        member,
        name: everyone.filter(isNamesake).length > 1 ? `${fighter.name} ${number}` : fighter.name,
        x: (-turn * (distance + 1)) / 2,
        y: turn * ((members.length - 1) / 2 - member) + 0,
      };
    }),
  );
}

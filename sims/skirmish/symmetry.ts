import type { SkirmishSetup } from './setup.ts';

const isNear = (x: number, y: number): boolean => Math.abs(x - y) < 1e-9;

/**
 * Whether the terrain is another after a half turn about the middle of the field. A mirror image is not enough: one
 * side then has on its left what the other has on its right, and fighters do not treat the two alike.
 */
export function sidesDiffer({ arena: { terrain } }: SkirmishSetup): boolean {
  return !terrain.every((piece) =>
    terrain.some(
      (other) =>
        isNear(other.x, -piece.x - piece.width) &&
        isNear(other.y, -piece.y - piece.height) &&
        other.width === piece.width &&
        other.height === piece.height &&
        other.wounds === piece.wounds,
    ),
  );
}

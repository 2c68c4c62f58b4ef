import type { Field } from '../field/field.ts';
import { Ray } from '../field/ray.ts';
import type { Fighter } from '../fighter.ts';
import { Id, Save } from '../setup.ts';

/** Lengths and headings are kept to a hundredth of `Length.Hair`, so rounding errors make no new poses. */
const GRAIN = 1e8;
const ray = new Ray();

enum Trait {
  /** The low bits are a `Held`. */
  Held = 3,
  Prone = 4,
  Shield = 8,
  /** It has Armor Points that are a reduction. A pool of them is part of its health. */
  Reduction = 16,
  FaceToFace = 32,
}

function traitsOf({ kit, prone, shieldSave, armorPoints, opposite }: Fighter, pool: boolean): number {
  return (
    kit.held |
    (prone === 0 ? 0 : Trait.Prone) |
    (shieldSave === Save.None ? 0 : Trait.Shield) |
    (pool || armorPoints === 0 ? 0 : Trait.Reduction) |
    (opposite === Id.Nobody ? 0 : Trait.FaceToFace)
  );
}

/**
 * All that matters about two fighters alone on open ground, their health aside: the distance between them, and then
 * for each its traits and its facing, along the line from a to b and across it.
 */
export type Pose = readonly number[];

export function poseOf({ fighters }: Field, pool: boolean): number[] {
  ray.aim(fighters[0], fighters[1]);
  const pose = [Math.round(ray.length * GRAIN)];
  for (const fighter of fighters) {
    const { facingX, facingY } = fighter;
    pose.push(
      traitsOf(fighter, pool),
      Math.round((facingX * ray.dx + facingY * ray.dy) * GRAIN),
      Math.round((facingY * ray.dx - facingX * ray.dy) * GRAIN),
    );
  }
  return pose;
}

/** Sets the two up in a pose, along the x axis and in full health. */
export function assume(field: Field, pose: Pose, pool: boolean): void {
  field.reset();
  for (const fighter of field.fighters) {
    const { id, profile } = fighter;
    const traits = pose[1 + 3 * id];
    fighter.x = (id * pose[0]) / GRAIN;
    fighter.y = 0;
    fighter.facingX = pose[2 + 3 * id] / GRAIN;
    fighter.facingY = pose[3 + 3 * id] / GRAIN;
    fighter.kit = profile.kits[traits & Trait.Held];
    fighter.prone = traits & Trait.Prone ? 1 : 0;
    if ((traits & Trait.Shield) === 0) fighter.shieldSave = Save.None;
    if (!pool && (traits & Trait.Reduction) === 0) fighter.armorPoints = 0;
    fighter.opposite = traits & Trait.FaceToFace ? id ^ 1 : Id.Nobody;
    fighter.expose();
  }
  field.surveyAll();
}

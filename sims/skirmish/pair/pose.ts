import type { Field } from '../field/field.ts';
import { Ray } from '../field/ray.ts';
import type { Fighter } from '../fighter.ts';
import { Id, Save } from '../setup.ts';

/** Lengths and headings are kept in these parts of 1: far finer than `Length.Hair`, and far coarser than a rounding error. */
const GRAIN = 1 << 26;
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

/** All that matters about two fighters, their health aside. For each: its traits, its `detour`, its place and its facing. */
export type Pose = readonly number[];
const EACH = 6;

const rounded = (value: number): number => Math.round(value * GRAIN) + 0;

/** On open ground only where they stand to each other matters, so the line from a to b is taken as the x axis. */
export function poseOf({ fighters, terrain }: Field, pool: boolean): number[] {
  const pose: number[] = [];
  ray.aim(fighters[0], fighters[1]);
  for (const fighter of fighters) {
    const { id, x, y, facingX, facingY } = fighter;
    pose.push(traitsOf(fighter, pool), fighter.detour);
    if (terrain.standing !== 0) pose.push(x * GRAIN, y * GRAIN, facingX * GRAIN, facingY * GRAIN);
    else {
      const { dx, dy, length } = ray;
      pose.push(
        id * rounded(length),
        0,
        rounded(facingX * dx + facingY * dy),
        rounded(facingY * dx - facingX * dy),
      );
    }
  }
  return pose;
}

/** Sets the two up in a pose, in full health. */
export function assume(field: Field, pose: Pose, pool: boolean): void {
  field.reset();
  for (const fighter of field.fighters) {
    const at = EACH * fighter.id;
    const traits = pose[at];
    fighter.detour = pose[at + 1] | 0;
    fighter.x = pose[at + 2] / GRAIN;
    fighter.y = pose[at + 3] / GRAIN;
    fighter.facingX = pose[at + 4] / GRAIN;
    fighter.facingY = pose[at + 5] / GRAIN;
    fighter.kit = fighter.profile.kits[traits & Trait.Held];
    fighter.prone = traits & Trait.Prone ? 1 : 0;
    if ((traits & Trait.Shield) === 0) fighter.shieldSave = Save.None;
    if (!pool && (traits & Trait.Reduction) === 0) fighter.armorPoints = 0;
    fighter.opposite = traits & Trait.FaceToFace ? fighter.id ^ 1 : Id.Nobody;
    fighter.expose();
  }
  field.surveyAll();
}

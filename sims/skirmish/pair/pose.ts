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
export const POSE_LENGTH = 2 * EACH;

const rounded = (value: number): number => Math.round(value * GRAIN) + 0;

/** On open ground only where they stand to each other matters, so the line from a to b is taken as the x axis. */
export function notePose({ fighters, terrain }: Field, pool: boolean, pose: number[]): void {
  const isOpen = terrain.standing === 0;
  ray.aim(fighters[0], fighters[1]);
  const { dx, dy, length } = ray;
  for (let id = 0, at = 0; id < 2; id++, at += EACH) {
    const fighter = fighters[id];
    const { x, y, facingX, facingY } = fighter;
    pose[at] = traitsOf(fighter, pool);
    pose[at + 1] = fighter.detour;
    pose[at + 2] = isOpen ? id * rounded(length) : x * GRAIN;
    pose[at + 3] = isOpen ? 0 : y * GRAIN;
    pose[at + 4] = isOpen ? rounded(facingX * dx + facingY * dy) : facingX * GRAIN;
    pose[at + 5] = isOpen ? rounded(facingY * dx - facingX * dy) : facingY * GRAIN;
  }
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

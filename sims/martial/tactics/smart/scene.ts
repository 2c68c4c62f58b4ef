// All that the look-ahead knows of a moment in the duel, as one number. It is seen from the fighter who is to act.

/** The bits of one fighter. */
export enum Pose {
  /** Turns until its weapon is ready. */
  Delay = 3,
  /** These bits hold one of the next three, or 0 for the usual defenses. */
  Guard = 3 << 2,
  /** It has used its retreat and its best parry or block. */
  Spent = 1 << 2,
  AllOut = 2 << 2,
  Braced = 3 << 2,
  /** Likewise. */
  Trouble = 3 << 4,
  Kneeling = 1 << 4,
  Lying = 2 << 4,
  Stunned = 3 << 4,
  Waiting = 1 << 6,
  Waited = 1 << 7,
  /** In its place, of a foe whose sub-turn it is: it may have stepped in to attack, and its blow be yet to come. */
  Pending = Waited,
  Cornered = 1 << 8,
  /** Sub-turns of aiming, up to 3. For one who does not shoot, its feint, by its place in `FEINTS`. */
  Aim = 3 << 9,
  All = (1 << 11) - 1,
}

/** What the foe's defense loses. */
export const FEINTS = [0, 2, 4, 7];

export const gradeOf = (effect: number): number => FEINTS.findLastIndex((step) => step <= effect + 1);

/** Where each field starts. The fighter's own `Pose` is the lowest. */
export enum At {
  Aim = 9,
  Foe = 11,
  Distance = 22,
  Side = 28,
  Depth = 29,
}

export enum Scene {
  Furthest = 31,
  /** It acts out of turn, so its own sub-turn is next. */
  OutOfTurn = 1 << 27,
}

export const foePose = (scene: number): number => (scene >> At.Foe) & Pose.All;
export const distanceIn = (scene: number): number => (scene >> At.Distance) & Scene.Furthest;
export const sideIn = (scene: number): number => (scene >> At.Side) & 1;
/** Sub-turns left to look at. */
export const depthIn = (scene: number): number => scene >>> At.Depth;

export const withBits = (scene: number, field: number, bits: number): number => (scene & ~field) | bits;

/** The fighter comes this many hexes nearer; below 0, it goes back. */
export function advanced(scene: number, hexes: number): number {
  const distance = Math.max(0, Math.min(Scene.Furthest, distanceIn(scene) - hexes));
  return withBits(
    scene,
    (Scene.Furthest << At.Distance) | (hexes > 0 ? Pose.Cornered : 0),
    distance << At.Distance,
  );
}

/** The same moment as the foe sees it, a sub-turn on. */
export function turned(scene: number): number {
  const poses = foePose(scene) | ((scene & Pose.All) << At.Foe);
  return (withBits(scene ^ (1 << At.Side), (1 << At.Distance) - 1, poses) - (1 << At.Depth)) | 0;
}

export const aiming = (scene: number): number =>
  (scene & Pose.Aim) === Pose.Aim ? scene : scene + (1 << At.Aim);

// B6's hit locations, with their heights (A7) and zones (A11).

export enum Location {
  Torso = 0,
  Vitals = 1,
  Head = 2,
  Brain = 3,
  Eye = 4,
  Arm = 5,
  OffArm = 6,
  Hand = 7,
  OffHand = 8,
  Leg = 9,
  Foot = 10,
  /** Only a hold goes for it. */
  Throat = 11,
}

/** Bits. An arm stands for its hand too. */
export enum Limb {
  None = 0,
  WeaponArm = 1,
  OffArm = 2,
  Arms = 3,
  Legs = 4,
  All = 7,
}

export enum Height {
  Low = 0,
  Middle = 1,
  High = 2,
}

export const ZONES = ['torso', 'head', 'legs'] as const;
export enum Zone {
  Torso = 0,
  Head = 1,
  Legs = 2,
}

export const ARMOR_PARTS = ['torso', 'head', 'brain', 'arms', 'hands', 'legs', 'feet'] as const;
export type ArmorPart = (typeof ARMOR_PARTS)[number];

export interface Anatomy {
  readonly name: string;
  readonly toHit: number;
  /** The same, for a foe with a shield. */
  readonly toHitShielded: number;
  readonly height: Height;
  readonly zone: Zone;
  readonly limb: Limb;
  readonly armor: ArmorPart | undefined;
}

function part(
  name: string,
  toHit: number,
  zone: Zone,
  armor?: ArmorPart,
  limb = Limb.None,
  toHitShielded = toHit,
): Anatomy {
  const height = [Height.Middle, Height.High, Height.Low][zone];
  return { name, toHit, toHitShielded, height, zone, limb, armor };
}

/** Indexed by `Location`. */
export const BODY: readonly Anatomy[] = [
  part('torso', 0, Zone.Torso, 'torso'),
  part('vitals', -3, Zone.Torso, 'torso'),
  part('head', -5, Zone.Head, 'head'),
  part('brain', -7, Zone.Head, 'brain'),
  part('eye', -9, Zone.Head),
  part('arm', -2, Zone.Torso, 'arms', Limb.WeaponArm),
  part('off_arm', -2, Zone.Torso, 'arms', Limb.OffArm, -4),
  part('hand', -4, Zone.Torso, 'hands', Limb.WeaponArm),
  part('off_hand', -4, Zone.Torso, 'hands', Limb.OffArm, -8),
  part('leg', -2, Zone.Legs, 'legs', Limb.Legs),
  part('foot', -4, Zone.Legs, 'feet', Limb.Legs),
  part('throat', -5, Zone.Head, 'head'),
];

export const LOCATION_NAMES: readonly string[] = BODY.map(({ name }) => name);

export const HOLDS: readonly Location[] = [
  Location.Torso,
  Location.Arm,
  Location.OffArm,
  Location.Leg,
  Location.Throat,
];

export function randomLocation(roll: number): Location {
  if (roll <= 4) return Location.Brain;
  if (roll <= 8) return [Location.Head, Location.OffArm, Location.Hand, Location.Arm][roll - 5];
  if (roll <= 11) return Location.Torso;
  if (roll <= 14) return Location.Leg;
  return roll <= 16 ? Location.Foot : Location.Vitals;
}

/** A miss by 1 on these hits the torso. */
export function isOverTorso(location: Location): boolean {
  return location >= Location.Vitals && location <= Location.Brain;
}

export function isOnHead(location: Location): boolean {
  return location >= Location.Head && location <= Location.Eye;
}

// A fighter's condition, as two sets of bits. Rules that are not in play then cost one test.

export enum Posture {
  Standing = 0,
  Crouching = 1,
  Kneeling = 2,
  Sitting = 3,
  Crawling = 4,
  Lying = 5,
  Airborne = 8,
}

export const POSTURES = [
  'standing',
  'crouching',
  'kneeling',
  'sitting',
  'crawling',
  'lying',
  'airborne',
] as const;

/** Its place in `POSTURES`. */
export function postureIndex(posture: Posture): number {
  return Math.min(posture, POSTURES.length - 1);
}

export enum Status {
  /** These bits hold a `Posture`. */
  Posture = 15,
  Airborne = 8,
  Stunned = 1 << 4,
  /** At 3 HP or less (B5). */
  Reeling = 1 << 5,
  /** At 0 HP or less (B5). */
  Failing = 1 << 6,
  /** In the foe's hex (M44). */
  Close = 1 << 7,
  /** In close combat past the first turn, with a shield (B9). */
  Cramped = 1 << 8,
  /** With its back to a wall (A1). */
  Cornered = 1 << 9,
  Held = 1 << 10,
  Holding = 1 << 11,
  Pinned = 1 << 12,
  /** It has had its one try in ten seconds against a two-handed pin (B9). */
  Winded = 1 << 13,
  Choked = 1 << 14,
  AllOutAttack = 1 << 15,
  GuardBonus = 1 << 16,
  GuardDouble = 1 << 17,
  Waiting = 1 << 18,
  /** Its last wait came to nothing. */
  Waited = 1 << 19,
  /** It has a feint effect to spend (M27). */
  Feinting = 1 << 20,
  /** It has just parried bare-handed, so it may throw (B9). */
  Parried = 1 << 21,
  OffBalance = 1 << 22,
  /** Feints against it are doubled (B8). */
  Exposed = 1 << 23,
  /** It may only defend in its next sub-turn (B8). */
  Dazed = 1 << 24,
  BackTurned = 1 << 25,
  Blind = 1 << 26,
  /** It has moved 2 hexes or more in this action (M5). */
  Rushing = 1 << 27,
  /** It has a lasting penalty, or a limb that is numb for a while (B8). */
  Impaired = 1 << 28,

  /** Unconscious, dead, or pinned for too long (A17). */
  Out = 1 << 29,

  Clinch = Held | Holding,
  AllOutDefense = GuardBonus | GuardDouble,
  Wild = BackTurned | Blind | Rushing,
  /** What ends as the fighter's own sub-turn starts. */
  Lapsing = AllOutAttack | AllOutDefense | Waiting | OffBalance | Exposed,
  RareUpkeep = Lapsing | Airborne | Choked | Dazed | BackTurned | Impaired,
  Upkeep = RareUpkeep | Stunned | Failing,
  /** What ends, or is counted, as its sub-turn ends. */
  Expiring = Feinting | Parried | Waited | Pinned | Close,
}

/** What can be wrong with the weapon of one hand. `Gear` has these bits once for each. */
export enum WeaponState {
  None = 0,
  Unready = 1,
  Dropped = 2,
  Stuck = 4,
  /** Broken, thrown, out of ammunition, or never there. */
  Gone = 8,
  OutOfHand = Dropped | Gone,
  Any = 15,
}

/** Where each field of `Gear` starts. */
export enum Shift {
  HeldLimb = 3,
  Gripping = 7,
  MainHand = 9,
  OffHand = 13,
  Cover = 19,
  Reach = 21,
  FocusTurns = 25,
  /** In `Status`. */
  Out = 29,
}

export enum Gear {
  /** A `Limb` set: those that are crippled or numb. */
  Crippled = 7,
  /** A `Limb` set: the one that the foe holds (M46). */
  HeldLimb = 7 << Shift.HeldLimb,
  HeldThroat = 1 << 6,
  /** A `Limb` set: the hands that hold the foe. */
  Gripping = 3 << Shift.Gripping,
  MainHand = WeaponState.Any << Shift.MainHand,
  OffHand = WeaponState.Any << Shift.OffHand,
  SidearmDrawn = 1 << 17,
  ShieldUnready = 1 << 18,
  /** A `Zone`. */
  Cover = 3 << Shift.Cover,
  /** The reach at which a weapon marked `*` is held. */
  Reach = 15 << Shift.Reach,
  /** Sub-turns of aiming or of concentration. */
  FocusTurns = 7 << Shift.FocusTurns,
  Aiming = 1 << 28,
  Concentrating = 1 << 29,
  /** It has a shield on its arm. */
  Shield = 1 << 30,

  Focus = FocusTurns | Aiming | Concentrating,
}

/** Counts of the Guard uses spent since the fighter's last sub-turn began (A5), each in its own bits. */
export enum Spent {
  Parry = 1,
  OffParry = 1 << 2,
  Block = 1 << 4,
  Hand = 1 << 6,
  Retreat = 1 << 9,
  Guards = (1 << 10) - 1,
  /** It has made an active defense, or used a skill in defense (M39). */
  Defended = 1 << 10,
}

/** What a fighter suffers while it is being countered. The low bits are the `Limb` set that attacked (M23). */
export enum Exposure {
  Countered = 8,
  Fumbled = 16,
}

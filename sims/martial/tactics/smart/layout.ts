// Where each of the network's inputs and each feature of a choice stands. A change here calls for training anew.
import type { Sizes } from '../../../../engine/game.ts';

export enum Size {
  /** How many figures of `strengths.ts` a fighter has. */
  Figures = 71,
  /** How a distance suits an attack: too close by 2 or 1, in reach with a hex to spare or not, 1 or 2 short, a move away, or further. */
  Gaps = 8,
  Bits = 31,
  Postures = 7,
  /** A plan is an attack, an all-out attack or something else, and where it ends is worth something else for each. */
  Manners = 3,
}

/** What the network is shown of a situation. Where a part is for both fighters, the foe's follows the fighter's. */
export enum Input {
  Status = 0,
  Gear = Status + 2 * Size.Bits,
  Posture = Gear + 2 * Size.Bits,
  Gap = Posture + 2 * Size.Postures,
  /** Whether each could stop the other's main attack now, and then with a retreat. */
  Stops = Gap + 2 * Size.Gaps,
  /** The chance of each to hit with its main attack now, if it can make it. */
  Ready = Stops + 4,
  Distance = Ready + 2,
  Far = Distance + 6,
  Grip = Far + 1,
  FocusTurns = Grip + 2,
  /** A sub-turn, a waiting action, a counter, a defense, an aim or a hold. */
  Occasion = FocusTurns + 2,
  Trigger = Occasion + 6,
  Shock = Trigger + 7,
  Feint = Shock + 2,
  Opening = Feint + 2,
  Spent = Opening + 1,
  NoCombination = Spent + 2 * 10,
  /** The flags of a plan's `Detail`. */
  Detail = NoCombination + 1,
  FoeCombo = Detail + 8,
  Countered = FoeCombo + 1,
  /** For a defense or an aim: the blow. */
  Kind = Countered + 1,
  Threat = Kind + 5,
  Upsets,
  Unreadies,
  SecondDefense,
  Hits,
  AimUnreadies,
  FoeCountered,
  Count,
}

/** What the network is shown of a choice. The outputs before these are the situation's value. */
export enum Feature {
  Action = 3,
  Kind = Action + 13,
  LandsByKind = Kind + 11,
  Benefit = LandsByKind + 11,
  Progress = Benefit + 6,
  ProgressRoot,
  AllOutProgress,
  Upsets,
  Lands,
  LandsPastRetreat,
  Countered,
  CounteredInReach,
  Backfires,
  Falls,
  FeintGain,
  FeintedProgress,
  Combination,
  Bare,
  SpareWeapon,
  Unreadies,
  LastThrow,
  Stumbles,
  AtLimb,
  ByWaiting,
  Releases,
  SecondDefense,
  Regrips,
  ReadiesMain,
  Escapes,
  StepsIn,
  StepsOut,
  Runs,
  StepsInAfter,
  StepsOutAfter,
  Stands,
  Kneels,
  Ground,
  EndsCornered,
  EndsClose,
  Gap = EndsClose + Size.Manners,
  FoeGap = Gap + Size.Manners * Size.Gaps,
  // Of a defense.
  Guard = FoeGap + Size.Manners * Size.Gaps,
  Retreats = Guard + 6,
  Stops,
  StopsProgress,
  StopsUpset,
  EarnsCounter,
  CountersInReach,
  ParryUnreadies,
  Breaks,
  WoundsLimb,
  LetsGo,
  DefenseGap,
  DefenseFoeGap = DefenseGap + Size.Gaps,
  // Of a place to aim at.
  Location = DefenseFoeGap + Size.Gaps,
  Hold = Location + 12,
  AimLands = Hold + 12,
  AimProgress,
  AimProgressRoot,
  AimOut,
  AimStuns,
  AimFells,
  AimMaims,
  AimMaimsArm,
  AimPushes,
  AimCountered,
  // Of keeping a hold or letting go.
  Keeps,
  KeepsSurely,
  Count,
}

export const SIZES: Sizes = {
  // Both fighters' figures, and the settings.
  fixed: 2 * Size.Figures + 7,
  matchup: 64,
  inputs: Input.Count,
  first: 112,
  second: 48,
  outputs: Feature.Count,
};

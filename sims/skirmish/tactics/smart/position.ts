// The few things about a pair of fighters that `smart` looks ahead with.

/** What has been done to the loser, as a set. */
export enum Plight {
  Prone = 1,
  Disarmed = 2,
  /** It cannot see the winner, and will be off guard. */
  Flanked = 4,
  Count = 8,
}

/** Whose activation it is, which decides whether the loser recovers before it must fight again. */
export enum Turn {
  /** The winner's: the loser has a whole activation coming. */
  Winners = 0,
  /** The loser's, with no action left. `Spent + n` has n left. */
  Spent = 1,
  Count = 4,
}

/** The turn of a loser that attacked, and has so many actions left. */
export function turnWith(actionsLeft: number): Turn {
  return Turn.Spent + Math.min(Math.max(0, actionsLeft), Turn.Count - Turn.Spent - 1);
}

/** The extent of a pair's tables. */
export interface Grid {
  /** Gaps from 0. The last is out of both fighters' reach. */
  readonly gaps: number;
  /** Numbers of points from 0. The last stands for any more. */
  readonly budgets: number;
}

/** A purchase, or a set of damage with what goes before it, packed into a number. */
export enum Plan {
  /** The low bits are a `Rule`, or one of these two. */
  Kind = 15,
  StepAway = 12,
  Stop = 13,
  OffHand = 16,
  /** With damage: an Armor Gap first. With a Cleave: the armor, not the shield. */
  AtArmor = 32,
  /** The bits from here up count the Shreds to buy first. */
  ShredShift = 6,
}

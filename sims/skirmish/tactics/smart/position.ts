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
  /** The same, but first the winner has an action to move with. */
  Ahead = 1,
  /** The loser's, with no action left. `Spent + n` has n left. */
  Spent = 2,
  Count = 5,
}

/** The turn after a contest, for a winner that attacked or did not. The attacker has so many actions left. */
export function turnAfter(attacked: boolean, actionsLeft: number): Turn {
  if (attacked) return actionsLeft > 0 ? Turn.Ahead : Turn.Winners;
  return Turn.Spent + Math.min(Math.max(0, actionsLeft), Turn.Count - Turn.Spent - 1);
}

/** The extent of a pair's tables. */
export interface Grid {
  /** Gaps from 0. The last is out of both fighters' reach. */
  readonly gaps: number;
  /** Numbers of points from 0. The last stands for any more. */
  readonly budgets: number;
}

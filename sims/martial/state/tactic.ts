import type { Location } from '../base/body.ts';
import type { Move } from '../build/move.ts';
import type { Blow, Defense, Guard, Plan } from './plan.ts';

/** Where the rules ask a fighter what it does. Whatever it gives has been approved by them. */
export interface Tactic {
  act(): Plan;
  /** M33. */
  actAfterWaiting(): Plan;
  /** On the fighter's `trigger` and `margin`, after the foe's `move`. */
  counter(move: Move): Plan;
  /** `tried` is the defense that has already failed against this blow, if any. */
  defend(blow: Blow, location: Location, tried: Guard, feinted: number): Defense;
  /** Where a blow goes that has left that open. `level` is its `hitLevel` at the usual place. */
  aim(blow: Blow, level: number): Aim;
  /** M46: on the fighter's `holdTarget` and `shaken`. */
  letsGo(): boolean;
}

/** A place to hit or to hold, and what it adds to the hit roll beside the usual place. */
export interface Aim {
  readonly location: Location;
  readonly modifier: number;
}

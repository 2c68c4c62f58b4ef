// B1: what a roll of 3d6 means against a target number.

/** Only a defense may be tried against less. */
export enum Target {
  Least = 3,
}

/** Whether the roll is 4 or less, or else within both limits. */
function isAtMost(roll: number, limit: number, most: number): boolean {
  return roll <= limit ? roll <= most : roll <= 4;
}

/** 3 and 4 always succeed (M7); 17 and 18 always fail. */
export function succeeds(roll: number, target: number): boolean {
  return isAtMost(roll, target, 16);
}

export function isCritical(roll: number, target: number): boolean {
  return isAtMost(roll, target - 10, 6);
}

/** M7. */
export function isCriticalDefense(roll: number): boolean {
  return roll <= 4;
}

/** For a roll that failed. */
export function isFumble(roll: number, target: number): boolean {
  return roll >= target + 10 || (roll >= 17 && (roll === 18 || target < 16));
}

/** At least 0 for a success, and below 0 for a failure. */
export function marginOf(roll: number, target: number): number {
  return succeeds(roll, target) ? Math.max(0, target - roll) : Math.min(-1, target - roll);
}

/** One side's roll in a contest. */
export interface ContestRoll {
  /** Below 0 for a failure. */
  readonly margin: number;
  readonly critical: boolean;
}

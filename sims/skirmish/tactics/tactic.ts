import type { Fighter } from '../fighter.ts';
import type { Activation } from '../rules/activation.ts';

/** Chooses for a fighter. It asks the rules for what it wants, and they refuse what is not legal. */
export interface Tactic {
  /** Whether it always attacks when it begins on its feet, armed, and engaged with just one enemy. */
  readonly eager: boolean;
  /** Takes one action. Returns false to end the activation. */
  act(activation: Activation, actor: Fighter): boolean;
  /** The cost of a Strike, if it would buy that with its main weapon as often as it could, and nothing else. Or 0. */
  habit(winner: Fighter, loser: Fighter): number;
  /** Makes its purchases. The points that are left lapse. */
  spend(activation: Activation, winner: Fighter, loser: Fighter): void;
}

/** A tactic that a priority list can fall back on. */
export interface Fallback extends Tactic {
  /** One of a set of enemies that is not empty. */
  choose(activation: Activation, actor: Fighter, enemies: number): Fighter;
  /** Like `act`, with the target chosen already. */
  actOn(activation: Activation, actor: Fighter, target: Fighter): boolean;
  /** Makes the next purchase of `spend`. Returns false if there is none. */
  buyNext(activation: Activation, winner: Fighter, loser: Fighter): boolean;
}

/** The enemies to choose a target from: those it is engaged with, or else all. */
export function targetsOf(activation: Activation, actor: Fighter): number {
  return actor.engaged || activation.field.enemiesOf(actor);
}

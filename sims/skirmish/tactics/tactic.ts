import type { Fighter } from '../fighter.ts';
import type { Profile } from '../profile.ts';
import type { Activation } from '../rules/activation.ts';
import type { Gauge } from './gauge.ts';

/** By the level of the loser's health and the points won. The same object means the same purchases. */
export type Intents = (level: number, points: number) => object;

/**
 * A promise that, one against one, a tactic's choices depend only on the two fighters' `Pose`, and on
 * the level of the loser's health as it begins to spend. What it does can then be remembered.
 */
export interface Habits {
  /** Whether it holds among terrain too, where it must also leave the terrain alone and keep to a few places. */
  readonly amongTerrain: boolean;
  /** The levels of a foe's health that it tells apart. */
  gaugeFor(foe: Profile, pool: boolean): Gauge;
  /** What it would do on winning the contest that is about to be rolled. */
  intentsOf(activation: Activation, winner: Fighter, loser: Fighter): Intents;
}

/** Chooses for a fighter. It asks the rules for what it wants, and they refuse what is not legal. */
export interface Tactic {
  /** Whether it always attacks when it begins on its feet, armed, and engaged with just one enemy. */
  readonly eager: boolean;
  readonly habits: Habits | undefined;
  /** Takes one action. Returns false to end the activation. */
  act(activation: Activation, actor: Fighter): boolean;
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

/**
 * What the parts of a team's choices are worth, in what one even exchange takes from each side. They were fitted by
 * playing `smart` against itself, and against sides that hold back, in 70 team fights of 1 to 8 a side.
 */
export const WORTH = {
  /** Damage counts for this much more, dealt to a fighter that is nearly out, or taken by one. */
  finishing: 2,
  surviving: 0.7,
  /** An attack, whatever comes of it. */
  attack: 0.2,
  /** S7. Each friend that has yet to attack the foe; each enemy that has yet to attack the attacker. */
  followUp: 0.6,
  reprisal: -0.2,
  /** The foe is next to a friend, and has yet to act. */
  forestalling: 0.45,
  /** Each round without a contest, in favor of doing something. */
  impatience: 0.5,

  /** Each enemy that could come and attack, and again for each after the first that no friend can answer. */
  threat: -0.45,
  unanswered: -0.5,
  /** Each that a friend can. */
  answered: 0.6,
  /** Each friend at its shoulder, up to two. */
  company: 0.37,

  /** The ways to stop short. */
  hold: 0.15,
  gather: -0.3,
  poise: 0.6,
  /** A charge that ends in an attack, in engagement only, or short of it. */
  rush: 0.35,
  arrival: 1.4,
  fallingShort: -0.25,
  /** Each yard of a charge; and each still left to go, in choosing a stride and in choosing an enemy. */
  yard: -0.09,
  yardLeft: -0.02,
  yardLeftToQuarry: -0.12,

  /** The most that a `whim` adds to a way of stopping short, and to an enemy to make for. */
  whim: 0.4,
  quarryWhim: 0.3,
} as const;

/** Lengths in yards, fitted likewise. */
export enum Allowance {
  /** To go round a friend, and round terrain. */
  Friend = 2.4,
  Terrain = 4.4,
  /** A poised fighter is this far inside its own move and attack, give or take a yard. */
  Poise = 2.5,
  /** A friend can answer an attack from this far inside its move. */
  Answer = 0.7,
  /** The gap within which a friend is at its shoulder. */
  Shoulder = 1.5,
}

/** An enemy with terrain in its way is this share of a threat. */
export const SCREENED = 0.65;

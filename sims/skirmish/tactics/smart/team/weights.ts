/**
 * What the parts of a team's choices are worth, in what one even exchange takes from each side. They were fitted by
 * playing `smart` against itself, and against sides that hold back, in 150 made-up fights of 1 to 8 a side.
 */
export const WORTH = {
  /** Damage counts for this much more, dealt to a fighter that is nearly out, or taken by one. */
  finishing: 1.13,
  surviving: 1.07,
  /** An attack, whatever comes of it. */
  attack: 0.2,
  /** S7. Each friend that has yet to attack the foe; each enemy that has yet to attack the attacker. */
  followUp: 0.49,
  reprisal: -0.2,
  /** The foe is next to a friend, and has yet to act. */
  forestalling: 0.66,
  /** Each round without a contest, in favor of doing something. */
  impatience: 0.5,

  /** Each enemy that could come and attack, again if it could this round, and each after the first that no friend can answer. */
  threat: -0.46,
  imminent: -0.07,
  unanswered: -0.74,
  /** Each that a friend can. */
  answered: 0.93,
  /** With terrain in its way, an enemy is this share of a threat, and a friend of an answer. */
  screenedEnemy: 0.59,
  screenedFriend: 0.36,
  /** Each friend at its shoulder, up to two; and each so close that they are in each other's way. */
  company: 0.57,
  jostled: -0.93,
  /** Standing by terrain, which is where the routes of its friends run. */
  hemmedIn: -0.21,

  /** The ways to stop short. */
  hold: 0.39,
  gather: -0.26,
  poise: 0.59,
  /** A charge that ends in an attack, in engagement only, or short of it. */
  rush: 0.53,
  arrival: 1.42,
  fallingShort: -0.1,
  /** Any charge, times the odds. */
  boldness: 0.56,
  /** A charge by way of a corner, and stopping poised on such a way. */
  crossing: -1.54,
  nearing: -0.64,
  /** Each yard of a charge; and each still left to go, in choosing a stride and in choosing an enemy. */
  yard: -0.11,
  yardLeft: -0.09,
  yardLeftToQuarry: -0.25,
  /** In choosing an enemy: each friend that is engaged with it, and that again times the odds. */
  taken: -0.56,
  gangingUp: 1.12,

  /** The most that a `whim` adds to a way of stopping short, and to an enemy to make for. */
  whim: 0.4,
  quarryWhim: 0.3,
} as const;

/** Lengths in yards, fitted likewise. */
export enum Allowance {
  /** To go round a friend, and round terrain. */
  Friend = 4.9,
  Terrain = 9.2,
  /** A move ends on engagement, so an enemy this much further off than the nearest would seldom be reached. */
  Choice = 1.8,
  /** A poised fighter is this far inside its own move and attack, give or take a yard. */
  Poise = 3.9,
  /** A friend can answer an attack from this far inside its move. */
  Answer = 0.7,
  /** The gaps within which a friend is at its shoulder, a friend jostles it, and terrain hems it in. */
  Shoulder = 2.2,
  Elbow = 0.5,
  Wall = 0.6,
}

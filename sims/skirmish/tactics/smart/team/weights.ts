/**
 * What the parts of a team's choices are worth, in what one even exchange takes from each side. They were fitted by
 * playing `smart` against itself, and against sides that hold back or rush, in made-up fights of 1 to 8 a side.
 */
export const WORTH = {
  /** An attack, whatever comes of it; and with an action left after it. */
  attack: -0.15,
  spareAction: 0.62,
  /** Times the odds. The larger side gets its share of contests at better than even, so it can wait for those. */
  outnumbering: -3.3,
  /** S7. Each combat more that the foe has had this round. */
  fresher: 0.95,
  /** Times the share of its health that the foe has lost, and that the attacker has. */
  finishing: 0.8,
  surviving: -0.68,
  /** The foe cannot reach back. */
  outreaching: 0.52,
  /** S7. Each friend that has yet to attack the foe; each enemy that has yet to attack the attacker. */
  followUp: 0.64,
  reprisal: -0.82,
  /** S8. Each such friend that the foe turns its back on, less each such enemy that the attacker does. */
  turning: 0.82,
  /** The foe is next to a friend, and has yet to act. */
  forestalling: 0.8,
  /** Each round without a contest, in favor of an attack, and against holding its ground. */
  impatience: 0.5,

  /** Each enemy that could come and attack, and each after the first that no friend can answer. */
  threat: -0.46,
  unanswered: -0.74,
  /** Each that a friend can. */
  answered: 0.93,

  /** The ways to stop short. A halt is holding its ground with an action used. */
  hold: 0.39,
  halt: 1.6,
  gather: -0.26,
  poise: 0.59,
  /** A charge that ends in an attack, in engagement only, or short of it. */
  rush: -0.6,
  arrival: 1.1,
  fallingShort: -0.1,
  /** One that gets there: if a move would take it round the foe, and if it has no friends to keep in step with. */
  flanking: 1.3,
  alone: 2.9,
  /** Any charge, times the odds. */
  boldness: 0.56,
  /** A charge by way of a corner, and stopping poised on such a way. */
  crossing: -1.54,
  nearing: -0.64,
  /** Each yard still left to go. */
  yardLeft: -0.09,
  /** The most that a `whim` adds to a way of stopping short, and to an attack. */
  whim: 0.4,
  attackWhim: 0.6,
} as const;

/** Lengths in yards, fitted likewise. */
export enum Allowance {
  /** An enemy counts as this much further off behind terrain. */
  Terrain = 4,
  /** And with a base in the way, and for each friend that is engaged with it. Both are less at a longer reach. */
  Base = 3.5,
  Crowd = 1.5,
  /** A poised fighter is this far inside its own move and attack, give or take a yard. */
  Poise = 3.9,
  /** A friend can answer an attack from this far inside its move. */
  Answer = 0.7,
}

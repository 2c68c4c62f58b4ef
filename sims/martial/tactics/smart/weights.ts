/**
 * The judgments in the look-ahead that no rule gives. They were fitted together, by self-play over the shipped matchups
 * and random fighters. The instinct has learned what they are off by, so train it again after changing one.
 */
export const WEIGHTS = {
  // Wounds.
  /** Shares of a win, for crippling a limb. */
  weaponArm: 0.2,
  shieldArm: 0.28,
  leg: 0.58,
  /** Free rounds that it is worth: a sub-turn of stun, a fall, a point of shock. */
  stun: 1.9,
  fall: 3.1,
  shock: 0.26,
  /** A free round, by the gain of an ordinary blow. */
  tempo: 1.2,
  /** The share of a blow's gain that a sure miss would cost in counters, in choosing where to aim. */
  miss: 0.45,
  /** How much more a wound costs at 3 HP or less, and at 0 or less. */
  reeling: 1.1,
  failing: 1,

  // Who is ahead.
  /** The longest odds that it believes. */
  mostLead: 8.6,
  /** The weight, in a fighter's rate, of blows at a foe whose best defense is spent. */
  openings: 0.21,
  /** What is left of the rate of one who cannot step. */
  rooted: 0.36,
  /** In rounds: the lead in the look-ahead's own exchanges that moves the odds by a whole step. */
  drift: 0.49,
  /** In rounds: a hex of ground between walls, and what it gains for each round that a corner costs. */
  ground: 0.04,
  wall: 0.13,
  /** In rounds, at the horizon: being in reach and next to act, an aim or a feint, and what is still to be made up. */
  initiative: 0.46,
  aimed: 1.3,
  unready: 0.83,
  kneeling: 0.38,
  lying: 3,

  // What is foreseen of both fighters.
  /** What is left of a step in and an attack on a waiter: of equal reach, of longer reach, and all-out. */
  met: 0.072,
  outreached: 0.041,
  metAllOut: 0.37,
  /** The chance that a foe who has just stepped into reach has yet to strike. */
  pending: 0.76,
  /** What counters gain, beside their bare odds: on a miss, and on a defense. */
  onMiss: 1.7,
  onDefense: 1.5,
  /** What is left of those on a defense when a retreat leaves reach, and what each turn of readying takes off. */
  standsFast: 0.19,
  slowCounter: 0.65,
  /** What is left of a feint's gain: in its own sub-turn, and out of turn. */
  foreseenFeint: 0.8,
  foreseenFeintAtOnce: 1.3,
  /** In rounds: what these cost beyond what is counted. */
  foreseenAllOut: 0.46,
  foreseenWait: 0.1,
  foreseenOutwait: 0.38,
  foreseenMove: 0.062,

  // Attacks.
  /** These multiply the gain of a weapon, of a bare limb and of an all-out attack, and the cost of going all-out. */
  armed: 0.83,
  bare: 0.7,
  allOutGain: 1.1,
  punished: 2.5,
  /** Likewise: a feint, one out of turn, one in an all-out attack, a second blow, and one after a step in. */
  feint: 0.7,
  feintAtOnce: 1.1,
  allOutFeint: 0.64,
  second: 0.83,
  chase: 1.4,
  /** Likewise: what a slam, a sweep and a disarm gain, and what a fall of its own and a weapon's parry of a limb cost. */
  slam: 1.1,
  sweep: 0.75,
  disarm: 0.46,
  stumble: 1,
  cut: 0.71,
  /** The share of a win that a fumble costs one who strikes bare-handed. */
  fumble: 0.11,
  /** What a counter to an all-out attack spares it, by its gain. */
  forestall: 0.38,
  /** In rounds: what these cost beyond what is counted. Below 0, a gain. */
  allOut: -0.3,
  feinting: 0.14,
  combination: 1,
  parting: 1.8,
  withdraw: -0.038,
  stepBack: 0.065,
  /** In rounds: what these gain: a slam between walls, a step in, and the stun of a throw. Below 0, a cost. */
  crowd: -0.2,
  press: 0.033,
  thrown: 2.3,

  // Holds.
  /** These multiply the chances that the foe ends a hold: by breaking it, by blows, and by a hold of its own. */
  escapes: 0.73,
  struck: 1.9,
  heldBack: 2.6,
  /** The chance, each round, that a hold comes to nothing all the same. */
  slowHold: 0.037,
  /** These multiply the worth of a hold: for a pin, for blows in it, from a hold, from the ground, and as a rate. */
  grapple: 1.4,
  stabs: 3.4,
  holdBack: 0.94,
  holdLying: 0.27,
  grappling: 0.4,
  /** Likewise: a takedown, and breaking free, by the foe's hold and by its own rate. */
  takedown: 1.9,
  escape: 0.68,
  freed: 2.1,

  // Other actions.
  /** In rounds: what these gain beyond what is counted. */
  ready: 0.05,
  shield: 1.3,
  spare: 0.5,
  draw: 0.64,
  aim: 0.51,
  rise: 0.51,
  /** In rounds: what these cost. Below 0, a gain. */
  wait: 0.18,
  grip: 0.0066,
  move: 0.91,
  strays: 0.14,
  /** Likewise: each sub-turn of moving still to do, and each hex of moving away. */
  approach: 0.41,
  backs: 0.44,
  /** Likewise, for all-out defense: in shock, against a failing foe, and against a waiter. */
  braceHurt: -0.45,
  brace: -0.093,
  outwait: -0.64,
  /** The chance of a win that a wait must gain, so that a slow duel is not all waiting. */
  dawdle: 0.004,
  /** Sub-turns of the foe's running within which an archer does not reload, and the weight of a better sidearm. */
  reload: 1.4,
  drawLater: 0.5,

  // Defenses.
  /** These multiply a blow's harm, a counter's gain, and the worth of the scene that a defense leaves. */
  harm: 1.9,
  counter: 1.2,
  placed: 0.72,
  /** The share of a win that a broken weapon costs. */
  breaks: 0.45,
  /** In rounds: a parry that may wound a limb gains; a retreat costs, and so does each turn of readying. */
  wounds: 1,
  retreat: 0.12,
  unreadied: 1.7,
};

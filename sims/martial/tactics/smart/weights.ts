/** The judgments in `smart` that no rule gives. `pommel coach` shows where one is off. */
export const WEIGHTS = {
  /** Shares of a win, for crippling a limb. */
  weaponArm: 0.6,
  shieldArm: 0.25,
  leg: 0.55,
  /** Free rounds that it is worth: a sub-turn of stun, a fall, a point of shock, a dropped weapon. */
  stun: 2.5,
  fall: 2.5,
  shock: 0.18,
  disarm: 2.5,
  /** The share of a blow's gain that a sure miss would cost in counters. */
  miss: 0.5,
  /** How much of what is put off by a round is still had. */
  feint: 0.7,
  wait: 0.8,
  /** Likewise, for a wait that lets shock wear off before a contest. */
  rest: 0.9,
  /** The chance of being held after an all-out attack, beyond the foe's usual blows. */
  seized: 0.08,
  /** What a hold is worth, beside its chances of a pin. */
  grapple: 0.95,
  /** In rounds: what these are worth beyond what is counted. */
  withdraw: 0.05,

  stranded: 1,
  /** For each hex inside the foe's shortest reach. */
  shelter: 1.2,
  grip: 1,
  rise: 0.5,
  approach: 0.5,

  /** Like `wait`, for a foe who is yet to come in, and for an aim. */
  ambush: 1.3,
  aim: 1.3,
  /** What is left of an attack that a waiter can step away from. */
  foiled: 0.2,
  /** Like `wait`, when the foe's sub-turn is lost that way. */
  foiling: 1.8,
  /** Sub-turns of the foe's running within which an archer does not reload. */
  reload: 2,
  /** Like `wait`, with a weapon that needs readying. */
  slowWait: 0.6,
  /** In rounds: drawing a better weapon, readying in the foe's sub-turn, and the least that its waiting action costs. */
  draw: 1.8,
  readyLater: 1.1,
  provoked: 0.7,
  /** In rounds: all-out defense while shock wears off, against a foe whose wait is then lost. */
  outwait: 0.3,
  /** Like `wait`, for breaking free. */
  escapeLater: 1.1,
  /** Rounds lost for each turn of readying after a parry. It loses the counter too, and may never get to strike. */
  unreadied: 4,
};

/** The judgments in `smart` that no rule gives. `pommel coach` shows where one is off. */
export const WEIGHTS = {
  /** How much a high HT adds to the injury that ends a duel. */
  hardiness: 1,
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
  miss: 0.4,
  /** How much of what is put off by a round is still had. */
  feint: 0.7,
  wait: 0.8,
  /** How much the foe's blows weigh against one's own, beyond what the odds say. */
  caution: 1,
  grapple: 1,
  /** In rounds: what these are worth beyond what is counted. */
  withdraw: -0.01,

  stranded: 1,
  grip: 0.5,
  rise: 0.5,
  approach: 0.5,

  /** Like `wait`, for a foe who is yet to come in, and for an aim. */
  ambush: 0.8,
  aim: 1.3,
  /** Sub-turns of the foe's running within which an archer does not reload. */
  reload: 2,
};

// The words of a tactic's entries.

/** Each of these makes one or more moves, so it can be a counter too. */
export const MOVE_DEEDS = [
  'attack',
  'shoot',
  'punch',
  'kick',
  'sweep',
  'throw',
  'grapple',
  'takedown',
  'pin',
  'choke',
  'slam',
  'disarm',
  'feint',
  'combination',
  'all_out_attack',
] as const;

export const DEEDS = [
  ...MOVE_DEEDS,
  'wild_swing',
  'all_out_defense',
  'wait',
  'aim',
  'concentrate',
  'ready',
  'draw',
  'move',
  'change_posture',
  'break_free',
  'release',
  'pass',
] as const;
export type Deed = (typeof DEEDS)[number];

export const STEPS = ['none', 'in', 'out', 'in_after', 'out_after', 'stand', 'kneel', 'run'] as const;

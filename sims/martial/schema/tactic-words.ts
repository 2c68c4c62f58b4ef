// The words of a tactic's entries.

/** Each of these makes one or more moves, so it can be a counter too. */
export const MOVE_WORDS = [
  'attack',
  'shoot',
  'punch',
  'kick',
  'hilt',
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

/** The other actions that can be a counter (A21). */
export const OTHER_WORDS = [
  'aim',
  'ready',
  'draw',
  'drop_shield',
  'move',
  'change_posture',
  'break_free',
] as const;

export const ACTION_WORDS = [
  ...MOVE_WORDS,
  ...OTHER_WORDS,
  'wild_swing',
  'all_out_defense',
  'wait',
  'concentrate',
  'release',
  'pass',
] as const;

export const STEPS = ['none', 'in', 'out', 'in_after', 'out_after', 'stand', 'kneel', 'run'] as const;

/** What a weapon's melee attack may be called, by its damage. */
export const MANNERS = ['swing', 'thrust', 'blow'];

/** The moves that every fighter or weapon has. */
export const COMMON_MOVES = ['feint', 'disarm', 'grapple', 'takedown', 'pin', 'choke', 'slam'];

/** The actions that can be made `with` any move. */
export const ANY_MOVE = ['attack', 'wild_swing', 'all_out_attack'];

const ANY_ATTACK = [...ANY_MOVE, 'combination'];
const STRIKES = [...ANY_ATTACK, 'shoot', 'punch', 'kick', 'hilt'];
const STEPPERS = [...MOVE_WORDS, 'all_out_defense', 'ready', 'draw', 'drop_shield', 'release', 'pass'];

/** The actions that each key means something for. */
const TAKERS: Readonly<Record<string, readonly string[]>> = {
  with: [...MOVE_WORDS, 'wild_swing', 'parry', 'ready'],
  at: [...STRIKES.filter((word) => word !== 'wild_swing'), 'grapple'],
  st: STRIKES,
  hands: [...ANY_ATTACK, 'grapple'],
  benefit: ['all_out_attack', 'all_out_defense'],
  boost: ['all_out_attack'],
  second: ['all_out_attack'],
  step: STEPPERS,
  distance: ['move', 'ready'],
  by: ['move'],
  posture: ['change_posture'],
  pay: [...MOVE_WORDS, ...OTHER_WORDS],
  retreat: ['parry', 'block', 'dodge', 'best'],
};

/** The keys of an entry that could have no effect, each with the reason. */
export function idleKeys(entry: object): [key: string, reason: string][] {
  const { do: word, benefit, step, second } = entry as Record<string, string>;
  const { boost } = entry as { boost?: number };
  const idle = Object.keys(entry)
    .filter((key) => TAKERS[key]?.includes(word) === false)
    .map((key): [string, string] => [key, `"${word}" takes no "${key}"`]);
  if (idle.length > 0) return idle;
  const benefits = word === 'all_out_defense' ? ['bonus', 'double'] : ['hit', 'damage', 'double', 'feint'];
  if (benefit && !benefits.includes(benefit)) return [['benefit', `"${word}" takes ${benefits.join(', ')}`]];
  if (boost === 0 && benefit && benefit !== 'hit') return [['boost', `only a move can take "${benefit}"`]];
  if (second && benefit !== 'double') return [['second', '"second" needs "benefit: double"']];
  if (/run|after/.test(step) && !(MOVE_WORDS as readonly string[]).includes(word)) {
    return [['step', `only an attack takes the step "${step}"`]];
  }
  return [];
}

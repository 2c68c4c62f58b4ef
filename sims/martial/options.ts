import type { Option } from '../../engine/game.ts';

/** What a fighter may do with a sub-turn, as bits in the order of `ACTIONS`. */
export enum Act {
  Attack = 1 << 0,
  Shoot = 1 << 1,
  Punch = 1 << 2,
  Kick = 1 << 3,
  Sweep = 1 << 4,
  Throw = 1 << 5,
  Grapple = 1 << 6,
  Takedown = 1 << 7,
  Pin = 1 << 8,
  Choke = 1 << 9,
  Slam = 1 << 10,
  Disarm = 1 << 11,
  Feint = 1 << 12,
  CalledShot = 1 << 13,
  PulledBlow = 1 << 14,
  WildSwing = 1 << 15,
  Combination = 1 << 16,
  AllOutAttack = 1 << 17,
  AllOutDefense = 1 << 18,
  Wait = 1 << 19,
  Aim = 1 << 20,
  Concentrate = 1 << 21,
  Ready = 1 << 22,
  Draw = 1 << 23,
  Move = 1 << 24,
  ChangePosture = 1 << 25,
  BreakFree = 1 << 26,
  Release = 1 << 27,
  Cover = 1 << 28,
  Hilt = 1 << 29,
  DropShield = 1 << 30,
}

/** What a fighter may do in the foe's sub-turn, as bits in the order of `REACTIONS`. */
export enum React {
  Parry = 1 << 0,
  Block = 1 << 1,
  Dodge = 1 << 2,
  Retreat = 1 << 3,
  Counter = 1 << 4,
  CounterOnDefense = 1 << 5,
  CounterOnContest = 1 << 6,
  CounterOnMiss = 1 << 7,
  WaitingCounter = 1 << 8,
  Interrupt = 1 << 9,
}

const option = (name: string, rule: string, label: string): Option => ({ name, rule, label });

export const ACTIONS: readonly Option[] = [
  option('attack', 'M1', 'Melee attack'),
  option('shoot', 'M14', 'Shoot or throw a weapon'),
  option('punch', 'B4', 'Strike with a hand'),
  option('kick', 'B4', 'Strike with a leg'),
  option('sweep', 'M28', 'Sweep'),
  option('throw', 'B9', 'Judo throw'),
  option('grapple', 'B9', 'Grapple'),
  option('takedown', 'B9', 'Takedown'),
  option('pin', 'B9', 'Pin'),
  option('choke', 'B9', 'Choke'),
  option('slam', 'B9', 'Slam'),
  option('disarm', 'B9', 'Disarm'),
  option('feint', 'M26', 'Feint'),
  option('called_shot', 'M2', 'Choose a hit location'),
  option('pulled_blow', 'M6', 'Strike with less ST'),
  option('wild_swing', 'M5', 'Run and swing wildly'),
  option('combination', 'A4', 'Combination'),
  option('all_out_attack', 'M38', 'All-out attack'),
  option('all_out_defense', 'M42', 'All-out defense'),
  option('wait', 'M33', 'Wait'),
  option('aim', 'M16', 'Aim'),
  option('concentrate', 'M36', 'Concentrate'),
  option('ready', 'B3', 'Ready, reload or pick up'),
  option('draw', 'B3', 'Draw the sidearm'),
  option('move', 'B1', 'Move'),
  option('change_posture', 'B7', 'Change posture'),
  option('break_free', 'B9', 'Break free'),
  option('release', 'M46', 'Let go of a hold'),
  option('cover', 'M44', 'Cover another zone'),
  option('hilt', 'B4', 'Strike with the hilt'),
  option('drop_shield', 'B9', 'Let go of the shield'),
];

export const REACTIONS: readonly Option[] = [
  option('parry', 'B2', 'Parry'),
  option('block', 'B2', 'Block'),
  option('dodge', 'B2', 'Dodge'),
  option('retreat', 'A6', 'Retreat'),
  option('counter', 'M23', 'Counter'),
  option('counter_on_defense', 'M20', 'Counter after a defense'),
  option('counter_on_contest', 'M24', 'Counter after a contest'),
  option('counter_on_miss', 'M25', "Counter the foe's miss"),
  option('waiting_counter', 'M35', 'Counter with a waiting action'),
  option('interrupt', 'M22', 'Interrupt a Combination'),
];

export const OPTIONS: readonly Option[] = [...ACTIONS, ...REACTIONS];

/** The bit of the option with this name. */
export function bitOf(options: readonly Option[], name: string): number {
  return 1 << options.findIndex((option) => option.name === name);
}

/** The indices in `OPTIONS` of these actions and reactions. */
export function optionsIn(acts: number, reacts: number): number[] {
  const indices: number[] = [];
  for (let rest = acts; rest !== 0; rest &= rest - 1) indices.push(31 - Math.clz32(rest & -rest));
  for (let rest = reacts; rest !== 0; rest &= rest - 1)
    indices.push(ACTIONS.length + 31 - Math.clz32(rest & -rest));
  return indices;
}

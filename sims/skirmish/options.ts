import type { Option } from '../../engine/game.ts';

/** The combat rules, in the order of `COMBAT_RULES`. */
export enum Rule {
  Strike = 0,
  Step = 1,
  Push = 2,
  ArmorGap = 3,
  Parry = 4,
  Sweep = 5,
  Disarm = 6,
  Prod = 7,
  Shred = 8,
  Bash = 9,
  Cleave = 10,
  Cripple = 11,
  Count = 12,
}

/** Sets of purchases. Bit `rule` buys it with the first weapon held, and bit `Rule.Count + rule` with the second. */
export enum Buy {
  FirstHand = (1 << Rule.Count) - 1,
  EitherHand = 1 | (1 << Rule.Count),
  Strike = EitherHand << Rule.Strike,
  Step = EitherHand << Rule.Step,
  Push = EitherHand << Rule.Push,
  ArmorGap = EitherHand << Rule.ArmorGap,
  Parry = EitherHand << Rule.Parry,
  Sweep = EitherHand << Rule.Sweep,
  Disarm = EitherHand << Rule.Disarm,
  Prod = EitherHand << Rule.Prod,
  Shred = EitherHand << Rule.Shred,
  Bash = EitherHand << Rule.Bash,
  Cleave = EitherHand << Rule.Cleave,
  Cripple = EitherHand << Rule.Cripple,
  Anything = FirstHand * EitherHand,
  Damage = Strike | Sweep | Prod,
  /** What adds to the next set of damage. */
  Boon = ArmorGap | Shred,
  /** A4: all but these act on the loser, and need it within the buyer's reach. */
  AtAnyDistance = Step | Parry | Boon,
  /** A7: damage and movement, which could otherwise be bought without end. */
  NeverFree = Damage | Shred | Step | Push | Parry | Bash,
}

/** The `variant` of a Step. */
export enum Stride {
  Toward = 0,
  Away = 1,
}

/** The `variant` of a Parry: which of the loser's side arcs it makes for, as the loser sees them. */
export enum Flank {
  /** Either, but only out of its sight: in sight, a Parry with no side in mind would gain nothing. */
  Either = 0,
  Left = 1,
  Right = 2,
}

/** The `variant` of a Cleave. */
export enum Cleft {
  Shield = 0,
  Armor = 1,
}

/** A combat rule, as it is bought with one weapon. */
export interface Purchase {
  readonly rule: Rule;
  /** An index of the buyer's weapons in hand. */
  readonly hand: number;
  readonly variant: number;
  /** Its bit in a set of purchases, and its place among a kit's costs. */
  readonly index: number;
}

/** The actions, in the order of `ACTIONS`. */
export enum Action {
  Stand = 0,
  PickUp = 1,
  Move = 2,
  Attack = 3,
  AttackTerrain = 4,
  Count = 5,
}

/** Sets of actions. */
export enum May {
  Stand = 1 << Action.Stand,
  PickUp = 1 << Action.PickUp,
  Move = 1 << Action.Move,
  Attack = 1 << Action.Attack,
  AttackTerrain = 1 << Action.AttackTerrain,
}

export const COMBAT_RULES = [
  { name: 'strike', rule: 'S3', label: 'Strike', cost: 'rch+1' },
  { name: 'step', rule: 'S4', label: 'Step', cost: '1' },
  { name: 'push', rule: 'S5', label: 'Push', cost: '2' },
  { name: 'armor_gap', rule: 'S11', label: 'Armor Gap', cost: '1' },
  { name: 'parry', rule: 'S12', label: 'Parry', cost: '1' },
  { name: 'sweep', rule: 'S13', label: 'Sweep', cost: 'rch+1' },
  { name: 'disarm', rule: 'S14', label: 'Disarm', cost: 'rch' },
  { name: 'prod', rule: 'S15', label: 'Prod', cost: 'rch+1' },
  { name: 'shred', rule: 'S16', label: 'Shred', cost: '1' },
  { name: 'bash', rule: 'S17', label: 'Bash', cost: '1' },
  { name: 'cleave', rule: 'S18', label: 'Cleave', cost: 'rch' },
  { name: 'cripple', rule: 'S19', label: 'Cripple', cost: 'rch' },
] as const;

/** The page calls both the action and the combat rule "strike". Here the action is `attack`. */
export const ACTIONS = [
  { name: 'stand', rule: 'A5', label: 'Stand up' },
  { name: 'pick_up', rule: 'S14', label: 'Pick up a weapon' },
  { name: 'move', rule: 'A5', label: 'Move' },
  { name: 'attack', rule: 'S1', label: 'Attack' },
  { name: 'attack_terrain', rule: 'S2', label: 'Attack terrain' },
] as const;

export type RuleName = (typeof COMBAT_RULES)[number]['name'];
export type ActionName = (typeof ACTIONS)[number]['name'];
export type OptionName = RuleName | ActionName;

export const RULE_NAMES: readonly RuleName[] = COMBAT_RULES.map(({ name }) => name);
export const ACTION_NAMES: readonly ActionName[] = ACTIONS.map(({ name }) => name);
/** The rules that a weapon may grant. Everyone has the others. */
export const WEAPON_RULES: readonly RuleName[] = RULE_NAMES.slice(Rule.ArmorGap);

export const OPTIONS: readonly Option[] = [...COMBAT_RULES, ...ACTIONS].map(({ name, rule, label }) => ({
  name,
  rule,
  label,
}));

/** The set of those of `all` that are among `names`. */
export function maskOf(all: readonly string[], names: readonly string[]): number {
  return all.reduce((mask, name, bit) => (names.includes(name) ? mask | (1 << bit) : mask), 0);
}

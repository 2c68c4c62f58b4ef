import type { Named, Setup } from '../../engine/game.ts';
import type { ActionName, OptionName, RuleName } from './options.ts';

// A matchup as the schemas leave it. docs/skirmish.md describes each key.

export interface WeaponSpec {
  readonly reach: number;
  readonly damage: string;
  readonly rules: readonly RuleName[];
  readonly hands: number;
}

export interface ActionEntry {
  readonly do: ActionName | 'wait';
  readonly when?: string;
  readonly direction?: 'toward' | 'away' | 'through' | 'around' | 'short';
}

export interface SpendingEntry {
  readonly do: RuleName | 'stop';
  readonly when?: string;
  readonly direction?: 'toward' | 'away' | 'left' | 'right';
  readonly destroy?: 'shield' | 'armor';
  readonly with?: 'weapon' | 'off_hand';
  readonly times?: number;
}

export interface TargetEntry {
  readonly do: 'nearest' | 'weakest' | 'strongest' | 'busiest' | 'any';
  readonly when?: string;
}

export interface TacticSpec {
  readonly actions?: readonly ActionEntry[];
  readonly spending?: readonly SpendingEntry[];
  readonly targets?: readonly TargetEntry[];
  readonly otherwise: 'smart' | 'plain' | 'best';
}

export interface StartSpec {
  readonly wounds_lost: number;
  readonly prone: boolean;
  readonly disarmed: boolean;
}

export interface FighterSpec {
  readonly weapon_skill: number;
  readonly wounds: number;
  readonly move: number;
  readonly start?: StartSpec;
  readonly rules?: { readonly banned: readonly OptionName[] };
  readonly weapon: Named<WeaponSpec>;
  readonly off_hand?: Named<WeaponSpec>;
  readonly armor?: Named<{ readonly save?: number; readonly points: number }>;
  readonly shield?: Named<{ readonly save: number }>;
  readonly tactic: Named<TacticSpec>;
}

export interface RulesSpec {
  readonly check: string;
  readonly shred: string;
  readonly actions: number;
  readonly sight_arc: number;
  readonly armor_points: 'pool' | 'reduction';
  readonly disarmed: 'helpless' | 'contests';
  readonly boons_last: boolean;
  readonly costs: Readonly<Record<RuleName, string>>;
  readonly banned: readonly OptionName[];
}

export interface PieceSpec {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly wounds?: number;
}

export interface ArenaSpec {
  readonly distance?: number;
  readonly first: 'a' | 'b' | 'alternate';
  readonly terrain: readonly PieceSpec[];
}

export type SkirmishSetup = Setup<FighterSpec, RulesSpec, ArenaSpec>;

export enum Limit {
  Side = 8,
  Reach = 20,
  Cost = 100,
  Wounds = 100_000,
  /** Each piece of terrain is a bit of a mask. */
  Pieces = 30,
}

/** A save that no d6 makes. */
export enum Save {
  None = 7,
}

export enum Yards {
  /** Stands for any gap beyond every reach, and for one that terrain blocks. */
  Far = Limit.Reach + 1,
}

/** Fighters are numbered from 0, side a first. These are the other ids. */
export enum Id {
  Nobody = -1,
  /** The stand-in for a piece of terrain that is being struck. */
  Terrain = 2 * Limit.Side,
}

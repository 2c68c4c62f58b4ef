import type { Named, Setup } from '../../engine/game.ts';
import type { ArmorEntry, ShieldEntry } from './schema/armor.ts';
import type { FighterKeys } from './schema/fighter.ts';
import type { Arena, Rules } from './schema/settings.ts';
import type { TacticEntry } from './schema/tactic.ts';
import type { TechniqueEntry } from './schema/technique.ts';
import type { WeaponEntry } from './schema/weapon.ts';

export const WEAPON_FIELDS = ['weapon', 'sidearm', 'off_hand'] as const;
export const ARMOR_FIELDS = ['armor', 'helmet', 'gloves', 'boots'] as const;
export type WeaponField = (typeof WEAPON_FIELDS)[number];
export type ArmorField = (typeof ARMOR_FIELDS)[number];

/** A fighter as the scenario has it, with all that it holds written out. */
export type FighterEntry = Named<FighterKeys> &
  Partial<Record<WeaponField, Named<WeaponEntry>>> &
  Partial<Record<ArmorField, Named<ArmorEntry>>> & {
    readonly shield?: Named<ShieldEntry>;
    readonly tactic: Named<TacticEntry>;
  };

export type MartialSetup = Setup<FighterEntry, Rules, Arena>;

/** A fighter who starts with a hold starts the duel in close combat. */
export function startingDistance({ arena, sides }: MartialSetup): number {
  return sides.some(([{ start }]) => start?.holding) ? 0 : arena.distance;
}

export function techniquesOf({ shared }: MartialSetup): Named<TechniqueEntry>[] {
  return Object.values(shared.techniques ?? {}) as Named<TechniqueEntry>[];
}

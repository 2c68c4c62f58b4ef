import type { Named, Path, Ruleset } from '../../engine/ruleset.ts';
import { UNARMED_SKILLS } from './base/skills.ts';
import { Training } from './build/training.ts';
import { skillOf } from './build/weapon.ts';
import { check } from './checks/check.ts';
import { futileEntries } from './checks/entries.ts';
import { gearSkills } from './checks/skills.ts';
import { conditions } from './conditions.ts';
import { describe } from './describe.ts';
import { martialGame } from './game.ts';
import { dxModifier, skillName } from './notation/skill-name.ts';
import { ARMOR, SHIELD } from './schema/armor.ts';
import { FIGHTER } from './schema/fighter.ts';
import { ARENA, RULES } from './schema/settings.ts';
import { TECHNIQUE, TECHNIQUE_PRESETS } from './schema/technique.ts';
import { WEAPON, type WeaponEntry } from './schema/weapon.ts';
import { ARMOR_FIELDS, type FighterEntry, type MartialSetup, WEAPON_FIELDS } from './setup.ts';
import { SHEET } from './sheet.ts';
import { STARTER } from './starter.ts';
import { TACTIC } from './tactics/schema.ts';
import { STYLES } from './tactics/styles.ts';
import { traits } from './traits.ts';

/** The wielder's level with its own weapon. With none: its best skill but a shield's, or else DX. */
function wieldingLevel(wielder: FighterEntry): number {
  const own = wielder.weapon && new Training(wielder).stated(skillOf(wielder.weapon));
  const others = Object.entries(wielder.skills).filter(
    ([name]) => !['shield', 'buckler'].includes(skillName(name)),
  );
  const armed = others.filter(([name]) => !UNARMED_SKILLS.includes(skillName(name)));
  const levels = (armed.length > 0 ? armed : others).map(([, level]) => level);
  return own ?? (levels.length > 0 ? Math.max(...levels) : wielder.dx);
}

function wield(wielder: FighterEntry, weapon: Named<WeaponEntry>): Record<string, unknown> {
  const level = wieldingLevel(wielder);
  const spelt = (name: string): string =>
    Object.keys(wielder.skills).find((key) => skillName(key) === name) ?? name;
  const names = [skillOf(weapon), ...weapon.attacks.flatMap(({ skill }) => skill ?? [])];
  return {
    skills: Object.fromEntries(
      names.filter((name) => dxModifier(name) === undefined).map((name) => [spelt(name), level]),
    ),
    ...(weapon.hands === 2 && { shield: 'none', off_hand: 'none' }),
  };
}

/** B12: a skill is bought as a level above DX, so the same points buy one more for each point of DX. */
function follow({ dx, skills }: FighterEntry, path: Path, value: unknown): Record<string, unknown> {
  if (path[0] !== 'dx' || typeof value !== 'number') return {};
  const levels = Object.entries(skills).map(([name, level]) => [name, Math.max(0, level + value - dx)]);
  return { skills: Object.fromEntries(levels) };
}

function stats(entry: FighterEntry): Path[] {
  const own = ['st', 'dx', 'iq', 'ht', 'hp', 'will', 'move', 'toughness', 'combination_uses'] as const;
  const useful = [...gearSkills(entry), ...UNARMED_SKILLS];
  const skills = Object.keys(entry.skills).toSorted(
    (x, y) => Number(useful.includes(skillName(y))) - Number(useful.includes(skillName(x))),
  );
  return [
    ...own.filter((key) => entry[key] !== undefined).map((key) => [key]),
    ...skills.map((name) => ['skills', name]),
    ...WEAPON_FIELDS.flatMap((field) => [
      ...(entry[field]?.attacks ?? []).flatMap((attack, at) =>
        (['damage', 'to_hit', 'armor_divisor'] as const)
          .filter((key) => attack[key] !== undefined)
          .map((key) => [field, 'attacks', at, key]),
      ),
      ...(['min_st', 'weight', 'parry', 'to_hit', 'armor_divisor'] as const)
        .filter((key) => entry[field]?.[key] !== undefined)
        .map((key) => [field, key]),
    ]),
    ...ARMOR_FIELDS.filter((field) => entry[field]).flatMap((field) => [
      [field, 'pd'],
      [field, 'dr'],
    ]),
    ...(entry.shield ? [['shield', 'pd']] : []),
  ];
}

export const martial: Ruleset<MartialSetup> = {
  ...martialGame,
  fighter: FIGHTER,
  rules: RULES,
  arena: ARENA,
  catalogs: {
    weapons: { entry: WEAPON, fields: ['weapon', 'off_hand', 'sidearm'] },
    armors: { entry: ARMOR, fields: ARMOR_FIELDS },
    shields: { entry: SHIELD, fields: ['shield'] },
    techniques: { entry: TECHNIQUE, presets: TECHNIQUE_PRESETS, shared: true },
    tactics: { entry: TACTIC, fields: ['tactic'], presets: STYLES, defaults: { tactic: 'smart' } },
  },
  starter: STARTER,
  sheet: SHEET,
  check,
  remark: (fighter, setup) => [...futileEntries(fighter, setup)],
  describe,
  wield,
  stats,
  conditions,
  traits,
  follow,
};

// A skill that a fighter lacks takes its default, so a misspelt one would change the result in silence.

import { quote, suggest, TextError } from '../../../engine/game.ts';
import type { Objection } from '../../../engine/ruleset.ts';
import { isBaseSkill, UNARMED_SKILLS } from '../base/skills.ts';
import { Training } from '../build/training.ts';
import { skillOf } from '../build/weapon.ts';
import { skillName } from '../notation/skill-name.ts';
import { type FighterEntry, type MartialSetup, techniquesOf, WEAPON_FIELDS } from '../setup.ts';

export type Fault = Omit<Objection, 'fighter'>;

function checkNames(entry: FighterEntry): Fault[] {
  const seen = new Set<string>();
  return Object.keys(entry.skills).flatMap((typed): Fault[] => {
    const path = ['skills', typed];
    try {
      const name = skillName(typed);
      const repeated = seen.has(name);
      seen.add(name);
      if (name === 'dx' || name === 'st')
        return [{ path, message: `${quote(typed)} is no skill`, fix: 'Put it beside "skills".' }];
      return repeated
        ? [{ path, message: `the skill ${quote(name)} is given twice`, fix: 'Remove one.' }]
        : [];
    } catch (error) {
      if (error instanceof TextError) return [{ path, message: error.message, fix: error.fix }];
      throw error;
    }
  });
}

/** The skills that its weapons and shield call for. */
export function gearSkills(entry: FighterEntry): string[] {
  const weapons = WEAPON_FIELDS.flatMap((field) => entry[field] ?? []);
  const skills = weapons.flatMap((weapon) => [
    skillOf(weapon),
    ...weapon.attacks.flatMap(({ skill }) => skill ?? []),
  ]);
  return entry.shield ? [...skills, new Training(entry).shieldSkill()] : skills;
}

export function checkSkills(entry: FighterEntry, setup: MartialSetup): Fault[] {
  const faults = checkNames(entry);
  if (faults.length > 0) return faults;
  const learned = Object.keys(entry.skills).map(skillName);
  const techniques = techniquesOf(setup).flatMap(({ name, skills }) => [skillName(name), ...(skills ?? [])]);
  const useful = new Set([...gearSkills(entry), ...UNARMED_SKILLS, ...techniques]);
  const lacking = [...useful].filter((name) => !learned.includes(name) && name !== 'dx' && name !== 'st');
  const main = entry.weapon && skillOf(entry.weapon);
  return Object.keys(entry.skills).flatMap((typed, at): Fault[] => {
    const name = learned[at];
    if (useful.has(name)) return [];
    const path = ['skills', typed];
    // Between two skills of the rulebook, a likeness is no slip.
    const hint = suggest(name, isBaseSkill(name) ? lacking.filter((other) => !isBaseSkill(other)) : lacking);
    if (hint.startsWith('Did you mean')) {
      return [
        {
          path,
          message: `nothing uses the skill ${quote(typed)}`,
          fix: `${hint} Spell it alike on the fighter and on its gear.`,
        },
      ];
    }
    if (isBaseSkill(name) || !main || !lacking.includes(main)) return [];
    const message = `nothing uses the skill ${quote(typed)}, while the weapon's skill ${quote(main)} is missing`;
    return [{ path, message, fix: `Rename it to ${quote(main)}, or give the weapon "skill: ${typed}".` }];
  });
}

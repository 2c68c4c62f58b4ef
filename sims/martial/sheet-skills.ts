import { foldText, quote, TextError } from '../../engine/ruleset.ts';
import { isBaseSkill } from './base/skills.ts';
import { dxModifier, skillName } from './notation/skill-name.ts';

const BETWEEN = /[/,;、]| or /i;
const WITH_NUMBER = /^(.+?) ?[+-] ?\d+$/;

/** As `skillName`, but empty for text that names nothing. */
export const skillIn = (text: string): string => (/[\p{L}\d]/u.test(foldText(text)) ? skillName(text) : '');

/** Whether it is a skill of the rulebook, or DX. */
export function isKnownSkill(text: string): boolean {
  const name = skillIn(text);
  return isBaseSkill(name) || dxModifier(name) !== undefined;
}

/** The skills that a cell lists. It lists several only if the rulebook has one of them: `Jitte/Sai` is one skill. */
export function skillsIn(text: string): string[] {
  const parts = foldText(text)
    .replace(/\([^()]*\)/g, '')
    .replace(/axe ?\/ ?mace/gi, 'axe mace')
    .split(BETWEEN)
    .map(skillIn)
    .filter(Boolean);
  const isList = parts.length > 1 && (parts.some(isKnownSkill) || new Set(parts).size === 1);
  return isList ? parts : [skillIn(text)];
}

/** Refuses what would become a new skill, and so lose the rules of the one that it names. */
export function readSkill(text: string): Record<string, unknown> {
  const [skill, ...others] = new Set(skillsIn(text));
  const stem = WITH_NUMBER.exec(foldText(text))?.[1];
  const advice = (name: string): string =>
    `or add "words: { ${quote(text).replaceAll('"', "'")}: ${name} }" to the scenario.`;
  if (others.length > 0)
    throw new TextError(
      `${quote(text)} names ${others.length + 1} skills, and an attack has one`,
      `Keep one, ${advice(skill)}`,
    );
  if (stem && isBaseSkill(skillIn(stem)))
    throw new TextError(
      `${quote(text)} is a skill with a number, and a weapon can only name the skill`,
      `Remove the number, ${advice(skillIn(stem))}`,
    );
  return { skill: skill || skillName(text) };
}

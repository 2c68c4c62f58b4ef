import { foldText, quote, TextError } from '../../../engine/game.ts';
import { isBaseSkill } from '../base/skills.ts';

const BY_DX = /^dx ?([+-]) ?(\d{1,2})$/;
const WITH_SPECIALTY = /^([^(]+)\(([^()]+)\)/;

const spell = (text: string): string =>
  text
    .split(/[ /_.-]+/)
    .filter(Boolean)
    .join('_')
    .replace(/^(?:2h|2_handed)_/, 'two_handed_');

/**
 * The one spelling of a skill's name: `Axe/Mace` and `axe mace` are `axe_mace`. A rulebook skill with a
 * specialty, such as `Knife (Main-Gauche)`, is that skill, and so keeps its rules. `DX-2` keeps its sign.
 */
export function skillName(typed: string): string {
  const text = foldText(typed).toLowerCase();
  const [, sign, steps] = BY_DX.exec(text) ?? [];
  if (sign) return `dx${sign}${Number(steps)}`;
  const [outer, inner] = WITH_SPECIALTY.exec(text)?.slice(1).map(spell) ?? [];
  const thrown = `${inner?.replace('_mace', '')}_throwing`;
  const readings = /^thrown_weapons?$/.test(outer)
    ? [thrown]
    : [`${outer}_${inner}`, `${inner}_${outer}`, outer, inner];
  const name = (outer && readings.find(isBaseSkill)) || spell(text);
  if (name === '') throw new TextError(`${quote(typed)} is not a skill`, 'Name one, such as broadsword.');
  return name;
}

/** For a weapon that is rolled against DX and takes no skill: what is added to DX. */
export function dxModifier(name: string): number | undefined {
  return /^dx(?:[+-]\d+)?$/.test(name) ? Number(name.slice(2)) : undefined;
}

import { foldText, quote, TextError } from '../../../engine/game.ts';

/** The one spelling of a skill's name: `Axe/Mace` and `axe mace` are `axe_mace`. */
export function skillName(typed: string): string {
  const name = foldText(typed)
    .toLowerCase()
    .split(/[ /_.-]+/)
    .filter(Boolean)
    .join('_')
    .replace(/^(?:2h|2_handed)_/, 'two_handed_');
  if (name === '') throw new TextError(`${quote(typed)} is not a skill`, 'Name one, such as broadsword.');
  return name;
}

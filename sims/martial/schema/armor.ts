import { decimal, flag, listOf, whole, word, z } from '../../../engine/ruleset.ts';
import { ARMOR_PARTS } from '../base/body.ts';
import { skillText } from './weapon.ts';

const pd = (): z.ZodType<number> => whole(0, 20);
const dr = (): z.ZodType<number> => whole(0, 1000);
const weight = decimal(0, 1000).optional().describe('In pounds, for encumbrance (B1).');

const PROTECTION = z.strictObject({
  pd: pd().optional().describe('Passive defense in this case.'),
  dr: dr().optional().describe('Damage resistance in this case.'),
});

type Cases<Name extends string> = z.ZodObject<Record<Name, z.ZodOptional<typeof PROTECTION>>, z.core.$strict>;

function cases<Name extends string>(names: readonly Name[], lead: string): Cases<Name> {
  const shape = names.map((name) => [name, PROTECTION.optional().describe(`${lead} ${name}.`)]);
  return z.strictObject(Object.fromEntries(shape)) as Cases<Name>;
}

export const ARMOR = z.strictObject({
  pd: pd().default(0).describe('Passive defense (M9, M10).'),
  dr: dr().default(0).describe('Damage resistance, taken off each blow (B4).'),
  weight,
  covers: listOf(word(ARMOR_PARTS))
    .optional()
    .describe('Where it protects. Default: all for armor, and its own place for helmet, gloves or boots.'),
  locations: cases(ARMOR_PARTS, 'Protection on the').optional().describe('Other figures for some locations.'),
  against: cases(['cr', 'cut', 'imp'], 'Protection against')
    .optional()
    .describe("Other figures for a damage type, such as chainmail's against imp."),
  great_helm: flag()
    .optional()
    .describe('It closes the face: -1 to combat skills, and eyes are at -10 (B11).'),
  punch_bonus: whole(0, 10).optional().describe('Added to the damage of a punch, as by gauntlets (B4).'),
  kick_bonus: whole(0, 10).optional().describe('Added to the damage of a kick, as by heavy boots (B4).'),
});

export const SHIELD = z.strictObject({
  pd: pd().default(1).describe("Passive defense, added to the armor's (B2)."),
  weight,
  skill: skillText().optional().describe('The skill that blocks with it. Default: shield, or else buckler.'),
  large: flag().optional().describe('A large shield: -2 to attack and -1 to parry (B3).'),
});

export type ArmorEntry = z.output<typeof ARMOR>;
export type ShieldEntry = z.output<typeof SHIELD>;

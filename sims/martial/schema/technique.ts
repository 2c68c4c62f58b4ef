import { flag, listOf, whole, word, z } from '../../../engine/ruleset.ts';
import { damageText, MOST_ATTACKS, reachText, skillText } from './weapon.ts';

export const TECHNIQUE = z.strictObject({
  with: word(['hand', 'leg', 'weapon', 'hilt']).default('hand').describe('What makes the move.'),
  effect: word(['strike', 'sweep', 'throw'])
    .default('strike')
    .describe('What it does on landing: damage, a contest to stay up, or a Judo throw (B9).'),
  skills: listOf(skillText(), 20)
    .optional()
    .describe("It takes the best of these; dx and st stand for those. Default: dx, or the weapon's skill."),
  modifier: whole(-20, 20).optional().describe('Added to that level, unless the fighter has it as a skill.'),
  attack: whole(0, MOST_ATTACKS - 1)
    .optional()
    .describe('With a weapon: which of its attacks, from 0. Default 0.'),
  damage: damageText().optional().describe("A strike's damage. Default: thr cr, or the weapon's."),
  reach: reachText().optional().describe("Default: C-1, or the weapon's."),
  swung: flag()
    .optional()
    .describe("With a weapon: it is a swing (A22). Default: as its damage, or the weapon's."),
  defense: whole(-10, 10).optional().describe("Added to the foe's active defense against it (M28)."),
  touch: flag().optional().describe('It need only touch, so PD does not help (M10).'),
  moves: whole(1, 7).optional().describe('Its move count: the margin that it needs as a counter (A3).'),
  fall_on_miss: flag().optional().describe('A miss calls for a DX roll to stay up (B4).'),
  jumping: flag().optional().describe('It leaves the fighter airborne (A14).'),
  focus: whole(1, 7).optional().describe('Sub-turns of concentration that it needs first (A12).'),
  st_bonus: whole(0, 50).optional().describe('Added to ST for damage; with focus, only on a Will roll.'),
  damage_bonus: whole(-20, 20).optional().describe('Added to damage; with focus, only on a Will roll.'),
  taught: flag().optional().describe('Only fighters who list it under techniques or skills have it.'),
});

export type TechniqueEntry = z.output<typeof TECHNIQUE>;

export const TECHNIQUE_PRESETS: Readonly<Record<string, z.input<typeof TECHNIQUE>>> = {
  punch: { skills: ['karate', 'boxing', 'brawling', 'dx'], damage: 'thr-2 cr' },
  // B4's punch with brass knuckles.
  hilt_blow: { with: 'hilt', skills: ['karate', 'boxing', 'brawling', 'dx'], damage: 'thr cr', reach: 'C' },
  kick: { with: 'leg', skills: ['karate', 'brawling', 'dx'], modifier: -2, fall_on_miss: true },
  sweep: { with: 'leg', effect: 'sweep', skills: ['judo', 'karate'], modifier: -1 },
  throw: { effect: 'throw', skills: ['judo'] },
};

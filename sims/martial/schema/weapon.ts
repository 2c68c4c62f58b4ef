import { decimal, diceText, flag, listOf, parsedText, whole, word, z } from '../../../engine/ruleset.ts';
import { formatDamage, LEAST_DIVISOR, MOST_DIVISOR, parseDamage } from '../notation/damage.ts';
import { formatRange, parseRange } from '../notation/range.ts';
import { formatReach, parseReach } from '../notation/reach.ts';
import { skillName } from '../notation/skill-name.ts';

export const MOST_ATTACKS = 6;

export const damageText = (): z.ZodType<string> => parsedText((typed) => formatDamage(parseDamage(typed)));
export const reachText = (): z.ZodType<string> => parsedText((typed) => formatReach(parseReach(typed)));
export const skillText = (): z.ZodType<string> => parsedText(skillName);
const rangeText = (): z.ZodType<string> => parsedText((typed) => formatRange(parseRange(typed)));

const toHit = () => whole(-20, 20).optional();
const armorDivisor = () => decimal(LEAST_DIVISOR, MOST_DIVISOR).optional();

const ATTACK = z.strictObject({
  damage: damageText().describe(
    'Base, bonus and type, such as sw+1 cut, thr+2 imp or 1d+1 cr (B4). sw+1d cut has an extra die, and sw+1(2) cut an armor divisor.',
  ),
  reach: reachText()
    .optional()
    .describe('Hexes that a melee attack reaches: 1 (default), C-1, or 1-2* if a change takes a Ready.'),
  max_damage: diceText().optional().describe('The most dice that ST can give it, such as 1d+2 (B10).'),
  ready: whole(0, 10)
    .optional()
    .describe("Turns to ready the weapon after this attack. Default: the weapon's."),
  swung: flag()
    .optional()
    .describe('It is a swing, which a bare hand parries at -3. Default: true for sw damage (M13, A22).'),
  sticks: flag().optional().describe('It sticks in a wound, and takes a ST roll to free (B10).'),
  skill: skillText().optional().describe("The skill for this attack. Default: the weapon's."),
  min_st: whole(0, 100).optional().describe("Minimum ST for this attack. Default: the weapon's."),
  to_hit: toHit().describe("Added to this attack's hit roll. Default: the weapon's."),
  armor_divisor: armorDivisor().describe("Divides the DR that this attack meets. Default: the weapon's."),
  ranged: word(['thrown', 'missile']).optional().describe('Makes it a ranged attack of this kind (M14).'),
  accuracy: whole(0, 20).optional().describe('Ranged: the bonus for one action of aiming. Default 0 (M17).'),
  snap_shot: whole(0, 30)
    .optional()
    .describe('Ranged: an unaimed target below this takes -4. Default 12 (M19).'),
  half_range: rangeText()
    .optional()
    .describe('Ranged: past this, half damage and no Accuracy, such as 10xST.'),
  max_range: rangeText().optional().describe('Ranged: the longest shot, such as 15xST. Default: no limit.'),
});

const CHECKED_ATTACK = ATTACK.superRefine(({ damage, armor_divisor }, context) => {
  if (armor_divisor === undefined || context.issues.length > 0) return;
  if ((parseDamage(damage).armorDivisor ?? armor_divisor) !== armor_divisor)
    context.addIssue({
      code: 'custom',
      path: ['armor_divisor'],
      message: `the damage ${damage} has another armor divisor. Keep one of the two.`,
    });
});

export const WEAPON = z.strictObject({
  skill: skillText().optional().describe("The skill that wields it. Default: the weapon's own name."),
  attacks: listOf(CHECKED_ATTACK, MOST_ATTACKS, 1).describe('Its attacks. The plain tactic uses the first.'),
  min_st: whole(0, 100).optional().describe('Each point of ST under this is -1 to hit (B3).'),
  weight: decimal(0, 1000).optional().describe('In pounds, for encumbrance and breakage (B1, B2).'),
  hands: whole(1, 2).optional().describe('Hands that it takes. Default 1.'),
  ready: whole(0, 10)
    .optional()
    .describe('Turns to ready it after an attack or a parry, or to reload it. Default 0 (B3).'),
  parry: whole(-10, 10).optional().describe('Added to its parry, beyond what its skill gives (B2).'),
  to_hit: toHit().describe('Added to the hit roll of its attacks, and not to a parry, a feint or a disarm.'),
  armor_divisor: armorDivisor().describe(
    'Divides the DR that its attacks meet, rounding down. 2 halves DR, and 0.5 doubles it.',
  ),
  quality: word(['cheap', 'good', 'fine', 'very_fine'])
    .optional()
    .describe('Decides breakage, and adds 1 or 2 to the damage of a fine blade. Default good (B2, B4).'),
  ammo: whole(1, 1000)
    .optional()
    .describe('Shots, or copies to throw. Default: 20 for a missile weapon, 1 for a thrown one.'),
});

export type AttackEntry = z.output<typeof ATTACK>;
export type WeaponEntry = z.output<typeof WEAPON>;

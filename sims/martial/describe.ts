// Figures worked out from a fighter, to be shown beside it.
import { attributePoints, skillPoints } from './base/skills.ts';
import { loadOf, Profile } from './build/profile.ts';
import { DAMAGE_TYPES } from './notation/damage.ts';
import { skillName } from './notation/skill-name.ts';
import { type FighterEntry, type MartialSetup, techniquesOf } from './setup.ts';

const ENCUMBRANCE = ['none', 'light', 'medium', 'heavy', 'extra heavy', 'overloaded'];

/** B12. It prices no technique, Combination or stated Move, so those count for nothing. */
export function pointsOf(entry: FighterEntry, setup: MartialSetup): number {
  const { st, dx, iq, ht } = entry;
  const techniques = techniquesOf(setup).map(({ name }) => skillName(name));
  const will = (entry.will ?? iq) - iq;
  const skills = Object.entries(entry.skills)
    .filter(([name]) => !techniques.includes(skillName(name)))
    .map(([name, level]) => skillPoints(skillName(name), level, dx));
  const advantages = [
    entry.combat_reflexes ? 15 : 0,
    entry.high_pain_threshold ? 10 : 0,
    entry.ambidexterity ? 10 : 0,
    [0, 10, 25][entry.toughness ?? 0],
    will * (will > 0 ? 4 : 8),
    5 * ((entry.hp ?? ht) - ht),
  ];
  return [...[st, dx, iq, ht].map(attributePoints), ...skills, ...advantages].reduce(
    (sum, points) => sum + points,
  );
}

export function describe(entry: FighterEntry, setup: MartialSetup): Record<string, number | string> {
  const profile = new Profile(entry, entry, setup);
  const { weapon, shieldSkill, move } = profile;
  const attacks = weapon?.attacks ?? profile.moves.filter(({ damage }) => damage).slice(0, 1);
  const reflexes = entry.combat_reflexes ? 1 : 0;
  const [torso] = profile.protections;
  return {
    points: pointsOf(entry, setup),
    hp: profile.hp,
    speed: profile.quickness / 4,
    move,
    load: `${Number(loadOf(entry).toFixed(2))} lb (${ENCUMBRANCE[profile.encumbrance]})`,
    ...(attacks.length > 0 && {
      skill: attacks[0].level - (entry.shield?.large ? 2 : 0),
      damage: attacks
        .map(
          ({ dice, harm, armorDivisor }) =>
            `${dice}${armorDivisor === 1 ? '' : `(${armorDivisor})`} ${DAMAGE_TYPES[harm]}`,
        )
        .join(', '),
    }),
    dodge: move + reflexes,
    ...(weapon?.parries && {
      parry:
        Math.floor((weapon.skill.level * weapon.parrySixths) / 6) +
        weapon.parryBonus +
        reflexes -
        (entry.shield?.large ? 1 : 0),
    }),
    ...(shieldSkill && { block: (shieldSkill.level >> 1) + reflexes }),
    pd: torso.pd + profile.shieldPd,
    dr: torso.dr,
  };
}

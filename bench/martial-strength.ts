import { setupFor } from '../engine/testing/scenarios.ts';
import { Profile } from '../sims/martial/build/profile.ts';
import { martial } from '../sims/martial/ruleset.ts';
import type { Draws } from '../train/draws.ts';
import { ARMORY, martialMatchup, WEAPONS, type Weapon } from '../train/martial-matchups.ts';
import { type Keys, type Matchup, type StrengthTest, withFighter } from './strength.ts';

const skillsOf = ({ skill, attacks }: Weapon): string[] => [
  skill,
  ...attacks.flatMap((one) => one.skill ?? []),
];

/** The soldier of the shipped roster, with any hand weapon of the armory. */
function soldier(draws: Draws): Keys {
  const weapon = draws.among(WEAPONS.filter(({ attacks }) => attacks[0].ranged === undefined));
  return {
    ...{ st: 13, dx: 12, ht: 12, weapon, armor: ARMORY.armors.heavy_leather },
    ...(weapon.hands === 2 ? {} : { shield: ARMORY.shields.small_shield }),
    skills: { [weapon.skill]: 14, shield: 13 },
  };
}

const oneMore = (damage: string): string =>
  damage.replace(/^(\w+)([+-]\d+)?/, (_, base, bonus = 0) =>
    `${base}+${Number(bonus) + 1}`.replace('+-', '-'),
  );

export const MARTIAL_STRENGTH: StrengthTest = {
  ruleset: martial,
  kinds: {
    armory: [
      100,
      (draws): Matchup => ({
        arena: { distance: 3, length: 15 },
        fighters: { x: soldier(draws), y: soldier(draws) },
      }),
    ],
    'random fighters and settings': [20, martialMatchup],
  },
  steps(matchup, draws) {
    const setup = setupFor(martial, matchup);
    const { move } = new Profile(setup.sides[0][0], setup.sides[1][0], setup);
    // HT adds to Speed, which would change Move and who moves first.
    const base = withFighter({ ...matchup, arena: { ...setup.arena, first: 'alternate' } }, 'x', { move });
    const { ht, armor, weapon, skills } = base.fighters.x as {
      ht: number;
      armor: { dr: number; pd: number };
      weapon?: Weapon;
      skills: Record<string, number>;
    };
    const known = weapon ? skillsOf(weapon) : [];
    const level = skills[known[0]] ?? 14;
    const unknown = [...known, ...known, 'judo', 'karate', 'brawling', 'wrestling'].filter(
      (skill) => !skills[skill],
    );
    const better: Record<string, Keys> = {
      DR: { armor: { ...armor, dr: armor.dr + 1 } },
      PD: { armor: { ...armor, pd: armor.pd + 1 } },
      HT: { ht: ht + 1 },
    };
    if (unknown.length > 0)
      better['one more skill'] = { skills: { ...skills, [draws.among(unknown)]: level } };
    if (weapon) {
      const attacks = weapon.attacks.map((attack) => ({ ...attack, damage: oneMore(attack.damage) }));
      better.skill = { skills: { ...skills, [weapon.skill]: level + 1 } };
      better.damage = { weapon: { ...weapon, attacks } };
    }
    return { base, better };
  },
};

import { WEAPON_RULES } from '../sims/skirmish/options.ts';
import { skirmish } from '../sims/skirmish/ruleset.ts';
import type { Draws } from '../train/draws.ts';
import { ARMORY, singleCombat, teamFight } from './skirmish-matchups.ts';
import type { Keys, StrengthTest } from './strength.ts';

interface Weapon {
  readonly damage: string;
  readonly rules?: readonly string[];
}

interface Fighter {
  readonly weapon_skill: number;
  readonly wounds: number;
  readonly weapon: Weapon;
  readonly off_hand?: Weapon;
  readonly armor?: { readonly points?: number };
}

/** A soldier in mail, with any weapon of the armory. */
function soldier(draws: Draws): Keys {
  const weapon = draws.among(Object.values<Keys>(ARMORY.weapons));
  return { weapon_skill: 4, wounds: 12, weapon, armor: ARMORY.armors.mail };
}

export const SKIRMISH_STRENGTH: StrengthTest = {
  ruleset: skirmish,
  kinds: {
    armory: [100, (draws) => ({ fighters: { x: soldier(draws), y: soldier(draws) } })],
    'random fighters and settings': [100, (draws) => singleCombat(draws, draws.sometimes(50))],
    // Many are one-sided, and the gain of `best` varies widely among the rest, so it is tried in all.
    'teams and terrain': [40, (draws) => teamFight(draws, draws.sometimes(50)), 40],
  },
  steps(base, draws) {
    const { weapon_skill, wounds, weapon, off_hand, armor } = base.fighters.x as unknown as Fighter;
    const { damage, rules = [] } = weapon;
    // Both of an identical pair change, or the step would end their advantage (S9).
    const isPair = JSON.stringify(weapon) === JSON.stringify(off_hand);
    const armed = (keys: Keys): Keys => {
      const changed = { ...weapon, ...keys };
      return isPair ? { weapon: changed, off_hand: changed } : { weapon: changed };
    };
    const lacking = WEAPON_RULES.filter((rule) => !rules.includes(rule));
    const better = {
      'Weapon Skill': { weapon_skill: weapon_skill + 1 },
      wounds: { wounds: wounds + 1 },
      'Armor Points': { armor: { ...armor, points: (armor?.points ?? 0) + 1 } },
      damage: armed({ damage: `${damage}+1` }),
      'one more combat rule': armed({ rules: [...rules, draws.among(lacking)] }),
    };
    return { base, better };
  },
};

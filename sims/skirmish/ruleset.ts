import { bansOf } from '../../engine/game.ts';
import type { Named, Path, Ruleset } from '../../engine/ruleset.ts';
import { conditions } from './conditions.ts';
import { skirmishGame } from './game.ts';
import { asEquipped } from './hands.ts';
import { hasPair } from './kit.ts';
import { objectionsTo, remarksOn } from './objections.ts';
import { Rule } from './options.ts';
import { profileOf } from './profile.ts';
import { ARENA, ARMOR, FIGHTER, RULES, SHIELD, WEAPON } from './schema.ts';
import { type FighterSpec, Limit, type SkirmishSetup, type WeaponSpec } from './setup.ts';
import { SHEET } from './sheet.ts';
import { STARTER } from './starter.ts';
import { sidesDiffer } from './symmetry.ts';
import { TACTIC } from './tactics/schema.ts';
import { STYLES } from './tactics/styles.ts';

function describe(fighter: Named<FighterSpec>, setup: SkirmishSetup): Record<string, number | string> {
  const { spec, fullKit, armorSave, shieldSave, wounds } = profileOf(fighter, setup);
  const start = [
    ...(wounds < spec.wounds ? [`${wounds} of ${spec.wounds} wounds`] : []),
    ...(['prone', 'disarmed'] as const).filter((state) => spec.start?.[state]),
  ];
  const unsaved = ((armorSave - 1) * (shieldSave - 1)) / 36;
  return {
    reach: fullKit.reach,
    ...(bansOf(fighter, setup).includes('strike') ? {} : { strike_cost: fullKit.costs[Rule.Strike] }),
    save_chance: `${Math.round(100 * (1 - unsaved))}%`,
    ...(spec.off_hand ? { dual_wielding: fullKit.advantage ? 'advantage' : 'the rules of both' } : {}),
    ...(start.length > 0 ? { starts: start.join(', ') } : {}),
  };
}

/** A wielder of a pair gets a pair, and a two-handed weapon leaves it nothing else. */
function wield(wielder: Named<FighterSpec>, weapon: Named<WeaponSpec>): Record<string, unknown> {
  if (weapon.hands === 2) return { off_hand: 'none', shield: 'none' };
  return wielder.weapon && hasPair(asEquipped(wielder)) ? { off_hand: weapon.name } : {};
}

/** `start` is left out: it is the fighter's situation, and not a stat to buy. */
function stats(written: Named<FighterSpec>): Path[] {
  const fighter = asEquipped(written);
  // A step in one weapon of a pair would measure the loss of advantage, not the step.
  const weapons = hasPair(fighter) ? [] : fighter.off_hand ? ['weapon', 'off_hand'] : ['weapon'];
  return [
    ['weapon_skill'],
    ['wounds'],
    ['move'],
    ...weapons.flatMap((key) => [
      [key, 'reach'],
      [key, 'damage'],
    ]),
    ...(fighter.armor?.save ? [['armor', 'save']] : []),
    ...(fighter.armor ? [['armor', 'points']] : []),
    ...(fighter.shield ? [['shield', 'save']] : []),
  ];
}

export const skirmish: Ruleset<SkirmishSetup> = {
  ...skirmishGame,
  fighter: FIGHTER,
  rules: RULES,
  arena: ARENA,
  catalogs: {
    weapons: { entry: WEAPON, fields: ['weapon', 'off_hand'] },
    armors: { entry: ARMOR, fields: ['armor'] },
    shields: { entry: SHIELD, fields: ['shield'] },
    tactics: { entry: TACTIC, fields: ['tactic'], defaults: { tactic: 'smart' }, presets: STYLES },
  },
  sideSize: Limit.Side,
  starter: STARTER,
  sheet: SHEET,
  check: objectionsTo,
  remark: remarksOn,
  sidesDiffer,
  describe,
  wield,
  stats,
  conditions,
};

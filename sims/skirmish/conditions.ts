import type { SuggestedCondition } from '../../engine/ruleset.ts';
import type { FighterSpec, SkirmishSetup } from './setup.ts';

const FAR = 12;

/** What `pommel robust` tries by default. */
export function conditions(fighter: FighterSpec, { rules, arena }: SkirmishSetup): SuggestedCondition[] {
  const { weapon_skill, wounds, tactic } = fighter;
  return [
    { name: 'weak wielders', fighter: { weapon_skill: weapon_skill - 2, wounds: Math.ceil(wounds / 2) } },
    { name: 'strong wielders', fighter: { weapon_skill: weapon_skill + 2, wounds: 2 * wounds } },
    { name: 'no armor', fighter: { armor: 'none' } },
    { name: 'heavy armor', fighter: { armor: { save: 4, points: 5 } } },
    { name: 'near start', arena: { distance: 0 } },
    { name: 'far start', arena: { distance: Math.max(FAR, 2 * (arena.distance ?? 0)) } },
    { name: 'other tactics', fighter: { tactic: tactic.name === 'plain' ? 'smart' : 'plain' } },
    { name: 'other check dice (A1)', rules: { check: rules.check === '3d6' ? '2d6' : '3d6' } },
    { name: 'other count of actions (A5)', rules: { actions: rules.actions === 1 ? 2 : 1 } },
    {
      name: 'other Armor Points (A8)',
      rules: { armor_points: rules.armor_points === 'pool' ? 'reduction' : 'pool' },
    },
    {
      name: 'other disarming (A9)',
      rules: { disarmed: rules.disarmed === 'helpless' ? 'contests' : 'helpless' },
    },
    {
      name: 'other sight and boons (A6, A7)',
      rules: { sight_arc: rules.sight_arc === 180 ? 90 : 180, boons_last: !rules.boons_last },
    },
  ];
}

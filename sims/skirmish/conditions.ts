import type { SuggestedCondition } from '../../engine/ruleset.ts';
import type { FighterSpec, SkirmishSetup } from './setup.ts';

const FAR = 12;

/** What `pommel robust` tries by default. Every condition takes time, so the lesser assumptions are changed together. */
export function conditions(fighter: FighterSpec, { rules, arena }: SkirmishSetup): SuggestedCondition[] {
  const { weapon_skill, wounds } = fighter;
  const actions = rules.actions === 1 ? 2 : 1;
  const armor_points = rules.armor_points === 'pool' ? 'reduction' : 'pool';
  return [
    { name: 'weak wielders', fighter: { weapon_skill: weapon_skill - 2, wounds: Math.ceil(wounds / 2) } },
    { name: 'strong wielders', fighter: { weapon_skill: weapon_skill + 2, wounds: 2 * wounds } },
    { name: 'no armor', fighter: { armor: 'none' } },
    { name: 'heavy armor', fighter: { armor: { save: 4, points: 5 } } },
    { name: 'near start', arena: { distance: 0 } },
    { name: 'far start', arena: { distance: Math.max(FAR, 2 * (arena.distance ?? 0)) } },
    { name: 'plain tactics', fighter: { tactic: 'plain' } },
    { name: 'smart tactics', fighter: { tactic: 'smart' } },
    { name: `${actions === 1 ? 'one action' : 'two actions'} (A5)`, rules: { actions } },
    { name: `armor as a ${armor_points} (A8)`, rules: { armor_points } },
    {
      name: 'other assumptions',
      rules: {
        check: rules.check === '3d6' ? '2d6' : '3d6',
        sight_arc: rules.sight_arc === 180 ? 90 : 180,
        boons_last: !rules.boons_last,
        disarmed: rules.disarmed === 'helpless' ? 'contests' : 'helpless',
      },
    },
  ];
}

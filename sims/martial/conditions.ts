import type { SuggestedCondition } from '../../engine/ruleset.ts';
import { ARMOR_FIELDS, type FighterEntry, type MartialSetup } from './setup.ts';

const ST_SHIFT = 3;
const FAR = 8;

/** What `pommel robust` tries by default. Every condition takes time, so the assumptions are changed in groups. */
export function conditions(fighter: FighterEntry, { rules, arena }: MartialSetup): SuggestedCondition[] {
  const worn = ARMOR_FIELDS.filter((field) => fighter[field]);
  const bare = Object.fromEntries(worn.map((field) => [field, 'none']));
  const far = Math.min(Math.max(FAR, 2 * arena.distance), (arena.length ?? Number.POSITIVE_INFINITY) - 1);
  return [
    { name: 'weak wielders', fighter: { st: Math.max(1, fighter.st - ST_SHIFT) } },
    { name: 'strong wielders', fighter: { st: fighter.st + ST_SHIFT } },
    { name: 'no armor', fighter: bare },
    { name: 'heavy armor', fighter: { ...bare, armor: { pd: 4, dr: 6, great_helm: true, weight: 90 } } },
    { name: 'near start', arena: { distance: arena.distance > 1 ? 1 : 0 } },
    { name: 'far start', arena: { distance: Math.max(far, arena.distance) } },
    { name: 'plain tactics', fighter: { tactic: 'plain' } },
    { name: 'smart tactics', fighter: { tactic: 'smart' } },
    {
      name: 'more counters (A3, A4)',
      rules: { counter_margin: 1, combination_uses: Math.min(10, rules.combination_uses + 1) },
    },
    {
      name: 'weaker all-out (A9, A10)',
      rules: {
        all_out_hit: rules.all_out_hit >> 1,
        all_out_damage: rules.all_out_damage >> 1,
        all_out_defense: rules.all_out_defense >> 1,
      },
    },
    {
      name: 'other assumptions',
      rules: {
        feints_draw_guards: !rules.feints_draw_guards,
        height_penalty: rules.height_penalty === 0 ? 2 : 0,
        all_out_counters: !rules.all_out_counters,
        prone_limits: rules.prone_limits === 'limbs' ? 'everything' : 'limbs',
        pin_rounds: Math.min(100, 2 * rules.pin_rounds),
        critical_tables: !rules.critical_tables,
      },
    },
  ];
}

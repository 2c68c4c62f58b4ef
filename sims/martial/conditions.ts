import type { SuggestedCondition } from '../../engine/ruleset.ts';
import { ARMOR_FIELDS, type FighterEntry, type MartialSetup } from './setup.ts';

const ST_SHIFT = 3;
const FAR = 8;

/** What `pommel robust` tries by default. Assumptions on one subject go together, to keep the list short. */
export function conditions(fighter: FighterEntry, { rules, arena }: MartialSetup): SuggestedCondition[] {
  const worn = ARMOR_FIELDS.filter((field) => fighter[field]);
  const bare = Object.fromEntries(worn.map((field) => [field, 'none']));
  const far = Math.min(Math.max(FAR, 2 * arena.distance), (arena.length ?? Number.POSITIVE_INFINITY) - 1);
  const tactic = fighter.tactic.name === 'plain' ? 'smart' : 'plain';
  return [
    { name: 'weak wielders', fighter: { st: Math.max(1, fighter.st - ST_SHIFT) } },
    { name: 'strong wielders', fighter: { st: fighter.st + ST_SHIFT } },
    { name: 'no armor', fighter: bare },
    { name: 'heavy armor', fighter: { ...bare, armor: { pd: 4, dr: 6, great_helm: true, weight: 90 } } },
    { name: 'near start', arena: { distance: arena.distance > 1 ? 1 : 0 } },
    { name: 'far start', arena: { distance: Math.max(far, arena.distance) } },
    { name: 'other tactics', fighter: { tactic } },
    {
      name: 'rarer counters (A3)',
      rules: { counter_margin: rules.counter_margin + 2 },
    },
    {
      name: 'other all-out rules (A9, A10)',
      rules: {
        all_out_hit: rules.all_out_hit === 2 ? 4 : 2,
        all_out_damage: rules.all_out_damage === 1 ? 2 : 1,
        all_out_defense: rules.all_out_defense === 1 ? 2 : 1,
        all_out_counters: !rules.all_out_counters,
      },
    },
    { name: 'more counters a round (A4)', rules: { combination_uses: rules.combination_uses + 1 } },
    { name: 'other criticals (A18)', rules: { critical_tables: !rules.critical_tables } },
    {
      name: 'other feints and close combat (A5, A7, A13, A17)',
      rules: {
        feints_draw_guards: !rules.feints_draw_guards,
        height_penalty: rules.height_penalty === 0 ? 2 : 0,
        prone_limits: rules.prone_limits === 'limbs' ? 'everything' : 'limbs',
        pin_rounds: 2 * rules.pin_rounds,
      },
    },
  ];
}

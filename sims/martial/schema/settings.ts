import { flag, listOf, whole, word, z } from '../../../engine/ruleset.ts';
import { OPTIONS } from '../options.ts';

export const bannedOptions = (): z.ZodType<string[]> => listOf(word(OPTIONS.map(({ name }) => name)));

export const RULES = z.strictObject({
  counter_margin: whole(1, 30)
    .default(2)
    .describe('A3: the least margin that allows an interrupt or a counter.'),
  combination_uses: whole(0, 10)
    .default(1)
    .describe('A4: Combinations and counters that a fighter has a round.'),
  feints_draw_guards: flag()
    .default(true)
    .describe('A5: a feinted fighter rolls Will or wastes a Guard use (M30, M31).'),
  height_penalty: whole(0, 10)
    .default(2)
    .describe("A7: the penalty for a standing fighter's hand at a low target, or foot at a high one."),
  all_out_hit: whole(0, 10).default(4).describe('A9: what an all-out attack may add to the hit roll.'),
  all_out_damage: whole(0, 10).default(2).describe('A9: what an all-out attack may add to damage.'),
  all_out_counters: flag()
    .default(false)
    .describe('A9: a counter may be an all-out attack, if the fighter has not defended (M39).'),
  all_out_defense: whole(0, 10).default(2).describe('A10: what all-out defense may add to active defenses.'),
  prone_limits: word(['limbs', 'everything'])
    .default('limbs')
    .describe('A13: whether M54 and M55 bind only hands and legs, or held weapons too.'),
  pin_rounds: whole(1, 100).default(3).describe('A17: a fighter who is pinned for this many rounds loses.'),
  critical_tables: flag()
    .default(true)
    .describe('A18: criticals and fumbles roll on the tables of B8, and a defense can be fumbled.'),
  banned: bannedOptions().default([]).describe('Actions, defenses and counters that no fighter may use.'),
});

export const ARENA = z.strictObject({
  distance: whole(0, 1000)
    .default(1)
    .describe('A1: hexes between the fighters at the start. 0 is close combat.'),
  length: whole(1, 10_000)
    .optional()
    .describe('A1: hexes between two walls, with the fighters in the middle.'),
  first: word(['rules', 'alternate', 'a', 'b'])
    .default('rules')
    .describe('A2: who moves first. By the rules it is the higher Move, then Speed, and ties alternate.'),
});

export type Rules = z.output<typeof RULES>;
export type Arena = z.output<typeof ARENA>;

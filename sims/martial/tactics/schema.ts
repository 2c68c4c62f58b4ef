import { compileCondition, foldText, listOf, parsedText, word, z } from '../../../engine/ruleset.ts';
import { ACTION_ENTRY, AIM_ENTRY, COUNTER_ENTRY, DEFENSE_ENTRY, HOLD_ENTRY } from '../schema/tactic.ts';
import { idleKeys } from '../schema/tactic-words.ts';
import { ACTION_FACTS, COUNTER_FACTS, DEFENSE_FACTS, HOLD_FACTS } from './facts.ts';

const MOST_ENTRIES = 100;

function condition(facts: typeof ACTION_FACTS): z.ZodOptional<z.ZodType<string>> {
  return parsedText((typed) => {
    compileCondition(typed, facts);
    return foldText(typed);
  })
    .optional()
    .describe('A condition, such as "distance <= 1 and not foe.stunned". Default: always.');
}

function refuseIdleKeys(entry: object, context: z.RefinementCtx): void {
  for (const [key, message] of idleKeys(entry)) {
    context.addIssue({ code: 'custom', path: [key], message, params: { fix: 'Change it, or remove it.' } });
  }
}

/** `feint` stands for `{ do: feint }`. */
function entries<Entry>(entry: z.ZodType<Entry>): z.ZodOptional<z.ZodType<Entry[]>> {
  return listOf(
    z.preprocess((value) => (typeof value === 'string' ? { do: value } : value), entry),
    MOST_ENTRIES,
  ).optional();
}

export const TACTIC = z.strictObject({
  actions: entries(
    ACTION_ENTRY.extend({ when: condition(ACTION_FACTS) }).superRefine(refuseIdleKeys),
  ).describe('For a sub-turn: the first entry that holds and is legal is taken.'),
  defenses: entries(
    DEFENSE_ENTRY.extend({ when: condition(DEFENSE_FACTS) }).superRefine(refuseIdleKeys),
  ).describe('Likewise, against an attack.'),
  counters: entries(
    COUNTER_ENTRY.extend({ when: condition(COUNTER_FACTS) }).superRefine(refuseIdleKeys),
  ).describe('Likewise, when a counter is offered.'),
  aims: entries(AIM_ENTRY.extend({ when: condition(ACTION_FACTS) })).describe(
    'Likewise, for where a blow goes that "otherwise" chose, or that has "at: any".',
  ),
  holds: entries(HOLD_ENTRY.extend({ when: condition(HOLD_FACTS) })).describe(
    'Likewise, when it would have to roll to keep a hold (M48, M50).',
  ),
  otherwise: word(['smart', 'plain', 'best']).default('smart').describe('Who chooses when no entry applies.'),
});

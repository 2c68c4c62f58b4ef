import { compileCondition, type Facts, listOf, parsedText, whole, word, z } from '../../../engine/ruleset.ts';
import { ACTION_NAMES, RULE_NAMES } from '../options.ts';
import { FACTS, SPENDING_FACTS } from './facts.ts';
import type { Situation } from './situation.ts';

const MOST_ENTRIES = 100;

function condition(facts: Facts<Situation>): z.ZodType<string | undefined> {
  return parsedText((typed) => {
    compileCondition(typed, facts);
    return typed.trim();
  })
    .optional()
    .describe('A condition, such as "points >= 3 and not foe.prone". Without it, always.');
}

/** A list of entries, of which one with nothing but `do` may be written as that word alone. */
function entries(entry: z.ZodType): z.ZodType<unknown[] | undefined> {
  const written = z.preprocess((value) => (typeof value === 'string' ? { do: value } : value), entry);
  return listOf(written, MOST_ENTRIES).optional();
}

/** Refuses a key, or a value of it, on an entry whose `do` it would mean nothing to. */
function only(key: string, owners: (value: unknown) => readonly string[]) {
  return (entry: Record<string, unknown>, context: z.RefinementCtx): void => {
    const suited = owners(entry[key]);
    if (entry[key] === undefined || suited.includes(entry.do as string)) return;
    const message = `"${key}: ${entry[key]}" means nothing to ${entry.do}`;
    context.addIssue({
      code: 'custom',
      path: [key],
      message,
      params: { fix: `It goes with ${suited.join(', ')}.` },
    });
  };
}

const ACTION = z
  .strictObject({
    do: z
      .preprocess((value) => (value === 'strike' ? 'attack' : value), word([...ACTION_NAMES, 'wait']))
      .describe('The action. "wait" ends the activation.'),
    when: condition(FACTS),
    direction: word(['toward', 'away', 'through', 'around', 'short'])
      .optional()
      .describe(
        'For move: toward the target (default), away, through to terrain that can be broken, around it and out of its sight, or short of where an enemy could move and attack.',
      ),
  })
  .superRefine(only('direction', () => ['move']));

const PURCHASE = z
  .strictObject({
    do: word([...RULE_NAMES, 'stop']).describe('The combat rule to buy. "stop" lets the points lapse.'),
    when: condition(SPENDING_FACTS),
    direction: word(['toward', 'away', 'left', 'right'])
      .optional()
      .describe(
        "For step: toward (default) or away. For parry: the loser's left or right (default: either).",
      ),
    destroy: word(['shield', 'armor'])
      .optional()
      .describe('For cleave. Default: the shield, if there is one.'),
    with: word(['weapon', 'off_hand']).optional().describe('The weapon to use. Default: the first that can.'),
    times: whole(1, 1000).optional().describe('The most times to take this entry in one exchange.'),
  })
  .superRefine(only('direction', (value) => (value === 'left' || value === 'right' ? ['parry'] : ['step'])))
  .superRefine(only('destroy', () => ['cleave']))
  .superRefine(only('with', () => RULE_NAMES))
  .superRefine(only('times', () => RULE_NAMES));

const TARGET = z.strictObject({
  do: word(['nearest', 'weakest', 'strongest', 'busiest', 'any']).describe(
    'Which enemy: the nearest, the one with the fewest or most wounds left, with the most combats this round, or any that "otherwise" prefers.',
  ),
  when: condition(FACTS),
});

export const TACTIC = z.strictObject({
  actions: entries(ACTION).describe('What to do with each action: the first entry that applies.'),
  spending: entries(PURCHASE).describe(
    'What to buy with combat points: the first entry that applies, again and again.',
  ),
  targets: entries(TARGET).describe(
    'Whom to attack, move toward or Sweep: the first entry that fits an enemy.',
  ),
  otherwise: word(['smart', 'plain', 'best']).default('smart').describe('Who chooses when no entry applies.'),
});

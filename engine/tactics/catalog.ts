// The schema of a scenario's `tactics`, for a game that lets the engine make its decisions.
import { z } from 'zod';
import { isMap } from '../scenario/places.ts';
import type { Catalog } from '../scenario/ruleset.ts';
import { listOf, parsedText, text, word } from '../scenario/value-schemas.ts';
import { compileCondition, type Facts } from './condition.ts';

const MOST_ENTRIES = 100;

/** A priority list. Without `words` or `facts`, the game must check an entry's `do` or `when` itself. */
export interface TacticList {
  readonly about: string;
  readonly words?: readonly string[];
  readonly facts?: Facts<never>;
}

/** `lunge` stands for `{ do: lunge }`. */
function entries({ about, words, facts }: TacticList): z.ZodType {
  const checked = (typed: string): string => {
    compileCondition(typed, facts ?? {});
    return typed;
  };
  const entry = z.strictObject({
    do: (words ? word(words) : text(200)).describe('What to choose.'),
    when: (facts ? parsedText(checked) : text())
      .optional()
      .describe('A condition, such as "hp < 8 and not foe.prone". Default: always.'),
  });
  const item = z.preprocess((value) => (typeof value === 'object' ? value : { do: value }), entry);
  return listOf(item, MOST_ENTRIES).optional().describe(about);
}

/** Whether a tactic makes some choices by its own priority lists, before `otherwise` is asked. */
export function hasEntries(tactic: object): boolean {
  return Object.values(tactic).some((list) => Array.isArray(list) && list.length > 0);
}

/** Whether a tactic leaves every decision to `best`. A game's own `tactic` may have any shape. */
export function isBest(tactic: unknown): boolean {
  return isMap(tactic) && tactic.otherwise === 'best' && !hasEntries(tactic);
}

/** Gives each fighter a `tactic`: `best` by default, `random`, or these lists with one of the two to fall back on. */
export function tacticsCatalog(lists: Readonly<Record<string, TacticList>>): Catalog {
  return {
    entry: z.strictObject({
      ...Object.fromEntries(Object.entries(lists).map(([key, list]) => [key, entries(list)])),
      otherwise: word(['best', 'random']).default('best').describe('Who chooses when no entry applies.'),
    }),
    fields: ['tactic'],
    presets: { best: { otherwise: 'best' }, random: { otherwise: 'random' } },
    defaults: { tactic: 'best' },
  };
}

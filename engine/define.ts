import { z } from 'zod';
import type { Setup } from './duel/types.ts';
import { plainRuleset } from './plain/ruleset.ts';
import type { Held, PlainRuleset, PlainState } from './plain/types.ts';
import type { Ruleset } from './scenario/ruleset.ts';

/** One that is not sound enough for this is left as it is, for the check of its shape to say what is wrong. */
function isPlain(written: Partial<PlainRuleset> | undefined): written is PlainRuleset {
  const {
    state,
    turn,
    fighter,
    rules = fighter,
    arena = fighter,
    counters = [],
    metrics = [],
    options = [],
  } = written ?? {};
  return (
    [state, turn].every((part) => typeof part === 'function') &&
    [fighter, rules, arena].every((schema) => schema instanceof z.ZodObject) &&
    [counters, metrics, options].every(Array.isArray) &&
    metrics.every((metric) => Array.isArray(metric?.count) && Array.isArray(metric.per ?? []))
  );
}

/** A game written as `prepare`. Its types come from its schemas; one with catalogs states them, as `Ruleset<Setup<…>>`. */
export function defineRuleset<
  Fighter extends z.ZodObject,
  Rules extends z.ZodObject,
  Arena extends z.ZodObject,
  S extends Setup = Setup<z.output<Fighter>, z.output<Rules>, z.output<Arena>>,
>(ruleset: Ruleset<NoInfer<S>> & { fighter: Fighter; rules?: Rules; arena?: Arena }): Ruleset<S>;
// Last, because an editor reports a mistake against the last overload, and most games are of this kind.
/** A game written as `state` and `turn`. Its types come from its schemas and its state. */
export function defineRuleset<
  Fighter extends z.ZodObject,
  Rules extends z.ZodObject,
  Arena extends z.ZodObject,
  State extends PlainState,
  const Catalogs = unknown,
  Sheet = z.output<Fighter> & Held<Catalogs>,
>(
  ruleset: PlainRuleset<State, NoInfer<Sheet>, NoInfer<z.output<Rules>>, NoInfer<z.output<Arena>>> & {
    fighter: Fighter;
    rules?: Rules;
    arena?: Arena;
    catalogs?: Catalogs;
  },
): Ruleset;
export function defineRuleset(ruleset: unknown): unknown {
  return isPlain(ruleset as PlainRuleset) ? plainRuleset(ruleset as PlainRuleset) : ruleset;
}

/** What a ruleset's file exports: its default export or the whole of a CommonJS module, with or without `defineRuleset`. */
export function rulesetIn(exported: unknown): Ruleset {
  return defineRuleset(
    ((exported as { default?: unknown } | null)?.default ?? exported) as Ruleset & { fighter: z.ZodObject },
  );
}

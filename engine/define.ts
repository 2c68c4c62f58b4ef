import { z } from 'zod';
import type { Setup } from './duel/types.ts';
import { plainRuleset } from './plain/ruleset.ts';
import type { Held, PlainRuleset, PlainState } from './plain/types.ts';
import type { Ruleset } from './scenario/ruleset.ts';

/**
 * Whether an export is a well-formed plain game. A malformed one is not converted, so that `checkShape` can
 * report it.
 */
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

/**
 * Defines a game written with `prepare`. Its types are inferred from its schemas. A game with catalogs must
 * state them, as `Ruleset<Setup<…>>`.
 */
export function defineRuleset<
  Fighter extends z.ZodObject,
  Rules extends z.ZodObject,
  Arena extends z.ZodObject,
  S extends Setup = Setup<z.output<Fighter>, z.output<Rules>, z.output<Arena>>,
>(ruleset: Ruleset<NoInfer<S>> & { fighter: Fighter; rules?: Rules; arena?: Arena }): Ruleset<S>;
// This overload comes last because an editor reports errors against the last one, and most games are plain.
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

/**
 * The ruleset that a module exports, either as its default or as a whole CommonJS module. It need not have
 * called `defineRuleset`.
 */
export function rulesetIn(exported: unknown): Ruleset {
  return defineRuleset(
    ((exported as { default?: unknown } | null)?.default ?? exported) as Ruleset & { fighter: z.ZodObject },
  );
}

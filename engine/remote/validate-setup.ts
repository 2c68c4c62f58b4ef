import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { OPEN_ROUNDS } from '../duel/stalemate.ts';
import type { Game, Setup } from '../duel/types.ts';
import { LIMITS } from '../limits.ts';
import { InvalidJobError } from '../runner/fault.ts';
import { catalogsOf } from '../scenario/draft.ts';
import type { Ruleset } from '../scenario/ruleset.ts';
import { NO_KEYS } from '../scenario/value-schemas.ts';

const NAME = z.string().max(LIMITS.nameLength);
const WORDS = z.array(NAME).max(LIMITS.words);
const MOST_REMEMBERED = 4096;

function passIssues(error: z.ZodError | undefined, context: z.RefinementCtx): void {
  for (const issue of error?.issues ?? []) context.addIssue({ ...issue });
}

/**
 * A schema that checks each distinct value only once. A roster's setups all differ, but share the same few
 * fighters.
 */
function once(schema: z.ZodType): z.ZodType {
  const passed = new LRUCache<string, true>({ max: MOST_REMEMBERED });
  return z.unknown().superRefine((value, context) => {
    const text = JSON.stringify(value);
    if (passed.has(text)) return;
    const { error } = schema.safeParse(value);
    passIssues(error, context);
    if (!error) passed.set(text, true);
  });
}

/**
 * Accepts only values that `schema` leaves unchanged, so that a game never gets `'12'` for 12, or a missing
 * default.
 */
function resolved(schema: z.ZodObject): z.ZodType {
  return z.unknown().superRefine((value, context) => {
    const { data, error } = schema.safeParse(value);
    passIssues(error, context);
    if (data && !isDeepStrictEqual(JSON.parse(JSON.stringify(data)), value))
      context.addIssue('it is not written out as a resolved scenario has it');
  });
}

/**
 * The schema of an entry with its `name` and its equipment. Those keys are removed before the entry's own schema
 * is applied.
 */
function named(own: z.ZodObject, held: Readonly<Record<string, z.ZodType>> = {}): z.ZodType {
  const exact = resolved(own);
  return z.looseObject({ name: NAME, ...held }).superRefine((entry, context) => {
    const keys = Object.entries(entry).filter(([key]) => key !== 'name' && !Object.hasOwn(held, key));
    passIssues(exact.safeParse(Object.fromEntries(keys)).error, context);
  });
}

function setupSchema(ruleset: Ruleset): z.ZodType {
  const catalogs = catalogsOf(ruleset);
  const held = catalogs.flatMap(([, { entry, fields = [], defaults = {} }]) =>
    fields.map((field) => [field, field in defaults ? named(entry) : named(entry).optional()]),
  );
  const shared = catalogs
    .filter(([, catalog]) => catalog.shared)
    .map(([section, { entry }]) => [section, z.record(NAME, named(entry))]);
  const side = z
    .array(once(named(ruleset.fighter, Object.fromEntries(held))))
    .min(1)
    .max(ruleset.sideSize ?? 1);
  return z.strictObject({
    rules: once(resolved(ruleset.rules ?? NO_KEYS)),
    arena: once(resolved(ruleset.arena ?? NO_KEYS)),
    maxRounds: z.int().min(1).max(LIMITS.rounds).or(z.literal(OPEN_ROUNDS)),
    sides: z.tuple([side, side]),
    vocabulary: z.strictObject({ counts: WORDS, options: WORDS }).optional(),
    shared: once(z.strictObject(Object.fromEntries(shared))),
  });
}

/**
 * The same game, but `prepare` refuses any setup that a valid scenario could not have produced. Jobs from Redis
 * are not trusted.
 */
export function withSetupValidation(ruleset: Ruleset): Game {
  const schema = setupSchema(ruleset);
  const prepare = (setup: Setup): ReturnType<Game['prepare']> => {
    const flaw = schema.safeParse(setup).error?.issues[0] ?? ruleset.check?.(setup)[0];
    if (flaw) throw new InvalidJobError(`its setup is not valid (${flaw.path.join('.')}: ${flaw.message})`);
    return ruleset.prepare(setup);
  };
  return Object.create(ruleset, { prepare: { value: prepare } });
}

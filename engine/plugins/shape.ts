import { z } from 'zod';
import { metersOf } from '../duel/meters.ts';
import { InputError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { ADDED_KEYS } from '../plain/schema.ts';
import { checkValue, type ValueProblem } from '../scenario/check-value.ts';
import type { Ruleset } from '../scenario/ruleset.ts';
import { ENTRY_KEY_NAMES, MATCHUP_SETTINGS, SETTINGS } from '../scenario/scenario.ts';
import { SHEET_SETTINGS } from '../sheets/settings.ts';
import { quote } from '../typed-text.ts';

/** A ruleset's optional functions, which the engine calls in the main thread. */
export const HOOKS = [
  'check',
  'remark',
  'sidesDiffer',
  'describe',
  'wield',
  'stats',
  'traits',
  'follow',
  'conditions',
] as const;

const FUNCTION = z.custom((value) => typeof value === 'function', 'this must be a function');
const NAME = z.string().regex(/^[\p{L}\d][\p{L}\d_-]{0,59}$/u, 'use up to 60 letters, digits, "_" and "-"');
const TERMS = z.array(z.string()).min(1);
const SCHEMA = z
  .instanceof(z.ZodObject, { error: 'this must be a z.strictObject({ … })' })
  .refine(
    (schema) => schema.def.catchall !== undefined,
    'write z.strictObject for z.object, which would silently accept a misspelt key',
  );

function entrySchema(): z.ZodType {
  const taken = ['name', 'extends', ...ENTRY_KEY_NAMES];
  return SCHEMA.refine(
    (schema) => !taken.some((key) => key in schema.shape),
    `Pommel adds the keys ${taken.join(', ')} itself. Leave them out.`,
  );
}

const TOP_KEYS = [
  ...Object.keys({ ...SETTINGS.shape, ...MATCHUP_SETTINGS.shape, ...SHEET_SETTINGS.shape }),
  'rules',
  'arena',
  'fighters',
  'include',
];

const RULESET = z.strictObject({
  name: NAME,
  version: z.int(),
  counters: z.array(NAME),
  metrics: z.array(
    z.strictObject({
      name: NAME,
      label: z.string(),
      definition: z.string(),
      kind: z.enum(['rate', 'mean']),
      count: TERMS,
      per: TERMS.optional(),
      role: z.enum(['headline', 'fate']).optional(),
    }),
  ),
  options: z.array(z.strictObject({ name: NAME, rule: z.string(), label: z.string() })).optional(),
  ways: z
    .array(z.strictObject({ name: NAME, label: z.string().min(1), rule: z.string().optional() }))
    .min(1)
    .max(LIMITS.ways)
    .optional(),
  swapsLuck: z.boolean().optional(),
  prepare: FUNCTION,
  fighter: entrySchema(),
  rules: SCHEMA.optional(),
  arena: SCHEMA.optional(),
  catalogs: z
    .record(NAME, z.looseObject({ entry: entrySchema(), fields: z.array(z.string()).optional() }))
    .refine(
      (catalogs) => !TOP_KEYS.some((key) => key in catalogs),
      `a catalog cannot be named ${TOP_KEYS.join(', ')}`,
    )
    .optional(),
  sideSize: z.int().min(1).optional(),
  starter: z.string().optional(),
  sheet: z.looseObject({}).optional(),
  // Up to 0.3.0, coach asked for this. A ruleset that still has it loads, and coach says what to do.
  tacticChanges: z.unknown().optional(),
  ...Object.fromEntries(HOOKS.map((hook) => [hook, FUNCTION.optional()])),
});

const without = (keys: readonly string[], schema: z.ZodType = SCHEMA): z.ZodType =>
  schema.refine(
    (value) => !keys.some((key) => key in ((value as z.ZodObject).shape ?? value)),
    `Pommel adds ${keys.join(' and ')} to a plain game itself. Choose another name.`,
  );

const PLAIN = RULESET.omit({ prepare: true, swapsLuck: true, tacticChanges: true } as never).extend({
  state: FUNCTION,
  turn: FUNCTION,
  quiet: z.array(z.string()).optional(),
  teamTurns: z.enum(['alternate', 'together']).optional(),
  counters: RULESET.shape.counters.optional(),
  metrics: RULESET.shape.metrics.optional(),
  fighter: without(ADDED_KEYS.fighter, entrySchema()),
  rules: without(ADDED_KEYS.rules).optional(),
  arena: without(ADDED_KEYS.arena).optional(),
  catalogs: without(ADDED_KEYS.catalogs, RULESET.shape.catalogs.unwrap()).optional(),
  sideSize: z.int().min(1).max(8).optional(),
});

function repeated(names: readonly string[]): string | undefined {
  return names.find((name, index) => names.indexOf(name) < index);
}

function checkNames(ruleset: Ruleset, place: string): void {
  let metrics: string[];
  try {
    metrics = metersOf(ruleset).flatMap(({ metric, side }) => (side === 1 ? [] : [metric.name]));
  } catch (error) {
    throw new InputError({ place, message: (error as Error).message });
  }
  const options = ruleset.options?.map(({ name }) => name) ?? [];
  const ways = ruleset.ways?.map(({ name }) => name) ?? [];
  const lists = { ways, metrics: ['wins_by', ...metrics], counters: ruleset.counters, options };
  for (const [list, names] of Object.entries(lists)) {
    const name = repeated(names.filter((one) => one !== ''));
    if (name !== undefined)
      throw new InputError({
        place,
        message: `${list}: the name ${quote(name)} is taken`,
        fix: 'Choose another.',
      });
  }
}

/** Checks that what a file exports is a ruleset. Throws an `InputError` that lists what is wrong. */
export function checkShape(exported: unknown, place: string): Ruleset {
  if (
    typeof exported !== 'object' ||
    !exported ||
    !Object.keys(RULESET.shape).some((key) => key in exported)
  ) {
    throw new InputError({
      place,
      message: 'its default export is not a ruleset',
      fix: 'Write: export default defineRuleset({ … }).',
    });
  }
  const findings: ValueProblem[] = [];
  const written = (exported as Ruleset).written ?? exported;
  checkValue<unknown>(
    'turn' in written || 'state' in written ? PLAIN : RULESET,
    written,
    { path: ['ruleset'], place },
    findings,
  );
  if (findings.length > 0) throw new InputError(findings);
  checkNames(exported as Ruleset, place);
  return exported as Ruleset;
}

import type { z } from 'zod';
import { InputError, type Problem } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { suggest } from '../suggest.ts';
import { quote } from '../typed-text.ts';
import { placeAt, valueAt } from './places.ts';
import type { Path } from './ruleset.ts';

/**
 * A problem with a value. `missing` means only that a key is absent, which is allowed in an entry that is just a
 * template for `extends`.
 */
export interface ValueProblem extends Problem {
  readonly missing?: boolean;
  /**
   * The fault without the entry's name, so that it is listed once and not again for each entry that inherits it.
   */
  readonly fault?: string;
}

/** Throws the problems so far if there are very many, since suggesting a fix for each would take long. */
export function stopIfTooMany(problems: readonly Problem[]): void {
  if (problems.length < LIMITS.problems) return;
  const found = problems.map(({ place, message, fix }) => ({ place, message, fix }));
  throw new InputError([...found, { message: 'There may be more problems after these.' }]);
}

const KINDS: Readonly<Record<string, string>> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a map of keys and values',
  record: 'a map of keys and values',
};

function bound(origin: string, limit: number | bigint, side: 'least' | 'most', input: unknown): string {
  if (origin === 'array') return `this list takes at ${side} ${limit} item${limit === 1 ? '' : 's'}`;
  if (origin === 'string') return `this text takes at ${side} ${limit} character${limit === 1 ? '' : 's'}`;
  return `${quote(input)} is too ${side === 'least' ? 'small' : 'large'}. Use ${limit} at ${side}.`;
}

function wording(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      return `${issue.input === null ? 'this is empty' : `found ${quote(issue.input)}`}. Write ${KINDS[issue.expected] ?? issue.expected} here.`;
    case 'too_small':
      return bound(issue.origin, issue.minimum, 'least', issue.input);
    case 'too_big':
      return bound(issue.origin, issue.maximum, 'most', issue.input);
    case 'invalid_value':
      return `unknown value ${quote(issue.input)}. ${suggest(String(issue.input), issue.values.map(String))}`;
    case 'unrecognized_keys':
      // The schema is available only here, so its keys are passed to `explain` in the message.
      return JSON.stringify(Object.keys((issue.inst as z.ZodObject | undefined)?.shape ?? {}));
    default:
      return undefined;
  }
}

/**
 * For a union, gives the issues of the alternative that was probably meant: the first whose type matches the
 * value.
 */
function unfold(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  if (issue.code !== 'invalid_union' || issue.errors.length === 0) return [issue];
  const meant = issue.errors.find(
    (form) => !form.some(({ code, path }) => code === 'invalid_type' && !path.length),
  );
  return (meant ?? issue.errors[0]).flatMap((inner) =>
    unfold({ ...inner, path: [...issue.path, ...inner.path] }),
  );
}

export interface ValueOrigin {
  /** The value's path in the scenario. */
  readonly path: Path;
  /** Where the value itself was written. */
  readonly place: string | undefined;
  /** Keys that are legal beside the schema's own. */
  readonly otherKeys?: readonly string[];
}

function explain(issue: z.core.$ZodIssue, value: unknown, origin: ValueOrigin): ValueProblem[] {
  const path = issue.path as Path;
  const where = [...origin.path, ...path].join('.');
  if (issue.code === 'unrecognized_keys') {
    const own: string[] = issue.message.startsWith('[') ? JSON.parse(issue.message) : [];
    const known = path.length === 0 ? [...own, ...(origin.otherKeys ?? [])] : own;
    return issue.keys.slice(0, LIMITS.problems).map((key) => ({
      place: placeAt(value, [...path, key], 'key') ?? origin.place,
      message: `unknown key ${quote(key)}${where ? ` in ${where}` : ''}`,
      fix: suggest(key, known),
      fault: `key ${key}`,
    }));
  }
  const place = placeAt(value, path) ?? origin.place;
  const key = path.at(-1);
  const holder = valueAt(value, path.slice(0, -1));
  if (
    issue.code !== 'custom' &&
    typeof key === 'string' &&
    holder &&
    typeof holder === 'object' &&
    valueAt(holder, [key]) === undefined
  ) {
    const owner = [...origin.path, ...path.slice(0, -1)].join('.') || 'the scenario';
    return [{ place, message: `${owner} has no ${quote(key)}`, fix: 'Add it.', missing: true }];
  }
  const fix = issue.code === 'custom' ? (issue.params?.fix as string | undefined) : undefined;
  return [
    {
      place,
      message: `${where ? `${where}: ` : ''}${issue.message}`,
      fix,
      fault: `${key}: ${issue.message}`,
    },
  ];
}

/** Checks a value against its schema. Gives the checked value, or adds every problem to `findings`. */
export function checkValue<Value>(
  schema: z.ZodType<Value>,
  value: unknown,
  origin: ValueOrigin,
  findings: ValueProblem[],
): Value | undefined {
  // `jitless`, because compiling a schema takes longer than checking a scenario with it.
  const parsed = schema.safeParse(value, { error: wording, jitless: true });
  if (parsed.success) return parsed.data;
  for (const issue of parsed.error.issues.slice(0, LIMITS.problems).flatMap(unfold)) {
    for (const finding of explain(issue, value, origin)) findings.push(finding);
  }
  return undefined;
}

/** Checks the value of a flag or an option. Throws an `InputError` placed at the flag. */
export function checkFlag<Value>(schema: z.ZodType<Value>, value: unknown, flag: string): Value {
  const findings: ValueProblem[] = [];
  const checked = checkValue(schema, value, { path: [], place: flag }, findings);
  if (findings.length > 0) throw new InputError(findings);
  return checked as Value;
}

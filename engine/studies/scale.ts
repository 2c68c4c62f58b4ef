import type { z } from 'zod';
import { cached } from '../collections.ts';
import { referencesOf } from '../scenario/draft.ts';
import { describeSchema } from '../scenario/json-schema.ts';
import { child } from '../scenario/places.ts';
import type { Path, Ruleset } from '../scenario/ruleset.ts';
import { splitBonus, stepsBetween, stepValue } from './step.ts';

/** How one value of a scenario steps up and down. */
export interface Scale {
  /**
   * The value after so many steps. It is undefined if the value has no steps. Past the end of a list of allowed
   * values it is NaN, which every schema refuses.
   */
  after(steps: number): number | string | undefined;
  /** Undefined if no number of steps leads there. */
  stepsTo(value: unknown): number | undefined;
}

/** The parts of JSON Schema that decide the size of a step. */
interface Schema {
  readonly type?: unknown;
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly properties?: object;
  readonly additionalProperties?: unknown;
  readonly items?: unknown;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly exclusiveMinimum?: number;
  readonly exclusiveMaximum?: number;
  readonly multipleOf?: number;
}

const described = new WeakMap<z.ZodType, Schema>();

function alternatives(schema: unknown): Schema[] {
  if (typeof schema !== 'object' || schema === null) return [];
  const { anyOf, oneOf, type } = schema as Schema;
  return (anyOf ?? oneOf)?.flatMap(alternatives) ?? (type === 'null' ? [] : [schema]);
}

function inside({ properties, additionalProperties, items }: Schema, key: string | number): Schema[] {
  if (typeof key === 'number') return alternatives(Array.isArray(items) ? items[key] : items);
  return alternatives(child(properties, key) ?? additionalProperties);
}

/** What the ruleset allows at a path of the scenario: one schema, or several for a union. */
export function schemasAt(ruleset: Ruleset, [section, ...rest]: Path): Schema[] {
  const held = section === 'fighters' ? referencesOf(ruleset).get(String(rest[1])) : undefined;
  const [root, keys] =
    section === 'rules' || section === 'arena'
      ? [ruleset[section], rest]
      : section === 'fighters' && !held
        ? [ruleset.fighter, rest.slice(1)]
        : [ruleset.catalogs?.[held ?? section]?.entry, rest.slice(held ? 2 : 1)];
  if (!root) return [];

  return keys.reduce(
    (schemas, key) => schemas.flatMap((schema) => inside(schema, key)),
    alternatives(cached(described, root, () => describeSchema(root))),
  );
}

/** The values of a union of literals, if they have an order: numbers by size, and dice as listed. */
function orderedValuesOf(schemas: readonly Schema[]): (number | string)[] {
  const values = [...new Set(schemas.flatMap((schema) => schema.enum ?? [schema.const]))];
  if (values.every((value) => typeof value === 'string' && splitBonus(value)?.dice))
    return values as string[];
  if (values.includes(undefined)) return [];
  return values.filter((value) => typeof value === 'number').sort((x, y) => x - y);
}

/**
 * The size of a step. It is 1, except for a decimal with a narrow range: a chance from 0 to 1 steps by 0.01, and
 * a factor from 1 to 3 by 0.1.
 */
function unitOf(schemas: readonly Schema[], from: number): number {
  const schema = schemas.find(({ type }) => type === 'number' || type === 'integer');
  if (!schema || schema.multipleOf || schema.type === 'integer') return schema?.multipleOf ?? 1;
  const { minimum = schema.exclusiveMinimum, maximum = schema.exclusiveMaximum } = schema;
  // If the schema has no bounds, the range is guessed from the value itself.
  const guess = Number.isInteger(from) ? Infinity : Math.abs(from) < 1 ? 1 : Math.max(2, Math.abs(from));
  const span = minimum === undefined || maximum === undefined ? guess : maximum - minimum;
  return span >= 10 ? 1 : ([0.1, 0.01, 0.001, 0.0001].find((unit) => span >= 20 * unit - 1e-12) ?? 0.00001);
}

/** How the value at `path`, which is now `from`, takes steps. The ruleset's schema decides their size. */
export function scaleAt(ruleset: Ruleset, path: Path, from: unknown): Scale {
  const schemas = schemasAt(ruleset, path);
  const ordered: readonly unknown[] = orderedValuesOf(schemas);
  const now = ordered.indexOf(from);
  if (now >= 0) {
    return {
      after: (steps) => (ordered[now + steps] as number | string | undefined) ?? Number.NaN,
      stepsTo: (value) => (ordered.includes(value) ? ordered.indexOf(value) - now : undefined),
    };
  }
  const unit = typeof from === 'number' ? unitOf(schemas, from) : 1;
  return {
    after: (steps) => stepValue(from, steps * unit),
    stepsTo(value) {
      const distance = stepsBetween(from, value);
      return distance && Number((distance / unit).toPrecision(12));
    },
  };
}

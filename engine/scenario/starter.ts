import type { z } from 'zod';
import { describeSchema } from './json-schema.ts';
import type { Data } from './places.ts';
import type { Ruleset } from './ruleset.ts';

/** A value that the key's schema accepts: its first choice, or the middle of its range. */
function sample(field: z.ZodType, { enum: choices, type, minimum = 0, maximum = 20 }: Data): unknown {
  if (Array.isArray(choices)) return choices[0];
  if (type !== 'integer' && type !== 'number')
    return [false, '1d6', []].find((one) => field.safeParse(one).success);
  return Math.round((Number(minimum) + Math.min(Number(maximum), Number(minimum) + 20)) / 2);
}

/** The ruleset's own starter scenario, or else one with two equal fighters made from its schema. */
export function starterOf({ starter, name, fighter }: Ruleset): string {
  if (starter !== undefined) return starter;
  const { properties = {} } = describeSchema(fighter) as { properties?: Record<string, Data> };
  const lines = Object.entries(properties).map(([key, schema]) => {
    const left = fighter.shape[key].safeParse(undefined);
    const value = left.success ? left.data : sample(fighter.shape[key], schema);
    const line = `${left.success && value === undefined ? '# ' : ''}${key}: ${JSON.stringify(value) ?? ''}`;
    return `    ${line.trim()}${schema.description ? ` # ${schema.description}` : ''}\n`;
  });
  return `ruleset: ${name}\n\nfighters:\n  red:\n${lines.join('')}  blue:\n    extends: red\n`;
}

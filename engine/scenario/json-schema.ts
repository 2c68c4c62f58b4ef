import { z } from 'zod';
import { SHEET_SETTINGS } from '../sheets/settings.ts';
import { catalogsOf, referencesOf } from './draft.ts';
import { type Data, isMap } from './places.ts';
import type { Ruleset } from './ruleset.ts';
import { ENTRY_KEYS, MATCHUP_SETTINGS, SETTINGS } from './scenario.ts';

/** The JSON Schema of what may be typed for `schema`. */
export function describeSchema(schema: z.ZodType): Data {
  const { $schema: _dialect, ...described } = z.toJSONSchema(schema, {
    io: 'input',
    target: 'draft-7',
    unrepresentable: 'any',
  });
  return described;
}

/** Also accepts the other spellings that the value schemas take, so that an editor does not mark them as wrong. */
function loosen(node: unknown): unknown {
  if (Array.isArray(node)) return node.map(loosen);
  if (!isMap(node)) return node;
  const schema: Data = Object.fromEntries(Object.entries(node).map(([key, value]) => [key, loosen(value)]));
  const { percent, single, description, ...own } = schema;
  if (single === true) return { description, anyOf: [own, own.items] };
  if (own.type !== 'number' && own.type !== 'integer') return schema;
  // A saving throw is typed as `5+`.
  const pattern = `^[+-]?[0-9][0-9,_. ]*${percent ? '%?' : '[+]?'}$`;
  return { description, anyOf: [own, { type: 'string', pattern }] };
}

/** No key is required, because any may come from `extends` or `include`. */
function entrySchema(own: z.ZodObject, more: Data = {}): Data {
  const properties = (schema: z.ZodObject): Data => loosen(describeSchema(schema).properties) as Data;
  const start = { type: 'string', description: 'The name of another entry to start from.' };
  return {
    type: 'object',
    properties: { extends: start, ...properties(ENTRY_KEYS), ...properties(own), ...more },
    additionalProperties: false,
  };
}

function scenarioSchema(ruleset: Ruleset, definitions: Data): Data {
  const refer = (section: string): Data => ({ $ref: `#/definitions/${ruleset.name}-${section}` });
  const section = (name: string): Data => ({ type: 'object', additionalProperties: refer(name) });
  const sections: Data = {};
  for (const [name, catalog] of catalogsOf(ruleset)) {
    definitions[`${ruleset.name}-${name}`] = entrySchema(catalog.entry);
    sections[name] = section(name);
  }
  const sheet = { type: 'string', description: 'The path of a CSV, TSV, XLSX, ODS or Markdown sheet.' };
  if (sections.weapons) sections.weapons = { anyOf: [sections.weapons, sheet] };
  const held = [...referencesOf(ruleset)].map(([field, name]) => {
    const examples = Object.keys(ruleset.catalogs?.[name].presets ?? {});
    return [
      field,
      {
        description: `One of the ${name}, by name or written here.`,
        anyOf: [{ type: ['string', 'null'], examples }, refer(name)],
      },
    ];
  });
  definitions[`${ruleset.name}-fighters`] = entrySchema(ruleset.fighter, Object.fromEntries(held));
  const settings = SETTINGS.extend(MATCHUP_SETTINGS.shape)
    .extend(SHEET_SETTINGS.shape)
    .extend({
      rules: ruleset.rules ?? z.strictObject({}),
      arena: ruleset.arena ?? z.strictObject({}),
    });
  return {
    type: 'object',
    properties: {
      $schema: { type: 'string' },
      ...(loosen(describeSchema(settings).properties) as Data),
      ruleset: { const: ruleset.name },
      include: {
        type: ['string', 'array'],
        items: { type: 'string' },
        description: 'Other YAML files, or a shipped armory by name.',
      },
      ...sections,
      fighters: { anyOf: [section('fighters'), sheet] },
    },
    additionalProperties: false,
  };
}

/** A JSON Schema for scenarios of the given rulesets, for editors to complete keys with. */
export function jsonSchema(rulesets: readonly Ruleset[]): Data {
  const definitions: Data = {};
  const schemas = rulesets.map((ruleset) => scenarioSchema(ruleset, definitions));
  const body = schemas.length === 1 ? schemas[0] : { type: 'object', anyOf: schemas };
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Pommel scenario',
    ...body,
    definitions,
  };
}

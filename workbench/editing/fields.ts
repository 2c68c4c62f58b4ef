import { catalogsOf, type Draft, referencesOf } from '../../engine/scenario/draft.ts';
import { describeSchema } from '../../engine/scenario/json-schema.ts';
import { child, isMap, valueAt } from '../../engine/scenario/places.ts';
import type { Path } from '../../engine/scenario/ruleset.ts';
import type { Scenario } from '../../engine/scenario/scenario.ts';

/** As much of JSON Schema as decides a control. */
interface Schema {
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly enum?: readonly unknown[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly items?: Schema;
  readonly minItems?: number;
}

/** One value that the reader may change. */
export interface Field {
  readonly path: Path;
  readonly hint: string;
  /** `text` takes any YAML, so it serves for whatever has no better control. */
  readonly kind: 'integer' | 'number' | 'choice' | 'choices' | 'text';
  readonly options: readonly unknown[];
}

/** A longer list of words is typed, since its boxes would fill the screen. */
const MOST_BOXES = 64;

function fieldsIn(schema: Schema, value: unknown, path: Path): Field[] {
  const { type, properties, additionalProperties: others, items, description: hint = '' } = schema;
  const field = (kind: Field['kind'], options: readonly unknown[] = []): Field[] => [
    { path, hint, kind, options },
  ];
  if (schema.enum) return field('choice', schema.enum);
  if (type === 'boolean') return field('choice', [true, false]);
  if (type === 'integer' || type === 'number') return field(type);
  if (items?.enum && items.enum.length <= MOST_BOXES) return field('choices', items.enum);
  if (properties && isMap(value))
    return Object.entries(properties).flatMap(([key, inner]) =>
      fieldsIn(inner, child(value, key), [...path, key]),
    );
  if (typeof others === 'object' && isMap(value) && Object.keys(value).length > 0)
    return Object.entries(value).flatMap(([key, inner]) =>
      fieldsIn({ description: hint, ...others }, inner, [...path, key]),
    );
  // A list that may be empty, such as a tactic's, is one that the reader will want to add to and reorder.
  if (items?.properties && schema.minItems && Array.isArray(value))
    return value.flatMap((item, at) => fieldsIn(items, item, [...path, at]));
  return field('text');
}

/** What a fighter holds: a choice from the catalog, or the fields of an entry that is written in place. */
function heldFields({ ruleset, data }: Draft, scenario: Scenario, fighter: Path): Field[] {
  return [...referencesOf(ruleset)].flatMap(([key, section]): Field[] => {
    const path = [...fighter, key];
    const [held, catalog] = [valueAt(scenario, path), new Map(catalogsOf(ruleset)).get(section)];
    if (isMap(held) && catalog) return fieldsIn(describeSchema(catalog.entry), held, path);
    const names = Object.keys(child(data, section) ?? {});
    const options = catalog?.defaults?.[key] === undefined ? [...names, 'none'] : names;
    return [{ path, hint: `One of the ${section}.`, kind: names.length > 0 ? 'choice' : 'text', options }];
  });
}

/** The fields of `rules`, of `arena`, or of a named entry such as `['weapons', 'spear']`, from the ruleset's schemas. */
export function fieldsOf(draft: Draft, scenario: Scenario, subject: Path): Field[] {
  const { ruleset } = draft;
  const [section] = subject;
  const own = { fighters: ruleset.fighter, rules: ruleset.rules, arena: ruleset.arena }[section];
  const schema = own ?? ruleset.catalogs?.[section]?.entry;
  const fields = schema ? fieldsIn(describeSchema(schema), valueAt(scenario, subject), subject) : [];
  return section === 'fighters' ? [...fields, ...heldFields(draft, scenario, subject)] : fields;
}

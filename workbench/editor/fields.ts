// Works out, from a ruleset's schemas, which values of a scenario there are to edit and what control each needs.
import type { z } from 'zod';
import { type Draft, referencesOf } from '../../engine/scenario/draft.ts';
import { describeSchema } from '../../engine/scenario/json-schema.ts';
import { child, isMap, valueAt } from '../../engine/scenario/places.ts';
import { resolve } from '../../engine/scenario/resolve.ts';
import type { Path } from '../../engine/scenario/ruleset.ts';
import { ENTRY_KEYS, SETTINGS } from '../../engine/scenario/scenario.ts';
import { setupOf } from '../../engine/scenario/setup.ts';
import { sentenceCase } from '../../reports/format.ts';

/** As much of JSON Schema as decides a control. */
interface Schema {
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly enum?: readonly unknown[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly items?: Schema;
  readonly minItems?: number;
  readonly maxItems?: number;
}

export interface FormField {
  readonly path: Path;
  readonly hint: string;
  /**
   * `text` takes any YAML, so it serves for whatever has no better control. `add-name` adds to a map, such as
   * skills. `add-item` and `remove-item` lengthen and shorten a list, such as attacks.
   */
  readonly kind: 'text' | 'choice' | 'choices' | 'add-name' | 'add-item' | 'remove-item';
  readonly options?: readonly unknown[];
  /** For a fighter's weapon and the like: the section that the choice is from. */
  readonly catalog?: string;
}

/** A longer list of words is typed, since its boxes would fill the screen. */
const MOST_BOXES = 64;
/** The top-level settings that change what is played. */
const PLAY_SETTINGS = SETTINGS.pick({
  duels: true,
  precision: true,
  strength_precision: true,
  exact: true,
  seed: true,
  max_rounds: true,
});

/** `['attacks', 0, 'damage']` is `Attack 1 damage`. */
export function describePath(path: Path): string {
  const words = path.map((key, at) => {
    if (typeof key === 'number') return String(key + 1);
    return (at < path.length - 1 ? key.replace(/s$/, '') : key).replaceAll('_', ' ');
  });
  // Two letters with no vowel, as in min_st, are an abbreviation.
  return sentenceCase(
    words.join(' ').replace(/\b[b-df-hj-np-tv-xz]{2}\b/g, (letters) => letters.toUpperCase()),
  );
}

function fieldsIn(draft: Draft, schema: Schema, path: Path): FormField[] {
  const { type, properties, additionalProperties: others, items, description: hint = '' } = schema;
  const value = valueAt(resolve(draft), path);
  const field = (kind: FormField['kind'], options?: readonly unknown[]): FormField[] => [
    { path, hint, kind, options },
  ];
  if (schema.enum) return field('choice', schema.enum);
  if (type === 'boolean') return field('choice', [true, false]);
  // A plain game's schema cannot list its options, which are found by playing it.
  const words = items?.enum ?? (path.at(-1) === 'banned' ? draft.ruleset.vocabulary?.options : undefined);
  if (words?.length && words.length <= MOST_BOXES)
    return field('choices', [...new Set([...words, ...[value ?? []].flat()])]);
  if (properties)
    return Object.entries(properties).flatMap(([key, inner]) => fieldsIn(draft, inner, [...path, key]));
  if (typeof others === 'object') {
    const names = Object.keys(isMap(value) ? value : {});
    // An entry that has keys of its own is edited as one text, so that emptying its control removes all of it.
    const inner = others.properties ? { description: hint } : { description: hint, ...others };
    return [...names.flatMap((name) => fieldsIn(draft, inner, [...path, name])), ...field('add-name')];
  }
  // A list that may be empty, such as a tactic's, is typed, since the reader will want to reorder it.
  if (!items?.properties || !schema.minItems || !Array.isArray(value)) return field('text');
  const canRemove = value.length > schema.minItems;
  return [
    ...value.flatMap((_, at): FormField[] => [
      ...fieldsIn(draft, items, [...path, at]),
      ...(canRemove ? [{ path: [...path, at], hint, kind: 'remove-item' as const }] : []),
    ]),
    ...(value.length < (schema.maxItems ?? Number.POSITIVE_INFINITY) ? field('add-item') : []),
  ];
}

const fieldsOfSchema = (draft: Draft, schema: z.ZodType | undefined, path: Path): FormField[] =>
  schema ? fieldsIn(draft, describeSchema(schema), path) : [];

/** What a fighter holds: a choice from a catalog, and the fields of an entry that is written in place. */
function heldFields(draft: Draft, fighter: Path): FormField[] {
  const { ruleset, data } = draft;
  return [...referencesOf(ruleset)].flatMap(([key, catalog]): FormField[] => {
    const path = [...fighter, key];
    const { entry, defaults } = ruleset.catalogs?.[catalog] ?? {};
    const names = Object.keys(child(data, catalog) ?? {});
    const options = defaults?.[key] === undefined ? ['none', ...names] : names;
    const own = isMap(valueAt(resolve(draft), path))
      ? [entry, ENTRY_KEYS].flatMap((schema) => fieldsOfSchema(draft, schema, path))
      : [];
    const hint = `One of the scenario's ${catalog}, or one of this fighter's own, which is typed as { key: value }.`;
    const hasChoice = names.length > 0 || own.length > 0;
    return [
      hasChoice ? { path, hint, kind: 'choice', options, catalog } : { path, hint, kind: 'text' },
      ...own,
    ];
  });
}

/** In a plain game, the keys that a fighter's weapon takes the place of. Editing one would change nothing. */
function overriddenKeys(draft: Draft, name: string): string[] {
  const [{ ruleset }, scenario] = [draft, resolve(draft)];
  if (!ruleset.overridden || !child(scenario.fighters, name)) return [];
  return ruleset.overridden(setupOf(ruleset, scenario, [name, name]).sides[0][0]);
}

/** The fields of `rules`, of `arena`, of an entry such as `['weapons', 'spear']`, or with no path, of the settings. */
export function fieldsOf(draft: Draft, entry: Path): FormField[] {
  const { ruleset } = draft;
  const [section] = entry;
  if (section === undefined) return fieldsOfSchema(draft, PLAY_SETTINGS, entry);
  if (section === 'rules' || section === 'arena') return fieldsOfSchema(draft, ruleset[section], entry);
  const schema = section === 'fighters' ? ruleset.fighter : ruleset.catalogs?.[section]?.entry;
  const idle = section === 'fighters' ? overriddenKeys(draft, String(entry[1])) : [];
  return [
    ...fieldsOfSchema(draft, schema, entry).filter(({ path }) => !idle.includes(String(path[2]))),
    ...(section === 'fighters' ? heldFields(draft, entry) : []),
    ...fieldsOfSchema(draft, ENTRY_KEYS, entry),
  ];
}

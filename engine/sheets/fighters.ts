// A sheet whose rows are whole fighters, such as a table of monsters.
import { z } from 'zod';
import { referencesOf } from '../scenario/draft.ts';
import { describeSchema } from '../scenario/json-schema.ts';
import { child, type Data } from '../scenario/places.ts';
import type { Ruleset } from '../scenario/ruleset.ts';
import { NAME } from '../scenario/scenario.ts';
import { layoutOf, type SheetLayout } from './layout.ts';

const NAME_HEADERS = ['fighter', 'monster', 'creature', 'character', 'unit', 'enemy'];

/** Its columns are the fighter's keys that fit in a cell, and what the fighter holds, by name. */
export function fightersLayout(ruleset: Ruleset): SheetLayout {
  const described = describeSchema(ruleset.fighter).properties as Data;
  const own = Object.entries(ruleset.fighter.shape).filter(
    ([key, schema]) => child(described[key], 'type') !== 'object' || !schema.safeParse(undefined).success,
  );
  const held = [...referencesOf(ruleset).keys()].map((field) => [field, NAME.optional()]);
  const format = { columns: { name: { headers: NAME_HEADERS } }, expects: () => own.map(([key]) => key) };
  return layoutOf(z.strictObject(Object.fromEntries([...own, ...held])), format, 'fighters');
}

import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../engine/errors.ts';
import { checkWritable, writeFiles } from '../engine/files/write.ts';
import { jsonSchema } from '../engine/scenario/json-schema.ts';
import type { Ruleset } from '../engine/scenario/ruleset.ts';
import { suggest } from '../engine/suggest.ts';
import { quote } from '../engine/typed-text.ts';
import { RULESETS } from './rulesets.ts';

function rulesetNamed(wanted: string): Ruleset {
  const ruleset = RULESETS.find(({ name }) => name === wanted);
  if (ruleset) return ruleset;
  const fix = suggest(
    wanted,
    RULESETS.map(({ name }) => name),
  );
  throw new InputError({ message: `unknown ruleset ${quote(wanted)}`, fix });
}

/** The JSON Schema of a ruleset's scenarios, or of every shipped ruleset's. */
export function schema(ruleset?: string): Record<string, unknown> {
  return jsonSchema(ruleset === undefined ? RULESETS : [rulesetNamed(ruleset)]);
}

/** Writes a starter scenario, and beside it the schema that it points editors to. Returns the scenario's path. */
export async function init(ruleset = 'martial', file = `${ruleset}.yaml`): Promise<string> {
  const { name, starter } = rulesetNamed(ruleset);
  if (existsSync(file)) {
    throw new InputError({
      place: file,
      message: 'this file exists already',
      fix: `Name another: pommel init ${name} new.yaml`,
    });
  }
  const schemaFile = `pommel-${name}.schema.json`;
  const files = new Map([
    [file, `# yaml-language-server: $schema=./${schemaFile}\n${starter}`],
    [join(dirname(file), schemaFile), `${JSON.stringify(schema(name), null, 2)}\n`],
  ]);
  await checkWritable([...files.keys()]);
  await writeFiles(files);
  return file;
}

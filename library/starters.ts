import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../engine/errors.ts';
import { checkWritable, writeFiles } from '../engine/files/write.ts';
import { jsonSchema } from '../engine/scenario/json-schema.ts';
import { starterOf } from '../engine/scenario/starter.ts';
import { findRuleset, rulesetsFor } from './plugins.ts';

/** The JSON Schema of a ruleset's scenarios, or of every shipped ruleset's. */
export async function schema(ruleset?: string | URL): Promise<Record<string, unknown>> {
  return jsonSchema(await rulesetsFor(ruleset));
}

/** Writes a starter scenario, and beside it the schema that it points editors to. Returns the scenario's path. */
export async function init(given: string | URL = 'martial', path?: string): Promise<string> {
  const ruleset = await findRuleset(given);
  const { name } = ruleset;
  const file = path ?? `${name}.yaml`;
  if (existsSync(file)) {
    throw new InputError({
      place: file,
      message: 'this file exists already',
      fix: `Name another: pommel init ${given} new.yaml`,
    });
  }
  const schemaFile = `pommel-${name}.schema.json`;
  const files = new Map([
    [file, `# yaml-language-server: $schema=./${schemaFile}\n${starterOf(ruleset)}`],
    [join(dirname(file), schemaFile), `${JSON.stringify(jsonSchema([ruleset]), null, 2)}\n`],
  ]);
  await checkWritable([...files.keys()]);
  await writeFiles(files);
  return file;
}

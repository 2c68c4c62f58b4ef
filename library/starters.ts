import { lstat, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError } from '../engine/errors.ts';
import { checkWritable, type Step, writeFiles } from '../engine/files/write.ts';
import { jsonSchema } from '../engine/scenario/json-schema.ts';
import { starterOf } from '../engine/scenario/starter.ts';
import { shellLine, shellWord } from '../reports/format.ts';
import type { Options } from './options.ts';
import { findRuleset, pluginOf, rulesetsFor } from './plugins.ts';
import { typedRuleset } from './reproduce.ts';

/** The JSON Schema of a ruleset's scenarios, or of every shipped ruleset's. */
export async function schema(ruleset?: string | URL): Promise<Record<string, unknown>> {
  return jsonSchema(await rulesetsFor(ruleset));
}

export type InitOptions = Pick<Options, 'force' | 'onNotice'>;

/** Writes a starter scenario, and beside it the schema that it points editors to. Returns the scenario's path. */
export async function init(
  given: string | URL = 'martial',
  path?: string,
  { force = false, onNotice }: InitOptions = {},
): Promise<string> {
  const ruleset = await findRuleset(given);
  const { name } = ruleset;
  const file = path ?? `${name}.yaml`;
  const isTaken = (place: string): Promise<boolean> => lstat(place).then(Boolean, () => false);
  const command = (verb: string): string => shellLine(['pommel', verb, typedRuleset(given)]);
  if (!force && (await isTaken(file))) {
    throw new InputError({
      place: file,
      message: 'this file exists already',
      fix: `Add --force to replace it, or name another: ${command('init')} new.yaml`,
    });
  }
  const schemaName = `pommel-${name}.schema.json`;
  const schemaFile = join(dirname(file), schemaName);
  const schemaText = `${JSON.stringify(jsonSchema([ruleset]), null, 2)}\n`;
  // Other scenarios may point to it, and the new one plays without it, so it is no reason to refuse.
  const keepsSchema = !force && (await isTaken(schemaFile));
  const steps: Step[] = [[file, `# yaml-language-server: $schema=./${schemaName}\n${starterOf(ruleset)}`]];
  if (!keepsSchema) steps.push([schemaFile, schemaText]);
  await checkWritable(
    steps.map(([place]) => place),
    pluginOf(ruleset)?.files,
  );
  await writeFiles(steps);
  if (keepsSchema && (await readFile(schemaFile, 'utf8').catch(() => '')) !== schemaText) {
    const renew = `${command('schema')} > ${shellWord(schemaFile)}`;
    onNotice?.(
      `${schemaFile} differs from this ruleset's schema, and was left as it is. To renew it: ${renew}`,
    );
  }
  return file;
}

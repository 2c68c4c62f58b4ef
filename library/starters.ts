import { lstat, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError } from '../engine/errors.ts';
import { checkWritable, type FileChange, writeFiles } from '../engine/files/write.ts';
import { jsonSchema } from '../engine/scenario/json-schema.ts';
import type { Ruleset } from '../engine/scenario/ruleset.ts';
import { starterOf } from '../engine/scenario/starter.ts';
import { shellLine, shellWord } from '../reports/format.ts';
import type { Options } from './options.ts';
import { findRuleset, pluginOf, rulesetsFor } from './plugins.ts';
import { typedRuleset } from './reproduce.ts';

/** The JSON Schema of a ruleset's scenarios, or of every shipped ruleset's. */
export async function schema(ruleset?: string | URL): Promise<Record<string, unknown>> {
  return jsonSchema(await rulesetsFor(ruleset));
}

export const isTaken = (place: string): Promise<boolean> => lstat(place).then(Boolean, () => false);

export type InitOptions = Pick<Options, 'force' | 'onNotice'>;

/** Writes a starter scenario, and beside it the schema that it points editors to. Returns the scenario's path. */
export async function init(
  given: string | URL = 'martial',
  path?: string,
  { force = false, onNotice }: InitOptions = {},
): Promise<string> {
  const ruleset = await findRuleset(given);
  const file = path ?? `${ruleset.name}.yaml`;
  if (!force && (await isTaken(file))) {
    throw new InputError({
      place: file,
      message: 'this file exists already',
      fix: `Add --force to replace it, or name another: ${shellLine(['pommel', 'init', typedRuleset(given)])} new.yaml`,
    });
  }
  await writeStarter(ruleset, file, starterOf(ruleset), [], given, { force, onNotice });
  return file;
}

/** Writes a scenario with its schema and any `others`, all or none. `given` is the ruleset as a command names it. */
export async function writeStarter(
  ruleset: Ruleset,
  file: string,
  scenario: string,
  others: readonly FileChange[],
  given: string | URL,
  { force = false, onNotice }: InitOptions,
): Promise<void> {
  const schemaName = `pommel-${ruleset.name}.schema.json`;
  const schemaFile = join(dirname(file), schemaName);
  const schemaText = `${JSON.stringify(jsonSchema([ruleset]), null, 2)}\n`;
  // An existing schema file is kept and is no reason to refuse: other scenarios may point to it, and the new one
  // plays without it.
  const keepsSchema = !force && (await isTaken(schemaFile));
  const steps: FileChange[] = [
    ...others,
    [file, `# yaml-language-server: $schema=./${schemaName}\n${scenario}`],
  ];
  if (!keepsSchema) steps.push([schemaFile, schemaText]);
  await checkWritable(
    steps.map(([place]) => place),
    pluginOf(ruleset)?.files,
  );
  await writeFiles(steps);
  if (keepsSchema && (await readFile(schemaFile, 'utf8').catch(() => '')) !== schemaText) {
    const renew = `${shellLine(['pommel', 'schema', typedRuleset(given)])} > ${shellWord(schemaFile)}`;
    onNotice?.(
      `${schemaFile} differs from this ruleset's schema, and was left as it is. To renew it: ${renew}`,
    );
  }
}

import { realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../engine/errors.ts';
import { readResultFile } from '../engine/files/result-file.ts';
import { quote } from '../engine/typed-text.ts';
import { argumentsOf, rememberArguments } from '../reports/presenters/check/commands.ts';
import type { Result } from '../reports/studies.ts';
import type { Options } from './options.ts';
import { checkFormats, writeOutput } from './output.ts';
import { findRuleset } from './plugins.ts';
import { resultFlags } from './reproduce.ts';

export type ReportOptions = Pick<Options, 'out' | 'export' | 'force' | 'ruleset' | 'signal' | 'onNotice'>;

/** An output folder stands for the result in it. */
export async function resultFile(path: string): Promise<string> {
  return (await stat(path).catch(() => undefined))?.isDirectory() ? join(path, 'result.json') : path;
}

/** Draws a result's page, charts and exports again, and plays nothing. It takes a path, or the result itself. */
export async function report(source: string | Result, options: ReportOptions = {}): Promise<Result> {
  const { checkResult } = await import('../reports/read-result.ts');
  const file = typeof source === 'string' ? await resultFile(source) : undefined;
  const result = await checkResult(file === undefined ? source : await readResultFile(file), file);
  const inputs = file === undefined ? [] : [await realpath(file)];
  const ruleset = options.ruleset === undefined ? undefined : await findRuleset(options.ruleset);
  const played = result.command === 'dice' ? undefined : result.ruleset;
  if (ruleset && ruleset.name !== played) {
    const message = `this ruleset is ${quote(ruleset.name)}, and the result is of ${played === undefined ? 'dice alone' : quote(played)}`;
    throw new InputError({ place: '--ruleset', message, fix: 'Give the ruleset that played it.' });
  }
  checkFormats(options);
  // A stored check has lost its flags, and the commands that it suggests need this one.
  for (const check of result.command === 'check' ? result.scenarios : []) {
    const call = argumentsOf(check);
    if (call.flags.length === 0)
      rememberArguments(check, { ...call, flags: resultFlags(result, options.ruleset) });
  }
  await writeOutput(result, options, inputs);
  return result;
}

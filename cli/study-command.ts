import { join, parse, resolve } from 'node:path';
import { styleText } from 'node:util';
import { type Command, Option } from 'commander';
import { InputError } from '../engine/errors.ts';
import { serializeResult } from '../engine/results/serialize.ts';
import type { Options } from '../library/index.ts';
import { resultFlags } from '../library/reproduce.ts';
import { shellLine } from '../reports/format.ts';
import type { Report } from '../reports/report.ts';
import { type Result, STUDIES, type StudyName } from '../reports/studies.ts';
import { interruptSignal, warn } from './exit.ts';
import { showProgress } from './progress.ts';
import { print } from './stdout.ts';
import { keepWatching } from './watch.ts';

export interface Flags extends Options {
  readonly json?: boolean;
  readonly open?: boolean;
  readonly watch?: boolean;
}

/** For a flag that may be repeated. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function redisOption(description: string): Option {
  return new Option('--redis <url>', description).env('POMMEL_REDIS_URL');
}

/** Adds the flags that say what to do with a result. */
export function outputFlags(command: Command, { readsFiles = true } = {}): Command {
  command
    .option('--out <folder>', 'where to write the result, report and charts')
    .option('--export <formats>', 'also write any of svg,png,csv,xlsx,md', collect)
    .option('--force', 'replace files that Pommel did not write, or that have changed since')
    .option('--json', 'print the result as JSON, and write files only with --out')
    .option('--open', 'open the report in a browser');
  return readsFiles ? command.option('--watch', 'run again whenever an input is saved') : command;
}

/** Adds a study's command, with the flags that all studies share and then its own. */
export function studyCommand(program: Command, name: StudyName, inputs = '<file>'): Command {
  const { question, example, flags = [] } = STUDIES[name];
  const command = program
    .command(`${name} ${inputs}`)
    .description(question)
    .option('--seed <number>', 'decides all the dice')
    .option('--duels <count>', 'duels per matchup')
    .option('--precision <rate>', 'play until win rates are known within this, such as 0.5%')
    .option('--strength-precision <rate>', "play until each fighter's strength is known within this");
  if (name !== 'replay') command.option('--exact', 'solve each matchup, in place of playing duels');
  command
    .option('--workers <count>', 'worker threads to use (default: every core)')
    .option('--set <path=value>', 'change a value, such as fighters.swordsman.st=13 (repeatable)', collect)
    .option('--ruleset <file>', 'a game of your own: a .ts or .js file, or a package')
    .addOption(redisOption('play on the machines that run "pommel worker" there'))
    .option('--resume', 'continue an interrupted run from its saved progress')
    .addHelpText('after', `\nExample:\n  pommel ${name} ${example}`);
  outputFlags(command);
  for (const { usage, help, repeatable, default: preset } of flags) {
    if (repeatable) command.option(usage, help, collect);
    else command.option(usage, help, preset);
  }
  return command;
}

/** Where a command writes when not told. */
export function defaultOut(file: string, command: string): string {
  return join('pommel-out', `${parse(file).name}${command === 'run' ? '' : `-${command}`}`);
}

/** Adds what only the terminal may show. */
type Amend<Answer> = (report: Report, result: Answer) => Report;

async function printResult<Answer extends Result>(
  result: Answer,
  json: boolean,
  source: string,
  amend: Amend<Answer>,
): Promise<void> {
  const { stdout } = process;
  if (json) {
    for (const piece of serializeResult(result)) await print(piece);
    return;
  }
  const [{ present }, { renderTerminal }] = await Promise.all([
    import('../reports/present.ts'),
    import('../reports/terminal/render.ts'),
  ]);
  const style = (name: 'bold' | 'dim') => (text: string) =>
    stdout.isTTY && stdout.hasColors() ? styleText(name, text) : text;
  await print(
    renderTerminal(amend(await present(result, source), result), {
      columns: stdout.columns || 160,
      bold: style('bold'),
      dim: style('dim'),
    }),
  );
}

async function openInBrowser(page: string): Promise<void> {
  const { default: open } = await import('open');
  const failed = (): void => warn(`Found no browser to open ${page} in.`);
  await open(resolve(page)).then((opener) => opener.on('error', failed), failed);
}

/** Calls the library with a progress bar and Ctrl-C, and prints its answer. Without `usualOut`, only --out writes. */
export async function perform<Answer extends Result, Given extends Flags>(
  flags: Given,
  usualOut: string | undefined,
  call: (options: Given) => Promise<Answer>,
  amend: Amend<Answer> = (report) => report,
): Promise<Answer> {
  const out = flags.out ?? (flags.json ? undefined : usualOut);
  if (flags.open && out === undefined)
    throw new InputError({
      place: '--open',
      message: 'no report would be written',
      fix: 'Add --out FOLDER.',
    });
  let isOpen = false;
  const attempt = async (signal: AbortSignal): Promise<Answer> => {
    const progress = await showProgress();
    const hooks = { signal, onProgress: progress.update, onNotice: progress.say };
    const result = await call({ ...flags, out, ...hooks }).finally(progress.stop);
    const source = [join(out ?? '', 'result.json'), ...resultFlags(result, flags.ruleset)];
    await printResult(result, flags.json ?? false, shellLine(source), amend);
    if (out === undefined) return result;
    if (!flags.json) await print(`\nReport: ${join(out, 'report.html')}\n`);
    if (flags.open && !isOpen) await openInBrowser(join(out, 'report.html'));
    isOpen = true;
    return result;
  };
  return flags.watch ? keepWatching(interruptSignal(), attempt) : attempt(interruptSignal());
}

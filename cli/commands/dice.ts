import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { dice } from '../../library/dice.ts';
import { withBars } from '../../reports/presenters/dice/bars.ts';
import { STUDIES } from '../../reports/studies.ts';
import { warn } from '../exit.ts';
import { type Flags, outputFlags, perform } from '../study-command.ts';

/** A script may pass these to every command. */
const SAMPLING = ['seed', 'duels', 'precision', 'workers'] as const;

export function addDiceCommand(program: Command): void {
  const { question, example } = STUDIES.dice;
  const command = program.command('dice <expression...>').description(question);
  for (const name of SAMPLING) command.addOption(new Option(`--${name} <value>`).hideHelp());
  outputFlags(command, { readsFiles: false })
    .addHelpText(
      'after',
      `\nExample:\n  pommel dice ${example}\n\nPut quotes around an expression with a space or any of < > ! * ( ).`,
    )
    .action(async (expressions: string[], flags: Flags) => {
      for (const name of SAMPLING)
        if (flags[name] !== undefined)
          warn(`--${name} has no effect: these chances are worked out, not sampled.`);
      await perform(flags, join('pommel-out', 'dice'), (options) => dice(expressions, options), withBars);
    });
}

#!/usr/bin/env node
import { Command } from 'commander';
import { VERSION } from '../engine/results/result.ts';
import { addReportCommand } from './commands/report.ts';
import { addStarterCommands } from './commands/starters.ts';
import { addStudyCommands } from './commands/studies.ts';
import { addWorkerCommand } from './commands/worker.ts';
import { exitCodeFor } from './exit.ts';
import { print } from './stdout.ts';
import { limitHeapGrowth, raiseInliningLimit, stopPretenuring } from './v8-flags.ts';

/**
 * Commander's help or version text. It is collected and printed here, because Commander does not wait for the
 * write to finish.
 */
let help = '';

const program = new Command('pommel')
  .description('Plays seeded duels from a YAML scenario, and says whether the weapons are balanced.')
  .version(VERSION)
  .showHelpAfterError('(add --help for usage)')
  .configureOutput({ writeOut: (text) => (help += text) })
  .exitOverride();

addStudyCommands(program);
addReportCommand(program);
addStarterCommands(program);
addWorkerCommand(program);

raiseInliningLimit();
stopPretenuring();
limitHeapGrowth();

// With stderr full or closed there is nowhere to complain, and the exit code must still be the right one.
process.stderr.on('error', () => {});

await program
  .parseAsync()
  .finally(() => help && print(help))
  .catch((error: unknown) => {
    process.exitCode = exitCodeFor(error);
  });

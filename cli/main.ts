#!/usr/bin/env node
import { Command } from 'commander';
import { VERSION } from '../engine/results/result.ts';
import { addCheckCommand } from './commands/check.ts';
import { addReportCommand } from './commands/report.ts';
import { addRunCommands } from './commands/run.ts';
import { addSearchCommands } from './commands/searches.ts';
import { addStarterCommands } from './commands/starters.ts';
import { addStudyCommands } from './commands/studies.ts';
import { addValidateCommand } from './commands/validate.ts';
import { addWorkerCommand } from './commands/worker.ts';
import { exitCodeFor } from './exit.ts';

const program = new Command('pommel')
  .description('Plays seeded duels from a YAML scenario, and says whether the weapons are balanced.')
  .version(VERSION)
  .showHelpAfterError('(add --help for usage)')
  .exitOverride();

addRunCommands(program);
addStudyCommands(program);
addSearchCommands(program);
addReportCommand(program);
addCheckCommand(program);
addValidateCommand(program);
addStarterCommands(program);
addWorkerCommand(program);

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  process.exit(error.code === 'EPIPE' ? process.exitCode : exitCodeFor(error));
});

await program.parseAsync().catch((error: unknown) => {
  process.exitCode = exitCodeFor(error);
});

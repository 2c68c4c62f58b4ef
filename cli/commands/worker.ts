import type { Command } from 'commander';
import { type WorkerOptions, worker } from '../../library/serve.ts';
import { Exit, interruptSignal, warn } from '../exit.ts';
import { collect, redisOption } from '../study-command.ts';

export function addWorkerCommand(program: Command): void {
  program
    .command('worker')
    .description('Play the duels that other machines send through Redis, until stopped.')
    .addOption(redisOption('the Redis to take duels from'))
    .option('--workers <count>', 'worker threads to use (default: every core)')
    .option('--ruleset <file>', 'a game of your own to serve as well (repeatable)', collect)
    .addHelpText('after', '\nExample:\n  pommel worker --redis redis://localhost:6379')
    .action(async (flags: WorkerOptions) => {
      await worker({ ...flags, signal: interruptSignal(), onNotice: warn });
      warn('Stopped.');
      process.exitCode = Exit.Interrupted;
    });
}
